import Platform

/// Carries the user's data out to one file, which is a copy of `user.sqlite`, and merges such a file back in.
package struct Backup {
    package struct Counts: Equatable, Sendable {
        package var favorites: Int = 0
        package var notes: Int = 0
        /// On restoring, the notes that the backup had a later edit of.
        package var updatedNotes: Int = 0

        package var isEmpty: Bool { favorites + notes + updatedNotes == 0 }
    }

    private let folder: DataFolder

    package init(folder: DataFolder) {
        self.folder = folder
    }

    /// Returns what the file holds.
    package func write(to path: String, replacing: Bool) throws -> Counts {
        let target = (try? Files.resolve(path)) ?? Path.absolute(path)
        try folder.refuseAsOutput(path)
        guard Files.kind(of: path) != .folder else { throw SystemError(.isFolder, path: path) }
        guard Files.kind(of: path) == nil || (Files.kind(of: path) == .file && replacing) else {
            throw SystemError(.exists, path: path)
        }
        let existing = try UserStore.existing(at: folder.userPath)
        // More likely the wrong data folder than a wish to empty a good backup.
        guard existing != nil || Files.kind(of: path) == nil else { throw UserDataError.nothingToBackUp }
        let store = try existing ?? UserStore.writable(in: folder)
        try store.checkIntegrity()
        let scratch: String
        do {
            scratch = try Files.makePrivateFolder(in: Path.folder(of: target))
        } catch {
            throw SystemError(error.cause, path: path)
        }
        defer { Files.removeTree(scratch) }
        let draft = scratch + "/backup"
        try store.database.run("VACUUM INTO ?", [Database.uri(for: draft, isImmutable: false)])
        let copy = try Database(path: draft, access: .immutable)
        let counts = Counts(
            favorites: try SavedPlaceDAO(database: copy).all().count(where: \.isFavorite),
            notes: try NoteDAO(database: copy).all().count)
        try Files.publish(draft, as: target)
        return counts
    }

    /// Adds what the backup has and the folder lacks, all or nothing, and returns what that was.
    package func restore(from path: String) throws -> Counts {
        let absolute = Path.absolute(path)
        guard Files.kind(of: try Files.resolve(path)) == .file else { throw UserDataError.notABackup(path: path) }
        do {
            return try merge(Self.open(absolute))
        } catch UserDataError.damaged(path: absolute) {
            throw UserDataError.notABackup(path: path)
        } catch let error as DatabaseError where error.path == absolute && error.cause == .damaged {
            throw UserDataError.notABackup(path: path)
        }
    }

    /// A backup in today's format, whichever release wrote it. The file itself is never changed.
    static func open(_ path: String, migrations: Migrations = UserStore.migrations) throws -> UserStore {
        let backup = UserStore(try Database(path: path, access: .immutable), migrations: migrations)
        try backup.checkIntegrity()
        guard try backup.version() > 0 else { throw UserDataError.damaged(path: path) }
        return try backup.migratedCopy()
    }

    private func merge(_ backup: UserStore) throws -> Counts {
        let store = try UserStore.writable(in: folder)
        return try store.database.transaction {
            var counts = Counts()
            let ids = try mergePlaces(from: backup, into: store, counts: &counts)
            try mergeNotes(from: backup, into: store, placeIDs: ids, counts: &counts)
            try store.addMissingSettings(backup.settings())
            try SavedPlaceDAO(database: store.database).removeUnused()
            return counts
        }
    }

    /// Returns the id that each of the backup's places has here.
    private func mergePlaces(from backup: UserStore, into store: UserStore, counts: inout Counts) throws -> [Int: Int] {
        let places = SavedPlaceDAO(database: store.database)
        let known = Dictionary(grouping: try places.all(), by: \.feedID)
        var ids: [Int: Int] = [:]
        for place in try SavedPlaceDAO(database: backup.database).all() {
            let twin = known[place.feedID]?.first { $0.source == place.source && $0.isSame(as: place.gonePlace) }
            let id = try twin?.id ?? places.insert(place)
            ids[place.id] = id
            guard place.isFavorite, twin?.isFavorite != true else { continue }
            try places.setFavorite(true, id: id)
            counts.favorites += 1
        }
        return ids
    }

    private func mergeNotes(from backup: UserStore, into store: UserStore, placeIDs: [Int: Int], counts: inout Counts)
        throws
    {
        let notes = NoteDAO(database: store.database)
        let backedUp = NoteDAO(database: backup.database)
        let present = Dictionary(try notes.all().map { ($0.uid, $0) }, uniquingKeysWith: { first, _ in first })
        for var note in try backedUp.all() {
            guard let placeID = placeIDs[note.savedPlaceID] else {
                throw UserDataError.damaged(path: backup.database.path)
            }
            note.savedPlaceID = placeID
            let photo = try backedUp.photo(id: note.id)
            if let own = present[note.uid] {
                if own.edits.hasPrefix(note.edits) { continue }
                if note.edits.hasPrefix(own.edits) {
                    note.id = own.id
                    try notes.update(note)
                    try notes.setPhoto(photo, id: own.id)
                    counts.updatedNotes += 1
                    continue
                }
                // Each copy has edits that the other lacks, so the backup's becomes a note of its own.
                note.uid += "@" + note.edits
                if present[note.uid] != nil { continue }
            }
            _ = try notes.insert(note, photo: photo)
            counts.notes += 1
        }
    }
}
