import Platform

/// Takes places out of the user's index and puts others in. `finish` makes it whole again.
struct OwnIndexWriter {
    private static let tablesByKey = ["place", "place_details", "link"]
    /// Those in which finding a key means reading every row.
    private static let otherTables = ["place_twin", "place_name", "alphabet", "word_use"]

    private let database: Database
    private let places: PlaceDAO
    private let guide: PlaceDAO
    private var search = SearchIndex(lexicon: .builtIn)
    /// Those that stay, and then those that have been put in.
    private var all: [Place] = []

    init(_ database: Database, removing keys: Set<Int>, guide: PlaceDAO) throws {
        self.database = database
        self.guide = guide
        places = PlaceDAO(database: database)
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
        for (word, count) in search.takeVocabulary() {
            try database.run("INSERT INTO word_use VALUES (?, ?, ?)", [word, place.key, count])
        }
        all.append(place)
    }

    func finish(revision: Int) throws {
        try database.execute("DELETE FROM category; DELETE FROM list; DELETE FROM vocabulary; DELETE FROM revision")
        try SearchDAO(database: database).insert(search)
        try insertVocabulary()
        try insertCounts()
        try database.run("INSERT INTO revision VALUES (?)", [revision])
    }

    private func remove(keys: Set<Int>) throws {
        for table in Self.tablesByKey {
            for key in keys { try database.run("DELETE FROM \(table) WHERE key = ?", [key]) }
        }
        for table in Self.otherTables {
            try database.run("DELETE FROM \(table) WHERE key NOT IN (SELECT key FROM place)")
        }
        try SearchDAO(database: database).remove(keys: keys)
    }

    private func insertVocabulary() throws {
        let counts = try database.rows("SELECT word, sum(count) FROM word_use GROUP BY word") { row in
            row.text(0).map { ($0, row.int(1)) }
        }
        try SpellingDAO(database: database).insert(vocabulary: Dictionary(counts, uniquingKeysWith: +))
    }

    /// Of what the user adds to the guide, which has counted its own.
    private func insertCounts() throws {
        let inGuide = try all.map { try $0.key < OwnIndex.firstKey ? guide.place(key: $0.key) : nil }
        try places.categories.insert(for: all, less: inGuide.compactMap(\.self))
        let additions = zip(all, inGuide).map { place, known in
            var addition = place
            addition.lists.removeAll { known?.lists.contains($0) == true }
            return addition
        }
        try OverviewDAO(database: database).insertCounts(of: additions)
    }
}
