import CZlib
import StreetMap

/// The files that a guide was made from, by location. A row with no body is a file that could not be downloaded.
struct DownloadDAO {
    enum Kind: String {
        case feed, picture, document, map
    }

    /// One file of the map: a vector tile, or a GeoJSON file when `tile` is nil.
    struct MapPart: Equatable {
        let location: String
        let tile: TileID?
    }

    private static let feedTable = RecordTable<FeedOrigin>(
        "feed",
        columns: [
            .init("location", write: { $0.location }, read: { $0.location = $1.text }),
            .init("source", write: { $0.source }, read: { $0.source = $1.text }),
            .init("list", write: { $0.list.rawValue }, read: { $0.list = PlaceList(rawValue: $1.text) ?? .shops }),
            .init("is_kept", write: { $0.isKept ? 1 : 0 }, read: { $0.isKept = $1.int != 0 }),
        ])

    private static let ledgerTable = RecordTable<IDLedger.Item>(
        "made_up_id",
        columns: [
            .init("fingerprint", write: { $0.fingerprint }, read: { $0.fingerprint = $1.text }),
            .init("id", write: { $0.id }, read: { $0.id = $1.text }),
            .init("name", write: { $0.name }, read: { $0.name = $1.text }),
            .init("address", write: { $0.address }, read: { $0.address = $1.optionalText }),
            .init("latitude", write: { $0.coordinate?.latitude }, read: { $0.coordinate = $1.coordinate }),
            .init("longitude", write: { $0.coordinate?.longitude }),
            .init("authors", write: { $0.authors }, read: { $0.authors = $1.optionalText }),
        ])

    let database: Database

    /// Returns a checksum of the feeds and the map.
    func checksum() throws -> UInt {
        var sum: UInt = 0
        try database.scan("SELECT body FROM download WHERE kind IN (?, ?)", [Kind.feed.rawValue, Kind.map.rawValue]) {
            let body: [UInt8] = $0.blob(0) ?? []
            // The rows are in the order in which they arrived, which varies. A sum does not depend on the order.
            sum &+= crc32(0, body, UInt32(clamping: body.count))
            return true
        }
        return sum
    }

    func body(at location: String) throws -> [UInt8]? {
        try database.first("SELECT body FROM download WHERE location = ?", [location]) { $0.blob(0) }
    }

    /// Returns a file's size, `.some(nil)` for a file recorded as missing, or nil for an unknown location.
    func size(at location: String) throws -> Int?? {
        try database.first("SELECT length(body) FROM download WHERE location = ?", [location]) {
            .some($0.optionalInt(0))
        }
    }

    func store(_ body: [UInt8]?, at location: String, kind: Kind) throws {
        try database.run(
            "INSERT OR REPLACE INTO download(location, kind, body) VALUES (?, ?, ?)", [location, kind.rawValue, body])
    }

    func tally(of kind: Kind) throws -> FileTally {
        func count(missing: Int) throws -> Int {
            try database.number(
                "SELECT count(*) FROM download WHERE kind = ? AND (body IS NULL) = ?", [kind.rawValue, missing])
        }
        return FileTally(saved: try count(missing: 0), missing: try count(missing: 1))
    }

    func isEmpty() throws -> Bool {
        try database.number("SELECT 1 FROM download LIMIT 1") == 0
    }

    func remove(kind: Kind) throws {
        try database.run("DELETE FROM download WHERE kind = ?", [kind.rawValue])
    }

    func removeAll(except wanted: Set<String>) throws {
        for location in try database.rows("SELECT location FROM download", [], { $0.text(0) })
        where !wanted.contains(location) {
            try database.run("DELETE FROM download WHERE location = ?", [location])
        }
    }

    func missingLocations() throws -> [String] {
        try database.rows("SELECT location FROM download WHERE body IS NULL") { $0.text(0) }
    }

    func feeds() throws -> [FeedOrigin] {
        try database.rows(Self.feedTable.select + " ORDER BY rowid") {
            Self.feedTable.read($0, into: FeedOrigin(source: "", location: "", list: .shops))
        }
    }

    /// Returns the sources of the feeds, with `auto` resolved to the one it chose. This works on any release's guide.
    func sources() throws -> [Source] {
        try database.rows("SELECT source FROM feed ORDER BY rowid") { $0.text(0) }.uniqued().map(Source.init)
    }

    func setFeeds(_ origins: [FeedOrigin]) throws {
        try database.run("DELETE FROM feed")
        for origin in origins {
            try Self.feedTable.insert(origin, in: database)
        }
    }

    /// Returns the parts of the map, the closest zoom first.
    func mapParts() throws -> [MapPart] {
        try database.rows("SELECT location, zoom, x, y FROM map_part ORDER BY zoom DESC, x, y") { row in
            MapPart(
                location: row.text(0) ?? "",
                tile: row.optionalInt(1).flatMap { TileID(zoom: $0, x: row.int(2), y: row.int(3)) })
        }
    }

    func setMapParts(_ parts: [MapPart]) throws {
        try database.run("DELETE FROM map_part")
        for part in parts {
            try database.run(
                "INSERT INTO map_part(location, zoom, x, y) VALUES (?, ?, ?, ?)",
                [part.location, part.tile?.zoom, part.tile?.x, part.tile?.y])
        }
    }

    /// The made-up ids are kept with the downloads, since the feeds alone do not say which ids earlier guides gave.
    func ledger() throws -> IDLedger {
        IDLedger(items: try database.rows(Self.ledgerTable.select) { Self.ledgerTable.read($0, into: IDLedger.Item()) })
    }

    func setLedger(_ ledger: IDLedger) throws {
        try database.run("DELETE FROM made_up_id")
        for item in ledger.items {
            try Self.ledgerTable.insert(item, in: database)
        }
    }
}
