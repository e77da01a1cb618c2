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
        ])

    let database: Database

    func all() throws -> [SavedPlace] {
        try database.rows(Self.table.select + " ORDER BY id") { Self.table.read($0, into: SavedPlace()) }
    }

    /// As a new row, which is no favourite yet. Returns its id.
    func insert(_ place: SavedPlace) throws -> Int {
        var row = place
        row.id = 0
        row.isFavorite = false
        try Self.table.insert(row, in: database)
        return database.lastRowID
    }

    func update(_ place: SavedPlace) throws {
        try Self.table.update(place, id: place.id, in: database)
    }

    func setFavorite(_ isFavorite: Bool, id: Int) throws {
        try database.run("UPDATE saved_place SET is_favorite = ? WHERE id = ?", [isFavorite ? 1 : 0, id])
    }

    /// Forgets those that are no favourite, have no note and are in no plan.
    func removeUnused() throws {
        try database.run(
            """
            DELETE FROM saved_place
            WHERE NOT is_favorite AND id NOT IN (SELECT place FROM note UNION SELECT place FROM plan_visit)
            """)
    }
}
