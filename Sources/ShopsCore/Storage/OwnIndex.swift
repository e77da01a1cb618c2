/// `mine.index`: the user's own places in the same tables as a guide's, so that they are found as quickly. One that the
/// guide has too is here under the guide's key, and stands in for the guide's row.
final class OwnIndex {
    /// The keys of the places that the guide lacks count from here.
    static let firstKey = 1 << 30

    static let tables = """
        \(GuideSchema.placeTables)
        \(GuideSchema.placeIndexes)
        CREATE TABLE revision(mark INTEGER NOT NULL);
        CREATE TABLE link(saved INTEGER PRIMARY KEY, mark INTEGER NOT NULL, key INTEGER NOT NULL, twin INTEGER, name TEXT);
        CREATE INDEX link_key ON link(key);
        CREATE TABLE alphabet(language TEXT, name BLOB, key INTEGER, PRIMARY KEY(language, name, key)) WITHOUT ROWID;
        \(WordTally.tables)
        """

    let database: Database
    let places: PlaceDAO
    /// That of the user's places when it was last brought up to date.
    let revision: Int
    private let joinedKeys: Set<Int>

    init(database: Database) throws {
        self.database = database
        places = PlaceDAO(database: database)
        revision = try database.number("SELECT mark FROM revision")
        joinedKeys = Set(try database.rows("SELECT key FROM link WHERE key < ?", [Self.firstKey]) { $0.int(0) })
    }

    /// For a place that the guide lacks. It stays the same as others come and go, and fits the 32 bits of a posting.
    static func key(savedID: Int) -> Int {
        firstKey + savedID % firstKey
    }

    func holds(key: Int) -> Bool {
        key >= Self.firstKey || joinedKeys.contains(key)
    }

    func keys(alphabeticalIn language: Language) throws -> [Int] {
        let sql = "SELECT key FROM alphabet WHERE language = ? ORDER BY name, key"
        return try database.rows(sql, [language.rawValue]) { $0.int(0) }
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
}
