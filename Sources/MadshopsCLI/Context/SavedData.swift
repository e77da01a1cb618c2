import ShopsCore

/// What is saved in the data folder: the guide, and the user's places, favourites and notes. Each is opened once.
final class SavedData {
    /// The cases in which an empty guide may stand in for the saved guide.
    enum EmptyGuide {
        case never
        /// Only when no guide is saved. A saved guide that cannot be read is still an error.
        case ifNoneIsSaved
        /// When the guide is missing or unreadable, but the user has favourites, notes, plans or places of their own.
        case ifUserHasPlaces
    }

    let userFile: UserFile

    private let words: Words
    private let messages: Messages
    private var openGuide: Guide?
    private var loadedNotebook: Notebook?
    private var didWarnOfUserData = false

    init(userFile: UserFile, words: Words, messages: Messages) {
        self.userFile = userFile
        self.words = words
        self.messages = messages
    }

    func folder() throws -> DataFolder {
        guard let folder = userFile.folder else { throw CommandError.noDataFolder }
        return folder
    }

    /// Returns the guide with the user's own places added. Once an empty guide has stood in, later calls return it too.
    func guide(orEmpty fallback: EmptyGuide = .never) throws -> Guide {
        if let openGuide { return openGuide }
        let guide: Guide
        do {
            guide = try withOwnPlaces(savedGuide())
        } catch let error as GuideError where fallback != .never {
            guide = try withOwnPlaces(.empty())
            guard try fallback == .ifNoneIsSaved ? error == .notSaved : hasSavedPlaces(on: guide) else { throw error }
        }
        openGuide = guide
        return guide
    }

    /// Reloads the user's own places after a change. This builds their index, so that the next command need not.
    func reload() throws {
        userFile.reopen()
        loadedNotebook = nil
        openGuide = try openGuide?.adding(ownPlacesOf: userFile.store(), in: folder())
    }

    /// Returns the favourites and notes. Unless they are `required`, an unreadable file only causes a warning.
    func notebook(required: Bool = false) throws -> Notebook {
        if let loadedNotebook { return loadedNotebook }
        if required {
            loadedNotebook = try notebook(on: guide(orEmpty: .ifUserHasPlaces))
        } else {
            loadedNotebook = notebookOrWarning(on: try guide())
        }
        return loadedNotebook ?? Notebook()
    }

    /// Returns the notebook, or warns and returns nil when the user's file cannot be read.
    func notebookOrWarning(on guide: Guide) -> Notebook? {
        do {
            return try notebook(on: guide)
        } catch {
            warn(of: error)
            return nil
        }
    }

    func finder() throws -> PlaceFinder {
        try PlaceFinder(guide: guide(), notebook: notebook())
    }

    func lookup() throws -> Lookup {
        try Lookup(guide: guide(), notebook: notebook())
    }

    func editor() throws -> NotebookEditor {
        try NotebookEditor(folder: folder(), guide: guide())
    }

    func errorMessage(about error: any Error) -> ErrorMessage {
        words.errorMessage(about: error, folder: userFile.folder)
    }

    /// Adds the user's places to a guide. An unreadable user file leaves the guide usable; `notebook` reports it.
    private func withOwnPlaces(_ guide: Guide) throws -> Guide {
        guard let store = try? userFile.store() else { return guide }
        do {
            return try guide.adding(ownPlacesOf: store, in: folder())
        } catch {
            warn(of: error)
            return guide
        }
    }

    private func hasSavedPlaces(on empty: Guide) throws -> Bool {
        let saved = try notebook(on: empty)
        let hasLostPlaces = try !saved.gone.isEmpty || saved.hasPlans()
        if hasLostPlaces { messages.remark(words.noGuideForSavedPlaces) }
        return hasLostPlaces || empty.hasOwnPlaces
    }

    private func warn(of error: any Error) {
        if !didWarnOfUserData { messages.warn(errorMessage(about: error).message) }
        didWarnOfUserData = true
    }

    private func notebook(on guide: Guide) throws -> Notebook {
        try userFile.store().map { try Notebook(store: $0, guide: guide) } ?? Notebook()
    }

    private func savedGuide() throws -> Guide {
        let display = SyncDisplay(words: words, messages: messages)
        defer { display.clearBar() }
        return try Guide(in: folder(), progress: display.show(rebuilt:)) { display.tell(.rebuild($0)) }
    }
}
