import Platform
import ShopsCore
import TerminalKit

/// One drawn screen, with what can be clicked in it.
struct Frame {
    /// A key, how to write it, and what it does.
    typealias Hint = (key: Key, name: String, action: String)

    var canvas: Canvas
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

    mutating func header(_ title: String, detail: Line = Line(), trailing: Line = Line()) {
        let brand = Line(" madshops ", Style(Theme.white, on: Theme.red, isBold: true))
        let left = (brand + Line(" " + title, Theme.title) + Line("  ") + detail).truncated(to: canvas.columns)
        canvas.draw(left, column: 0, row: 0)
        if left.width + trailing.width + 2 <= canvas.columns {
            canvas.draw(trailing, column: canvas.columns - trailing.width - 1, row: 0)
        }
        add(.key(.escape), in: Area(width: brand.width, height: 1))
    }

    /// As many hints as fit, and always the last.
    mutating func footer(_ hints: [Hint]) {
        let lines = hints.map { Line($0.name, Theme.command) + Line(" " + $0.action, Theme.muted) }
        let reserved = (lines.last?.width ?? 0) + 2
        var column = 1
        for (index, line) in lines.enumerated()
        where index == lines.count - 1 || column + line.width + reserved <= canvas.columns {
            canvas.draw(line, column: column, row: canvas.rows - 1)
            add(.key(hints[index].key), in: Area(column: column, row: canvas.rows - 1, width: line.width, height: 1))
            column += line.width + 2
        }
    }

    mutating func centered(_ lines: [Line], from row: Int) {
        for (offset, line) in lines.enumerated() {
            canvas.draw(
                line.truncated(to: canvas.columns), column: max(0, (canvas.columns - line.width) / 2), row: row + offset
            )
        }
    }

    /// A button across the middle of the screen, with its value on the right.
    mutating func button(_ label: String, value: String = "", choice: Int, isChosen: Bool, row: Int, width: Int) {
        let area = Area(row: row, width: canvas.columns, height: 1).centered(width: width, height: 1)
        let text = Line((isChosen ? " ▸ " : "   ") + label).padded(to: area.width - value.cellWidth - 2).text
        let chosen = Style(Theme.red, isBold: true, isInverse: true)
        canvas.draw([isChosen ? Line(text + value + "  ", chosen) : Line(text) + Line(value, Theme.muted)], in: area)
        add(.choice(choice), in: area)
    }

    /// A picture as large as fits in an area, or a box that says why there is none.
    mutating func picture(_ source: PictureSource?, in area: Area, shelf: Shelf, words: Words) throws {
        canvas.draw(
            try Self.pictureLines(source, width: area.width, height: area.height, shelf: shelf, words: words), in: area)
    }

    static func pictureLines(_ source: PictureSource?, width: Int, height: Int, shelf: Shelf, words: Words) throws
        -> [Line]
    {
        if let bitmap = try source.flatMap({ try shelf.bitmap($0, width: width, height: 2 * height) }) {
            return shelf.showsColor ? bitmap.halfBlocks : bitmap.shades
        }
        let reason =
            source == nil
            ? words(en: "no photo", es: "sin foto") : words(en: "cannot be shown", es: "no se puede mostrar")
        let rows = max(1, min(height, width / 3))
        let shade = Line(String(repeating: "·", count: width), Theme.muted)
        return (0..<rows).map {
            $0 == rows / 2 ? Line(reason, Theme.muted).truncated(to: width).centered(in: width) : shade
        }
    }

    /// A place's logo, or its initials on a colour that its name picks.
    mutating func logo(of place: Place, in area: Area, shelf: Shelf) throws {
        if shelf.showsColor, let source = try shelf.gallery(of: place).logo,
            let bitmap = try shelf.bitmap(source, width: area.width, height: 2 * area.height)
        {
            canvas.fill(area, Style(on: bitmap.color(x: 0, y: 0)))
            let inner = area.centered(width: bitmap.width, height: (bitmap.height + 1) / 2)
            for (offset, line) in bitmap.halfBlocks.enumerated() {
                canvas.draw(line, column: inner.column, row: inner.row + offset, isTransparent: true)
            }
            return
        }
        let palette = [Theme.red, Theme.green, Theme.amber, Theme.blue, Theme.purple]
        let style = Style(
            Theme.white, on: palette[place.name.utf8.reduce(0) { ($0 * 31 + Int($1)) % 1_009 } % palette.count],
            isBold: true)
        let words = place.name.foldedWords
        let initials = (words.filter { $0.count > 3 }.isEmpty ? words : words.filter { $0.count > 3 }).prefix(2).map {
            $0.prefix(1).uppercased()
        }
        let monogram = Line(initials.joined(), style)
        canvas.fill(area, style)
        canvas.draw([monogram], in: area.centered(width: monogram.width, height: 1))
    }
}
