/// What a guide records about its own sync.
struct MetaDAO {
    enum Key: String {
        /// The value is `true` once everything else is stored.
        case saved
        /// Times are in seconds since 1970.
        case savedAt = "saved_at"
        case startedAt = "started_at"
        /// The sources as the user asked for them, one on each line.
        case sources
        case images, encoding
        case reusedIDs = "reused_ids"
        case mapSource = "map_source"
        case mapCredit = "map_credit"
        case picturesLeftOut = "pictures_left_out"
        /// How many of `DownloadTables`' migrations the file has had.
        case downloadsVersion = "downloads_version"
    }

    let database: Database

    func value(of key: Key) throws -> String? {
        try database.first("SELECT value FROM meta WHERE key = ?", [key.rawValue]) { $0.text(0) }
    }

    func number(of key: Key) throws -> Int? {
        try value(of: key).flatMap { Int($0) }
    }

    /// Returns the sources as the user asked for them, so `auto` may be among them.
    func sources() throws -> [Source] {
        try (value(of: .sources) ?? "").pieces(between: "\n").map(Source.init)
    }

    func set(_ key: Key, to value: String?) throws {
        guard let value else { return try database.run("DELETE FROM meta WHERE key = ?", [key.rawValue]) }
        try database.run("INSERT OR REPLACE INTO meta(key, value) VALUES (?, ?)", [key.rawValue, value])
    }
}
