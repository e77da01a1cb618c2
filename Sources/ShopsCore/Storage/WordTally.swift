/// How often each word is used in the user's places, kept so that one place can be taken out without reading the rest.
struct WordTally {
    static let tables = """
        CREATE TABLE word_use(key INTEGER, word TEXT, count INTEGER NOT NULL, PRIMARY KEY(key, word)) WITHOUT ROWID;
        CREATE TABLE word_total(word TEXT PRIMARY KEY, count INTEGER NOT NULL) WITHOUT ROWID;
        """

    private let database: Database
    /// What `totals` has yet to add to the stored ones.
    private var changes: [String: Int] = [:]

    init(database: Database) {
        self.database = database
    }

    mutating func add(_ counts: [String: Int], key: Int) throws {
        for (word, count) in counts {
            try database.run("INSERT INTO word_use VALUES (?, ?, ?)", [key, word, count])
        }
        changes.merge(counts, uniquingKeysWith: +)
    }

    mutating func remove(key: Int) throws {
        let counts = try self.counts("SELECT word, -count FROM word_use WHERE key = ?", [key])
        changes.merge(counts, uniquingKeysWith: +)
        try database.run("DELETE FROM word_use WHERE key = ?", [key])
    }

    /// Stores them, and returns them.
    mutating func totals() throws -> [String: Int] {
        for (word, change) in changes {
            try database.run(
                "INSERT INTO word_total VALUES (?1, ?2) ON CONFLICT (word) DO UPDATE SET count = count + ?2",
                [word, change])
        }
        changes = [:]
        try database.execute("DELETE FROM word_total WHERE count = 0")
        return try counts("SELECT word, count FROM word_total", [])
    }

    private func counts(_ sql: String, _ arguments: [any SQLValue]) throws -> [String: Int] {
        let pairs = try database.rows(sql, arguments) { row in row.text(0).map { ($0, row.int(1)) } }
        return Dictionary(pairs, uniquingKeysWith: +)
    }
}
