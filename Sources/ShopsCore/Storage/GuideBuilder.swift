import Platform
import StreetMap

/// Fills a guide's derived tables from its downloads, with no network: at the end of a sync, and when a new release
/// meets an older guide.
struct GuideBuilder {
    let database: Database
    /// Throws to stop the build.
    var checkpoint: () throws -> Void = {}

    /// Returns how many tiles were damaged. `parsed` saves reading the feeds again.
    @discardableResult
    func build(from parsed: Catalog? = nil) throws -> Int {
        let downloads = DownloadDAO(database: database)
        let catalog =
            try parsed ?? Catalog(downloads.feeds().map { try Feed(downloads.body(at: $0.location) ?? [], origin: $0) })
        try database.execute(GuideSchema.derived)

        let map = try MapBuilder(downloads: downloads, checkpoint: checkpoint).build()
        try MapDAO(database: database).insert(map.features)
        try GazetteerDAO(database: database).insert(map.features + map.popularNames)
        try database.run("INSERT INTO fact VALUES ('map_is_sketch', ?)", [map.isSketch ? "true" : "false"])

        try insertPlaces(of: catalog, streets: StreetFinder(map.features))
        for list in PlaceList.allCases {
            let count = catalog.entries.count { $0.place.lists.contains(list) }
            try database.run("INSERT INTO list VALUES (?, ?, ?)", [list.rawValue, catalog.titles[list], count])
        }
        try database.execute(GuideSchema.indexes)
        try database.execute("PRAGMA main.user_version = \(GuideSchema.version)")
        return map.damagedTiles
    }

    private func insertPlaces(of catalog: Catalog, streets: StreetFinder) throws {
        let entries = catalog.entries
        let order = Self.alphabetical(entries, in: .spanish)
        var englishRanks = [Int](repeating: 0, count: entries.count)
        let hasEnglishNames = entries.contains { $0.place.englishName != nil }
        for (rank, index) in (hasEnglishNames ? Self.alphabetical(entries, in: .english) : order).enumerated() {
            englishRanks[index] = rank
        }

        let places = PlaceDAO(database: database)
        var schedules: [String: Schedule?] = [:]
        var stored: [Place] = []
        for (offset, index) in order.enumerated() {
            if offset.isMultiple(of: 500) { try checkpoint() }
            let entry = entries[index]
            var place = entry.place
            place.key = offset + 1
            if entry.language != nil {
                place.address = place.address.map { address in
                    Address.completed(address) { name in place.coordinate.flatMap { streets.nearest(name, to: $0) } }
                }
            }
            // An event's hours are when it starts, not when a door is open.
            if let hours = entry.details.hours[.spanish], !place.lists.contains(.events) {
                place.schedule = schedules[hours] ?? Schedule(hours, isCutOff: entry.areHoursCutOff)
                schedules[hours] = .some(place.schedule)
            }
            try places.insert(place, details: entry.details, englishRank: englishRanks[index])
            stored.append(place)
        }
        try places.categories.insert(for: stored)
        try index(stored, details: { entries[order[$0.key - 1]].details })
    }

    private func index(_ places: [Place], details: (Place) -> PlaceDetails) throws {
        let search = SearchDAO(database: database)
        var categoryWords: [[Category]: String] = [:]
        // FTS5 flushes to disk whenever an id is lower than the last.
        let byLength = Dictionary(grouping: places.indices) { min(30, places[$0].name.foldedWords.count) }
        for (offset, index) in byLength.sorted(by: { $0.key < $1.key }).flatMap(\.value).enumerated() {
            if offset.isMultiple(of: 500) { try checkpoint() }
            let place = places[index]
            let words =
                categoryWords[place.categories] ?? place.categories.flatMap(\.terms).uniqued().joined(separator: " ")
            categoryWords[place.categories] = words
            try search.insert(place, details: details(place), categoryWords: words)
        }
        try search.finish()
    }

    private static func alphabetical(_ entries: [Entry], in language: Language) -> [Int] {
        let keys = entries.map { $0.place.name(in: language).spanishSortKey }
        return entries.indices.sorted { keys[$0].lexicographicallyPrecedes(keys[$1]) }
    }
}

/// Finds a street by the name in an address.
private struct StreetFinder {
    private var streets: [String: [MapFeature]] = [:]

    init(_ features: [MapFeature]) {
        for feature in features where feature.kind.isStreet || feature.kind == .square {
            guard let words = feature.name.map({ StreetName($0).key.split(separator: " ") }) else { continue }
            // Under each ending too, since addresses drop first names: `Ortega y Gasset`.
            for start in words.indices where start == 0 || words.count - start > 1 {
                streets[words[start...].joined(separator: " "), default: []].append(feature)
            }
        }
    }

    func nearest(_ name: StreetName, to coordinate: Coordinate) -> String? {
        let point = MapPoint(coordinate)
        let distances = (streets[name.key] ?? []).compactMap { street in
            street.parts[0].nearestPoint(to: point).map {
                (name: street.name, metres: $0.distance(to: point) * point.metresPerUnit)
            }
        }
        return distances.filter { $0.metres <= 300 }.min { $0.metres < $1.metres }?.name
    }
}
