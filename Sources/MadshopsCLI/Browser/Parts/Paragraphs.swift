import TerminalKit

/// Text in which some paragraphs can be chosen, scrolled so that the chosen one is in view.
struct Paragraphs {
    /// The columns taken by the chosen paragraph's mark and a space.
    private static let margin = 2

    private var lines: [(line: Line, index: Int?)] = []

    /// Returns how wide a line may be, in a pane with this area.
    static func width(in pane: Area) -> Int {
        pane.textArea.width - margin
    }

    mutating func add(_ paragraph: [Line], choosableAs index: Int? = nil) {
        lines += paragraph.map { ($0, index) }
    }

    func draw(in area: Area, chosen: Int, of frame: inout Frame) {
        let first = lines.firstIndex { $0.index == chosen } ?? 0
        let last = lines.lastIndex { $0.index == chosen } ?? 0
        // The chosen paragraph stays in the middle while there is more text above and below.
        let centred = min(first, (first + last + 1 - area.height) / 2)
        let top = max(0, min(centred, lines.count - area.height))
        for (offset, (line, index)) in lines.dropFirst(top).prefix(area.height).enumerated() {
            let row = area.rows(from: offset)
            frame.canvas.draw([Line(index == chosen ? "▌ " : "  ", Theme.accent) + line], in: row)
            if let index { frame.add(.row(index), in: row) }
        }
        frame.scrollBar(beside: area, top: top, visible: area.height, total: lines.count)
    }
}
