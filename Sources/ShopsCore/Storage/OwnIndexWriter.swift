import Platform

/// Takes places out of the user's index and puts others in. `finish` makes it whole again.
struct OwnIndexWriter {
    private static let tablesByKey = ["place", "place_details", "link"]
    /// Those in which finding a key means reading every row.
    private static let otherTables = ["place_twin", "place_name", "alphabet"]

    private let database: Database
    private let places: PlaceDAO
    private let guide: PlaceDAO
    private var search = SearchIndex(lexicon: .builtIn)
    private var words: WordTally
    /// Those that stay, and then those that have been put in.
    private var all: [Place] = []

    init(_ database: Database, removing keys: Set<Int>, guide: PlaceDAO) throws {
        self.database = database
        self.guide = guide
        places = PlaceDAO(database: database)
        words = WordTally(database: database)
        if !keys.isEmpty { try remove(keys: keys) }
        all = try places.all()
    }

    func insert(_ link: OwnLink) throws {
        try OwnLinkDAO(database: database).insert(link)
    }

    /// `twins` are the records whose ids lead to it.
    mutating func insert(_ entry: Entry, twins: [Place], notes: String?) throws {
        let place = entry.place
        try places.insert(place, details: entry.details, englishRank: 0)
        for twin in twins {
            try TwinDAO(database: database).insert(twin, key: place.key)
        }
        for language in Language.allCases {
            let name = place.name(in: language).spanishSortKey
            try database.run("INSERT INTO alphabet VALUES (?, ?, ?)", [language.rawValue, name, place.key])
        }
        search.add(place, details: entry.details, notes: notes)
        try words.add(search.takeVocabulary(), key: place.key)
        all.append(place)
    }

    mutating func finish(revision: Int) throws {
        try database.execute("DELETE FROM category; DELETE FROM list; DELETE FROM vocabulary; DELETE FROM revision")
        try SearchDAO(database: database).insert(search)
        try SpellingDAO(database: database).insert(vocabulary: words.totals())
        try insertCounts()
        try database.run("INSERT INTO revision VALUES (?)", [revision])
    }

    private mutating func remove(keys: Set<Int>) throws {
        for table in Self.tablesByKey {
            for key in keys { try database.run("DELETE FROM \(table) WHERE key = ?", [key]) }
        }
        for table in Self.otherTables {
            try database.run("DELETE FROM \(table) WHERE key NOT IN (SELECT key FROM place)")
        }
        for key in keys { try words.remove(key: key) }
        try SearchDAO(database: database).remove(keys: keys)
    }

    /// Of what the user adds to the guide, which has counted its own.
    private func insertCounts() throws {
        let known = try all.lazy.map(\.key).filter { $0 < OwnIndex.firstKey }.compactMap(guide.place(key:))
        try places.categories.insert(for: all, less: known)
        try OverviewDAO(database: database).insertCounts(of: all, less: known)
    }
}
