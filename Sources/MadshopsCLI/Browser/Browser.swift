import OpeningHours
import ShopsCore
import TerminalKit

/// Everything that the browser remembers. `update` only changes this state, and `view` only draws it.
struct BrowserState {
    var shared: SharedState
    /// The open screens, with the top one last.
    var screens: [any BrowserScreen] = []
    /// Shown in the footer until the next key.
    var message: String?

    var words: Words { Words(language: shared.language) }
}

enum BrowserEvent {
    /// Sent when the browser starts, and again after a download succeeds.
    case started(hasGuide: Bool, message: String? = nil)
    case key(Key)
    case paste(String)
    /// The target is what the last frame had under the pointer.
    case mouse(Mouse, Target?)
    case resize(columns: Int, rows: Int)
    case clock(Moment)
    /// The user's data has been read again.
    case reloaded
    case noteSaved(message: String)
    case message(String)
    case download(DownloadNews)
}

/// The browser's logic: `update` applies an event to the state, and `view` draws the state.
enum Browser {
    private static let mostMessageLines = 3

    static func update(_ state: inout BrowserState, _ event: BrowserEvent, _ data: BrowserData) throws
        -> [BrowserEffect]
    {
        var stack = ScreenStack(
            screens: state.screens, scene: Scene(shared: state.shared, data: data, message: state.message)
        )
        try stack.handle(event)
        state = BrowserState(
            shared: stack.scene.shared, screens: stack.screens, message: stack.scene.message)
        return stack.scene.effects
    }

    static func view(_ state: BrowserState, _ data: BrowserData) throws -> Frame {
        let scene = Scene(shared: state.shared, data: data)
        var frame = Frame(columns: scene.columns, rows: scene.rows)
        guard !scene.isTooSmall else {
            let size = "\(SharedState.smallest.columns)×\(SharedState.smallest.rows)"
            let text = scene.words(
                en: "The window is too small. It needs \(size).",
                es: "La ventana es demasiado pequeña. El mínimo es \(size).")
            let lines = Line(text).wrapped(to: scene.columns)
            frame.centered(
                lines,
                in: Area(width: scene.columns, height: scene.rows).centered(width: scene.columns, height: lines.count))
            return frame
        }
        let lowest = state.screens.lastIndex { !$0.isOverlay } ?? 0
        for screen in state.screens.dropFirst(lowest) {
            frame.removeTargets()
            // A click outside an overlay's box closes it.
            if screen.isOverlay { frame.add(.key(.escape), in: scene.body) }
            try screen.draw(in: &frame, scene: scene)
        }
        guard let message = state.message else {
            let controls = try ScreenStack(screens: state.screens, scene: scene).controls()
            frame.footer(controls.map(Keymap(words: scene.words).binding))
            return frame
        }
        let lines = Line(message, Theme.title).wrapped(to: scene.columns - 2).prefix(mostMessageLines)
        let area = Area(row: scene.rows - lines.count, width: scene.columns, height: lines.count)
        try frame.cover(area, scene: scene)
        frame.canvas.draw(lines, in: area.inset(by: 1))
        return frame
    }
}
