import Foundation
import ShopsCore
import TerminalKit
import TestSupport
import Testing

@testable import MadshopsCLI

struct BrowserTests {
    private let browser: Browsing

    init() throws {
        browser = try Browsing()
    }

    @Test func theMenuScrollsInAShortWindow() throws {
        try browser.send(.resize(columns: 40, rows: 14))
        #expect(try !browser.screen().contains("Settings"))
        try browser.press(.end)
        #expect(try browser.screen().contains("Settings"))
        #expect(try !browser.screen().contains("Shops"))
    }

    @Test func theLogoGivesASaying() throws {
        try browser.press(.up, .enter)
        #expect(try browser.screen().contains("De Madrid al cielo"))
    }

    @Test(arguments: [(80, 24), (60, 24), (200, 50)])
    func aPlacesFirstScreenSaysWhereAndWhen(columns: Int, rows: Int) throws {
        try browser.send(.resize(columns: columns, rows: rows))
        try browser.press(.enter, .enter)
        for text in ["ABC Serrano", "Open until 21:00", "Calle de Serrano, 61", "●", "Sketch map"] {
            #expect(try browser.screen().contains(text))
        }
    }

    @Test func aNoteStaysOnScreenUntilItIsSaved() throws {
        try browser.press(.enter, .enter)
        let place = try browser.top(DetailScreen.self).place
        #expect(try browser.type("nqué 東京\n") == [.saveNote(place, original: nil, text: "qué 東京")])
        try browser.send(.message("Disk full"))
        #expect(try browser.screen().contains("qué 東京"))
        #expect(try browser.screen().contains("Disk full"))
        try browser.press(.escape, .escape)
        #expect(try browser.screen().contains("qué 東京"))
        try browser.press(.escape, .character("y"))
        #expect(browser.state.screens.last is DetailScreen)
    }

    @Test func theShelfForgetsANotesPhotoWhenTheUsersFileIsReadAgain() throws {
        try browser.press(.enter, .enter)
        let data = browser.data
        let folder = browser.scratch.folder
        let place = try browser.top(DetailScreen.self).place
        let pictures = try data.pictures(of: place)
        let picture = try #require(pictures.first)
        var change = NotebookEditor.Change(text: "The window")
        change.photo = .some(try data.file(of: picture))
        let editor = try NotebookEditor(folder: folder, guide: data.guide)
        let id = try editor.addNote(change, to: place, now: browser.state.shared.now)
        func photoWidth() throws -> Int? {
            data.store = try UserStore.existing(at: folder.userPath)
            return try data.size(of: .note(id))?.width
        }
        #expect(try photoWidth() != nil)
        try editor.removeNotes(ids: [id])
        #expect(try photoWidth() == nil)
    }

    @Test func theShelfCountsThePlacesOfTheGuideThatItHoldsNow() throws {
        let before = try browser.data.summary().counts
        let other = try Browsing(json: #"[{"title": "Pro Git"}]"#)
        browser.data.guide = other.data.guide
        let after = try browser.data.summary().counts
        #expect(after != before)
        #expect(try other.data.summary().counts == after)
    }

    @Test func theLanguageChangesAtOnce() throws {
        #expect(try browser.press(.end, .enter, .enter) == [.setting(.lang, "es")])
        #expect(try browser.screen().contains("Descargar de nuevo"))
    }

    @Test(arguments: [false, true]) func theSampleIsOfferedOnlyWhenThereIsNoGuideToLose(isRefresh: Bool) throws {
        browser.state.screens.append(DownloadScreen(isRefresh: isRefresh))
        try browser.send(.download(.failed(ErrorMessage(.network, "No connection"), canSkip: false)))
        #expect(try browser.screen().contains("Retry"))
        #expect(try browser.screen().contains("Use the sample") != isRefresh)
    }

    @Test func aSharpPictureLeavesItsCellsEmptyAndYieldsToAnOverlay() throws {
        browser.state.shared.graphics = Graphics(.kitty, cell: .usual)
        try browser.press(.enter, .enter)
        #expect(try browser.frame().pictures.count == 1)
        #expect(try !browser.screen().contains("▀"))
        try browser.type("?")
        #expect(try browser.frame().pictures.isEmpty)
        try browser.press(.escape)
        browser.state.shared.pictures = .hidden
        #expect(try browser.frame().pictures.isEmpty)
        #expect(try !browser.screen().contains("▀"))
    }

    @Test(arguments: ["", "\n", "\n\n", "\np", "\nrsol\n", "Pbfans, books\n"])
    func noKeyOfAScreenHidesAnother(keys: String) throws {
        try browser.type(keys)
        let keymap = Keymap(words: browser.state.words)
        let controls = try ScreenStack(screens: browser.state.screens, scene: browser.scene).controls()
        let all = controls.flatMap { keymap.binding(of: $0).keys.map(\.key) }
        #expect(all.count == Set(all).count)
    }

    @Test(arguments: 0..<4 as Range<UInt64>) func anyInputAtAnySizeKeepsTheScreenWhole(seed: UInt64) throws {
        var random = SeededRandom(seed: seed)
        let keys =
            [
                Key.up, .down, .left, .right, .enter, .enter, .enter, .escape, .escape, .tab, .pageDown, .pageUp, .home,
                .end,
            ]
            + "/sopnNacu+-ed?東vtriiPPm@UbxJKw".unicodeScalars.map(Key.character)
        let actions = [Mouse.Action.press, .drag, .release, .wheelUp, .wheelDown]
        for _ in 0..<250 {
            let size = browser.state.shared
            switch Int.random(in: 0..<12, using: &random) {
            case 0:
                try browser.send(
                    .resize(columns: .random(in: 25...140, using: &random), rows: .random(in: 10...44, using: &random)))
            case 1, 2:
                try browser.mouse(
                    actions.randomElement(using: &random) ?? .press, .random(in: 0...size.columns, using: &random),
                    .random(in: 0...size.rows, using: &random))
            default: try browser.press(keys.randomElement(using: &random) ?? .enter)
            }
            if browser.state.screens.last is DownloadScreen { try browser.send(.started(hasGuide: true)) }
            let now = browser.state.shared
            try #require(browser.frame().canvas.text.map(\.cellWidth) == Array(repeating: now.columns, count: now.rows))
        }
    }
}
