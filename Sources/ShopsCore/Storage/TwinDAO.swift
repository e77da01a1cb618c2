import Platform

/// The records that were merged into another's place, whose ids and names still lead to it.
struct TwinDAO {
    let database: Database

    func insert(_ twin: Place, key: Int) throws {
        try database.run(
            "INSERT OR IGNORE INTO place_twin VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
            [
                twin.id, twin.feedID, twin.source, twin.name, twin.address, twin.coordinate?.latitude,
                twin.coordinate?.longitude, key,
            ])
        guard twin.seniority == .original else { return }
        try database.run("INSERT OR IGNORE INTO place_name VALUES (?, ?)", [twin.name.folded, key])
    }

    /// Those with this id in the guide or in their feeds: the key of the place, and the record as it was.
    func twins(id: String) throws -> [(key: Int, traits: PlaceTraits)] {
        let sql = "SELECT key, source, feed_id, name, address, latitude, longitude FROM place_twin"
        return try database.rows(sql + " WHERE id = ?1 OR feed_id = ?1", [id]) { row in
            let traits = PlaceTraits(
                source: row.text(1) ?? "", id: row.text(2) ?? "", name: row.text(3) ?? "", address: row.text(4),
                coordinate: row.coordinate(5), authors: nil)
            return (row.int(0), traits)
        }
    }
}
