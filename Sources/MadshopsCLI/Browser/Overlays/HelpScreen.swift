import Platform
import TerminalKit

/// A dialog that lists the keys of the screen below, by task.
struct HelpScreen: BrowserScreen {
    private static let mostColumns = 3
    private static let keyColumns = 6
    private static let columnGap = 3

    let listed: [Control]
    let isOverlay = true
    private var top = 0

    init(_ controls: [Control]) {
        listed = controls
    }

    func controls(in scene: Scene) -> [Control] {
        [.close] + (overflow(in: scene) > 0 ? [.more, .pages] : [])
    }

    mutating func perform(_ action: Action, in scene: inout Scene) {
        switch action {
        case .move(let step): top += step
        case .page(let step): top += step * (scene.body.height - 2)
        case .edge(let step): top = step < 0 ? 0 : .max
        default: scene.close()
        }
        top = max(0, min(top, overflow(in: scene)))
    }

    func draw(in frame: inout Frame, scene: Scene) throws {
        let lines = lines(in: scene)
        let width = (lines.map(\.width).max() ?? 0) + 4
        let inside = try frame.dialog(
            scene.words(en: "Keys", es: "Teclas"), width: width, lines: lines.count, scene: scene)
        frame.canvas.draw(lines.dropFirst(top), in: inside)
        frame.scrollBar(beside: inside, top: top, visible: inside.height, total: lines.count)
    }

    private func overflow(in scene: Scene) -> Int {
        lines(in: scene).count - (scene.body.height - 2)
    }

    /// Returns the help's lines, in as few columns as will fit the window's height, if its width allows.
    private func lines(in scene: Scene) -> [Line] {
        let keymap = Keymap(words: scene.words)
        let usable = listed.uniqued { keymap.binding(of: $0).name }
        let blocks = keymap.sections(of: usable).map(Self.lines) + [pinLines(in: scene)].filter { !$0.isEmpty }
        let layouts = (1...Self.mostColumns).map { Self.sideBySide(blocks, columns: $0) }
        let fitting = layouts.filter { $0.allSatisfy { $0.width <= scene.textWidth(inDialog: .max) } }
        return fitting.first { $0.count <= scene.body.height - 2 } ?? fitting.last ?? layouts[0]
    }

    private func pinLines(in scene: Scene) -> [Line] {
        guard listed.contains(.pins) else { return [] }
        return [scene.words.key(to: [.open, .closed, .unsure], in: scene.mapStyle).joined(separator: Line("  "))]
    }

    private static func lines(of section: KeySection) -> [Line] {
        [Line(section.title, Theme.title)]
            + section.keys.map { Line($0.name, Theme.command).padded(to: keyColumns) + Line($0.meaning) }
    }

    /// Deals whole blocks out to the columns in order, keeping the tallest column as short as can be.
    private static func sideBySide(_ blocks: [[Line]], columns count: Int) -> [Line] {
        func dealt(height: Int) -> [[Line]] {
            blocks.reduce(into: []) { columns, block in
                guard let last = columns.last, last.count + 1 + block.count <= height else {
                    return columns.append(block)
                }
                columns[columns.count - 1] += [Line()] + block
            }
        }
        let columns = (1...).lazy.map(dealt).first { $0.count <= count } ?? []
        let widths = columns.map { $0.map(\.width).max() ?? 0 }
        return (0..<(columns.map(\.count).max() ?? 0)).map { row in
            zip(columns, widths).map { ($0[safe: row] ?? Line()).padded(to: $1) }.joined(separator: .spaces(columnGap))
        }
    }
}
