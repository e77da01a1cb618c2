import ShopsCore

/// The user's file, opened once and only if a command needs it.
final class UserFile {
    /// Nil when there is nowhere to keep one.
    let folder: DataFolder?

    private lazy var opened = open()

    /// The defaults when they cannot be read, which `SavedData` reports.
    private(set) lazy var settings = Settings(stored: (try? store()?.settings()) ?? [:])

    init(folder: DataFolder?) {
        self.folder = folder
    }

    /// Nil when nothing has been saved.
    func store() throws -> UserStore? {
        try opened.get()
    }

    /// After a change that may have made the file.
    func reopen() {
        opened = open()
    }

    private func open() -> Result<UserStore?, any Error> {
        Result { try folder.flatMap { try UserStore.existing(at: $0.userPath) } }
    }
}
