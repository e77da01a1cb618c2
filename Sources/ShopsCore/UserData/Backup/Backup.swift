import Platform

/// Carries the user's data out to one file, which is a copy of `user.sqlite`, and merges such a file back in.
package struct Backup {
    package struct Counts: Equatable, Sendable {
        package var favorites: Int = 0
        package var notes: Int = 0
        package var plans: Int = 0
        package var ownPlaces: Int = 0
        /// On restoring, those that the backup had a later edit of.
        package var updatedNotes: Int = 0
        package var updatedPlaces: Int = 0
        package var updatedPlans: Int = 0
        /// On restoring, the notes, places and plans that were changed both here and in the backup.
        package var rivals: Int = 0
        /// On restoring, the settings that were not set here.
        package var settings: [String: String] = [:]

        package var added: Int { favorites + notes + plans + ownPlaces }
        package var hasNoPlaces: Bool { added + updatedNotes + updatedPlaces + updatedPlans + rivals == 0 }
        package var isEmpty: Bool { hasNoPlaces && settings.isEmpty }
    }

    /// Words the note that keeps a place's other values, when they were changed both here and in a backup.
    package typealias RivalWording = (PlaceChange) -> String

    private let folder: DataFolder

    package init(folder: DataFolder) {
        self.folder = folder
    }

    /// Returns what the file holds. A new one only its owner can read.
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
        // More likely the wrong data folder than a wish to empty a good backup.
        guard !exists || !counts.hasNoPlaces || Self.holdsNoMore(target, than: draft) else {
            throw UserDataError.nothingToBackUp(folder: folder.path, path: path)
        }
        try Files.publish(draft, as: target)
        return counts
    }

    /// Adds what the backup has and the folder lacks, all or nothing, and returns what that was.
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

    /// A backup in today's format, whichever release wrote it. The file itself is never changed.
    static func open(_ path: String, migrations: Migrations = UserSchema.migrations) throws -> UserStore {
        let backup = UserStore(try Database(path: path, access: .immutable), migrations: migrations)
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

    /// Whether a file is a backup of nothing but settings, each of which another backup has too.
    private static func holdsNoMore(_ path: String, than other: String) -> Bool {
        guard let old = try? open(path), (try? contents(of: old))?.hasNoPlaces == true else { return false }
        guard let oldKeys = try? old.settings().keys, let new = try? open(other).settings() else { return false }
        return oldKeys.allSatisfy { new[$0] != nil }
    }
}
