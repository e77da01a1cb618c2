import ShopsCore

/// What is saved in the data folder: the guide, and the user's favourites and notes on it. Each is opened once.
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
        let guide = try openGuide ?? Guide(in: folder(), notify: tell)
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

    /// For the user's own data, which outlasts the guide: with none that opens, every saved place is gone.
    func guideOrEmpty() throws -> Guide {
        do {
            return try guide()
        } catch let error as GuideError {
            let empty = try Guide.empty()
            guard try !notebook(on: empty).gone.isEmpty else { throw error }
            messages.remark(words.noGuideForSavedPlaces)
            openGuide = empty
            return empty
        }
    }

    /// The favourites and notes. Unless they are `required`, a file that cannot be read only earns a warning.
    func notebook(required: Bool = false) throws -> Notebook {
        if let loadedNotebook { return loadedNotebook }
        if required {
            loadedNotebook = try notebook(on: guideOrEmpty())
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
            if !didWarnOfUserData { messages.warn(complaint(about: error).message) }
            didWarnOfUserData = true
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

    private func notebook(on guide: Guide) throws -> Notebook {
        try userFile.store().map { try Notebook(store: $0, guide: guide) } ?? Notebook()
    }

    private func tell(_ notice: RebuildNotice) {
        let sentence = words.sentence(for: notice)
        if notice == .started { messages.remark(sentence) } else { messages.warn(sentence) }
    }
}
