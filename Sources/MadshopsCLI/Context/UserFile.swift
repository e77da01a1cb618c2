import ShopsCore

/// The user's file, opened once and only if a command needs it.
final class UserFile {
    /// The data folder, or nil when neither the options nor the environment give one.
    let folder: DataFolder?

    private lazy var opened = open()

    /// The saved settings, or the defaults when the file cannot be read. `SavedData` reports that error.
    private(set) lazy var settings = Settings(stored: (try? store()?.settings()) ?? [:])

    init(folder: DataFolder?) {
        self.folder = folder
    }

    /// Returns the user's store, or nil when they have saved nothing yet.
    func store() throws -> UserStore? {
        try opened.get()
    }

    /// Opens the file again, after a change that may have created it.
    func reopen() {
        opened = open()
    }

    private func open() -> Result<UserStore?, any Error> {
        Result { try folder.flatMap { try UserStore.existing(at: $0.userPath) } }
    }
}
