import TerminalKit
import Testing

struct LineTests {
    @Test func wrappingBreaksAtSpacesByCellsAndKeepsParagraphs() {
        #expect(
            Line("año nuevo 東京都 x\n\nsupercalifrágil").wrapped(to: 9).map(\.text) == [
                "año nuevo", "東京都 x", "", "supercali", "frágil",
            ])
    }

    @Test func joinedLinesKeepTheirStylesAndLinksAndMergeWhatIsAlike() {
        let link = "https://a.es"
        let line = Line("ñ", .bold) + Line("u", .bold) + Line() + Line("東", link: link) + (Line("a") + Line("b", .bold))
        #expect(line.spans.map(\.text) == ["ñu", "東", "a", "b"])
        #expect(line.spans.map(\.style) == [.bold, .plain, .plain, .bold])
        #expect(line.spans.map(\.link) == [nil, link, nil, nil])
        #expect(line.width == 6)
        #expect(Line("a", .bold) + Line("b", .bold) == Line("ab", .bold))
        #expect(Line("", .bold, link: link) == Line())
    }

    @Test func truncationNeverSplitsAWideCharacter() {
        #expect([4, 5, 6].map { Line("東京都").truncated(to: $0).text } == ["東…", "東京…", "東京都"])
    }

    @Test func controlCharactersNeverReachTheTerminal() {
        let bytes = LineEncoder(depth: .none).encode([Line("a\u{1B}[2J\u{9B}\u{202E}b\tc", .bold)])
        #expect(String(decoding: bytes, as: UTF8.self) == "a\u{FFFD}[2J\u{FFFD}\u{FFFD}b c\n")
    }

    @Test(arguments: [(ColorDepth.basic, "0;31"), (.palette, "0;38;5;196"), (.full, "0;38;2;255;0;0")])
    func aColourIsWrittenAtTheTerminalsDepth(depth: ColorDepth, code: String) {
        let bytes = LineEncoder(depth: depth).encode([Line("x", Style(Color(0xFF_0000, basic: .red)))])
        #expect(String(decoding: bytes, as: UTF8.self) == "\u{1B}[\(code)mx\u{1B}[0m\n")
    }

    @Test func aLinkIsWrittenAsOSC8() {
        let bytes = LineEncoder(depth: .none, writesLinks: true).encode([Line("web", link: "https://a.es")])
        #expect(String(decoding: bytes, as: UTF8.self) == "\u{1B}]8;;https://a.es\u{1B}\\web\u{1B}]8;;\u{1B}\\\n")
    }

    @Test func aNameIsCutLast() {
        let table = Table(
            columns: [.init(Line("NAME"), minimumWidth: 5), .init(Line("AT"), .needed(rank: 0), minimumWidth: 4)],
            rows: [["Casa de Diego", "Puerta del Sol"].map { Line($0) }])
        #expect(table.lines(width: 20).last?.text == "Casa de Diego  Puer…")
        #expect(table.lines(width: 16).last?.text == "Casa de D…  Pue…")
    }

    @Test func anExtraColumnGoesBeforeANameIsCut() {
        let table = Table(
            columns: [.init(Line("NAME"), minimumWidth: 5), .init(Line("AT"), .extra(rank: 0))],
            rows: [[Line("Casa de Diego"), Line("Sol")]])
        #expect(table.lines(width: 18).last?.text == "Casa de Diego  Sol")
        #expect(table.lines(width: 17).last?.text == "Casa de Diego")
    }

    @Test func aTableNarrowsAndThenDropsColumnsToFit() {
        let table = Table(
            columns: [
                .init(Line("N"), isRightAligned: true), .init(Line("NAME"), minimumWidth: 5),
                .init(Line("AT"), .needed(rank: 0)),
            ],
            rows: [["1", "Casa de Diego", "Sol"], ["22", "Maty", "Ópera"]].map { $0.map { Line($0) } })
        #expect(
            table.lines(width: nil).map(\.text) == [
                " N  NAME           AT", " 1  Casa de Diego  Sol", "22  Maty           Ópera",
            ])
        #expect(table.lines(width: 18).map(\.text) == [" N  NAME     AT", " 1  Casa d…  Sol", "22  Maty     Ópera"])
        #expect(table.lines(width: 12).map(\.text) == [" N  NAME", " 1  Casa de…", "22  Maty"])
    }
}
