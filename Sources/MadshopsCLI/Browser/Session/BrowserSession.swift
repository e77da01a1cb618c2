import OpeningHours
import Platform
import ShopsCore
import TerminalKit

/// Runs the browser on a terminal: reads input, calls `update`, carries out its effects, and draws what changed.
final class BrowserSession {
    private let context: Context
    private let folder: DataFolder
    private let terminal: FullScreen
    private var state: BrowserState
    private var shelf: Shelf
    private var decoder = InputDecoder()
    private var shown: Frame?
    private var ending: BrowserEffect?
    private var isDownloadCancelled = false
    /// The state of the user's file when it was last read.
    private var notebookStamp: String?

    /// Throws before it takes the terminal when there is a guide that cannot be read.
    init(context: Context) throws {
        self.context = context
        folder = try context.library.folder()
        let guide = try context.library.guideIfSaved()
        shelf = Shelf(guide: try guide ?? .empty(), notebook: Notebook(), store: nil, depth: context.screen.depth)
        let size = context.screen.size
        state = BrowserState(
            screen: guide == nil ? .download : .menu, columns: size.columns, rows: size.rows,
            language: context.language,
            now: context.now, location: context.settings.location, mapStyle: context.settings.mapStyle ?? .braille,
            choice: 1)
        terminal = try FullScreen()
    }

    /// Returns false when it was ended with Ctrl-C.
    func run() throws -> Bool {
        try reporting(loadNotebook)
        if state.screen == .download { try perform(.download(.real)) }
        while ending == nil {
            try draw()
            try readInput(waiting: true)
        }
        return ending == .quit
    }

    private func draw() throws {
        let frame = try Browser.view(state, shelf)
        try Descriptor.output.write(frame.canvas.update(from: shown?.canvas, depth: shelf.depth))
        shown = frame
    }

    private func readInput(waiting: Bool) throws {
        var inputs: [Input] = []
        switch try terminal.wait(milliseconds: decoder.isUndecided ? 25 : waiting ? nil : 0) {
        case .input(let bytes): inputs = decoder.decode(bytes)
        case .timedOut: inputs = decoder.flush()
        case .closed: ending = .quit
        case .redraw:
            shown = nil
            try send(.resize(columns: context.screen.size.columns, rows: context.screen.size.rows))
        }
        try reporting(reloadNotebookIfChanged)
        // The clock is read when something happens, so that an idle browser never wakes.
        if !context.invocation.has(.at), Moment.now.seconds / 60 != state.now.seconds / 60 {
            try send(.clock(.now))
            // The rows may have changed, and with them what a click would land on.
            try draw()
        }
        for (index, input) in inputs.enumerated() where ending == nil {
            switch input {
            case .key(let key): try send(.key(key))
            case .paste(let text): try send(.paste(text))
            case .mouse(let mouse):
                // A click means what is on the screen as of the input before it.
                if shown == nil || (index > 0 && [.press, .release].contains(mouse.action)) { try draw() }
                try send(.mouse(mouse, shown?.target(column: mouse.column, row: mouse.row)))
            }
        }
    }

    private func send(_ event: BrowserEvent) throws {
        for effect in try Browser.update(&state, event, shelf) {
            try reporting { try perform(effect) }
        }
    }

    /// A failure to save or open something is shown, and browsing goes on.
    private func reporting(_ work: () throws -> Void) throws {
        do {
            try work()
        } catch {
            try send(.failed(state.words.complaint(about: error, folder: folder).message))
        }
    }

    private func perform(_ effect: BrowserEffect) throws {
        let words = state.words
        let desktop = context.desktop
        switch effect {
        case .quit, .interrupt: ending = effect
        case .suspend: terminal.suspend()
        case .repaint: shown = nil
        case .download(let kind): try download(kind)
        case .cancelDownload: isDownloadCancelled = true
        case .setting(let key, let value): try UserStore.writable(in: folder).set(key.rawValue, to: value)
        case .favorite(let place, let isFavorite):
            try editor().setFavorite(isFavorite, [place])
            try didSave(message: nil)
        case .saveNote(let place, let original, let text):
            try didSave(message: saveNote(text, on: place, original: original))
        case .deleteNote(let id):
            try editor().removeNotes(ids: [id])
            try didSave(message: words(en: "Note deleted.", es: "Nota borrada."))
        case .open(let place, let target):
            guard let subject = try desktop.subject(target, of: place, in: shelf.guide) else {
                throw CommandError.nothingToOpen(place, target)
            }
            try open(subject, on: desktop)
        case .openPicture(let source):
            if let file = try shelf.file(of: source) {
                try open(desktop.temporaryFile(file, named: "photo"), on: desktop)
            }
        }
    }

    private func open(_ subject: String, on desktop: Desktop) throws {
        guard !desktop.open(subject) else { return }
        try send(
            .failed(
                state.words(
                    en: "There is no desktop to open it in: \(subject)",
                    es: "No hay un escritorio en el que abrirlo: \(subject)")))
    }

    private func editor() throws -> NotebookEditor {
        try NotebookEditor(folder: folder, guide: shelf.guide)
    }

    /// Returns what to tell the user.
    private func saveNote(_ text: String, on place: Place, original: Note?) throws -> String {
        let saved = state.words(en: "Note saved.", es: "Nota guardada.")
        var change = NotebookEditor.Change(text: text)
        guard let original else {
            change.coordinate = .some(state.location)
            try editor().addNote(change, to: place, now: state.now)
            return saved
        }
        let id = try editor().editNote(Notebook.Page(note: original, place: place), change, now: state.now)
        return id == original.id ? saved : state.words.keptBoth(original.id, newID: id)
    }

    private func didSave(message: String?) throws {
        try loadNotebook()
        try send(.saved(message: message))
    }

    /// So that a key acts on the favourites and notes as they are, whatever other commands have done meanwhile.
    private func reloadNotebookIfChanged() throws {
        guard Files.stamp(of: folder.userPath) != notebookStamp else { return }
        try loadNotebook()
        try send(.reloaded)
    }

    private func loadNotebook() throws {
        notebookStamp = Files.stamp(of: folder.userPath)
        shelf.store = try UserStore.existing(at: folder.userPath)
        shelf.guide = try shelf.guide.adding(ownPlacesOf: shelf.store, in: folder)
        shelf.notebook = try shelf.store.map { try Notebook(store: $0, guide: shelf.guide) } ?? Notebook()
    }

    private func show(_ progress: SyncProgress, elapsed: Duration) throws {
        try send(.progress(progress, elapsed: elapsed))
        try draw()
        try readInput(waiting: false)
    }

    /// The sync asks many times a second whether to stop, which is when keys are read and the screen is drawn.
    private func download(_ kind: BrowserEffect.Download) throws {
        var options = SyncOptions(sources: kind == .sample ? [.sample] : [])
        (options.refresh, options.skipsMissing, options.mirror) = (
            state.download.isRefresh, kind == .skippingMissing, context.mirror
        )
        isDownloadCancelled = false
        var clock = ProgressClock()
        var progress = SyncProgress(stage: .feeds)
        let listener = SyncListener(
            progress: { progress = $0 },
            notice: { [self] in try? send(.notice(state.words.sentence(for: $0))) },
            isCancelled: { [self] in
                if let elapsed = clock.tick(progress), (try? show(progress, elapsed: elapsed)) == nil { ending = .quit }
                return isDownloadCancelled || ending != nil
            })
        do {
            let report = try GuideSync(folder: folder, options: options).run(listener: listener)
            shelf = Shelf(guide: try Guide(in: folder), notebook: Notebook(), store: nil, depth: shelf.depth)
            let sentences = report.loss.map(state.words.sentences) ?? [state.words.saved(report.summary)]
            try send(.downloaded(message: sentences.joined(separator: " ")))
        } catch {
            let canSkip = (error as? SyncSetback)?.canSkip ?? false
            return try send(.downloadFailed(state.words.complaint(about: error, folder: folder), canSkip: canSkip))
        }
        try loadNotebook()
    }
}
