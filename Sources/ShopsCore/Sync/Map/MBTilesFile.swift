import StreetMap

/// A file of vector tiles in the MBTiles format, which is a SQLite database.
struct MBTilesFile {
    let zooms: ClosedRange<Int>
    let count: Int
    private let database: Database

    /// Nil when it has no tiles, or they are pictures.
    init?(path: String) throws {
        database = try Database(path: path, access: .immutable)
        let range = try database.first("SELECT min(zoom_level), max(zoom_level), count(*) FROM tiles") {
            ($0.int(0), $0.int(1), $0.int(2))
        }
        guard let range, range.2 > 0, let zooms = TilePlan.zooms(range.0, range.1) else { return nil }
        self.zooms = zooms
        count = range.2
        guard ["pbf", "mvt"].contains(try metadata("format") ?? "pbf") else { return nil }
    }

    func metadata(_ name: String) throws -> String? {
        try database.first("SELECT value FROM metadata WHERE name = ?", [name]) { $0.text(0) }
    }

    func allTiles() throws -> [TileID] {
        try database.rows("SELECT zoom_level, tile_column, tile_row FROM tiles") { row in
            TileID(zoom: row.int(0), x: row.int(1), y: row.int(2)).flatMap {
                TileID(zoom: $0.zoom, x: $0.x, y: $0.southernRow)
            }
        }
    }

    /// Of a tile over the limit, just enough for it to be found too large.
    func body(of tile: TileID) throws -> [UInt8]? {
        try database.first(
            "SELECT substr(tile_data, 1, ?) FROM tiles WHERE zoom_level = ? AND tile_column = ? AND tile_row = ?",
            [Limits.tileBytes + 1, tile.zoom, tile.x, tile.southernRow]
        ) { $0.blob(0) }
    }
}
