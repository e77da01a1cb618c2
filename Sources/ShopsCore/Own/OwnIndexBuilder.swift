import Platform

/// Makes the index of the user's own places, from their file and a guide alone. Given an earlier one, it indexes only
/// the records that have changed and those that could be one place with them, with the same result.
struct OwnIndexBuilder {
    /// A record that is to be indexed.
    private struct Pending {
        let savedID: Int
        let mark: OwnPlaceDAO.Mark
        let claim: OwnPlaceMatcher.Claim
    }

    private let guide: Guide
    private let store: UserStore
    private let matcher: OwnPlaceMatcher
    private let placer: AddressPlacer
    private var records: OwnPlaceDAO { store.ownPlaceDAO }

    init(guide: Guide, store: UserStore) {
        self.guide = guide
        self.store = store
        matcher = OwnPlaceMatcher(guide: guide)
        placer = AddressPlacer(guide: guide)
    }

    /// An index is good only for the guide and the release that it was made from.
    static func fingerprint(of guide: Guide) throws -> String {
        let guideMark = try OverviewDAO(database: guide.database).fingerprint()
        return "\(GuideSchema.version) \(guideMark ?? "")"
    }

    /// Returns it in memory. `earlier` has this guide's fingerprint, and is left as it is.
    func build(from earlier: OwnIndex?, standingFor path: String) throws -> Database {
        let database = try Database.inMemory(standingFor: path)
        if let earlier {
            try earlier.database.copy(to: database)
        } else {
            try database.execute(OwnIndex.tables)
            try OverviewDAO(database: database).setFingerprint(Self.fingerprint(of: guide))
        }
        // What the user has deleted must not linger in the file's free pages.
        try database.execute("PRAGMA secure_delete = ON")
        try database.transaction { try update(database) }
        return database
    }

    /// The marks are read first, so a record that changes meanwhile is indexed again by the next command.
    private func update(_ database: Database) throws {
        let (revision, marks) = try store.database.snapshot { try (records.revision(), records.marks()) }
        let links = try OwnLinkDAO(database: database).all()
        let intact = links.filter { marks[$0.savedID]?.value == $0.mark }
        let outdated = links.filter { marks[$0.savedID]?.value != $0.mark }

        let intactIDs = Set(intact.map(\.savedID))
        let changed = try pending(marks.keys.filter { !intactIDs.contains($0) }, marks: marks)
        let rivals = Self.links(among: intact, tiedTo: outdated.map(\.ties) + changed.map(\.claim.ties))

        var writer = try OwnIndexWriter(database, removing: Set((outdated + rivals).map(\.key)), guide: guide.placeDAO)
        try insert(changed + pending(rivals.map(\.savedID), marks: marks), with: &writer)
        try writer.finish(revision: revision ?? 0)
    }

    private func insert(_ all: [Pending], with writer: inout OwnIndexWriter) throws {
        let bySavedID = Dictionary(all.map { ($0.savedID, $0) }, uniquingKeysWith: { first, _ in first })
        let oldestFirst = all.sorted { $0.mark.order < $1.mark.order }
        var merger = OwnPlaceMerger(guide: guide)
        for group in OwnPlaceMatcher.groups(of: oldestFirst.map(\.claim)) {
            let savedIDs = group.records.compactMap(\.savedID).sorted()
            let key = group.inGuide?.key ?? OwnIndex.key(savedID: savedIDs[0])
            let entry = try merger.entry(of: group, key: key)
            let twins = group.records.filter { $0.place.id != entry.place.id }.map(\.shown)
            try writer.insert(entry, twins: twins, notes: importedNotes(savedIDs: savedIDs).asOneText)
            for member in savedIDs.compactMap({ bySavedID[$0] }) {
                try writer.insert(
                    OwnLink(savedID: member.savedID, mark: member.mark.value, key: key, ties: member.claim.ties))
            }
        }
    }

    /// Those that share a twin or a name with any of `ties`, or with one that does.
    private static func links(among links: [OwnLink], tiedTo ties: [OwnLink.Ties]) -> [OwnLink] {
        let twins = Set(ties.compactMap(\.twin))
        let names = Set(ties.compactMap(\.name))
        func isTied(_ link: OwnLink) -> Bool {
            link.ties.twin.map(twins.contains) == true || link.ties.name.map(names.contains) == true
        }
        let tied = links.filter(isTied)
        return tied.isEmpty ? [] : tied + Self.links(among: links.filter { !isTied($0) }, tiedTo: tied.map(\.ties))
    }

    private func pending(_ savedIDs: [Int], marks: [Int: OwnPlaceDAO.Mark]) throws -> [Pending] {
        let read = try store.database.snapshot { try savedIDs.sorted().compactMap(records.place(savedID:)) }
        return try read.compactMap { record in
            guard let id = record.savedID, let mark = marks[id] else { return nil }
            return Pending(savedID: id, mark: mark, claim: try matcher.claim(of: placed(record)))
        }
    }

    private func importedNotes(savedIDs: [Int]) throws -> [Note] {
        try savedIDs.flatMap(store.noteDAO.notes(savedID:)).filter(\.isImported)
    }

    /// This guide may know an address that the one at the import did not.
    private func placed(_ record: OwnPlace) throws -> OwnPlace {
        guard record.place.coordinate == nil, !record.edited.contains(.position) else { return record }
        var placed = record
        placed.place.coordinate = try record.place.address.flatMap(placer.position)
        return placed
    }
}
