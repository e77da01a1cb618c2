import OpeningHours
import Platform

/// Keeps a place's notes in step with its file's. One that the user has changed or removed is left so.
struct ImportedNotes {
    private let notes: NoteDAO
    /// The texts of the notes on the guide's places, by key.
    private let written: [Int: [String]]
    private let now: Moment

    init(store: UserStore, guide: Guide, now: Moment) throws {
        notes = store.noteDAO
        let pages = try Notebook(store: store, guide: guide).writtenPages
        written = Dictionary(grouping: pages, by: \.place.key).mapValues { $0.map(\.note.text) }
        self.now = now
    }

    /// Removes those that the file gave `earlier` and gives no more, and returns how many there were.
    func removeOutdated(of record: OwnPlace, since earlier: [String]) throws -> Int {
        let stored = try record.savedID.map(notes.notes(savedID:)) ?? []
        let outdated = stored.filter {
            $0.isImported && earlier.contains($0.text) && !record.given.notes.contains($0.text)
        }
        for note in outdated { try notes.remove(id: note.id) }
        return outdated.count
    }

    /// Adds those that are new since `earlier`, and returns how many there were.
    func addNew(of record: OwnPlace, in group: OwnPlaceGroups.Group, since earlier: [String]) throws -> Int {
        guard let savedID = record.savedID, record.given.notes != earlier else { return 0 }
        let onOwn = try group.records.compactMap(\.savedID).flatMap(notes.notes(savedID:)).map(\.text)
        let present = (group.inGuide.flatMap { written[$0.key] } ?? []) + onOwn
        // A table has one cell for all of a place's notes.
        let known = Set(earlier + present + [present.joined(separator: "\n\n")])
        var added = 0
        for text in record.given.notes where !known.contains(text) {
            var note = Note(text: text, createdAt: now, updatedAt: now, savedPlaceID: savedID, isImported: true)
            // The same on any machine that is given the same file, so that its later edits merge.
            note.uid = "import-\(record.place.id)-\(String(text.stableHash, radix: 36))"
            guard try !notes.has(uid: note.uid) else { continue }
            try notes.insert(note, photo: nil)
            added += 1
        }
        return added
    }
}
