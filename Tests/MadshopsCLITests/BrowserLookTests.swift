import Platform
import ShopsCore
import TerminalKit
import TestSupport
import Testing

@testable import MadshopsCLI

/// What the browser shows at each size and time.
struct BrowserLookTests {
    private static let sol = Coordinate(clampingLatitude: 40.4168, longitude: -3.7033)

    private func browsing(columns: Int = 80, rows: Int = 24, at time: String = "2026-10-21 12:00") throws -> Browsing {
        let browser = try Browsing(columns: columns, rows: rows)
        browser.state.shared.savedLocation = SavedLocation(Self.sol)
        try browser.send(.clock(madrid(time)))
        return browser
    }

    @Test func theHomeScreenTellsOfToday() throws {
        let browser = try browsing(at: "2026-12-07 12:00")
        try browser.type("Pbturrón\n")
        let stop = try #require(browser.stops().first)
        try browser.press(.escape)
        let screen = try browser.screen()
        let parts = ["Monday 7 December 2026", "holiday", "Next in “my day”", stop, "Open near you", "Shops"]
        #expect(parts.filter { !screen.contains($0) } == [])
        #expect(try browsing().screen().contains("What is on"))
    }

    @Test func aClosingTimeIsNeverCut() throws {
        let browser = try browsing()
        browser.state.shared.language = .spanish
        #expect(try browser.screen().contains(/hasta las \d\d:\d\d/))
        try browser.press(.enter)
        try browser.send(.resize(columns: 40, rows: 14))
        #expect(try browser.screen().contains(/hasta las \d\d:\d\d/))
    }

    @Test func todaysLinesLeadToTheirPlaces() throws {
        let browser = try browsing()
        try browser.press(.tab, .enter)
        let place = try browser.top(DetailScreen.self).place
        #expect(try #require(place.coordinate).distance(to: Self.sol) < 200)
        try browser.press(.escape)
        #expect(try browser.screen().contains("● " + place.name))
    }

    @Test func todayKeepsUpWithTheClock() throws {
        let browser = try browsing()
        #expect(try browser.screen().contains("Casa de Diego"))
        try browser.send(.clock(madrid("2026-10-22 07:00")))
        #expect(try !browser.screen().contains("Casa de Diego"))
        browser.state.shared.savedLocation = SavedLocation(Coordinate(clampingLatitude: 40.47, longitude: -3.74))
        #expect(try browser.screen().contains("Nothing within 900 m is known to be open."))
    }

    @Test func noScreenFailsAtAnySize() throws {
        let browser = try browsing()
        let keys: [[Key]] = [[.tab], [.tab, .enter], [.character("?")], [.escape, .enter], [.character("r")]]
        for step in keys {
            for key in step { try browser.press(key) }
            for (columns, rows) in [(40, 14), (67, 15), (68, 22), (112, 14), (164, 14), (300, 90)] {
                try browser.send(.resize(columns: columns, rows: rows))
                let footer = try #require(browser.frame().canvas.text.last)
                #expect(footer.contains("Esc") || footer.contains("q quit"))
            }
        }
    }

    @Test(arguments: Language.allCases, ["", "v", "\n", "r", "P", "p", "/zap\n", "\t"])
    func theFooterShowsTheWayBack(language: Language, keys: String) throws {
        let browser = try browsing()
        browser.state.shared.language = language
        try browser.press(.enter)
        if keys == "\t" { try browser.press(.tab) } else { try browser.type(keys) }
        #expect(try browser.frame().canvas.text.last?.contains(/Esc .* \? (help|ayuda)/) == true)
    }

    @Test func aWiderWindowNeverShowsLessOfARow() throws {
        let browser = try browsing(rows: 40)
        try browser.type("/shoes\n")
        let rows = try browser.rows().prefix(8)
        let words = browser.scene.words
        var mostAddresses = 0
        for columns in 80...200 {
            try browser.send(.resize(columns: columns, rows: 40))
            let lines = try browser.frame().canvas.text.drop { !$0.contains("NAME") }.dropFirst()
            for (row, line) in zip(rows, lines) {
                let distance = words.distance(try #require(row.metres))
                #expect(line.contains(row.place.name) && line.contains(distance))
            }
            let addresses = try browser.screen().contains("ADDRESS") ? 1 : 0
            #expect(addresses >= mostAddresses, "at \(columns) columns")
            mostAddresses = addresses
        }
        #expect(mostAddresses == 1)
    }

    @Test func aReasonIsGivenOnlyWhenTheRowDoesNotShowIt() throws {
        let browser = try browsing()
        func reasons(_ search: String) throws -> [String?] {
            try browser.type("/\(search)\n")
            return try browser.rows().prefix(1).map { try browser.scene.matches.reason(for: $0)?.text }
        }
        #expect(try reasons("casa mira") == [nil])
        #expect(try reasons("bookshops") == [nil])
        #expect(try reasons("pharmacy") == [nil])
        #expect(try reasons("espadrilles") == ["Espadrilles"])
    }

    @Test func aKeywordIsGivenInTheReadersLanguage() throws {
        let browser = try Browsing(json: #"[{"name": "Ruiz", "keywords": "flooring", "lat": 40.41, "lon": -3.7}]"#)
        browser.state.shared.language = .spanish
        try browser.type("/suelos laminados\n")
        let screen = try browser.screen()
        #expect(screen.contains("Suelos laminados") && !screen.contains("flooring"))
    }

    @Test func openClosedAndUnknownDifferInShapeAndColour() throws {
        let shops = [("Alfa", "L-D 10-20"), ("Beta", "L-D 17-20"), ("Gama", "")].enumerated().map { index, shop in
            #"{"name": "\#(shop.0)", "hours": "\#(shop.1)", "lat": 40.41\#(index)5, "lon": -3.7}"#
        }
        let json = "[" + (shops + [#"{"name": "Aa", "lat": 40.412, "lon": -3.702}"#]).joined(separator: ",") + "]"
        let browser = try Browsing(columns: 200, rows: 50, json: json)
        try browser.press(.enter)
        let canvas = try browser.frame().canvas
        let map = try browser.list().layout(in: browser.scene).map.insideBorder
        let cells = (0..<map.height).flatMap { row in (0..<map.width).map { canvas[map.column + $0, map.row + row] } }
        let styles = try "●×?".unicodeScalars.map { pin in
            try #require(cells.first { $0.scalar == pin && !$0.style.isInverse }).style.foreground
        }
        #expect(styles[0] != styles[1] && styles[1] != styles[2] && styles[0] != styles[2])
    }

    @Test func atNightOnlyTheBadgeIsRed() throws {
        let browser = try browsing(at: "2026-10-21 23:30")
        try browser.press(.enter)
        let canvas = try browser.frame().canvas
        let red = canvas[0, 0].style.background
        let styles = (1..<canvas.rows).flatMap { row in (0..<canvas.columns).map { canvas[$0, row].style } }
        #expect(red != nil && !styles.contains { $0.foreground == red || $0.background == red })
    }

    @Test(arguments: [80, 100, 120, 170, 200]) func aPhotoNeverMakesTheFieldsWrap(columns: Int) throws {
        let browser = try browsing(columns: columns, rows: 40, at: "2026-10-21 23:30")
        try browser.press(.enter)
        try browser.type("/abc serrano\n")
        if columns >= 120 { #expect(try browser.screen().contains("Closed, opens tomorrow 10:00")) }
        try browser.press(.enter)
        let screen = try browser.screen()
        #expect(screen.contains("▀") && screen.contains(/Gregorio Marañón \(7, 10\), \d+ m, \d+ min, step-free/))
    }

    @Test(arguments: [(Language.english, "The map"), (.spanish, "El mapa")])
    func theHelpGroupsAListsKeysOnOneSmallScreen(language: Language, heading: String) throws {
        let browser = try browsing()
        browser.state.shared.language = language
        try browser.type("\n?")
        #expect(try browser.screen().contains(heading))
        #expect(try browser.top(HelpScreen.self).controls(in: browser.scene) == [.close])
    }
}
