import Foundation
import ShopsCore
import StreetMap
import TerminalKit
import TestSupport
import Testing

@testable import MadshopsCLI

struct BrowserListTests {
    private let browser: Browsing

    init() throws {
        browser = try Browsing()
    }

    private func viewport() throws -> Viewport {
        try browser.list().map.viewport(in: browser.list().layout(in: browser.scene).map)
    }

    @Test(arguments: [(160, 45, 23), (200, 50, 45), (80, 24, 9)]) func aListHasALineForEachPlace(
        columns: Int, rows: Int, least: Int
    )
        throws
    {
        try browser.send(.resize(columns: columns, rows: rows))
        try browser.press(.enter)
        let screen = try browser.screen()
        #expect(try browser.rows().prefix(least).allSatisfy { screen.contains($0.place.name) })
        // Only a wide window has a preview.
        #expect(screen.contains("Calle de Serrano, 61") == (columns >= 120))
    }

    @Test func typingNarrowsTheRowsAndTheMapFollows() throws {
        try browser.press(.enter)
        #expect(try browser.rows().count == 106)
        // `q` would quit if the field did not have the keyboard.
        #expect(try browser.type("/casa de dieq").isEmpty)
        try browser.press(.backspace)
        try browser.send(.paste("go\u{1B}[A"))
        #expect(try browser.list().chosenPlace()?.id == "1")
        #expect(try browser.screen().contains("● Casa de Diego"))
        try browser.press(.escape)
        #expect(try browser.rows().count == 106)
    }

    @Test func theHomeScreenSearchesEveryListAndSaysWhy() throws {
        try browser.type("/espadrilles")
        #expect(try browser.screen().contains("Espadrilles"))
        try browser.press(.escape)
        try browser.type("pharmacy")
        #expect(try browser.rows().contains { $0.place.lists == [.everyday] })
        try browser.press(.escape, .escape, .enter)
        try browser.type("/prado")
        #expect(try !browser.rows().contains { $0.place.name == "Museo del Prado" })
        try browser.press(.tab)
        #expect(try browser.rows().contains { $0.place.name == "Museo del Prado" })
    }

    @Test func pickersChooseACategoryADayAndWhereToMeasureFrom() throws {
        try browser.type("\ntlibr\n")
        let books = try browser.rows()
        #expect(books.count == 10)
        #expect(books.allSatisfy { $0.place.categories.contains { $0.key == "books" } })
        try browser.type("dsun\n")
        #expect(try (1..<books.count).contains(browser.rows().count))
        try browser.type("d\nt\n@atoc\n")
        let distances = try browser.rows().compactMap(\.metres)
        #expect(distances.count == 106)
        #expect(zip(distances, distances.dropFirst()).allSatisfy { $0 <= $1 + 1 })
        #expect(try browser.screen().contains("near Metro Atocha"))
    }

    @Test func withASavedLocationAListOpensWithTheNearestFirst() throws {
        let effects = try browser.type("Ucasa hernanz\n")
        #expect(effects == [.setting(.location, "40.41422,-3.70755\tCasa Hernanz\tCalle de Toledo, 18")])
        try browser.press(.enter)
        #expect(try browser.rows().first?.place.name == "Casa Hernanz")
        try browser.type("s")
        #expect(try browser.rows().first?.place.name == "ABC Serrano")
    }

    @Test func forgettingTheLocationEndsAnOrderByDistance() throws {
        try browser.type("Uatocha\n/casa\nss")
        #expect(try browser.screen().contains("nearest first"))
        try browser.type("U")
        try browser.press(.up, .enter)
        #expect(browser.state.shared.location == nil)
        #expect(try browser.screen().contains("best first"))
    }

    @Test func cardsAreRememberedAndTheirTextIsOnNoPicture() throws {
        #expect(try browser.type("\nv") == [.setting(.listStyle, "cards")])
        let canvas = try browser.frame().canvas
        let row = try #require(canvas.text.lastIndex { $0.contains("Agatha Ruiz") })
        #expect(canvas[4, row].scalar == "▀")
        #expect((14..<35).allSatisfy { canvas[$0, row].style.background == nil })
    }

    @Test func aPinOpensACalloutAndTheCalloutTheDetail() throws {
        try browser.type("\n/seseña\n")
        try browser.click(on: "? Capas")
        #expect(try browser.list().callout?.members == [0])
        try browser.click(on: "Capas Seseña   ")
        #expect(try browser.top(DetailScreen.self).place.name.contains("Seseña"))
    }

    @Test func draggingMovesTheMapAndTheWheelZoomsAboutThePointer() throws {
        try browser.press(.enter)
        let before = try viewport()
        try browser.mouse(.press, 10, 3)
        try browser.mouse(.drag, 30, 6)
        try browser.mouse(.release, 30, 6)
        try browser.mouse(.wheelUp, 30, 6)
        let held = before.point(at: CellPosition(column: 9, row: 1))
        #expect(try viewport().point(at: CellPosition(column: 29, row: 4)).distance(to: held) < 1)
        #expect(try viewport().zoom == before.zoom + 0.5)
    }

    @Test func theLocationIsSetFromTheMapAndFollowed() throws {
        let effects = try browser.type("\nuu")
        let location = try #require(browser.state.shared.location)
        #expect(effects == [.setting(.location, location.text)])
        try browser.type("lllc")
        try browser.press(.tab, .end)
        #expect(try viewport().center == MapPoint(location))
    }

    @Test func aListWithNoPositionsHasNoMap() throws {
        let books = try Browsing(json: #"[{"title": "Pro Git"}]"#)
        try books.press(.enter)
        #expect(try books.frame().canvas.text[3].contains("Pro Git"))
    }

    @Test func aSearchReadsMoreAsItsEndIsReached() throws {
        let shops = (1...250).map { #"{"name": "Tienda \#($0)"}"# }
        let many = try Browsing(json: "[\(shops.joined(separator: ","))]")
        try many.type("\n/tienda\n")
        #expect(try many.screen().contains("1/100+"))
        try many.press(.end, .end)
        #expect(try many.screen().contains("250/250 "))
    }

    @Test func theGalleryHandsBackWhatWasChosenInIt() throws {
        try browser.type("\nplll")
        try browser.press(.escape)
        #expect(try browser.list().cursor.index == 3)
    }

    @Test func theClockChangesWhatIsOpen() throws {
        try browser.type("\no")
        let atNoon = try browser.rows().count
        try browser.send(.clock(madrid("2026-10-21 23:30")))
        #expect(try browser.rows().count < atNoon / 4)
        #expect(try browser.screen().contains("Wed 23:30"))
        #expect(try browser.screen().contains("ABC Serrano has closed."))
    }

    @Test func aChangeReachesAListWithACalloutOpenAndTheClockLeavesItOpen() throws {
        try browser.type("\nn")
        try browser.send(.clock(madrid("2026-10-21 12:01")))
        #expect(try browser.list().callout != nil)
        try browser.send(.reloaded)
        #expect(try browser.list().query.now == madrid("2026-10-21 12:01"))
    }

    @Test func aMapThatFollowsTheUserGoesWithThem() throws {
        try browser.type("\nuucUatocha\n")
        #expect(try viewport().center == MapPoint(#require(browser.state.shared.location)))
    }

    @Test func afterASearchEscapeClearsItAndBackspaceLeaves() throws {
        try browser.type("\n/casa\n")
        try browser.press(.escape)
        #expect(try browser.rows().count == 106)
        try browser.type("/casa\n")
        try browser.press(.backspace, .down, .enter)
        #expect(try browser.list().filters.home == .list(.activities))
    }

    @Test func aLetterStartsASecondSearchAndASpaceAddsToTheFirst() throws {
        try browser.type("/fans\n/casa\n/ mira")
        #expect(try browser.list().filters.words == "casa mira")
    }

    @Test func categoriesAreCountedOverEveryMatch() throws {
        let shops = (1...150).map { #"{"name": "Tienda \#($0)", "category": "books"}"# }
        let many = try Browsing(json: "[\(shops.joined(separator: ","))]")
        try many.type("\n/tienda\nt")
        #expect(try many.screen().contains("150"))
    }
}
