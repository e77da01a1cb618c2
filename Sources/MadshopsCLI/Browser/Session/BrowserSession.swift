import OpeningHours
import Platform
import ShopsCore
import TerminalKit

/// Runs the browser on a terminal: reads input, calls `update`, carries out its effects, and draws.
final class BrowserSession {
    let context: Context
    let folder: DataFolder
    let display: Display
    var state: BrowserState
    var data: BrowserData
    var ending: BrowserEffect?
    var isDownloadCancelled = false
    private(set) var hasGuide: Bool
    /// The stamp of the user's file when it was last read, for noticing changes by other commands.
    private var notebookStamp: String?

    /// If the saved guide cannot be read, this throws before taking over the terminal.
    init(context: Context) throws {
        self.context = context
        folder = try context.savedData.folder()
        let guide = try context.savedData.guide(orEmpty: .ifNoneIsSaved)
        hasGuide = guide.isSaved
        data = BrowserData(guide: guide, notebook: Notebook(), store: nil, depth: context.screen.depth)
        let size = context.screen.size
        let settings = context.settings
        state = BrowserState(
            shared: SharedState(
                columns: size.columns, rows: size.rows, language: context.language, now: context.now,
                isClockStopped: context.invocation.has(.at), savedLocation: settings.savedLocation,
                mapStyle: settings.mapStyle ?? (context.screen.isConsole ? .ascii : .braille),
                listStyle: settings.listStyle ?? .rows, pictures: settings.pictures ?? .auto,
                mobility: settings.mobility))
        display = try Display(screen: context.screen)
    }

    /// Runs until the user leaves. Returns false when they left with Ctrl-C.
    func run() throws -> Bool {
        defer { try? display.awaitReply() }
        if state.shared.pictures == .auto { try display.askAboutGraphics() }
        try send(.started(hasGuide: hasGuide))
        try reporting(reloadNotebook)
        while ending == nil {
            try draw()
            try readInput(within: timeToNextMinute)
        }
        return ending == .quit
    }

    func start(on guide: Guide, message: String) throws {
        hasGuide = true
        data = BrowserData(guide: guide, notebook: Notebook(), store: nil, depth: data.depth)
        try send(.started(hasGuide: true, message: message))
        try reloadNotebook()
    }

    func draw() throws {
        state.shared.graphics = display.graphics
        try display.show(Browser.view(state, data))
    }

    func readInput(within patience: Duration?) throws {
        var inputs: [Input] = []
        switch try display.read(within: patience, picturesFrom: data) {
        case .inputs(let read): inputs = read
        case .closed: ending = .quit
        case .resized: try send(.resize(columns: context.screen.size.columns, rows: context.screen.size.rows))
        }
        // Another command may have changed the user's file, and a key must act on the current data.
        if Files.stamp(of: folder.userPath) != notebookStamp { try reporting(reloadNotebook) }
        if timeToNextMinute != nil, Moment.now.seconds / 60 != state.shared.now.seconds / 60 {
            try send(.clock(.now))
            // The rows may have changed, and with them what a click would land on.
            try draw()
        }
        for (index, input) in inputs.enumerated() where ending == nil {
            switch input {
            case .key(let key): try send(.key(key))
            case .paste(let text): try send(.paste(text))
            case .reply: continue
            case .mouse(let mouse):
                // An earlier input may have changed the screen, so redraw before finding what was clicked.
                if display.shown == nil || (index > 0 && [.press, .release].contains(mouse.action)) { try draw() }
                try send(.mouse(mouse, display.shown?.target(column: mouse.column, row: mouse.row)))
            }
        }
    }

    func send(_ event: BrowserEvent) throws {
        for effect in try Browser.update(&state, event, data) {
            try reporting { try perform(effect) }
        }
    }

    /// Reads the user's data again, and tells the screens.
    func reloadNotebook() throws {
        try readNotebook()
        try send(.reloaded)
    }

    func readNotebook() throws {
        let stamp = Files.stamp(of: folder.userPath)
        data.store = try UserStore.existing(at: folder.userPath)
        if hasGuide { data.guide = try data.guide.adding(ownPlacesOf: data.store, in: folder) }
        data.notebook = try data.store.map { try Notebook(store: $0, guide: data.guide) } ?? Notebook()
        notebookStamp = stamp
    }

    /// How long until the next minute, or nil when `--at` has stopped the clock. `Moment` has whole seconds, so this
    /// wait never ends too soon.
    private var timeToNextMinute: Duration? {
        state.shared.isClockStopped ? nil : .seconds(60 - Moment.now.seconds % 60)
    }

    /// Runs `work`, and shows any error in the footer, so that a failure to save or open does not end the browser.
    private func reporting(_ work: () throws -> Void) throws {
        do {
            try work()
        } catch {
            try send(.message(state.words.errorMessage(about: error, folder: folder).message))
        }
    }
}
