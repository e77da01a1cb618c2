import OpeningHours
import Platform
import StreetMap

/// Fills a guide's derived tables from its downloads, with no network: at the end of a sync, and when a new release
/// meets an older guide.
struct GuideBuilder {
    let database: Database
    /// Throws to stop the build.
    var checkpoint: () throws -> Void = {}

    /// Returns the locations of the damaged tiles. `parsed` saves reading the feeds again.
    @discardableResult
    func build(from parsed: Catalog? = nil) throws -> [String] {
        let downloads = DownloadDAO(database: database)
        var unread: [UnreadDownload] = []
        let ledger = IDLedgerDAO(database: database)
        let catalog = try parsed ?? Catalog(storedFeeds(in: downloads, unread: &unread), madeUpIDs: ledger.ledger().ids)
        try database.execute(GuideSchema.derived)

        let map = try MapBuilder(downloads: downloads, checkpoint: checkpoint).build()
        try MapDAO(database: database).insert(map.features)
        try GazetteerDAO(database: database).insert(map.features + map.popularNames)
        try OverviewDAO(database: database).insert(catalog, isMapSketch: map.isSketch, unread: unread + map.unread)

        try insertPlaces(of: catalog, streets: StreetFinder(map.features + map.popularNames))

        try database.execute(GuideSchema.indexes)
        try database.execute("PRAGMA main.user_version = \(GuideSchema.version)")
        return map.damagedTiles
    }

    /// A feed that no longer parses costs only itself. A missing library is this machine's fault, and is thrown.
    private func storedFeeds(in downloads: DownloadDAO, unread: inout [UnreadDownload]) throws -> [Feed] {
        try downloads.feeds().compactMap { origin in
            do {
                return try Feed(downloads.body(at: origin.location) ?? [], origin: origin, as: .stored)
            } catch let fault as FeedFault where fault != .missingLibrary {
                unread.append(UnreadDownload(location: origin.location))
                return nil
            }
        }
    }

    private func insertPlaces(of catalog: Catalog, streets: StreetFinder) throws {
        let entries = catalog.entries
        func alphabetical(in language: Language) -> [Int] {
            Array(entries.indices).alphabetical { entries[$0].place.name(in: language) }
        }
        let order = alphabetical(in: .spanish)
        var englishRanks = [Int](repeating: 0, count: entries.count)
        let hasEnglishNames = entries.contains { $0.place.englishName != nil }
        for (rank, index) in (hasEnglishNames ? alphabetical(in: .english) : order).enumerated() {
            englishRanks[index] = rank
        }

        let places = PlaceDAO(database: database)
        var schedules = ScheduleCache()
        var stored: [Place] = []
        for (offset, index) in order.enumerated() {
            if offset.isMultiple(of: 500) { try checkpoint() }
            let entry = entries[index]
            var place = entry.place
            place.key = offset + 1
            if entry.mayLackStreetType {
                place.address = place.address.map { address in
                    Address.completed(address) { name in place.coordinate.flatMap { streets.nearest(name, to: $0) } }
                }
            }
            // An event's hours are when it starts, not when a door is open.
            if let hours = entry.details.hours[.spanish], !place.isDated {
                place.schedule = schedules.schedule(for: hours, isCutOff: entry.areHoursCutOff)
            }
            try places.insert(place, details: entry.details, englishRank: englishRanks[index])
            stored.append(place)
        }
        try places.categories.insert(for: stored)
        try index(stored, details: { entries[order[$0.key - 1]].details })
    }

    private func index(_ places: [Place], details: (Place) -> PlaceDetails) throws {
        let lexicon = LexiconDAO(database: database)
        var index = SearchIndex(lexicon: .builtIn)
        for (offset, place) in places.enumerated() {
            if offset.isMultiple(of: 500) { try checkpoint() }
            try lexicon.insert(goods: index.add(place, details: details(place)), key: place.key)
        }
        try SearchDAO(database: database).insert(index)
        try lexicon.insert(index)
        try SpellingDAO(database: database).insert(index)
    }
}

/// Many places have the same hours, which need parsing only once.
private struct ScheduleCache {
    private var known: [String: Schedule?] = [:]

    mutating func schedule(for hours: String, isCutOff: Bool) -> Schedule? {
        guard !isCutOff else { return Schedule(hours, isCutOff: true) }
        let schedule = known[hours] ?? Schedule(hours)
        known[hours] = .some(schedule)
        return schedule
    }
}
