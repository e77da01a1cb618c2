import ShopsCore

/// What the browser does to the world outside it.
extension BrowserSession {
    func perform(_ effect: BrowserEffect) throws {
        let desktop = context.desktop
        switch effect {
        case .quit, .interrupt: ending = effect
        case .suspend: try display.suspend()
        case .repaint: display.forget()
        case .download(let kind): try download(kind)
        case .cancelDownload: isDownloadCancelled = true
        case .setting(let key, let value):
            if state.shared.pictures == .auto { try display.askAboutGraphics() }
            try UserStore.writable(in: folder).set(key.rawValue, to: value)
        case .favorite(let place, let isFavorite):
            try edit { try $0.setFavorite(isFavorite, [place]) }
        case .saveNote(let place, let original, let text):
            try send(.noteSaved(message: saveNote(text, on: place, original: original)))
        case .deleteNote(let id):
            try edit { try $0.removeNotes(ids: [id]) }
            try send(.message(state.words(en: "Note deleted.", es: "Nota borrada.")))
        case .editPlace(let place, let change):
            try send(.message(edit(place, by: change)))
        case .removeCorrections(let place):
            let editor = try OwnPlaceEditor(folder: folder, guide: data.guide)
            let message = state.words.removed(place, isCorrection: try editor.isOnlyCorrected(place))
            _ = try editor.remove([place])
            try reloadNotebook()
            try send(.message(message))
        case .savePlan(let plan):
            try save(plan)
        case .open(let place, let target):
            guard let subject = try desktop.subject(target, of: place, in: data.guide) else {
                throw CommandError.nothingToOpen(place, target)
            }
            try open(subject, on: desktop)
        case .openPicture(let source):
            guard let file = try data.file(of: source) else { return }
            try open(desktop.temporaryFile(file, named: "photo"), on: desktop)
        }
    }

    private func open(_ subject: String, on desktop: Desktop) throws {
        guard !desktop.open(subject) else { return }
        let message = state.words(
            en: "There is no desktop to open it in: \(subject)",
            es: "No se puede abrir sin entorno gráfico: \(subject)")
        try send(.message(message))
    }

    @discardableResult
    private func edit<Value>(_ change: (NotebookEditor) throws -> Value) throws -> Value {
        let value = try change(NotebookEditor(folder: folder, guide: data.guide))
        try reloadNotebook()
        return value
    }

    /// Saves a change to a place, and returns the message to show.
    private func edit(_ place: Place, by change: PlaceChange) throws -> String {
        let words = state.words
        let id = try OwnPlaceEditor(folder: folder, guide: data.guide).edit(place, change)
        try reloadNotebook()
        if change.hours?.isEmpty == false, try data.guide.place(id: id)?.schedule == nil {
            return words.hoursNotUnderstood
        }
        guard change.address != nil, change.coordinate == nil else { return words(en: "Saved.", es: "Guardado.") }
        return words(
            en: "Saved, but it has not moved on the map. To move it, correct its position.",
            es: "Guardado, pero sigue en el mismo punto del mapa. Para moverlo, corrige su posición.")
    }

    /// Saves a plan, replacing only one that the browser has read. On failure, the screen goes back to the saved plan.
    private func save(_ plan: Notebook.SavedPlan) throws {
        let isKnown = (try? data.notebook.plan(named: plan.name)) != nil
        do {
            let editor = try NotebookEditor(folder: folder, guide: data.guide)
            _ = try editor.savePlan(plan.request, as: plan.name, replacing: isKnown)
            // The screens already show this plan, and telling them would only have it worked out again.
            try readNotebook()
        } catch {
            try send(.reloaded)
            throw error
        }
    }

    /// Saves a new or edited note, and returns the message to show.
    private func saveNote(_ text: String, on place: Place, original: Note?) throws -> String {
        let saved = state.words(en: "Note saved.", es: "Nota guardada.")
        let now = state.shared.now
        var change = NotebookEditor.Change(text: text)
        guard let original else {
            change.coordinate = .some(state.shared.location)
            try edit { try $0.addNote(change, to: place, now: now) }
            return saved
        }
        let id = try edit { try $0.editNote(Notebook.Page(note: original, place: place), change, now: now) }
        return id == original.id ? saved : state.words.keptBoth(original.id, newID: id)
    }

    /// Runs a sync. It calls `isCancelled` many times a second, so that is where keys are read and the screen is drawn.
    private func download(_ kind: BrowserEffect.Download) throws {
        var options = SyncOptions(sources: kind == .sample ? [.sample] : [])
        options.refresh = hasGuide
        options.skipsMissing = kind == .skippingMissing
        options.mirror = context.mirror
        isDownloadCancelled = false
        var clock = ProgressClock()
        var progress = SyncProgress(stage: .feeds)
        let listener = SyncListener(
            progress: { progress = $0 },
            notice: { [self] in try? send(.download(.notice(state.words.sentence(for: $0)))) },
            isCancelled: { [self] in
                if let elapsed = clock.tick(progress), (try? show(progress, elapsed: elapsed)) == nil { ending = .quit }
                return isDownloadCancelled || ending != nil
            })
        let report: SyncReport
        do {
            report = try GuideSync(folder: folder, options: options).run(listener: listener)
        } catch {
            let canSkip = (error as? SyncFailure)?.canSkip ?? false
            return try send(
                .download(.failed(state.words.errorMessage(about: error, folder: folder), canSkip: canSkip)))
        }
        let sentences = report.loss.map(state.words.sentences) ?? [state.words.saved(report.summary)]
        try start(on: Guide(in: folder), message: sentences.joined(separator: " "))
    }

    private func show(_ progress: SyncProgress, elapsed: Duration) throws {
        try send(.download(.progress(progress, elapsed: elapsed)))
        try draw()
        try readInput(within: .zero)
    }
}
