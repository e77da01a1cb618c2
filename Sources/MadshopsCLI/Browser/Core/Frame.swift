import Platform
import TerminalKit

/// What a click can land on.
enum Target: Equatable {
    /// A click here acts as a press of this key.
    case key(Key)
    case row(Int)
    /// A click here opens the place at this row index at once.
    case place(Int)
    case pins([Int])
    case map
    /// Anywhere in an overlay's box.
    case dialog
}

/// One drawn screen, with what can be clicked in it.
struct Frame {
    typealias Picture = PictureLayer<PictureSource>.Placement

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
        let brand = Line(" madshops ", Style(Theme.white, on: Theme.red, isBold: true))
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

    /// Draws as many key hints as fit on the bottom line. The last hint is always drawn.
    mutating func footer(_ bindings: [Keymap.Binding]) {
        let hints = bindings.compactMap { binding in
            binding.hint.map {
                (line: Line(binding.name, Theme.command) + Line(" " + $0, Theme.muted), key: binding.keys[0].key)
            }
        }
        let reserved = (hints.last?.line.width ?? 0) + 2
        var column = 1
        for (index, hint) in hints.enumerated()
        where index == hints.count - 1 || column + hint.line.width + reserved <= canvas.columns {
            canvas.draw(hint.line, column: column, row: canvas.rows - 1)
            add(.key(hint.key), in: Area(column: column, row: canvas.rows - 1, width: hint.line.width, height: 1))
            column += hint.line.width + 2
        }
    }

    mutating func centered(_ lines: [Line], in area: Area) {
        for (offset, line) in lines.prefix(area.height).enumerated() {
            let column = area.column + max(0, (area.width - line.width) / 2)
            canvas.draw(line.truncated(to: area.width), column: column, row: area.row + offset)
        }
    }

    /// Draws one line of a menu, with its value on the right.
    mutating func button(_ label: String, value: String = "", index: Int, isChosen: Bool, in area: Area) {
        let text = Line((isChosen ? " ▸ " : "   ") + label).fitted(to: area.width - value.cellWidth - 2).text
        let line = isChosen ? Line(text + value + "  ", Theme.chosen) : Line(text) + Line(value, Theme.muted)
        canvas.draw([line], in: area)
        add(.row(index), in: area)
    }

    mutating func divider(after area: Area) {
        for row in area.row..<area.row + area.height {
            canvas.put("│", Theme.muted, column: area.column + area.width, row: row)
        }
    }

    /// Draws a scroll bar in an area's last column, unless all `total` lines are in view.
    mutating func scrollBar(in area: Area, top: Int, visible: Int, total: Int) {
        guard total > visible, !area.isEmpty else { return }
        let length = max(1, area.height * visible / total)
        let start = min(top, total - visible) * (area.height - length) / (total - visible)
        for row in start..<start + length {
            canvas.put("▐", Theme.muted, column: area.column + area.width - 1, row: area.row + row)
        }
    }
}
