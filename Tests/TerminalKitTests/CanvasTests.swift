import TerminalKit
import Testing

struct CanvasTests {
    @Test func onlyChangedCellsAreWritten() {
        var first = Canvas(columns: 20, rows: 3)
        first.draw(Line("Calle Mayor"), column: 2, row: 1)
        var second = first
        #expect(second.update(from: first, depth: .full).isEmpty)
        second.draw(Line("Calle Menor"), column: 2, row: 1)
        #expect(String(decoding: second.update(from: first, depth: .full), as: UTF8.self) == "\u{1B}[2;10H\u{1B}[0men")
    }

    @Test func theCursorReachesCellsPastTheThousandth() {
        let first = Canvas(columns: 1_200, rows: 100)
        var second = first
        second.put("x", .plain, column: 1_009, row: 99)
        #expect(second.update(from: first, depth: .full) == Array("\u{1B}[100;1010H\u{1B}[0mx".utf8))
    }

    @Test func aMarkStaysWithItsWideCharacter() {
        var canvas = Canvas(columns: 3, rows: 1)
        canvas.draw(Line("\u{304B}\u{3099}"), column: 0, row: 0)
        #expect(String(decoding: canvas.update(from: nil, depth: .full), as: UTF8.self).hasSuffix("\u{304B}\u{3099}"))
        canvas.draw(Line("a"), column: 1, row: 0)
        #expect(canvas.text == [" a "])
    }

    @Test func overwritingHalfOfAWideCharacterLeavesNoDebris() {
        var canvas = Canvas(columns: 7, rows: 1)
        canvas.draw(Line("東京都府"), column: 0, row: 0)
        #expect(canvas.text == ["東京都 "])
        canvas.draw(Line("ab"), column: 1, row: 0)
        #expect(canvas.text == [" ab 都 "])
    }
}
