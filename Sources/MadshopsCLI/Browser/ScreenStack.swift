import ShopsCore
import TerminalKit

/// Passes an event to the screens that it concerns, and opens and closes screens as they ask.
struct ScreenStack {
    var screens: [any BrowserScreen]
    var scene: Scene

    /// Returns the top screen's controls, followed by quit and help if the screen has the common keys.
    func controls() throws -> [Control] {
        guard let top = screens.last else { return [] }
        let own = try top.controls(in: scene)
        return (top.hasCommonKeys ? own + [.quit, .help] : own).uniqued()
    }

    mutating func handle(_ event: BrowserEvent) throws {
        switch event {
        case .started(let hasGuide, let message):
            screens = []
            scene.message = message
            scene.open(hasGuide ? HomeScreen() : DownloadScreen(isRefresh: false))
        case .key(let key):
            scene.message = nil
            try press(key)
        case .paste(let text):
            if screens.last?.isTyping == true { _ = try onTop { try $0.type(.paste(text), in: &$1) } }
        case .mouse(let mouse, let target):
            try point(mouse, at: target)
        case .resize(let columns, let rows):
            scene.shared.columns = columns
            scene.shared.rows = rows
            if !scene.isTooSmall { try tellAll(.resized) }
        case .clock(let now):
            scene.shared.now = now
            try tellAll(.ticked)
        case .reloaded:
            scene.reloadPlan()
            scene.hasChanged = true
        case .noteSaved(let message):
            scene.message = message
            try tellAll(.noteSaved)
        case .message(let message):
            scene.message = message
        case .download(let event):
            try tellAll(.download(event))
        }
        try settle()
    }

    private mutating func press(_ key: Key) throws {
        let signals: [Key: BrowserEffect] = [
            .control("c"): .interrupt, .control("z"): .suspend, .control("l"): .repaint,
        ]
        if let effect = signals[key] { return scene.effects.append(effect) }
        guard !scene.isTooSmall else {
            if key == .character("q"), screens.last?.isTyping != true { scene.effects.append(.quit) }
            return
        }
        if screens.last?.isTyping == true, try onTop({ try $0.type(.key(key), in: &$1) }) == true { return }

        let controls = try controls()
        switch Keymap(words: scene.words).action(of: key, among: controls) {
        case .quit: scene.effects.append(.quit)
        case .help: scene.open(HelpScreen(controls))
        case let action?: try onTop { try $0.perform(action, in: &$1) }
        // Any other key answers no to a question, and closes the help.
        case nil: if let top = screens.last, top.isOverlay, !top.isTyping { scene.close() }
        }
    }

    private mutating func point(_ mouse: Mouse, at target: Target?) throws {
        if mouse.action == .press { scene.message = nil }
        if mouse.action == .press, case .key(let key) = target { return try press(key) }
        if !scene.isTooSmall { try onTop { try $0.point(mouse, at: target, in: &$1) } }
    }

    /// Opens and closes the screens that were asked for. That may make a screen ask for more, hence the loop.
    private mutating func settle() throws {
        while !scene.moves.isEmpty || scene.hasChanged {
            guard !scene.moves.isEmpty else {
                scene.hasChanged = false
                try tellAll(.changed)
                continue
            }
            switch scene.moves.removeFirst() {
            case .open(let screen):
                screens.append(screen)
                try onTop { try $0.hear(.opened, in: &$1) }
            case .close(let choice):
                if screens.count > 1 { screens.removeLast() }
                if let choice { try onTop { try $0.hear(.chose(choice), in: &$1) } }
            }
        }
    }

    private mutating func tellAll(_ event: ScreenEvent) throws {
        for index in screens.indices { try screens[index].hear(event, in: &scene) }
    }

    @discardableResult
    private mutating func onTop<Value>(_ work: (inout any BrowserScreen, inout Scene) throws -> Value) rethrows
        -> Value?
    {
        guard let top = screens.indices.last else { return nil }
        return try work(&screens[top], &scene)
    }
}
