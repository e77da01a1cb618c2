import OpeningHours
import Platform

/// Brings the places of some files into the user's data, inside a transaction.
final class FileImport {
    /// A record as it is now stored, with what its file said of it the time before.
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
        let batches = try feeds.map(save)
        let claims = try places.all().filter { $0.savedID != nil }.map(OwnPlaceMatcher(guide: guide).claim)
        let groups = OwnPlaceMatcher.groups(of: claims)
        let pairs = groups.flatMap { group in group.records.map { ($0.place.id, group) } }
        let byID = Dictionary(pairs, uniquingKeysWith: { first, _ in first })
        let notes = try ImportedNotes(store: store, guide: guide, now: now)
        return try batches.map { try finish($0, groups: byID, notes: notes) }
    }

    private func save(_ feed: Feed) throws -> Batch {
        let catalog = Catalog([feed])
        guard catalog.entries.count <= Limits.ownPlaces else { throw UserDataError.tooManyPlaces }
        let location = feed.origin.location
        var batch = Batch(
            feed: feed, report: ImportReport.File(coverage: Coverage(of: [], at: location, unusedKeys: [])))
        // Ids are made afresh here, so those that clash in the file are no matter.
        batch.report.recordNotes = catalog.notes.filter { $0.kind != .sharedID }

        let name = CleanText.line(Path.name(of: location))
        let path = location.hasPrefix("/dev/") ? nil : location
        let old = try places.all(file: name)
        let new = try catalog.entries.map { try placed(OwnPlace($0, file: name, path: path)) }
        let pairs = FilePairing.pairs(of: new, with: old)
        let paired = Set(pairs.values)
        batch.report.absent = old.indices.filter { !paired.contains($0) && old[$0].savedID != nil }.map {
            old[$0].place
        }
        let addresses = new.filter { $0.given.coordinate == nil }.compactMap(\.place.address)
        let doors = try addresses.compactMap(placer.door)
        batch.report.placedByAddress = doors.count
        batch.report.placedNearby = doors.count { $0.placedNumber != $0.number }

        for (index, var record) in new.enumerated() {
            if let earlier = pairs[index].map({ old[$0] }) {
                try update(earlier, to: record, in: &batch)
            } else {
                try ids.save(new: &record)
                batch.report.added += 1
                batch.stored.append(Stored(record: record, isNewFavorite: catalog.entries[index].isFavorite))
            }
        }
        guard try places.count() <= Limits.ownPlaces else { throw UserDataError.tooManyPlaces }
        return batch
    }

    private func placed(_ record: OwnPlace) throws -> OwnPlace {
        var placed = record
        placed.place.coordinate = try record.place.coordinate ?? record.place.address.flatMap(placer.position)
        return placed
    }

    private func update(_ earlier: OwnPlace, to given: OwnPlace, in batch: inout Batch) throws {
        guard earlier.savedID != nil else {
            batch.report.leftOut += 1
            return
        }
        var record = given
        record.place.id = earlier.place.id
        record.savedID = earlier.savedID
        record.edits = earlier.edits
        // A file that has lost its column of notes has not taken them back.
        if !batch.feed.hasNotes { record.given.notes = earlier.given.notes }
        // An address that an earlier guide could place keeps that position.
        if given.given.address == earlier.given.address, earlier.given.coordinate == nil {
            record.place.coordinate = record.place.coordinate ?? earlier.place.coordinate
        }
        record.take(earlier.edited, from: earlier)
        if record != earlier { try places.save(&record) }
        var moved = earlier
        moved.path = record.path
        if record != moved { batch.report.updated += 1 }
        batch.stored.append(Stored(record: record, earlierNotes: earlier.given.notes))
    }

    /// Gives each record its notes, and reports the places that they have turned out to be.
    private func finish(_ batch: Batch, groups: [String: OwnPlaceMatcher.Group], notes: ImportedNotes) throws
        -> ImportReport.File
    {
        var report = batch.report
        var merger = OwnPlaceMerger(guide: guide)
        var entries: [Entry] = []
        for item in batch.stored {
            guard let group = groups[item.record.place.id], let savedID = item.record.savedID else { continue }
            if item.isNewFavorite { try store.savedPlaceDAO.setFavorite(true, id: savedID) }
            if item.record.given.notes != item.earlierNotes {
                report.removedNotes += try notes.removeOutdated(of: item.record)
            }
            report.notes += try notes.addNew(of: item.record, in: group, since: item.earlierNotes)
            let entry = try merger.entry(of: group, key: group.inGuide?.key ?? OwnIndex.firstKey)
            report.take(item.record, as: entry, isInGuide: group.inGuide != nil)
            entries.append(entry)
        }
        let feed = batch.feed
        report.places = entries.map { ($0.place, $0.details) }
        report.coverage = Coverage(of: entries, at: feed.origin.location, unusedKeys: feed.unusedKeys + feed.fileKeys)
        return report
    }
}
