import Platform
import TerminalKit

/// What a click can land on.
enum Target: Equatable {
    /// A click here acts as a press of this key.
    case key(Key)
    case row(Int)
    /// A click here opens, at once, what the row with this index is about.
    case place(Int)
    case pins([Int])
    /// Anywhere in an overlay's box.
    case dialog
}

/// One drawn screen, with what can be clicked in it.
struct Frame {
    typealias Picture = PictureLayer<PictureSource>.Placement

    private static let hintGap = 2

    var canvas: Canvas
    /// The pictures that the terminal draws in real pixels ("sharp" pictures). Their cells are left empty.
    var pictures: [Picture] = []
    private var targets: [(area: Area, target: Target)] = []

    init(columns: Int, rows: Int) {
        canvas = Canvas(columns: columns, rows: rows)
    }

    /// Returns what a click on a cell hits. Where targets overlap, the one added last wins.
    func target(column: Int, row: Int) -> Target? {
        targets.last { $0.area.contains(column: column, row: row) }?.target
    }

    mutating func add(_ target: Target, in area: Area) {
        targets.append((area, target))
    }

    mutating func removeTargets() {
        targets = []
    }

    /// Draws the top line. Its right side has as many `trailing` labels as fit, and then the clock.
    mutating func header(_ title: String, detail: Line = Line(), trailing: [Line] = [], scene: Scene) {
        let brand = Line(" madshops ", Theme.badge)
        let left = (brand + Line(" " + title, Theme.title) + Line("  ") + detail).truncated(to: canvas.columns)
        canvas.draw(left, column: 0, row: 0)
        add(.key(.escape), in: Area(width: brand.width, height: 1))

        let clock = Line(
            "\(scene.words.short(scene.now.day.weekday)) \(scene.words.clock(scene.now.minute))", Theme.muted)
        let separator = Line(" · ", Theme.muted)
        // When room is short, the clock is dropped first, and then the labels from last to first.
        var labels = trailing + [clock]
        let room = canvas.columns - left.width - 2
        while !labels.isEmpty, labels.joined(separator: separator).width > room { labels.removeLast() }
        let right = labels.joined(separator: separator)
        canvas.draw(right, column: canvas.columns - right.width - 1, row: 0)
    }

    /// Draws as many key hints as fit on the bottom line. The way out and the help are always there, at its end.
    mutating func footer(_ bindings: [Keymap.Binding]) {
        let hinted = bindings.filter { $0.hint != nil }
        let wayOut = hinted.first { $0.does(.back) } ?? hinted.first { $0.does(.quit) }
        let last = [wayOut, hinted.first { $0.does(.help) }].compactMap(\.self)
        let end = canvas.columns - last.reduce(-1) { $0 + $1.hintLine.width + Self.hintGap }
        drawHints(hinted.filter { !last.map(\.name).contains($0.name) }, from: 1, to: end - Self.hintGap)
        drawHints(last, from: end, to: canvas.columns)
    }

    private mutating func drawHints(_ bindings: [Keymap.Binding], from start: Int, to end: Int) {
        var area = Area(column: start, row: canvas.rows - 1, width: 0, height: 1)
        for binding in bindings {
            area.width = binding.hintLine.width
            guard area.column + area.width <= end else { return }
            canvas.draw([binding.hintLine], in: area)
            add(.key(binding.keys[0].key), in: area)
            area.column += area.width + Self.hintGap
        }
    }

    /// Draws a pane's border, and returns the room for its text. `corner` goes at the right of the top edge, if it
    /// fits beside the title, and `foot` at the right of the bottom edge.
    @discardableResult
    mutating func pane(_ area: Area, title: Line, corner: Line = Line(), foot: Line = Line(), isFocused: Bool = false)
        -> Area
    {
        guard !area.isEmpty else { return area }
        let inside = canvas.box(area, title: title, isFocused ? Theme.accent : Theme.muted)
        let fittingCorner = title.width + corner.width + 5 <= inside.width ? corner : Line()
        let labels = [(fittingCorner, area.row), (foot.truncated(to: inside.width - 2), area.row + area.height - 1)]
        for (label, row) in labels where !label.isEmpty {
            canvas.draw(Line(" ") + label + Line(" "), column: inside.column + inside.width - label.width - 2, row: row)
        }
        return inside
    }

    mutating func centered(_ lines: [Line], in area: Area) {
        for (offset, line) in lines.prefix(area.height).enumerated() {
            let column = area.column + max(0, (area.width - line.width) / 2)
            canvas.draw(line.truncated(to: area.width), column: column, row: area.row + offset)
        }
    }

    /// Draws the wrapped lines of a text field, scrolled so that its cursor is in view.
    mutating func field(_ lines: [Line], in area: Area) {
        let cursor = lines.firstIndex { $0.spans.contains(where: \.style.isInverse) } ?? 0
        canvas.draw(lines.dropFirst(max(0, cursor - area.height + 1)), in: area)
    }

    /// Draws one line of a menu, with its value on the right.
    mutating func button(_ label: String, value: String = "", index: Int, isChosen: Bool, in area: Area) {
        let text = Line((isChosen ? " ▸ " : "   ") + label).fitted(to: area.width - value.cellWidth - 2).text
        let line = isChosen ? Line(text + value + "  ", Theme.chosen) : Line(text) + Line(value, Theme.muted)
        canvas.draw([line], in: area)
        add(.row(index), in: area)
    }

    /// Draws a scroll bar on the border to the right of a pane's text, unless all `total` lines are in view.
    mutating func scrollBar(beside area: Area, top: Int, visible: Int, total: Int) {
        guard total > visible, !area.isEmpty else { return }
        let length = max(1, area.height * visible / total)
        let start = min(top, total - visible) * (area.height - length) / (total - visible)
        for row in start..<start + length {
            canvas.put("┃", Theme.title, column: area.column + area.width + 1, row: area.row + row)
        }
    }

    /// Draws a row of a pane's text. The chosen row's bar reaches the pane's border on both sides.
    mutating func row(_ line: Line, isChosen: Bool, in area: Area) {
        guard isChosen else { return canvas.draw([line], in: area) }
        canvas.draw([Line(" \(line.fitted(to: area.width).text) ", Theme.chosen)], in: area.inset(by: -1))
    }
}
