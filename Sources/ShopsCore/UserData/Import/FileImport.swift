import OpeningHours
import Platform

/// Brings the places of some files into the user's data, inside a transaction.
final class FileImport {
    /// A stored record, with the notes that its file gave at the previous import.
    private struct Stored {
        let record: OwnPlace
        var earlierNotes: [String] = []
        var isNewFavorite = false
    }

    /// One file, once its records are stored.
    private struct Batch {
        let feed: Feed
        var stored: [Stored] = []
        var report: ImportReport.File
        /// Whether a note that the file has changed replaces the old note. If the file comes from a new path, both
        /// notes are kept, since it may be somebody else's copy.
        var replacesNotes = true
    }

    private let store: UserStore
    private let guide: Guide
    private let placer: AddressPlacer
    private var ids: OwnIDs

    private var places: OwnPlaceDAO { store.ownPlaceDAO }

    init(store: UserStore, guide: Guide) throws {
        self.store = store
        self.guide = guide
        placer = AddressPlacer(guide: guide)
        ids = try OwnIDs(guide: guide, store: store)
    }

    func run(_ feeds: [Feed], now: Moment) throws -> [ImportReport.File] {
        var files = ImportedFiles(try places.all(), paths: feeds.map(\.origin.location))
        let batches = try feeds.map { try save($0, among: &files) }
        let groups = try OwnPlaceGroups(guide: guide).groups(of: places.all().filter { $0.savedID != nil })
        let pairs = groups.flatMap { group in group.records.map { ($0.place.id, group) } }
        let byID = Dictionary(pairs, uniquingKeysWith: { first, _ in first })
        let notes = try ImportedNotes(store: store, guide: guide, now: now)
        return try batches.map { try finish($0, groups: byID, notes: notes) }
    }

    private func save(_ feed: Feed, among files: inout ImportedFiles) throws -> Batch {
        let catalog = Catalog([feed])
        guard catalog.entries.count <= Limits.ownPlaces else { throw UserDataError.tooManyPlaces }
        let new = try catalog.entries.map { try placer.placed(OwnPlace($0)) }
        let (file, earlier) = files.identify(new, at: feed.origin.location)
        if let earlier, earlier.file != file { try places.move(earlier.file, to: file) }

        let coverage = FeedCoverage(of: [], from: feed, takesFiles: false)
        var batch = Batch(feed: feed, report: ImportReport.File(name: file.name, coverage: coverage))
        batch.replacesNotes = earlier?.file == file && file.path != nil
        // Own places get new ids, so ids that clash within the file do not matter.
        batch.report.problems = catalog.problems.filter { $0.kind != .sharedID }
        let doors = try new.filter { $0.given.coordinate == nil }.compactMap(\.place.address).compactMap(placer.door)
        batch.report.placedByAddress = doors.count
        batch.report.placedNearby = doors.count { $0.placedNumber != $0.number }

        let old = earlier?.records ?? []
        let pairs = PlaceMatcher(.successor, among: old.map(\.givenTraits)).pairs(for: new.map(\.givenTraits))
        let paired = Set(pairs.values)
        batch.report.absent = old.indices.filter { !paired.contains($0) && old[$0].savedID != nil }.map {
            old[$0].place
        }
        for (index, var record) in new.enumerated() {
            if var known = pairs[index].map({ old[$0] }) {
                known.file = file
                try update(known, to: record, in: &batch)
            } else {
                record.file = file
                record.history.record(OwnPlace.Field.given, content: record.content)
                try ids.save(new: &record)
                batch.report.added += 1
                batch.stored.append(Stored(record: record, isNewFavorite: catalog.entries[index].isFavorite))
            }
        }
        guard try places.count() <= Limits.ownPlaces else { throw UserDataError.tooManyPlaces }
        return batch
    }

    private func update(_ earlier: OwnPlace, to read: OwnPlace, in batch: inout Batch) throws {
        guard earlier.savedID != nil else {
            batch.report.leftOut += 1
            return
        }
        var new = read
        // A file that has lost its column of notes does not remove the earlier notes.
        if !batch.feed.hasNotes { new.given.notes = earlier.given.notes }
        // If only an earlier guide could place the address, the record keeps that position.
        if new.given.address == earlier.given.address, earlier.given.coordinate == nil {
            new.place.coordinate = new.place.coordinate ?? earlier.place.coordinate
        }
        var record = earlier
        record.takeGiven(from: new)
        if record != earlier {
            record.history.record(OwnPlace.Field.given, content: new.content)
            try places.save(&record)
            batch.report.take(changeFrom: earlier, to: record)
        }
        batch.stored.append(Stored(record: record, earlierNotes: earlier.given.notes))
    }

    /// Gives each record its notes, and reports the place that each record has become.
    private func finish(_ batch: Batch, groups: [String: OwnPlaceGroups.Group], notes: ImportedNotes) throws
        -> ImportReport.File
    {
        var report = batch.report
        var merger = OwnPlaceMerger(guide: guide)
        var entries: [Entry] = []
        for item in batch.stored {
            guard let group = groups[item.record.place.id], let savedID = item.record.savedID else { continue }
            if item.isNewFavorite { try store.savedPlaceDAO.setFavorite(true, id: savedID) }
            if batch.replacesNotes, item.record.given.notes != item.earlierNotes {
                report.removedNotes += try notes.removeOutdated(of: item.record, since: item.earlierNotes)
            }
            report.notes += try notes.addNew(of: item.record, in: group, since: item.earlierNotes)
            let entry = try merger.entry(of: group, key: group.inGuide?.key ?? Place.firstOwnKey)
            report.take(item.record, as: entry, isInGuide: group.inGuide != nil)
            entries.append(entry)
        }
        let feed = batch.feed
        if let lines = feed.unusedLines {
            report.unusedLines = lines
            report.matchedByName = entries.map(\.place)
        }
        report.places = entries.map { ($0.place, $0.details) }
        report.coverage = FeedCoverage(of: entries, from: feed, takesFiles: false)
        return report
    }
}

/// Keeps a place's notes in step with its file. A note that the user has changed or removed stays that way.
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

    /// Removes the notes in `earlier` that the file has dropped, and returns how many there were.
    func removeOutdated(of record: OwnPlace, since earlier: [String]) throws -> Int {
        let stored = try record.savedID.map(notes.notes(savedID:)) ?? []
        let outdated = stored.filter {
            $0.isImported && earlier.contains($0.text) && !record.given.notes.contains($0.text)
        }
        for note in outdated { try notes.remove(id: note.id) }
        return outdated.count
    }

    /// Adds the file's notes that are not in `earlier` or already on the place, and returns how many there were.
    func addNew(of record: OwnPlace, in group: OwnPlaceGroups.Group, since earlier: [String]) throws -> Int {
        guard let savedID = record.savedID, record.given.notes != earlier else { return 0 }
        let onOwn = try group.records.compactMap(\.savedID).flatMap(notes.notes(savedID:)).map(\.text)
        let present = (group.inGuide.flatMap { written[$0.key] } ?? []) + onOwn
        // An exported table joins all of a place's notes in one cell, so that text is not new either.
        let known = Set(earlier + present + [present.joined(separator: "\n\n")])
        var added = 0
        for text in record.given.notes where !known.contains(text) {
            var note = Note(text: text, createdAt: now, updatedAt: now, savedPlaceID: savedID, isImported: true)
            // Any machine that imports the same file makes the same uid, so that later edits of the note merge.
            note.uid = "import-\(record.place.id)-\(String(text.stableHash, radix: 36))"
            guard try !notes.has(uid: note.uid) else { continue }
            try notes.insert(note, photo: nil)
            added += 1
        }
        return added
    }
}
