import TerminalKit
import Testing

struct InputTests {
    @Test(arguments: [
        ("\u{1B}[A", Input.key(.up)), ("\u{1B}OB", .key(.down)), ("\u{1B}[1;5C", .key(.right)),
        ("\u{1B}[6~", .key(.pageDown)),
        ("\u{1B}[Z", .key(.backTab)), ("ñ", .key(.character("ñ"))), ("\r", .key(.enter)),
        ("\u{3}", .key(.control("c"))),
        ("\u{1B}[<0;10;5M", .mouse(Mouse(.press, column: 9, row: 4))),
        ("\u{1B}[<0;1;1m", .mouse(Mouse(.release, column: 0, row: 0))),
        ("\u{1B}[<32;300;2M", .mouse(Mouse(.drag, column: 299, row: 1))),
        ("\u{1B}[<65;2;2M", .mouse(Mouse(.wheelDown, column: 1, row: 1))),
        ("\u{1B}[200~q\r\u{1B}[Aé\u{1B}[201~", .paste("q\r\u{1B}[Aé")),
    ])
    func xtermSequencesAreDecoded(bytes: String, input: Input) {
        var decoder = InputDecoder()
        #expect(bytes.utf8.flatMap { decoder.decode([$0]) } == [input])
    }

    @Test func aLoneEscapeIsAKeyOnceNothingFollows() {
        var decoder = InputDecoder()
        #expect(decoder.decode([0x1B]).isEmpty)
        #expect(decoder.isUndecided)
        #expect(decoder.flush() == [.key(.escape)])
    }

    @Test func aFieldEditsWholeCharacters() {
        var field = TextField("dos cafe\u{301}s")
        for key in [Key.left, .backspace, .character("é"), .home, .delete] { _ = field.edit(with: key) }
        #expect(field.text == "os cafés")
    }
}
