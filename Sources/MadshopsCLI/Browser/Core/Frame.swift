import Platform
import TerminalKit

/// What a click can land on.
enum Target: Equatable {
    /// The same as pressing a key.
    case key(Key)
    case row(Int)
    /// Opens that row's place at once.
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
    /// The sharp ones, whose cells are left empty.
    var pictures: [Picture] = []
    private var targets: [(area: Area, target: Target)] = []

    init(columns: Int, rows: Int) {
        canvas = Canvas(columns: columns, rows: rows)
    }

    /// What was drawn last is on top.
    func target(column: Int, row: Int) -> Target? {
        targets.last { $0.area.contains(column: column, row: row) }?.target
    }

    mutating func add(_ target: Target, in area: Area) {
        targets.append((area, target))
    }

    mutating func removeTargets() {
        targets = []
    }

    /// The right side has as many of `trailing` as there is room for, and then the clock.
    mutating func header(_ title: String, detail: Line = Line(), trailing: [Line] = [], scene: Scene) {
        let brand = Line(" madshops ", Style(Theme.white, on: Theme.red, isBold: true))
        let left = (brand + Line(" " + title, Theme.title) + Line("  ") + detail).truncated(to: canvas.columns)
        canvas.draw(left, column: 0, row: 0)
        add(.key(.escape), in: Area(width: brand.width, height: 1))

        let clock = Line(
            "\(scene.words.short(scene.now.day.weekday)) \(scene.words.clock(scene.now.minute))", Theme.muted)
        let separator = Line(" · ", Theme.muted)
        // The clock is the first to go for want of room, and then each label from the last.
        var labels = trailing + [clock]
        let room = canvas.columns - left.width - 2
        while !labels.isEmpty, labels.joined(separator: separator).width > room { labels.removeLast() }
        let right = labels.joined(separator: separator)
        canvas.draw(right, column: canvas.columns - right.width - 1, row: 0)
    }

    /// As many hints as fit, and always the last.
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

    /// One line of a menu, with its value on the right.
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

    /// Down the last column of an area, when not all of `total` lines are in view.
    mutating func scrollBar(in area: Area, top: Int, visible: Int, total: Int) {
        guard total > visible, !area.isEmpty else { return }
        let length = max(1, area.height * visible / total)
        let start = min(top, total - visible) * (area.height - length) / (total - visible)
        for row in start..<start + length {
            canvas.put("▐", Theme.muted, column: area.column + area.width - 1, row: area.row + row)
        }
    }
}
