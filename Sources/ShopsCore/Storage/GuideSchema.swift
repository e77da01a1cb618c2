/// The derived tables of `guide.sqlite`. `docs/development/storage.md` describes them.
enum GuideSchema {
    /// `MADS` in ASCII.
    static let applicationID = 0x4D41_4453
    /// Raise this whenever a table, or the code that fills a derived one, changes. Older guides are then rebuilt.
    static let version = 16

    /// Conditions on a row of `place`. SQLite uses a partial index only for a query that repeats its condition.
    static let isMapPoint = "lists = \(PlaceList.everyday.traits.bit)"
    static let isDescribed = "lists != \(PlaceList.everyday.traits.bit)"

    /// The tables that a guide shares with `OwnIndex`, the index of the user's own places.
    static let placeTables = """
        CREATE TABLE fact(key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
        CREATE TABLE list(name TEXT PRIMARY KEY, title TEXT, count INTEGER NOT NULL) WITHOUT ROWID;
        CREATE TABLE category(
            key TEXT PRIMARY KEY, spanish TEXT, english TEXT, terms TEXT, count INTEGER, lists INTEGER) WITHOUT ROWID;
        CREATE TABLE place(
            key INTEGER PRIMARY KEY, id TEXT NOT NULL, feed_id TEXT, source TEXT NOT NULL, lists INTEGER NOT NULL,
            name TEXT NOT NULL, english_name TEXT, address TEXT, latitude REAL, longitude REAL, categories TEXT,
            venue TEXT, schedule BLOB, dates BLOB, is_highlight INTEGER, is_closed_down INTEGER,
            is_position_doubtful INTEGER, english_rank INTEGER NOT NULL);
        CREATE TABLE place_twin(
            id TEXT PRIMARY KEY, feed_id TEXT, source TEXT, name TEXT, address TEXT, latitude REAL, longitude REAL,
            key INTEGER) WITHOUT ROWID;
        CREATE TABLE place_details(
            key INTEGER PRIMARY KEY, description_es TEXT, description_en TEXT, hours_es TEXT, hours_en TEXT,
            price_es TEXT, price_en TEXT, phone TEXT, email TEXT, website TEXT, credit TEXT, authors TEXT,
            keywords TEXT, logo TEXT, pictures TEXT, document TEXT, source_notes TEXT, labelled TEXT,
            corrections TEXT);
        CREATE TABLE place_name(folded TEXT, key INTEGER, PRIMARY KEY(folded, key)) WITHOUT ROWID;
        CREATE TABLE search_term(term TEXT PRIMARY KEY, postings BLOB NOT NULL) WITHOUT ROWID;
        CREATE TABLE vocabulary(length INTEGER PRIMARY KEY, words BLOB NOT NULL);
        """

    static let derived = """
        \(placeTables)
        CREATE TABLE place_goods(key INTEGER PRIMARY KEY, concepts BLOB NOT NULL);
        CREATE TABLE concept(
            id INTEGER PRIMARY KEY, role TEXT, english TEXT, spanish TEXT, is_vague INTEGER, broader BLOB,
            sellers BLOB, likely_sellers BLOB, department TEXT, audience INTEGER, closest INTEGER);
        CREATE TABLE phrase(first TEXT, language TEXT, phrases TEXT, PRIMARY KEY(first, language)) WITHOUT ROWID;
        CREATE TABLE real_word(length INTEGER PRIMARY KEY, words BLOB NOT NULL);
        CREATE TABLE map_feature(id INTEGER PRIMARY KEY, kind INTEGER, min_zoom REAL, name TEXT, geometry BLOB);
        CREATE VIRTUAL TABLE map_index USING rtree_i32(id, west, east, north, south, from_level, to_level);
        CREATE TABLE map_name(key TEXT, kind INTEGER, name TEXT, latitude REAL, longitude REAL, weight REAL);
        CREATE TABLE walk_cell(id INTEGER PRIMARY KEY, nodes BLOB NOT NULL, edges BLOB NOT NULL);
        CREATE TABLE walk_name(id INTEGER PRIMARY KEY, name TEXT NOT NULL);
        CREATE TABLE metro_station(key TEXT, name TEXT, latitude REAL, longitude REAL, lines TEXT, is_step_free INTEGER);
        CREATE TABLE street_door(key TEXT, name TEXT, doors BLOB NOT NULL, PRIMARY KEY(key, name)) WITHOUT ROWID;
        """

    /// Indexes are created once the rows are in, which is quicker than updating them for each row.
    static let placeIndexes = """
        CREATE UNIQUE INDEX place_id ON place(id);
        CREATE INDEX place_feed_id ON place(feed_id) WHERE feed_id IS NOT NULL;
        CREATE INDEX place_described ON place(key, lists) WHERE \(isDescribed);
        CREATE INDEX place_described_english ON place(english_rank, lists) WHERE \(isDescribed);
        CREATE INDEX place_map_point_english ON place(english_rank) WHERE \(isMapPoint);
        CREATE INDEX place_position ON place(latitude, longitude, lists);
        CREATE INDEX place_twin_feed_id ON place_twin(feed_id);
        """

    static let indexes = """
        \(placeIndexes)
        CREATE INDEX map_name_key ON map_name(key);
        CREATE INDEX map_name_position ON map_name(kind, latitude);
        """

    /// Drops every table but the download tables, whichever release made the file.
    static func dropDerived(in database: Database) throws {
        // Dropping a virtual table drops its shadow tables too, so virtual tables (whose root page is 0) go first.
        let tables = try database.rows(
            "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%' ORDER BY rootpage"
        ) { $0.text(0) }
        for table in tables where !DownloadTables.names.contains(table) {
            try database.execute("DROP TABLE IF EXISTS \"\(table.filter { $0 != "\"" })\"")
        }
    }
}
