import Platform

/// `mine.index` holds the user's own places in the same tables as a guide's, so that they are found as quickly. A place
/// that the guide also has is stored under the guide's key, and stands in for the guide's row.
final class OwnIndex {
    static let tables = """
        \(GuideSchema.placeTables)
        CREATE TABLE revision(mark INTEGER NOT NULL);
        CREATE TABLE link(saved INTEGER PRIMARY KEY, key INTEGER NOT NULL);
        CREATE INDEX link_key ON link(key);
        CREATE TABLE alphabet(language TEXT, name BLOB, key INTEGER, PRIMARY KEY(language, name, key)) WITHOUT ROWID;
        """

    let database: Database
    let places: PlaceDAO
    /// The revision of the user's places that this index was made from.
    let revision: Int
    private let joinedKeys: Set<Int>

    init(database: Database) throws {
        self.database = database
        places = PlaceDAO(database: database)
        revision = try database.number("SELECT mark FROM revision")
        joinedKeys = Set(try database.rows("SELECT key FROM link WHERE key < ?", [Place.firstOwnKey]) { $0.int(0) })
    }

    /// Returns the key for a place that the guide lacks. It is stable as other places come and go, and fits the 32 bits
    /// of a search posting.
    static func key(savedID: Int) -> Int {
        Place.firstOwnKey + savedID % Place.firstOwnKey
    }

    /// Records which rows of `saved_place` a place is made of, and where its names come in the alphabet.
    static func link(_ place: Place, to savedIDs: [Int], in database: Database) throws {
        for id in savedIDs {
            try database.run("INSERT INTO link VALUES (?, ?)", [id, place.key])
        }
        for language in Language.allCases {
            let name = place.name(in: language).spanishSortKey
            try database.run("INSERT INTO alphabet VALUES (?, ?, ?)", [language.rawValue, name, place.key])
        }
    }

    func holds(key: Int) -> Bool {
        key >= Place.firstOwnKey || joinedKeys.contains(key)
    }

    func keys(alphabeticalIn language: Language) throws -> [Int] {
        let sql = "SELECT key FROM alphabet WHERE language = ? ORDER BY name, key"
        return try database.rows(sql, [language.rawValue]) { $0.int(0) }
    }

    /// Returns the rows of `saved_place` that a place is made of, the oldest first.
    func savedIDs(key: Int) throws -> [Int] {
        guard holds(key: key) else { return [] }
        return try database.rows("SELECT saved FROM link WHERE key = ? ORDER BY saved", [key]) { $0.int(0) }
    }

    func place(savedID: Int) throws -> Place? {
        try database.first("SELECT key FROM link WHERE saved = ?", [savedID]) { $0.int(0) }.flatMap(places.place(key:))
    }

    /// Returns how many places this index adds to the guide's count for a list.
    func count(of list: PlaceList) throws -> Int {
        try OverviewDAO(database: database).count(of: list)
    }
}
