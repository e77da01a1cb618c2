import ShopsCore
import TerminalKit

/// One of the browser's screens, with all its own state.
protocol BrowserScreen {
    /// Whether the screen under it stays in view.
    var isOverlay: Bool { get }
    /// Whether letters go into a field, and are no commands.
    var isTyping: Bool { get }
    /// Whether the keys for help and for quitting are added to its own.
    var hasCommonKeys: Bool { get }

    /// What can be done now, the most useful first. A key goes to the first that has it.
    func controls(in scene: Scene) throws -> [Control]
    mutating func perform(_ action: Action, in scene: inout Scene) throws
    /// Returns false for a key that is not for its field.
    mutating func type(_ typing: Typing, in scene: inout Scene) throws -> Bool
    /// `target` is what the last frame had under the pointer.
    mutating func point(_ mouse: Mouse, at target: Target?, in scene: inout Scene) throws
    mutating func hear(_ event: ScreenEvent, in scene: inout Scene) throws
    func draw(in frame: inout Frame, scene: Scene) throws
}

extension BrowserScreen {
    var isOverlay: Bool { false }
    var isTyping: Bool { false }
    var hasCommonKeys: Bool { !isTyping && !isOverlay }

    mutating func type(_ typing: Typing, in scene: inout Scene) throws -> Bool { false }
    mutating func hear(_ event: ScreenEvent, in scene: inout Scene) throws {}

    mutating func point(_ mouse: Mouse, at target: Target?, in scene: inout Scene) throws {
        if let step = mouse.wheelStep { try perform(.move(step), in: &scene) }
    }
}

/// What a screen is told, besides keys.
enum ScreenEvent {
    /// It has just come on the stack.
    case opened
    case resized
    /// It is another minute.
    case ticked
    /// A setting or the user's data has changed.
    case changed
    /// The screen above it has closed with this.
    case chose(Choice)
    case noteSaved
    case download(DownloadNews)
}

enum DownloadNews {
    case progress(SyncProgress, elapsed: Duration)
    case notice(String)
    case failed(ErrorMessage, canSkip: Bool)
}

enum Typing {
    case key(Key)
    case paste(String)

    var startsWord: Bool {
        switch self {
        case .key(.character(let scalar)): scalar != " "
        case .key: false
        case .paste: true
        }
    }
}

extension TextField {
    private static let longestPaste = 200

    /// For a field of one line. Returns false for a key that is not for editing.
    mutating func take(_ typing: Typing) -> Bool {
        switch typing {
        case .key(let key):
            return edit(with: key)
        case .paste(let text):
            insert(String(CleanText.pasted(text, keepsLines: false).prefix(Self.longestPaste)))
            return true
        }
    }
}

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
