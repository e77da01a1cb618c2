import Platform

/// Writes the user's data to one file, which is a copy of `user.sqlite`, and merges such a file back in.
package struct Backup {
    package struct Counts: Equatable, Sendable {
        package var favorites: Int = 0
        package var notes: Int = 0
        package var plans: Int = 0
        package var ownPlaces: Int = 0
        /// On restoring, how many notes, places and plans took a later edit from the backup.
        package var updatedNotes: Int = 0
        package var updatedPlaces: Int = 0
        package var updatedPlans: Int = 0
        /// On restoring, how many notes, places and plans were changed both here and in the backup.
        package var rivals: Int = 0
        /// On restoring, the settings that were taken from the backup because they were not set here.
        package var settings: [String: String] = [:]

        package var added: Int { favorites + notes + plans + ownPlaces }
        package var hasOnlySettings: Bool { added + updatedNotes + updatedPlaces + updatedPlans + rivals == 0 }
        package var isEmpty: Bool { hasOnlySettings && settings.isEmpty }
    }

    /// Writes the text of the note that keeps the losing values, when a place was changed both here and in a backup.
    package typealias RivalWording = (PlaceChange) -> String

    private let folder: DataFolder

    package init(folder: DataFolder) {
        self.folder = folder
    }

    /// Writes a backup and returns the counts of what it holds. A new file is readable only by its owner.
    package func write(to path: String, replacing: Bool) throws -> Counts {
        guard !folder.owns(path) else { throw UserDataError.ownFile(path: path) }
        let exists = try Files.isFile(path)
        guard replacing || !exists else { throw SystemError(.exists, path: path) }
        let target = exists ? try Files.resolve(path) : Path.absolute(path)
        let scratch: String
        do {
            scratch = try Files.makePrivateFolder(in: Path.folder(of: target))
        } catch {
            throw SystemError(error.cause, path: path)
        }
        defer { Files.removeTree(scratch) }

        let draft = scratch + "/backup"
        let counts = try copyUserData(to: draft)
        // Having nothing to back up more likely means the wrong data folder than that a good backup should be emptied.
        guard !exists || !counts.hasOnlySettings || Self.holdsNoMore(target, than: draft) else {
            throw UserDataError.nothingToBackUp(folder: folder.path, path: path)
        }
        try Files.publish(draft, as: target)
        return counts
    }

    /// Adds what the backup has and the folder lacks, in one transaction, and returns the counts of what changed.
    package func restore(from path: String, wording: @escaping RivalWording) throws -> Counts {
        let absolute = Path.absolute(path)
        guard Files.kind(of: try Files.resolve(path)) == .file else { throw UserDataError.notABackup(path: path) }
        do {
            let backup = try Self.open(absolute)
            return try BackupMerge(from: backup, into: .writable(in: folder), wording: wording).run()
        } catch UserDataError.damaged(path: absolute) {
            throw UserDataError.notABackup(path: path)
        } catch let error as DatabaseError where error.path == absolute && error.cause == .damaged {
            throw UserDataError.notABackup(path: path)
        }
    }

    /// Opens a temporary copy of a backup in the current format. The file itself is never changed.
    static func open(_ path: String) throws -> UserStore {
        let backup = UserStore(try Database(path: path, access: .immutable))
        try backup.checkIntegrity()
        guard try backup.version() > 0 else { throw UserDataError.damaged(path: path) }
        return try backup.migratedCopy()
    }

    private func copyUserData(to path: String) throws -> Counts {
        let store = try UserStore.existing(at: folder.userPath) ?? .empty()
        try store.checkIntegrity()
        try Files.createPrivate(path)
        try store.database.run("VACUUM INTO ?", [Database.uri(for: path, isImmutable: false)])
        return try Self.contents(of: UserStore(Database(path: path, access: .immutable)))
    }

    private static func contents(of store: UserStore) throws -> Counts {
        Counts(
            favorites: try store.savedPlaceDAO.all().count(where: \.isFavorite),
            notes: try store.noteDAO.count(),
            plans: try store.planDAO.count(),
            ownPlaces: try store.ownPlaceDAO.count())
    }

    /// Whether the backup at `path` holds only settings, all of which the backup at `other` also sets.
    private static func holdsNoMore(_ path: String, than other: String) -> Bool {
        guard let old = try? open(path), (try? contents(of: old))?.hasOnlySettings == true else { return false }
        guard let oldKeys = try? old.settings().keys, let new = try? open(other).settings() else { return false }
        return oldKeys.allSatisfy { new[$0] != nil }
    }
}
