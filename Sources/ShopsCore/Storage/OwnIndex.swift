/// `mine.index`: the user's own places in the same tables as a guide's, so that they are found as quickly. One that the
/// guide has too is here under the guide's key, and stands in for the guide's row.
final class OwnIndex {
    /// One of the user's records, and the place that it is.
    struct Link {
        /// Its row of `saved_place`.
        let savedID: Int
        let key: Int
    }

    /// The keys of the places that the guide lacks count from here.
    static let firstKey = 1 << 30

    static let tables = """
        \(GuideSchema.placeTables)
        CREATE TABLE link(saved INTEGER PRIMARY KEY, key INTEGER NOT NULL);
        CREATE INDEX link_key ON link(key);
        CREATE TABLE key_list(name TEXT PRIMARY KEY, keys BLOB NOT NULL) WITHOUT ROWID;
        """
    private static let joinedList = "joined"

    let database: Database
    let places: PlaceDAO
    private let joinedKeys: Set<Int>

    init(database: Database) throws {
        self.database = database
        places = PlaceDAO(database: database)
        joinedKeys = Set(try Self.keys(named: Self.joinedList, in: database))
    }

    static func insert(_ links: [Link], of places: [Place], in database: Database) throws {
        for link in links {
            try database.run("INSERT INTO link VALUES (?, ?)", [link.savedID, link.key])
        }
        var lists = [joinedList: places.map(\.key).filter { $0 < firstKey }]
        for language in Language.allCases {
            lists[language.rawValue] = places.alphabetical { $0.name(in: language) }.map(\.key)
        }
        for (name, keys) in lists {
            try database.run("INSERT INTO key_list VALUES (?, ?)", [name, keys.map(Int32.init(clamping:))])
        }
    }

    func holds(key: Int) -> Bool {
        key >= Self.firstKey || joinedKeys.contains(key)
    }

    func keys(alphabeticalIn language: Language) throws -> [Int] {
        try Self.keys(named: language.rawValue, in: database)
    }

    /// The first that was stored first.
    func savedIDs(key: Int) throws -> [Int] {
        guard holds(key: key) else { return [] }
        return try database.rows("SELECT saved FROM link WHERE key = ? ORDER BY saved", [key]) { $0.int(0) }
    }

    func place(savedID: Int) throws -> Place? {
        try database.first("SELECT key FROM link WHERE saved = ?", [savedID]) { $0.int(0) }.flatMap(places.place(key:))
    }

    /// How many it adds to a list of the guide's.
    func count(of list: PlaceList) throws -> Int {
        try OverviewDAO(database: database).count(of: list)
    }

    private static func keys(named name: String, in database: Database) throws -> [Int] {
        let sql = "SELECT keys FROM key_list WHERE name = ?"
        return try database.first(sql, [name]) { $0.blob(0, of: Int32.self) }?.map(Int.init) ?? []
    }
}
