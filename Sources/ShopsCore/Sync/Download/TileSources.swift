import Platform
import StreetMap

/// Chooses the tiles that a guide needs, the most useful first.
enum TilePlan {
    /// The radius mapped around each place, in metres. It is enough to walk from the nearest station.
    private static let surroundings = 600.0

    /// Returns the zooms of a service or file that a guide can use, or nil when there are none.
    static func zooms(_ lowest: Int?, _ highest: Int?) -> ClosedRange<Int>? {
        let low = lowest ?? 0
        let high = min(16, highest ?? 14)
        return 0 <= low && low <= high ? low...high : nil
    }

    /// Covers central Madrid and each place's surroundings at the closest zoom, plus two lower zooms for the overview.
    static func tiles(around positions: [Coordinate], zooms: ClosedRange<Int>) -> [TileID] {
        func clamped(_ zoom: Int) -> Int { max(zooms.lowerBound, min(zooms.upperBound, zoom)) }
        var tiles: [TileID] = []
        if positions.contains(where: Madrid.isNear), let central = MapRect(around: Madrid.central.map(MapPoint.init)) {
            tiles += TileID.covering(MapRect(around: Madrid.center, metres: 20_000), zoom: min(10, clamped(10)))
            tiles += TileID.covering(MapRect(around: Madrid.center, metres: 8_000), zoom: min(12, clamped(12)))
            tiles += TileID.covering(central, zoom: clamped(14))
        }
        let center = MapPoint(Madrid.center)
        let outlying = Set(
            positions.lazy.flatMap { TileID.covering(MapRect(around: $0, metres: surroundings), zoom: clamped(14)) })
        tiles += outlying.sorted().sorted {
            $0.bounds.center.distance(to: center) < $1.bounds.center.distance(to: center)
        }
        return tiles.uniqued().filter { zooms.contains($0.zoom) }
    }
}

/// What a TileJSON file says of a tile server.
struct TileService {
    let zooms: ClosedRange<Int>
    let attribution: String?
    private let template: String
    private let countsRowsFromSouth: Bool

    /// Fails when the bytes are not TileJSON, or the service has no usable zoom.
    init?(_ bytes: [UInt8]) {
        guard let text = Charset.utf8(from: bytes), let root = try? JSONParser.parse(text) else { return nil }
        guard let template = root["tiles"]?.items?.first?.text, template.contains("{z}") else {
            return nil
        }
        guard let zooms = TilePlan.zooms(root["minzoom"]?.int, root["maxzoom"]?.int) else { return nil }
        self.template = template
        self.zooms = zooms
        attribution = root["attribution"]?.text
        countsRowsFromSouth = root["scheme"]?.text == "tms"
    }

    func link(to tile: TileID) -> String {
        let numbers = ["z": tile.zoom, "x": tile.x, "y": countsRowsFromSouth ? tile.southernRow : tile.y]
        let pieces = template.split(omittingEmptySubsequences: false) { $0 == "{" || $0 == "}" }.map(String.init)
        return pieces.map { numbers[$0].map(String.init) ?? $0 }.joined()
    }
}

/// A file of vector tiles in the MBTiles format, which is a SQLite database.
struct MBTilesFile {
    let zooms: ClosedRange<Int>
    let count: Int
    private let database: Database

    /// Fails when the file has no usable tiles, or they are pictures instead of vectors.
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

    /// A tile over the size limit is cut to one byte more than the limit, so that it is still found too large.
    func body(of tile: TileID) throws -> [UInt8]? {
        try database.first(
            "SELECT substr(tile_data, 1, ?) FROM tiles WHERE zoom_level = ? AND tile_column = ? AND tile_row = ?",
            [Limits.tileBytes + 1, tile.zoom, tile.x, tile.southernRow]
        ) { $0.blob(0) }
    }
}

/// Keeps a sync's tiles within a number of bytes, though a tile's size is known only once it has come.
struct TileBudget {
    private(set) var leftOut = 0
    private var room: Int
    private var largest = 0
    /// The numbers of the requests under way.
    private var pending: Set<Int> = []

    init(bytes: Int) {
        room = bytes
    }

    /// Returns whether to request a tile. There must be room even if all those under way match the largest so far.
    mutating func start(_ number: Int) -> Bool {
        pending.insert(number)
        guard room <= 0 || pending.count * largest > room else { return true }
        pending.remove(number)
        leftOut += 1
        return false
    }

    /// Returns whether a downloaded tile fits the budget, and if so counts it.
    mutating func finish(_ number: Int, size: Int) -> Bool {
        pending.remove(number)
        guard size <= max(0, room) else {
            largest = max(largest, size)
            leftOut += 1
            return false
        }
        spend(size)
        return true
    }

    mutating func spend(_ size: Int) {
        room -= size
        largest = max(largest, size)
    }
}
