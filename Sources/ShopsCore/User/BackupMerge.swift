import Platform

/// Merges a backup into the user's data. It removes nothing, and a second time adds nothing.
final class BackupMerge {
    private let backup: UserStore
    private let store: UserStore
    private var counts = Backup.Counts()
    /// The id that each of the backup's places has here.
    private var placeIDs: [Int: Int] = [:]

    private var notes: NoteDAO { store.noteDAO }
    private var backedUpNotes: NoteDAO { backup.noteDAO }

    init(from backup: UserStore, into store: UserStore) {
        self.backup = backup
        self.store = store
    }

    func run() throws -> Backup.Counts {
        try store.database.transaction {
            (placeIDs, counts.ownPlaces) = try OwnPlaceRestore(from: backup, into: store).run()
            try mergePlaces()
            try mergeNotes()
            try mergePlans()
            counts.settings = try store.addMissingSettings(backup.settings())
            try store.savedPlaceDAO.removeUnused()
            return counts
        }
    }

    private func mergePlaces() throws {
        let places = store.savedPlaceDAO
        let rows = try places.all()
        let byID = Dictionary(rows.map { ($0.id, $0) }, uniquingKeysWith: { first, _ in first })
        let known = Dictionary(grouping: rows.map { (row: $0, traits: $0.traits) }, by: \.traits.id)
        for place in try backup.savedPlaceDAO.all() {
            let traits = place.traits
            let certain = (known[place.feedID] ?? []).filter { Likeness(traits, $0.traits).isCertain }
            let likeliest = certain.max { Likeness(traits, $0.traits).weight < Likeness(traits, $1.traits).weight }
            let twin = placeIDs[place.id].flatMap { byID[$0] } ?? likeliest?.row
            let id = try twin?.id ?? places.insert(place)
            placeIDs[place.id] = id
            guard place.isFavorite, twin?.isFavorite != true else { continue }
            try places.setFavorite(true, id: id)
            counts.favorites += 1
        }
    }

    private func mergeNotes() throws {
        let own = try notes.all()
        var takenUIDs = Set(own.map(\.uid))
        var families = Dictionary(grouping: own, by: \.family)
        var strangers: [Note] = []
        // The very same versions pair off first, so that none is taken for an ancestor of another.
        for note in try backedUpNotes.all() {
            if families[note.family]?.take(where: { $0.edits == note.edits }) == nil { strangers.append(note) }
        }
        for var note in strangers {
            // The same file gave it here, to a place that got another id.
            if note.isImported, let id = placeIDs[note.savedPlaceID],
                try notes.notes(savedID: id).map(\.text).contains(note.text)
            {
                continue
            }
            if families[note.family]?.take(where: { $0.descends(from: note) }) != nil { continue }
            let photo = try backedUpNotes.photo(id: note.id)
            if let ancestor = families[note.family]?.take(where: note.descends) {
                note.id = ancestor.id
                try notes.update(note)
                try notes.setPhoto(photo, id: note.id)
                counts.updatedNotes += 1
                continue
            }
            if try families[note.family]?.contains(where: { try says($0, theSameAs: note, photo: photo) }) == true {
                continue
            }
            // Where each copy has edits that the other lacks, the backup's becomes a note of its own.
            while !takenUIDs.insert(note.uid).inserted { note.uid += "@" + note.edits }
            guard let placeID = placeIDs[note.savedPlaceID] else {
                throw UserDataError.damaged(path: backup.database.path)
            }
            note.savedPlaceID = placeID
            try notes.insert(note, photo: photo)
            counts.notes += 1
        }
    }

    /// One whose name is taken by another plan comes in beside it, as `friday-2`.
    private func mergePlans() throws {
        let plans = store.planDAO
        var own = try plans.all()
        for var plan in try backup.planDAO.all() {
            plan.visits = plan.visits.compactMap { visit in
                placeIDs[visit.place].map { StoredPlan.Visit(place: $0, stay: visit.stay) }
            }
            let stem = plan.name
            let isHere = own.contains {
                $0.isNamed(after: stem) && $0.request == plan.request && $0.visits == plan.visits
            }
            guard !isHere else { continue }
            for number in 2... {
                guard own.contains(where: { $0.name.folded == plan.name.folded }) else { break }
                plan.name = "\(stem)-\(number)"
            }
            try plans.insert(plan)
            own.append(plan)
            counts.plans += 1
        }
    }

    private func says(_ own: Note, theSameAs note: Note, photo: [UInt8]?) throws -> Bool {
        try own.text == note.text && own.coordinate == note.coordinate && notes.photo(id: own.id) == photo
    }
}

extension Note {
    /// The same in all the rival versions of one note, whose `uid`s differ only after an `@`.
    fileprivate var family: Substring { uid.prefix { $0 != "@" } }

    fileprivate func descends(from other: Note) -> Bool {
        edits.hasPrefix(other.edits)
    }
}

extension [Note] {
    /// Removes the first that passes a test, and returns it.
    fileprivate mutating func take(where test: (Note) -> Bool) -> Note? {
        firstIndex(where: test).map { remove(at: $0) }
    }
}
