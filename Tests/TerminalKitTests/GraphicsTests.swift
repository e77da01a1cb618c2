import Imaging
import Testing

@testable import TerminalKit

struct GraphicsTests {
    private func inputs(_ text: String) -> [Input] {
        var decoder = InputDecoder()
        return text.utf8.flatMap { decoder.decode([$0]) } + decoder.flush()
    }

    private func graphics(after replies: String) -> Graphics? {
        var inquiry = GraphicsInquiry()
        for case .reply(let reply) in inputs(replies) { inquiry.take(reply) }
        return inquiry.graphics(windowCell: nil)
    }

    @Test func noReplyIsEverTakenForAKey() {
        let keys = inputs("a\u{1B}_Gi=31;OK\u{1B}\\b\u{1B}[6;20;10t\u{1B}[?64;1;2;4;6;9;15;16;17;18;21;22;28;29;52cc")
            .filter {
                if case .reply = $0 { false } else { true }
            }
        #expect(keys == ["a", "b", "c"].map { .key(.character($0)) })
    }

    @Test func aStrayStartOfAReplyDoesNotSwallowCtrlC() {
        #expect(inputs("\u{1B}_x\u{3}") == [.key(.control("c"))])
    }

    @Test func theConsolesFunctionKeysTypeNothing() {
        #expect(inputs("\u{1B}[[A\u{1B}[[Ex") == [.key(.character("x"))])
    }

    @Test func theRepliesSayWhichPicturesThereAre() {
        #expect(graphics(after: "\u{1B}_Gi=31;OK\u{1B}\\\u{1B}[?62;c")?.kind == .kitty)
        #expect(graphics(after: "\u{1B}_Gi=31;EINVAL\u{1B}\\\u{1B}[?62;c") == nil)
        #expect(graphics(after: "\u{1B}[6;20;10t\u{1B}[?4;6c") == nil)
        #expect(graphics(after: "\u{1B}[?63;4c") == nil)
        #expect(
            graphics(after: "\u{1B}[6;20;10t\u{1B}[?63;4c")?.kind == (Sixel.isAvailable ? .sixel(colors: 256) : nil))
    }

    @Test(arguments: [("1;0;16", 16), ("1;0;1024", 256), ("1;3;0", 256), ("2;0;64", 256), ("1;0;4", nil)])
    func aSixelTerminalIsAskedHowManyColoursItHas(reply: String, colors: Int?) {
        let kind = graphics(after: "\u{1B}[6;20;10t\u{1B}[?\(reply)S\u{1B}[?63;4c")?.kind
        #expect(kind == (Sixel.isAvailable ? colors.map(Graphics.Kind.sixel) : nil))
    }

    @Test(arguments: ["alacritty", "foot", "foot-extra", "xterm-ghostty", "xterm-kitty"])
    func aModernTerminalHasTrueColourOverSSH(name: String) {
        #expect(ColorDepth(environment: ["TERM": name]) == .full)
    }

    @Test func aPictureThatGoesIsDeletedOrWrittenOver() throws {
        let bitmap = Bitmap(width: 40, height: 40, pixels: Array(repeating: 9, count: 4_800))
        let placement = PictureLayer.Placement("a", in: Area(column: 2, row: 1, width: 6, height: 3))
        let blank = Canvas(columns: 10, rows: 5)
        var screen: Canvas? = blank
        var layer = PictureLayer<String>()

        let shown = String(
            decoding: layer.show(bitmap, at: placement, with: Graphics(.kitty, cell: .usual)), as: UTF8.self)
        #expect(shown.contains("\u{1B}[2;3H\u{1B}_Ga=T,f=24,s=40,v=40,c=6,r=3,C=1,i=1,m=1,q=2;CQkJ"))
        #expect(shown.split(separator: "\u{1B}_G").count == 3)
        #expect(layer.remove(allBut: [placement], from: &screen) == [])
        #expect(layer.remove(allBut: [], from: &screen) == Array("\u{1B}_Ga=d,d=I,i=1,q=2;\u{1B}\\".utf8))

        _ = layer.show(bitmap, at: placement, with: Graphics(.sixel(colors: 256), cell: .usual))
        _ = layer.remove(allBut: [], from: &screen)
        #expect(blank.update(from: screen, depth: .full).count { $0 == UInt8(ascii: " ") } == 18)
    }
}
