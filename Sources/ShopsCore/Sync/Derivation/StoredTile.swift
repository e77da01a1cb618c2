import StreetMap

/// A vector tile as it was downloaded, usually gzipped.
struct StoredTile {
    let body: [UInt8]
    let id: TileID
    /// The unpacked tile, or nil when it cannot be unpacked.
    private let bytes: [UInt8]?

    init(body: [UInt8], id: TileID) {
        self.body = body
        self.id = id
        bytes = try? Gzip.unpacked(body, limit: Limits.tileBytes)
    }

    /// The features to draw, or nil when the tile is damaged.
    var features: [MapFeature]? {
        bytes.flatMap { try? OpenMapTiles.features(in: $0, at: id) }
    }

    var walkways: Walkways? {
        bytes.flatMap { try? Walkways(tile: $0, at: id) }
    }

    func points(within areas: [MapRect]) -> TilePoints? {
        bytes.flatMap { try? TilePoints($0, at: id, within: areas) }
    }

    var layerNames: [String] {
        bytes.flatMap { try? VectorTile($0).layers.map(\.name) } ?? []
    }
}
