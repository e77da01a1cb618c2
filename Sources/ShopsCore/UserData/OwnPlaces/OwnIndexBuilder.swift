import Platform

/// Makes the index of the user's own places, from their file and a guide alone.
struct OwnIndexBuilder {
    let guide: Guide
    let store: UserStore

    /// An index is good only for the guide and the release that it was made from.
    static func fingerprint(of guide: Guide) throws -> String {
        let guideMark = try OverviewDAO(database: guide.database).fingerprint()
        return "\(GuideSchema.version) \(guideMark ?? "")"
    }

    /// Builds the index in memory.
    func build(standingFor path: String) throws -> Database {
        let (revision, records, notes) = try store.database.snapshot {
            try (store.ownPlaceDAO.revision(), store.ownPlaceDAO.all(), store.noteDAO.notes(imported: true))
        }
        let database = try Database.inMemory(standingFor: path)
        try database.transaction {
            try database.execute(OwnIndex.tables)
            try insert(records.filter { $0.savedID != nil }, notes: notes, into: database)
            try database.execute(GuideSchema.placeIndexes)
            try database.run("INSERT INTO revision VALUES (?)", [revision ?? 0])
            try OverviewDAO(database: database).setFingerprint(Self.fingerprint(of: guide))
        }
        return database
    }

    private func insert(_ records: [OwnPlace], notes: [Note], into database: Database) throws {
        let placer = AddressPlacer(guide: guide)
        let notesByPlace = Dictionary(grouping: notes, by: \.savedPlaceID)
        let places = PlaceDAO(database: database)
        var merger = OwnPlaceMerger(guide: guide)
        var search = SearchIndex()
        var all: [Place] = []
        for group in try OwnPlaceGroups(guide: guide).groups(of: records.map(placer.placed)) {
            let savedIDs = group.records.compactMap(\.savedID).sorted()
            let entry = try merger.entry(of: group, key: group.inGuide?.key ?? OwnIndex.key(savedID: savedIDs[0]))
            try places.insert(entry.place, details: entry.details, englishRank: 0)
            for record in group.records where record.place.id != entry.place.id {
                try places.insert(twin: record.shown, key: entry.place.key)
            }
            try OwnIndex.link(entry.place, to: savedIDs, in: database)
            search.add(
                entry.place, details: entry.details, notes: savedIDs.flatMap { notesByPlace[$0] ?? [] }.asOneText)
            all.append(entry.place)
        }
        try SearchDAO(database: database).insert(search)
        try SpellingDAO(database: database).insert(vocabulary: search.vocabulary)
        // The counts cover only what the user adds, since the guide has already counted its own places.
        let known = try all.map(\.key).filter { $0 < Place.firstOwnKey }.compactMap(guide.placeDAO.place(key:))
        try places.categories.insert(for: all, less: known)
        try OverviewDAO(database: database).insertCounts(of: all, less: known)
    }
}

extension Guide {
    /// Returns this guide with the user's own places and corrections in it. Their index is rebuilt whenever they or the
    /// guide have changed, and is saved if the folder is writable.
    package func adding(ownPlacesOf store: UserStore?, in folder: DataFolder) throws -> Guide {
        let path = folder.ownIndexPath
        guard let store, let revision = try store.ownPlaceDAO.revision() else {
            Files.removeDrafts(of: path)
            try? Files.remove(path)
            return own == nil ? self : withoutOwnPlaces
        }
        if let kept = try? keptIndex(at: path), kept.revision == revision {
            return Guide(database: database, own: kept)
        }
        let built = try OwnIndexBuilder(guide: withoutOwnPlaces, store: store).build(standingFor: path)
        Files.removeDrafts(of: path)
        if let bytes = built.serialized() { try? Files.write(bytes, to: path, isPrivate: true) }
        return Guide(database: database, own: try OwnIndex(database: built))
    }

    /// Opens the saved index, or returns nil if it was made for another guide.
    private func keptIndex(at path: String) throws -> OwnIndex? {
        let kept = try Database(path: path, access: .immutable)
        let isOfThisGuide = try OverviewDAO(database: kept).fingerprint() == OwnIndexBuilder.fingerprint(of: self)
        return isOfThisGuide ? try OwnIndex(database: kept) : nil
    }

    package var hasOwnPlaces: Bool { own != nil }
    package var withoutOwnPlaces: Guide { Guide(database: database) }
}
