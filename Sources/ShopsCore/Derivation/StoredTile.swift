import StreetMap

/// A vector tile as it was downloaded, usually gzipped.
struct StoredTile {
    let body: [UInt8]
    let id: TileID

    /// Nil when it is damaged.
    var features: [MapFeature]? {
        try? OpenMapTiles.features(in: Gzip.unpacked(body, limit: Limits.tileBytes), at: id)
    }

    func points(within areas: [MapRect]) -> TilePoints? {
        try? TilePoints(Gzip.unpacked(body, limit: Limits.tileBytes), at: id, within: areas)
    }

    var layerNames: [String] {
        (try? VectorTile(Gzip.unpacked(body, limit: Limits.tileBytes)).layers.map(\.name)) ?? []
    }
}
