import ShopsCore
import TerminalKit

/// One of the browser's screens: what its keys do, and how it looks.
protocol BrowserScreen {
    static func press(_ key: Key, _ state: inout BrowserState, _ shelf: Shelf) throws -> [BrowserEffect]
    static func point(_ mouse: Mouse, at target: Target?, _ state: inout BrowserState, _ shelf: Shelf) throws
        -> [BrowserEffect]
    /// Returns the hints for the footer.
    static func draw(_ state: BrowserState, _ shelf: Shelf, in frame: inout Frame) throws -> [Frame.Hint]
}

extension BrowserScreen {
    /// A click chooses a button and presses it, and the wheel moves as the arrows do.
    static func point(_ mouse: Mouse, at target: Target?, _ state: inout BrowserState, _ shelf: Shelf) throws
        -> [BrowserEffect]
    {
        switch (mouse.action, target) {
        case (.wheelUp, _): return try press(.up, &state, shelf)
        case (.wheelDown, _): return try press(.down, &state, shelf)
        case (.press, .choice(let choice)):
            state.choice = choice
            return try press(.enter, &state, shelf)
        default: return []
        }
    }
}

/// The browser as two functions of its state.
enum Browser {
    static func update(_ state: inout BrowserState, _ event: BrowserEvent, _ shelf: Shelf) throws -> [BrowserEffect] {
        switch event {
        case .key(let key):
            state.message = nil
            return try press(key, &state, shelf)
        case .paste(let text):
            if case .note(var field, let original) = state.overlay {
                field.insert(CleanText.pasted(text, keepsLines: true))
                state.overlay = .note(field, original: original)
            } else if state.screen == .list, state.list.isTyping {
                state.list.search.insert(String(CleanText.pasted(text, keepsLines: false).prefix(200)))
                try state.searchAgain(shelf)
            }
        case .mouse(let mouse, let target):
            if mouse.action == .press { state.message = nil }
            if mouse.action == .press, case .key(let key) = target { return try press(key, &state, shelf) }
            guard state.overlay == nil, !state.layout.isTooSmall else { break }
            return try screen(of: state).point(mouse, at: target, &state, shelf)
        case .resize(let columns, let rows):
            (state.columns, state.rows) = (columns, rows)
            state.list.callout = nil
            state.scrollToSelection()
            if state.screen == .gallery { try GalleryScreen.scrollToSelection(&state, shelf) }
        case .clock(let now):
            state.now = now
            // With "open now" on, rows would come and go under the user's finger.
            if state.isBrowsing, !state.list.isOpenOnly, state.list.callout == nil { try state.reloadRows(shelf) }
        case .saved(let message):
            (state.message, state.overlay) = (message, nil)
            if state.isBrowsing { try state.reloadRows(shelf) }
            if message != nil { try DetailScreen.revealNotes(&state, shelf) }
        case .reloaded:
            if state.isBrowsing { try state.reloadRows(shelf) }
        case .failed(let message):
            state.message = message
        case .progress(let progress, let elapsed):
            (state.download.progress, state.download.elapsed) = (progress, elapsed)
        case .notice(let notice):
            state.download.notices.append(notice)
        case .downloadFailed(let complaint, let canSkip):
            (state.download.failure, state.download.canSkip, state.choice) = (complaint, canSkip, 0)
        case .downloaded(let message):
            (state.screen, state.choice, state.list, state.detail, state.message) = (
                .menu, 1, ListState(), nil, message
            )
        }
        return []
    }

    static func view(_ state: BrowserState, _ shelf: Shelf) throws -> Frame {
        var frame = Frame(columns: state.columns, rows: state.rows)
        guard !state.layout.isTooSmall else {
            let size = "\(BrowserLayout.smallest.columns)×\(BrowserLayout.smallest.rows)"
            let lines = Line(
                state.words(
                    en: "The window is too small. It needs \(size).",
                    es: "La ventana es demasiado pequeña. Hace falta \(size).")
            ).wrapped(to: state.columns)
            frame.centered(lines, from: max(0, (state.rows - lines.count) / 2))
            return frame
        }
        var hints = try screen(of: state).draw(state, shelf, in: &frame)
        if let overlay = state.overlay {
            hints = Overlays.draw(overlay, state, in: &frame)
        } else if state.screen != .download, !state.isTypingSearch {
            hints.append((.character("?"), "?", state.words(en: "help", es: "ayuda")))
        }
        guard let message = state.message else {
            frame.footer(hints)
            return frame
        }
        let lines = Line(message, Theme.highlight).wrapped(to: state.columns - 2).prefix(3)
        let area = Area(row: state.rows - lines.count, width: state.columns, height: lines.count)
        frame.canvas.fill(area)
        frame.canvas.draw(lines.map { Line(" ") + $0 }, in: area)
        return frame
    }

    private static func press(_ key: Key, _ state: inout BrowserState, _ shelf: Shelf) throws -> [BrowserEffect] {
        switch key {
        case .control("c"): return [.interrupt]
        case .control("z"): return [.suspend]
        case .control("l"): return [.repaint]
        default: break
        }
        if let overlay = state.overlay { return Overlays.press(key, in: overlay, &state) }
        guard !state.isTypingSearch else { return try ListScreen.type(key, &state, shelf) }
        if key == .character("q") { return [.quit] }
        guard !state.layout.isTooSmall else { return [] }
        if key == .character("?"), state.screen != .download {
            state.overlay = .help
            return []
        }
        let aliases: [Unicode.Scalar: Key] = [
            "h": .left, "j": .down, "k": .up, "l": .right, "g": .home, "G": .end, " ": .pageDown,
        ]
        guard case .character(let scalar) = key, let alias = aliases[scalar] else {
            return try screen(of: state).press(key, &state, shelf)
        }
        return try screen(of: state).press(alias, &state, shelf)
    }

    private static func screen(of state: BrowserState) -> any BrowserScreen.Type {
        switch state.screen {
        case .download: DownloadScreen.self
        case .menu: MenuScreen.self
        case .list: ListScreen.self
        case .detail: DetailScreen.self
        case .gallery: GalleryScreen.self
        case .settings: SettingsScreen.self
        }
    }
}

extension BrowserState {
    fileprivate var isBrowsing: Bool { [.list, .detail, .gallery].contains(screen) }
    fileprivate var isTypingSearch: Bool { screen == .list && list.isTyping }

    /// Moves `choice` among some buttons, round the ends.
    mutating func moveChoice(with key: Key, among count: Int) {
        switch key {
        case .up, .backTab: choice = (choice + count - 1) % count
        case .down, .tab: choice = (choice + 1) % count
        case .home, .pageUp: choice = 0
        case .end, .pageDown: choice = count - 1
        default: break
        }
    }
}
