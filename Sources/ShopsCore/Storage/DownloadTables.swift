/// The tables that hold what a guide was made from. Every later release must be able to read them.
struct DownloadTables: Sendable {
    static let names = ["meta", "download", "feed", "map_part", "made_up_id"]

    /// No step may alter a picture, a document or a tile. They can take gigabytes, and are read in place when there is
    /// nowhere to copy them.
    static let current = DownloadTables(
        migrations: Migrations(steps: [
            """
            CREATE TABLE meta(key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
            CREATE TABLE download(location TEXT NOT NULL UNIQUE, kind TEXT NOT NULL, body BLOB);
            CREATE INDEX download_kind ON download(kind, body IS NULL);
            CREATE TABLE feed(location TEXT NOT NULL, source TEXT NOT NULL, list TEXT NOT NULL);
            CREATE TABLE map_part(location TEXT NOT NULL, zoom INTEGER, x INTEGER, y INTEGER);
            """,
            """
            ALTER TABLE feed ADD COLUMN is_kept INTEGER NOT NULL DEFAULT 0;
            CREATE TABLE made_up_id(
                fingerprint TEXT NOT NULL, id TEXT NOT NULL, name TEXT NOT NULL, address TEXT, latitude REAL,
                longitude REAL, authors TEXT);
            """,
            Migrations.Step(run: StoredTextMigration.run),
        ]))

    let migrations: Migrations

    /// Returns 0 for a database without these tables. Version 1 stored no number, so a missing number means 1.
    static func version(in database: Database, schema: String = "main") throws -> Int {
        guard try !database.columns(of: "meta", schema: schema).isEmpty else { return 0 }
        let sql = "SELECT value FROM \(schema).meta WHERE key = ?"
        return try database.first(sql, [MetaDAO.Key.downloadsVersion.rawValue]) { $0.int(0) } ?? 1
    }

    /// Creates the tables, or brings older ones up to date.
    func migrate(in database: Database) throws {
        let version = try Self.version(in: database)
        guard (0...migrations.latest).contains(version) else {
            throw DatabaseError(cause: .damaged, path: database.path)
        }
        try migrations.run(from: version, in: database)
        try MetaDAO(database: database).set(.downloadsVersion, to: String(migrations.latest))
    }

    /// Fills an empty database from the guide attached to it as `old`, and brings the copy up to date.
    ///
    /// - Parameter copiesFiles: When false, pictures, documents and tiles are read in place from the attached guide.
    func copyFromOld(into database: Database, copiesFiles: Bool) throws {
        let version = try Self.version(in: database, schema: "old")
        try migrations.run(from: 0, to: max(1, version), in: database)
        let isText = "(kind = 'feed' OR location IN (SELECT location FROM old.map_part WHERE zoom IS NULL))"
        for table in Self.names {
            try copyRows(of: table, where: table == "download" && !copiesFiles ? isText : "1", in: database)
        }
        try migrate(in: database)
        guard !copiesFiles else { return }
        // A temporary view hides the table of the same name (sqlite.org/lang_naming.html).
        try database.execute(
            """
            CREATE TEMP VIEW download AS SELECT location, kind, body FROM main.download
            UNION ALL SELECT location, kind, body FROM old.download WHERE NOT \(isText)
            """)
    }

    /// Copies by column name, so that a different order of columns, or an extra one, makes no difference.
    private func copyRows(of table: String, where condition: String, in database: Database) throws {
        let wanted = try database.columns(of: table, schema: "main")
        guard !wanted.isEmpty else { return }
        let columns = wanted.joined(separator: ", ")
        try database.execute(
            "INSERT INTO main.\(table)(\(columns)) SELECT \(columns) FROM old.\(table) WHERE \(condition)")
    }
}
