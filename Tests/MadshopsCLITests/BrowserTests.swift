import Foundation
import ShopsCore
import StreetMap
import TerminalKit
import TestSupport
import Testing

@testable import MadshopsCLI

/// `update` and `view` on the sample, with no terminal.
final class BrowserTests {
    let scratch: Scratch
    let shelf: Shelf
    var state = BrowserState(
        screen: .menu, columns: 80, rows: 24, language: .english, now: madrid("2026-10-21 12:00"), mapStyle: .braille,
        choice: 1)

    init() throws {
        scratch = try Scratch()
        shelf = Shelf(guide: try scratch.sync(.sample), notebook: Notebook(), store: nil, depth: .full)
    }

    @discardableResult
    private func press(_ keys: Key...) throws -> [BrowserEffect] {
        try keys.flatMap { try Browser.update(&state, .key($0), shelf) }
    }

    @discardableResult
    private func type(_ text: String) throws -> [BrowserEffect] {
        try text.unicodeScalars.flatMap { try press(.character($0)) }
    }

    private func mouse(_ action: Mouse.Action, _ column: Int, _ row: Int) throws {
        _ = try Browser.update(
            &state,
            .mouse(
                Mouse(action, column: column, row: row), Browser.view(state, shelf).target(column: column, row: row)),
            shelf)
    }

    private func selectedCell() throws -> CellPosition {
        let coordinate = try #require(state.list.selected?.place.coordinate)
        return try #require(state.layout.viewport(for: state.list).cell(of: MapPoint(coordinate)))
    }

    private func screen() throws -> String { try Browser.view(state, shelf).canvas.text.joined(separator: "\n") }

    @Test func theMenuScrollsInAShortWindow() throws {
        state.columns = 40
        state.rows = 14
        #expect(try !screen().contains("Settings"))
        for _ in 0..<9 { try press(.down) }
        #expect(try screen().contains("Settings"))
        #expect(try !screen().contains("Shops"))
    }

    @Test func theLogoGivesASaying() throws {
        try press(.up, .enter)
        #expect(try screen().contains("De Madrid al cielo"))
    }

    @Test func typingNarrowsRowsAndPinsTogether() throws {
        try press(.enter)
        #expect(state.list.rows.count == 100)
        // `q` would quit if the field did not have the keyboard.
        #expect(try type("/casa de dieq").isEmpty)
        try press(.backspace)
        _ = try Browser.update(&state, .paste("go\u{1B}[A"), shelf)
        #expect(state.list.selected?.place.id == "1")
        #expect(try screen().count { $0 == "●" } == state.list.rows.count)
        try press(.escape)
        #expect(state.list.rows.count == 100)
    }

    @Test func theSelectedRowsPinIsHighlighted() throws {
        try press(.enter, .end)
        let cell = try selectedCell()
        let canvas = try Browser.view(state, shelf).canvas
        #expect(
            (-1...1).contains { down in
                (-6...6).contains { canvas[cell.column + $0, 1 + cell.row + down].style.isInverse }
            })
    }

    @Test func aPinOpensACalloutAndTheCalloutTheDetail() throws {
        try press(.enter)
        try type("/seseña")
        try press(.enter)
        let cell = try selectedCell()
        try mouse(.press, cell.column, cell.row + 1)
        try mouse(.release, cell.column, cell.row + 1)
        #expect(state.list.callout?.members == [0])
        try mouse(.press, cell.column + (cell.column < 40 ? 10 : -10), cell.row + 1)
        #expect(state.screen == .detail)
        #expect(state.detail?.place.name.contains("Seseña") == true)
    }

    @Test func draggingMovesTheMapAndTheWheelZoomsAboutThePointer() throws {
        try press(.enter)
        func point(_ column: Int, _ row: Int) -> MapPoint {
            state.layout.viewport(for: state.list).point(at: CellPosition(column: column, row: row - 1))
        }
        let (held, zoom) = (point(10, 3), state.list.zoom)
        try mouse(.press, 10, 3)
        try mouse(.drag, 30, 6)
        try mouse(.release, 30, 6)
        try mouse(.wheelUp, 30, 6)
        #expect(point(30, 6).distance(to: held) < 1)
        #expect(state.list.zoom == zoom + 0.5)
    }

    @Test func theLocationIsSetFromTheMapAndFollowed() throws {
        try press(.enter)
        let effects = try type("uu")
        let location = try #require(state.location)
        #expect(effects == [.setting(.location, location.text)])
        try type("lllc")
        #expect(state.list.center == MapPoint(location))
        #expect(state.list.isFollowing)
        try type("ssc")
        let distances = state.list.rows.compactMap(\.metres)
        #expect(!state.list.isFollowing)
        #expect(distances.count == 100)
        #expect(distances == distances.sorted())
    }

    @Test func aNoteStaysOnScreenUntilItIsSaved() throws {
        try press(.enter, .enter)
        let place = try #require(state.detail?.place)
        try type("nqué 東京")
        #expect(try press(.enter) == [.saveNote(place, original: nil, text: "qué 東京")])
        _ = try Browser.update(&state, .failed("Disk full"), shelf)
        #expect(try screen().contains("qué 東京"))
        #expect(try screen().contains("Disk full"))
        try press(.escape, .escape)
        #expect(try screen().contains("qué 東京"))
    }

    @Test(arguments: [(120, 40, 37), (60, 50, 1)]) func thePhotoIsOnTheLeftOnlyInAWideWindow(
        columns: Int, rows: Int, textColumn: Int
    ) throws {
        (state.columns, state.rows) = (columns, rows)
        try press(.enter, .enter)
        #expect(try Browser.view(state, shelf).canvas.text[2].dropFirst(textColumn).hasPrefix("ABC Serrano"))
    }

    @Test func aListWithNoPositionsHasNoMap() throws {
        let books = Shelf(
            guide: try scratch.sync(json: #"[{"title": "Pro Git"}]"#), notebook: Notebook(), store: nil, depth: .none)
        _ = try Browser.update(&state, .key(.enter), books)
        #expect(try Browser.view(state, books).canvas.text[1].contains("Pro Git"))
    }

    @Test func theLanguageChangesAtOnce() throws {
        #expect(try press(.end, .enter, .enter) == [.setting(.lang, "es")])
        #expect(try screen().contains("Descargar de nuevo"))
    }

    @Test(arguments: [false, true]) func theSampleIsOfferedOnlyWhenThereIsNoGuideToLose(isRefresh: Bool) throws {
        _ = DownloadScreen.start(.real, isRefresh: isRefresh, &state)
        _ = try Browser.update(&state, .downloadFailed(Complaint(.network, "No connection"), canSkip: false), shelf)
        #expect(try screen().contains("Retry"))
        #expect(try screen().contains("Use the sample") != isRefresh)
    }

    @Test(arguments: 0..<4 as Range<UInt64>) func anyInputAtAnySizeKeepsTheScreenWhole(seed: UInt64) throws {
        var random = SeededRandom(seed: seed)
        let keys =
            [Key.up, .down, .left, .right, .enter, .enter, .enter, .escape, .tab, .pageDown, .pageUp, .home, .end]
            + "/sopnNacu+-ed?東".unicodeScalars.map(Key.character)
        for _ in 0..<150 {
            switch Int.random(in: 0..<10, using: &random) {
            case 0:
                _ = try Browser.update(
                    &state,
                    .resize(columns: .random(in: 1...130, using: &random), rows: .random(in: 1...44, using: &random)),
                    shelf)
            case 1, 2:
                let action =
                    [Mouse.Action.press, .drag, .release, .wheelUp, .wheelDown].randomElement(using: &random) ?? .press
                try mouse(
                    action, .random(in: 0...state.columns, using: &random), .random(in: 0...state.rows, using: &random))
            default: try press(keys.randomElement(using: &random) ?? .enter)
            }
            if state.screen == .download { state.screen = .menu }
            try #require(
                Browser.view(state, shelf).canvas.text.map(\.cellWidth)
                    == Array(repeating: state.columns, count: state.rows))
        }
    }
}
