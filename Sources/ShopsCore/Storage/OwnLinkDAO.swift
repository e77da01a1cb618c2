/// One of the user's records, and the place that it is in their index.
struct OwnLink {
    /// All that can make a record one place with another.
    struct Ties {
        /// The key of the guide's place that it could be.
        let twin: Int?
        /// Folded. Nil when it has none of its own.
        let name: String?
    }

    /// Its row of `saved_place`.
    let savedID: Int
    /// The mark that it had when it was indexed.
    let mark: Int
    let key: Int
    let ties: Ties
}

struct OwnLinkDAO {
    let database: Database

    func all() throws -> [OwnLink] {
        try database.rows("SELECT saved, mark, key, twin, name FROM link") { row in
            let ties = OwnLink.Ties(twin: row.optionalInt(3), name: row.text(4))
            return OwnLink(savedID: row.int(0), mark: row.int(1), key: row.int(2), ties: ties)
        }
    }

    func insert(_ link: OwnLink) throws {
        try database.run(
            "INSERT INTO link VALUES (?, ?, ?, ?, ?)",
            [link.savedID, link.mark, link.key, link.ties.twin, link.ties.name])
    }
}
