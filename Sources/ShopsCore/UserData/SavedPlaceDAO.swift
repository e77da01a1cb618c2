struct SavedPlaceDAO {
    private static let table = RecordTable<SavedPlace>(
        "saved_place",
        columns: [
            .init("id", write: { $0.id == 0 ? nil : $0.id as Int? }, read: { $0.id = $1.int }),
            .init("source", write: { $0.source }, read: { $0.source = $1.text }),
            .init("feed_id", write: { $0.feedID }, read: { $0.feedID = $1.text }),
            .init("name", write: { $0.name }, read: { $0.name = CleanText.line($1.text) }),
            .init("address", write: { $0.address }, read: { $0.address = $1.optionalText.map(CleanText.line) }),
            .init("latitude", write: { $0.coordinate?.latitude }, read: { $0.coordinate = $1.coordinate }),
            .init("longitude", write: { $0.coordinate?.longitude }),
            .init("authors", write: { $0.authors }, read: { $0.authors = $1.optionalText }),
            .init("is_favorite", write: { $0.isFavorite ? 1 : 0 }, read: { $0.isFavorite = $1.int != 0 }),
            .init("is_own", write: { $0.isOwn ? 1 : 0 }, read: { $0.isOwn = $1.int != 0 }),
        ])

    let database: Database

    private static func read(_ row: SQLRow) -> SavedPlace { table.read(row, into: SavedPlace()) }

    func all() throws -> [SavedPlace] {
        try database.rows(Self.table.select + " ORDER BY id", [], Self.read)
    }

    func place(id: Int) throws -> SavedPlace? {
        try database.first(Self.table.select + " WHERE id = ?", [id], Self.read)
    }

    /// Returns the favourites, and the places with a note that the user wrote.
    func starredOrAnnotated() throws -> [SavedPlace] {
        let sql = """
            \(Self.table.select) INDEXED BY saved_place_favorite WHERE is_favorite
            UNION \(Self.table.select)
            WHERE id IN (SELECT place FROM note INDEXED BY note_written WHERE NOT is_imported)
            ORDER BY id
            """
        return try database.rows(sql, [], Self.read)
    }

    /// The rows of own places that were removed, by the id that each had.
    func formerlyOwn() throws -> [String: Int] {
        let sql = "SELECT feed_id, id FROM saved_place WHERE NOT is_own AND source = ? ORDER BY id"
        let rows = try database.rows(sql, [Place.ownSource]) { ($0.text(0) ?? "", $0.int(1)) }
        return Dictionary(rows, uniquingKeysWith: { first, _ in first })
    }

    /// Returns the id of the row that matches a place of the guide exactly, adding a row if there is none. Returns nil
    /// if the guide has no such key.
    func id(ofPlaceAt key: Int, in guide: Guide) throws -> Int? {
        guard let place = try guide.placeDAO.place(key: key) else { return nil }
        let wanted = SavedPlace().describing(place, authors: try guide.placeDAO.authors(key: key))
        let sql = Self.table.select + " WHERE NOT is_own AND feed_id = ? ORDER BY id"
        let known = try database.rows(sql, [wanted.feedID], Self.read)
        return try known.first { $0.traits == wanted.traits }?.id ?? insert(wanted)
    }

    /// Updates a row and marks it as one of the user's own places. A favourite stays a favourite.
    func describeAsOwn(_ place: SavedPlace) throws {
        try database.run(
            "UPDATE saved_place SET name = ?, address = ?, latitude = ?, longitude = ?, is_own = 1 WHERE id = ?",
            [place.name, place.address, place.coordinate?.latitude, place.coordinate?.longitude, place.id])
    }

    /// Passes a row's star, and its part in any plan, to another row.
    func handOver(id: Int, to heir: Int) throws {
        try database.run(
            """
            UPDATE saved_place SET is_favorite = 1
            WHERE id = ?2 AND (SELECT is_favorite FROM saved_place WHERE id = ?1)
            """,
            [id, heir])
        try database.run("UPDATE plan_visit SET place = ?2 WHERE place = ?1", [id, heir])
        try database.run("UPDATE plan_end SET place = ?2 WHERE place = ?1", [id, heir])
        try database.run("UPDATE plan_mark SET place = ?2 WHERE place = ?1", [id, heir])
    }

    func disown(id: Int) throws {
        try database.run("UPDATE saved_place SET is_own = 0, is_favorite = 0 WHERE id = ?", [id])
    }

    /// Inserts a new row, which is neither a favourite nor an own place, and returns its id.
    func insert(_ place: SavedPlace) throws -> Int {
        var row = place
        row.id = 0
        row.isFavorite = false
        row.isOwn = false
        try Self.table.insert(row, in: database)
        return database.lastRowID
    }

    func update(_ place: SavedPlace) throws {
        try Self.table.update(place, id: place.id, in: database)
    }

    func setFavorite(_ isFavorite: Bool, id: Int) throws {
        try database.run("UPDATE saved_place SET is_favorite = ? WHERE id = ?", [isFavorite ? 1 : 0, id])
    }

    /// Deletes the rows that are not own places or favourites, have no note, and are in no plan.
    func removeUnused() throws {
        try database.run(
            """
            DELETE FROM saved_place INDEXED BY saved_place_feed_id WHERE NOT is_own AND NOT is_favorite
            AND NOT EXISTS (SELECT 1 FROM plan_visit WHERE place = saved_place.id)
            AND NOT EXISTS (SELECT 1 FROM plan_end WHERE place = saved_place.id)
            AND NOT EXISTS (SELECT 1 FROM plan_mark WHERE place = saved_place.id)
            AND NOT EXISTS (SELECT 1 FROM note WHERE place = saved_place.id)
            """)
    }
}

/// What the user's data remembers of a place, so that it can find it again in any guide, or name it when it is gone.
struct SavedPlace: Equatable {
    static let idPrefix = "saved/"

    /// The id of the row, or 0 until it is stored.
    var id = 0
    var source = ""
    var feedID = ""
    var name = ""
    var address: String?
    var coordinate: Coordinate?
    var authors: String?
    var isFavorite = false
    /// Whether this is one of the user's own places, which need not be looked for in the guide.
    var isOwn = false

    var traits: PlaceTraits {
        PlaceTraits(source: source, id: feedID, name: name, address: address, coordinate: coordinate, authors: authors)
    }

    /// Stands in for a place that has left the guide.
    var gonePlace: Place {
        var place = Place(id: "\(Self.idPrefix)\(id)", source: source, lists: [], name: name)
        place.key = -max(1, id)
        place.feedID = feedID
        place.address = address
        place.coordinate = coordinate
        return place
    }

    /// Returns this row with the current name, address and other traits of a place.
    func describing(_ place: Place, authors: String?) -> SavedPlace {
        SavedPlace(
            id: id, source: place.source, feedID: place.feedID, name: place.name, address: place.address,
            coordinate: place.coordinate, authors: authors, isFavorite: isFavorite)
    }
}
