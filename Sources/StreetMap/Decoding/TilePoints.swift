/// The points of interest and house numbers of a tile in the OpenMapTiles schema.
package struct TilePoints {
    package struct Interest: Equatable, Sendable {
        /// The schema's `class` and `subclass`.
        package var type: String = ""
        package var subtype: String = ""
        package var name: String?
        /// In OpenFreeMap's tiles, this id is derived from the id of the OpenStreetMap element.
        package var featureID: UInt64?
        package let tile: TileID
        package let point: MapPoint
    }

    package struct HouseNumber: Equatable, Sendable {
        /// The number as it is written: `34`, `22-24`, `13 Bis`.
        package let text: String
        package let point: MapPoint
    }

    /// Several times as many points as the densest real tile has.
    private static let most = 100_000

    package private(set) var interests: [Interest] = []
    package private(set) var houseNumbers: [HouseNumber] = []

    /// Reads the points of an uncompressed tile that lie in `areas`. Points elsewhere are left out because a tile
    /// repeats its neighbours' points in its margin.
    package init(_ bytes: [UInt8], at id: TileID, within areas: [MapRect]) throws(MalformedMap) {
        for layer in try VectorTile(bytes, only: ["poi", "housenumber"]).layers {
            for feature in layer.features where feature.shape == .points {
                // A tile merges equal house numbers into one feature with many points.
                for point in try layer.geometry(of: feature, in: id).joined()
                where areas.contains(where: { $0.contains(point) }) {
                    try add(feature, of: layer, at: point, in: id)
                    guard interests.count + houseNumbers.count <= Self.most else { throw MalformedMap() }
                }
            }
        }
    }

    private mutating func add(
        _ feature: VectorTile.Feature, of layer: VectorTile.Layer, at point: MapPoint, in tile: TileID
    ) throws(MalformedMap) {
        var interest = Interest(featureID: feature.id == 0 ? nil : feature.id, tile: tile, point: point)
        var number: String?
        try layer.forEachTag(of: feature) { key, value in
            switch (key, value) {
            case ("class", .text(let text)): interest.type = text
            case ("subclass", .text(let text)): interest.subtype = text
            case ("name", .text(let text)): interest.name = text
            case ("housenumber", .text(let text)): number = text
            case ("housenumber", .number(let value)): number = Int(exactly: value).map(String.init)
            default: break
            }
        }
        if layer.name == "poi" {
            interests.append(interest)
        } else if let number {
            houseNumbers.append(HouseNumber(text: number, point: point))
        }
    }
}
