import Platform
import TerminalKit

/// A dialog that lists the keys of the screen below.
struct HelpScreen: BrowserScreen {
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
        case .page(let step), .edge(let step): top += step * scene.body.height
        default: scene.close()
        }
        top = max(0, min(top, overflow(in: scene)))
    }

    func draw(in frame: inout Frame, scene: Scene) throws {
        let lines = lines(in: scene)
        let width = (lines.map(\.width).max() ?? 0) + 5
        let inside = try frame.dialog(
            scene.words(en: "Keys", es: "Teclas"), width: width, lines: lines.count, scene: scene)
        frame.canvas.draw(lines.dropFirst(top), in: inside)
        frame.scrollBar(in: inside, top: top, visible: inside.height, total: lines.count)
    }

    private func overflow(in scene: Scene) -> Int {
        lines(in: scene).count - (scene.body.height - 2)
    }

    /// Returns the help's lines. They are in two columns when one would be too tall and the window is wide enough.
    private func lines(in scene: Scene) -> [Line] {
        let bindings = listed.map(Keymap(words: scene.words).binding).filter { $0.help != nil }.uniqued(by: \.name)
        func column(_ bindings: ArraySlice<Keymap.Binding>) -> [Line] {
            let indent = (bindings.map(\.name.cellWidth).max() ?? 0) + 2
            return bindings.map { Line($0.name, Theme.command).padded(to: indent) + Line($0.help ?? "") }
        }
        let half = (bindings.count + 1) / 2
        let left = column(bindings.prefix(half))
        let right = column(bindings.dropFirst(half))
        let start = (left.map(\.width).max() ?? 0) + 2
        let both = left.indices.map { left[$0].padded(to: start) + (right[safe: $0] ?? Line()) }
        let isTooLong = bindings.count > scene.body.height - 2
        return isTooLong && both.allSatisfy { $0.width <= scene.columns - 6 } ? both : column(bindings[...])
    }
}
