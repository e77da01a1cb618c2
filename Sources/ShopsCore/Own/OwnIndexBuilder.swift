import Platform

/// Makes the index of the user's own places, from their file and a guide alone.
struct OwnIndexBuilder {
    let guide: Guide
    let store: UserStore

    /// Returns it in memory.
    func build(standingFor path: String) throws -> Database {
        let own = OwnPlaceDAO(database: store.database)
        let (revision, records, notes) = try store.database.snapshot {
            try (own.revision(), own.all(), NoteDAO(database: store.database).notes(imported: true))
        }
        let groups = try OwnPlaceMatcher(guide: guide).groups(of: placed(records.filter { $0.savedID != nil }))
        let database = try Database.inMemory(standingFor: path)
        try database.transaction {
            try database.execute(OwnIndex.tables)
            try insert(groups, notes: Dictionary(grouping: notes, by: \.savedPlaceID), into: database)
            try OverviewDAO(database: database).setFingerprint(Self.fingerprint(of: guide, revision: revision))
            try database.execute(GuideSchema.placeIndexes)
        }
        return database
    }

    /// An index is good only for the guide, the user's places and the release that it was made from.
    static func fingerprint(of guide: Guide, revision: Int?) throws -> String {
        let guideMark = try OverviewDAO(database: guide.database).fingerprint()
        return "\(GuideSchema.version) \(guideMark ?? "") \(revision ?? 0)"
    }

    /// This guide may know an address that the one at the import did not.
    private func placed(_ records: [OwnPlace]) throws -> [OwnPlace] {
        let placer = AddressPlacer(guide: guide)
        return try records.map { record in
            guard record.place.coordinate == nil, !record.edited.contains(.position) else { return record }
            var placed = record
            placed.place.coordinate = try record.place.address.flatMap(placer.position)
            return placed
        }
    }

    private func insert(_ groups: [OwnPlaceMatcher.Group], notes: [Int: [Note]], into database: Database) throws {
        let dao = PlaceDAO(database: database)
        var index = SearchIndex(lexicon: .builtIn)
        var merger = OwnPlaceMerger(guide: guide)
        var places: [Place] = []
        var links: [OwnIndex.Link] = []
        let sorted = groups.alphabetical { $0.inGuide?.name ?? $0.records[0].place.name }
        for (offset, group) in sorted.enumerated() {
            let entry = try merger.entry(of: group, key: group.inGuide?.key ?? OwnIndex.firstKey + offset)
            let place = entry.place
            let savedIDs = group.records.compactMap(\.savedID).sorted()
            try dao.insert(place, details: entry.details, englishRank: offset)
            // The id of each record leads to the place.
            for record in group.records where record.place.id != place.id {
                try TwinDAO(database: database).insert(record.shown, key: place.key)
            }
            index.add(place, details: entry.details, notes: savedIDs.flatMap { notes[$0] ?? [] }.asOneText)
            links += savedIDs.map { OwnIndex.Link(savedID: $0, key: place.key) }
            places.append(place)
        }
        try dao.categories.insert(for: places, less: groups.compactMap(\.inGuide))
        try OverviewDAO(database: database).insertCounts(of: zip(sorted, places).map(Self.addition))
        try OwnIndex.insert(links, of: places, in: database)
        try SearchDAO(database: database).insert(index)
        try SpellingDAO(database: database).insert(vocabulary: index.vocabulary)
    }

    /// A place in only the lists that the guide does not have it in.
    private static func addition(of group: OwnPlaceMatcher.Group, as place: Place) -> Place {
        var added = place
        added.lists.removeAll { group.inGuide?.lists.contains($0) == true }
        return added
    }
}
