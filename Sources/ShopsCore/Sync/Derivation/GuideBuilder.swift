import OpeningHours
import Platform
import Routing
import StreetMap

/// Fills a guide's derived tables from its downloads, with no network: at the end of a sync, and when a new release
/// meets an older guide.
struct GuideBuilder {
    /// The credit for tiles that give none. Their schema is made from OpenStreetMap.
    private static let usualMapCredit = "© OpenStreetMap"
    private static let placesPerCheckpoint = 500

    let database: Database
    let progress: BuildProgress

    /// Returns the locations of the damaged tiles. Pass `parsed` to avoid parsing the feeds again.
    func build(from parsed: Catalog? = nil) throws -> [String] {
        let downloads = DownloadDAO(database: database)
        var unread: [String] = []
        var catalog =
            try parsed ?? Catalog(storedFeeds(in: downloads, unread: &unread), madeUpIDs: downloads.ledger().ids)
        try database.execute(GuideSchema.derived)

        let map = try MapBuilder(downloads: downloads, progress: progress).build()
        let named = map.features + map.popularNames
        try MapDAO(database: database).insert(map.features)
        try GazetteerDAO(database: database).insert(named)
        try WalkGraphDAO(database: database).insert(BuiltGraph(map.walkways) { try progress.reach(.streets) })
        try StationDAO(database: database).insert(MetroNetwork.madrid.stations)

        try progress.reach(.doors)
        let grid = StreetGrid(named)
        let streets = StreetFinder(named)
        let listed = catalog.entries.map(\.place)
        let doors = DoorBuilder(grid: grid, streets: streets).doors(of: listed, and: map.houseNumbers)
        try DoorDAO(database: database).insert(doors)
        // The sketch has only a part of many streets, so it cannot show that a position is off its street.
        if !map.isSketch {
            let check = PositionCheck(of: listed, grid: grid, streets: streets, doors: DoorFinder(database: database))
            try catalog.changePlaces(by: check.checked)
        }

        try progress.reach(.everydayPlaces)
        let credit = try MetaDAO(database: database).value(of: .mapCredit) ?? Self.usualMapCredit
        if !map.interests.isEmpty {
            let everyday = EverydayPlaces(streets: grid, credit: credit)
            catalog.add(mapEntries: everyday.entries(of: map.interests, avoiding: catalog.ids))
        }
        try OverviewDAO(database: database).insert(catalog, isMapSketch: map.isSketch, unread: unread + map.unread)

        let entries = try finished(catalog.entries, streets: streets)
        try insert(entries)
        try index(entries)

        try OverviewDAO(database: database).setFingerprint(fingerprint(of: entries))
        try database.execute(GuideSchema.indexes)
        try database.execute("PRAGMA main.user_version = \(GuideSchema.version)")
        return map.damagedTiles
    }

    /// Two guides have the same fingerprint only when they have the same places, made from the same feeds and map.
    private func fingerprint(of entries: [Entry]) throws -> String {
        let places = entries.map { "\($0.place.id) \($0.place.source) \($0.place.lists.bits)" }.joined(separator: "\n")
        return "\(try DownloadDAO(database: database).checksum())-\(places.stableHash)"
    }

    /// A feed that this release cannot parse is added to `unread`, and the other feeds are still used.
    private func storedFeeds(in downloads: DownloadDAO, unread: inout [String]) throws -> [Feed] {
        try downloads.feeds().compactMap { origin in
            do {
                return try Feed(stored: downloads.body(at: origin.location) ?? [], origin: origin)
            } catch is FeedFault {
                unread.append(origin.location)
                return nil
            }
        }
    }

    /// Sorts the entries, and gives each its key, its completed address, its schedule and any highlight mark.
    private func finished(_ unordered: [Entry], streets: StreetFinder) throws -> [Entry] {
        var entries = Self.order(of: unordered, in: .spanish).map { unordered[$0] }
        var schedules = ScheduleCache()
        for index in entries.indices {
            if index.isMultiple(of: Self.placesPerCheckpoint) { try progress.reach(.places) }
            let place = entries[index].place
            entries[index].place.key = index + 1
            entries[index].describeNotes()
            entries[index].place.schedule = schedules.schedule(of: entries[index])
            guard entries[index].mayLackStreetType else { continue }
            entries[index].place.address = place.address.map { address in
                Address.completed(address) { name in place.coordinate.flatMap { streets.nearest(name, to: $0) } }
            }
        }
        for index in Highlights.positions(among: entries.map(\.place)) {
            entries[index].place.isHighlight = true
        }
        return entries
    }

    /// The map's points come last, so that the rows of the other lists lie close together in the file.
    private static func order(of entries: [Entry], in language: Language) -> [Int] {
        let alphabetical = Array(entries.indices).alphabetical { entries[$0].place.name(in: language) }
        return alphabetical.filter { !entries[$0].place.isMapPoint }
            + alphabetical.filter { entries[$0].place.isMapPoint }
    }

    private func insert(_ entries: [Entry]) throws {
        var englishRanks = entries.map(\.place.key)
        if entries.contains(where: { $0.place.englishName != nil }) {
            for (offset, index) in Self.order(of: entries, in: .english).enumerated() {
                englishRanks[index] = offset + 1
            }
        }
        let places = PlaceDAO(database: database)
        for (entry, englishRank) in zip(entries, englishRanks) {
            try report(.places, at: entry, of: entries.count)
            try places.insert(entry.place, details: entry.details, englishRank: englishRank)
            for twin in entry.twins {
                try places.insert(twin: twin, key: entry.place.key)
            }
        }
        try places.categories.insert(for: entries.map(\.place))
    }

    private func report(_ step: BuildProgress.Step, at entry: Entry, of total: Int) throws {
        let done = entry.place.key - 1
        if done.isMultiple(of: Self.placesPerCheckpoint) { try progress.reach(step, done: done, of: total) }
    }

    private func index(_ entries: [Entry]) throws {
        let lexicon = LexiconDAO(database: database)
        var index = SearchIndex()
        index.addChains()
        for entry in entries {
            try report(.search, at: entry, of: entries.count)
            try lexicon.insert(goods: index.add(entry.place, details: entry.details), key: entry.place.key)
        }
        try SearchDAO(database: database).insert(index)
        try lexicon.insert(index)
        try SpellingDAO(database: database).insert(index)
    }
}

/// Tells how much of a guide has been built, and lets the listener stop the build by throwing.
struct BuildProgress {
    /// Each raw value is roughly the share of a full-size build's time that has passed when the step starts.
    enum Step: Double, CaseIterable {
        case tiles = 0.05
        case map = 0.22
        case streets = 0.26
        case doors = 0.33
        case everydayPlaces = 0.43
        case places = 0.51
        case search = 0.65
    }

    /// Receives the share that is done, from 0 to 1. The share never falls.
    let report: (Double) throws -> Void

    func reach(_ step: Step, done: Int = 0, of total: Int = 1) throws {
        let end = Step.allCases.map(\.rawValue).first { $0 > step.rawValue } ?? 1
        try report(step.rawValue + (end - step.rawValue) * Double(done) / Double(max(1, total)))
    }
}
