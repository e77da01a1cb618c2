import TerminalKit

/// The program's logo: its name, under the seven stars of Madrid's flag.
enum Wordmark {
    private static let pixels = [
        "..................#......#..............",
        "..................#......#..............",
        "######...###...####..###.###...##..###...###",
        "#..#..#.....#.#...#.#....#..#.#..#.#..#.#...",
        "#..#..#..####.#...#..##..#..#.#..#.#..#..##.",
        "#..#..#.#...#.#...#....#.#..#.#..#.#..#....#",
        "#..#..#..####..####.###..#..#..##..###..###.",
        "...................................#........",
        "...................................#........",
        "",
    ]
    private static let width = 44
    /// The pixel column where "mad" ends and "shops" begins.
    private static let joint = 20

    /// Returns the logo, or just the name as ordinary text when the logo does not fit.
    static func lines(fitting columns: Int) -> [Line] {
        guard columns >= width + 6 else { return [Line("mad", Theme.brand) + Line("shops", Theme.title)] }
        let rows = pixels.map { Array($0.utf8) }
        let name = stride(from: 0, to: rows.count, by: 2).map { row in
            var line = Line()
            for column in 0..<width {
                let halves = [row, row + 1].map { rows[$0].dropFirst(column).first == UInt8(ascii: "#") }
                line.append(block(top: halves[0], bottom: halves[1]), column < joint ? Theme.brand : .plain)
            }
            return line
        }
        return [Line("★   ★   ★   ★"), Line("★   ★   ★")] + name
    }

    private static func block(top: Bool, bottom: Bool) -> Unicode.Scalar {
        switch (top, bottom) {
        case (true, true): "█"
        case (true, false): "▀"
        case (false, true): "▄"
        case (false, false): " "
        }
    }
}
