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
        let store = try UserStore.existing(at: folder.userPath) ?? UserStore.writable(in: folder)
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
        let backup = try open(path)
        let store = try UserStore.writable(in: folder)
        let (places, notes) = (SavedPlaceDAO(database: store.database), NoteDAO(database: store.database))
        return try store.database.transaction {
            var counts = Counts()
            var known = try places.all()
            var ids: [Int: Int] = [:]
            for place in try SavedPlaceDAO(database: backup.database).all() {
                var twin = known.first {
                    $0.source == place.source && $0.feedID == place.feedID && $0.name == place.name
                        && $0.coordinate == place.coordinate
                }
                if twin == nil {
                    twin = place
                    twin?.id = try places.insert(place)
                    twin?.isFavorite = false
                    known += twin.map { [$0] } ?? []
                }
                guard let twin else { continue }
                ids[place.id] = twin.id
                guard place.isFavorite, !twin.isFavorite else { continue }
                try places.setFavorite(true, id: twin.id)
                counts.favorites += 1
            }

            let present = Dictionary(try notes.all().map { ($0.uid, $0) }, uniquingKeysWith: { first, _ in first })
            let backedUp = NoteDAO(database: backup.database)
            for var note in try backedUp.all() {
                guard let placeID = ids[note.savedPlaceID] else { throw UserDataError.damaged(path: path) }
                let photo = try backedUp.photo(id: note.id)
                note.savedPlaceID = placeID
                if let own = present[note.uid] {
                    guard own.updatedAt < note.updatedAt else { continue }
                    // Both copies may have been edited, so the text being replaced is kept as a note of its own.
                    if own.updatedAt > own.createdAt, own.text != note.text {
                        let kept = Note(
                            text: own.text, createdAt: own.createdAt, updatedAt: own.updatedAt,
                            coordinate: own.coordinate, savedPlaceID: own.savedPlaceID)
                        _ = try notes.insert(kept, photo: notes.photo(id: own.id))
                    }
                    note.id = own.id
                    try notes.update(note)
                    try notes.setPhoto(photo, id: own.id)
                    counts.updatedNotes += 1
                } else {
                    _ = try notes.insert(note, photo: photo)
                    counts.notes += 1
                }
            }
            for (key, value) in try backup.settings() {
                try store.database.run("INSERT OR IGNORE INTO setting VALUES (?, ?)", [key, value])
            }
            try places.removeUnused()
            return counts
        }
    }

    private func open(_ path: String) throws -> UserStore {
        guard Files.kind(of: try Files.resolve(path)) == .file else { throw UserDataError.notABackup(path: path) }
        do {
            let backup = try UserStore(path: Path.absolute(path), access: .immutable)
            try backup.checkIntegrity()
            guard try backup.version() > 0 else { throw UserDataError.notABackup(path: path) }
            return backup
        } catch UserDataError.damaged {
            throw UserDataError.notABackup(path: path)
        } catch let error as DatabaseError where error.cause == .damaged {
            throw UserDataError.notABackup(path: path)
        }
    }
}
