import Platform
import StreetMap

/// Chooses the tiles that a guide needs, the most useful first.
enum TilePlan {
    /// Enough to walk from the nearest station.
    private static let surroundings = 600.0

    /// The zooms of a service or file that are any use; nil when there are none.
    static func zooms(_ lowest: Int?, _ highest: Int?) -> ClosedRange<Int>? {
        let low = lowest ?? 0
        let high = min(16, highest ?? 14)
        return 0 <= low && low <= high ? low...high : nil
    }

    /// Central Madrid and the surroundings of each place at the closest zoom, and two lower zooms for the overview.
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

    /// Nil when the bytes are no such file, or it offers no zoom that is any use.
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

    /// Whether to ask for a tile: only if there is room should all those under way be as large as the largest so far.
    mutating func start(_ number: Int) -> Bool {
        pending.insert(number)
        guard room <= 0 || pending.count * largest > room else { return true }
        pending.remove(number)
        leftOut += 1
        return false
    }

    /// Whether to keep a tile that has come.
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
