import TerminalKit

/// A screen of buttons: the wheel moves among them, and a click presses one.
protocol MenuScreen: BrowserScreen {
    var cursor: Cursor { get set }
}

extension MenuScreen {
    mutating func point(_ mouse: Mouse, at target: Target?, in scene: inout Scene) throws {
        if let step = mouse.wheelStep { try perform(.move(step), in: &scene) }
        guard mouse.action == .press, case .row(let index) = target else { return }
        cursor.index = index
        try perform(.accept, in: &scene)
    }
}
