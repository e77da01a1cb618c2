import ShopsCore
import TerminalKit

/// The list's photos in lines of equal height, each as wide as its proportions make it.
enum GalleryScreen: BrowserScreen {
    private struct Tile {
        let index: Int
        let column: Int
        let width: Int
    }

    /// Lays out lines from the first until `isEnough`, so that no picture beyond is read.
    private static func lines(_ state: BrowserState, _ shelf: Shelf, until isEnough: ([[Tile]]) -> Bool) throws
        -> [[Tile]]
    {
        let (room, height) = (state.columns - 2, 2 * state.layout.galleryHeight)
        var lines: [[Tile]] = []
        var line: [Tile] = []
        for (index, row) in state.list.rows.enumerated() {
            let size = try shelf.pictures(of: row.place).first.flatMap(shelf.size) ?? (3, 2)
            let width = max(8, min(room, (size.width * height + size.height / 2) / size.height))
            if let last = line.last, last.column + last.width + 2 + width > room {
                lines.append(line)
                line = []
                if isEnough(lines) { return lines }
            }
            line.append(Tile(index: index, column: line.last.map { $0.column + $0.width + 2 } ?? 0, width: width))
        }
        return line.isEmpty ? lines : lines + [line]
    }

    /// The lines through the selection's and a page more, and which of them it is in.
    private static func linesAroundSelection(_ state: BrowserState, _ shelf: Shelf) throws -> (
        lines: [[Tile]], current: Int
    ) {
        let selection = state.list.selection
        let lines = try lines(state, shelf) {
            $0.dropLast(state.layout.galleryLines).last?.last?.index ?? -1 >= selection
        }
        return (lines, lines.lastIndex { $0[0].index <= selection } ?? 0)
    }

    static func scrollToSelection(_ state: inout BrowserState, _ shelf: Shelf) throws {
        guard !state.layout.isTooSmall else { return }
        let current = try linesAroundSelection(state, shelf).current
        state.list.galleryTop = min(current, max(state.list.galleryTop, current - state.layout.galleryLines + 1))
    }

    static func press(_ key: Key, _ state: inout BrowserState, _ shelf: Shelf) throws -> [BrowserEffect] {
        switch key {
        case .left: state.select(state.list.selection - 1)
        case .right: state.select(state.list.selection + 1)
        case .up: try move(&state, shelf, lines: -1)
        case .down: try move(&state, shelf, lines: 1)
        case .pageUp: try move(&state, shelf, lines: -state.layout.galleryLines)
        case .pageDown: try move(&state, shelf, lines: state.layout.galleryLines)
        case .home: state.select(0)
        case .end: state.select(state.list.rows.count - 1)
        case .enter: state.openDetail()
        case .character("f"): return state.togglingFavorite()
        case .escape, .backspace, .character("p"): state.screen = .list
        default: break
        }
        try scrollToSelection(&state, shelf)
        return []
    }

    static func point(_ mouse: Mouse, at target: Target?, _ state: inout BrowserState, _ shelf: Shelf) throws
        -> [BrowserEffect]
    {
        if mouse.action == .wheelUp || mouse.action == .wheelDown {
            return try press(mouse.action == .wheelUp ? .up : .down, &state, shelf)
        }
        guard mouse.action == .press, case .place(let index) = target else { return [] }
        state.select(index)
        state.openDetail()
        return []
    }

    /// Selects the tile straight above or below.
    private static func move(_ state: inout BrowserState, _ shelf: Shelf, lines step: Int) throws {
        let (lines, current) = try linesAroundSelection(state, shelf)
        guard let from = lines.dropFirst(current).first?.first(where: { $0.index == state.list.selection }) else {
            return
        }
        func offset(_ tile: Tile) -> Int { abs(2 * (tile.column - from.column) + tile.width - from.width) }
        let tile = lines[max(0, min(lines.count - 1, current + step))].min { offset($0) < offset($1) }
        state.select(tile?.index ?? from.index)
    }

    static func draw(_ state: BrowserState, _ shelf: Shelf, in frame: inout Frame) throws -> [Frame.Hint] {
        let (words, list, layout) = (state.words, state.list, state.layout)
        try ListScreen.header(state, shelf, in: &frame)
        let visible = try lines(state, shelf) { $0.count >= list.galleryTop + layout.galleryLines }.dropFirst(
            list.galleryTop)
        for (offset, line) in visible.prefix(layout.galleryLines).enumerated() {
            for tile in line {
                let (row, isSelected) = (list.rows[tile.index], tile.index == list.selection)
                let area = Area(
                    column: 1 + tile.column, row: 2 + offset * (layout.galleryHeight + 2), width: tile.width,
                    height: layout.galleryHeight)
                try frame.picture(shelf.pictures(of: row.place).first, in: area, shelf: shelf, words: words)
                let name = Line((row.isFavorite ? "★ " : "") + row.place.name(in: state.language)).truncated(
                    to: tile.width
                ).padded(to: tile.width)
                frame.canvas.draw(
                    Line(name.text, isSelected ? Style(Theme.red, isBold: true, isInverse: true) : .plain),
                    column: area.column, row: area.row + area.height)
                frame.add(
                    .place(tile.index),
                    in: Area(column: area.column, row: area.row, width: area.width, height: area.height + 1))
            }
        }
        if list.rows.isEmpty {
            frame.centered(
                Line(ListScreen.emptiness(state), Theme.muted).wrapped(to: state.columns - 4), from: state.rows / 2)
        }
        return [
            (.right, "←↑↓→", words(en: "choose", es: "elegir")),
            (.enter, words.enterKey, words(en: "details", es: "ficha")),
            (.character("f"), "f", words(en: "favourite", es: "favorito")),
            (.escape, "Esc", words(en: "back", es: "volver")),
        ]
    }
}
