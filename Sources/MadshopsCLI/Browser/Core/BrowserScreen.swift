import ShopsCore
import TerminalKit

/// One of the browser's screens, with all its own state.
protocol BrowserScreen {
    /// Whether the screen below stays in view.
    var isOverlay: Bool { get }
    /// Whether letters go into a text field instead of acting as commands.
    var isTyping: Bool { get }
    /// Whether the keys for help and for quitting are added to the screen's own.
    var hasCommonKeys: Bool { get }

    /// Returns the controls that apply now, the most useful first. If two share a key, the earlier one gets it.
    func controls(in scene: Scene) throws -> [Control]
    mutating func perform(_ action: Action, in scene: inout Scene) throws
    /// Passes a key or a paste to the screen's text field. Returns false when the field has no use for the key.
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
        guard mouse.action == .press, case .row(let index) = target else { return }
        try perform(.row(index), in: &scene)
        try perform(.accept, in: &scene)
    }
}

/// What a screen is told, besides keys.
enum ScreenEvent {
    /// The screen has just been put on the stack.
    case opened
    case resized
    /// The clock has moved on to another minute.
    case ticked
    /// A setting or the user's data has changed.
    case changed
    /// The screen above has closed with this answer.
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

    /// Applies a key or a paste to a one-line field. Returns false for a key that does not edit text.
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
