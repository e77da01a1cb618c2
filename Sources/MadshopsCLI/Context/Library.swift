import ShopsCore

/// What is saved in the data folder: the guide, and the user's places, favourites and notes. Each is opened once.
final class Library {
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

    func guide() throws -> Guide {
        let guide = try openGuide ?? withOwnPlaces(savedGuide())
        openGuide = guide
        return guide
    }

    /// Nil when none is saved. One that cannot be read is still an error.
    func guideIfSaved() throws -> Guide? {
        do {
            return try guide()
        } catch GuideError.notSaved {
            return nil
        }
    }

    /// Favourites, notes and own places outlast the guide. When there are some, an empty guide stands in for one that
    /// does not open.
    func guideForSavedPlaces() throws -> Guide {
        do {
            return try guide()
        } catch let error as GuideError {
            let empty = try withOwnPlaces(.empty())
            let saved = try notebook(on: empty)
            let hasLostPlaces = try !saved.gone.isEmpty || saved.hasPlans()
            guard hasLostPlaces || empty.hasOwnPlaces else { throw error }
            if hasLostPlaces { messages.remark(words.noGuideForSavedPlaces) }
            openGuide = empty
            return empty
        }
    }

    /// Own places need no guide, so an empty one stands in when none is saved.
    func guideForOwnPlaces() throws -> Guide {
        let guide = try guideIfSaved() ?? withOwnPlaces(.empty())
        openGuide = guide
        return guide
    }

    /// With none saved, only one of the user's own places can be shown.
    func guide(forShowing text: String) throws -> Guide {
        if let guide = try guideIfSaved() { return guide }
        let empty = try guideForOwnPlaces()
        guard try !Lookup(guide: empty).ownPlaces(text).isEmpty else { throw GuideError.notSaved }
        return empty
    }

    /// Takes in a change to the user's own places. Their index is made now, and not by the next command.
    func reload() throws {
        userFile.reopen()
        loadedNotebook = nil
        openGuide = try openGuide?.adding(ownPlacesOf: userFile.store(), in: folder())
    }

    /// The favourites and notes. Unless they are `required`, a file that cannot be read only earns a warning.
    func notebook(required: Bool = false) throws -> Notebook {
        if let loadedNotebook { return loadedNotebook }
        if required {
            loadedNotebook = try notebook(on: guideForSavedPlaces())
        } else {
            loadedNotebook = notebookOrWarning(on: try guide())
        }
        return loadedNotebook ?? Notebook()
    }

    /// Nil, after a warning, when the user's file cannot be read.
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

    func complaint(about error: any Error) -> Complaint {
        words.complaint(about: error, folder: userFile.folder)
    }

    /// A user's file that cannot be read is reported with the notebook, and never costs them the guide.
    private func withOwnPlaces(_ guide: Guide) throws -> Guide {
        guard let store = try? userFile.store() else { return guide }
        do {
            return try guide.adding(ownPlacesOf: store, in: folder())
        } catch {
            warn(of: error)
            return guide
        }
    }

    private func warn(of error: any Error) {
        if !didWarnOfUserData { messages.warn(complaint(about: error).message) }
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
