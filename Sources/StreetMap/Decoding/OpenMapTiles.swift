/// Picks what a walker needs out of a tile in the OpenMapTiles schema.
package enum OpenMapTiles {
    /// The layer by which this schema is told from others, some of which share its `water`.
    package static let streetLayer: String = "transportation"
    static let nameLayer = "transportation_name"

    private static let layers: Set<String> = [streetLayer, nameLayer, "landcover", "water", "waterway", "poi", "place"]

    /// Several times what the densest real tile has, in the layers that are read.
    private static let mostPoints = 300_000

    private struct Tags {
        var type = ""
        var subtype = ""
        var name: String?
        var isHidden = false
        var isRamp = false
    }

    /// The features of an uncompressed tile on the world map. They may reach a little beyond the tile.
    package static func features(in bytes: [UInt8], at id: TileID) throws(MalformedMap) -> [MapFeature] {
        var features: [MapFeature] = []
        var points = 0
        var names = StreetNameIndex(bounds: id.bounds)
        for layer in try VectorTile(bytes, only: layers).layers {
            for feature in layer.features {
                let tags = try tags(of: feature, in: layer)
                let isName = layer.name == nameLayer && feature.shape == .lines
                let kind = kind(layer: layer.name, shape: feature.shape, tags: tags)
                guard !tags.isHidden, isName || kind != nil else { continue }
                let parts = try layer.geometry(of: feature, in: id)
                points += parts.reduce(0) { $0 + $1.count }
                guard points <= mostPoints else { throw MalformedMap() }
                if let kind {
                    features += MapFeature.features(kind, name: tags.name, parts: parts)
                } else if let name = tags.name {
                    names.add(name, along: parts)
                }
            }
        }
        return features.flatMap { $0.kind.isStreet ? names.naming($0) : [$0] }
    }

    private static func tags(of feature: VectorTile.Feature, in layer: VectorTile.Layer) throws(MalformedMap) -> Tags {
        var tags = Tags()
        try layer.forEachTag(of: feature) { key, value in
            switch (key, value) {
            case ("class", .text(let text)): tags.type = text
            case ("subclass", .text(let text)): tags.subtype = text
            case ("name", .text(let text)): tags.name = text
            case ("brunnel", .text("tunnel")), ("indoor", .number(1)): tags.isHidden = true
            case ("ramp", .number(1)): tags.isRamp = true
            default: break
            }
        }
        return tags
    }

    private static func kind(layer: String, shape: VectorTile.Shape, tags: Tags) -> MapFeature.Kind? {
        switch (layer, shape, tags.type, tags.subtype) {
        case ("transportation", .lines, "path", "pedestrian"): .pedestrian
        case ("transportation", .lines, "path", "platform"), ("transportation", .lines, "path", "corridor"): nil
        case ("transportation", .lines, _, _):
            MapFeature.Kind(highway: tags.type).map { tags.isRamp && $0 != .path ? .lane : $0 }
        case ("transportation", .polygons, "path", "pedestrian"): .square
        case ("landcover", .polygons, "wood", _): .park
        case ("landcover", .polygons, "grass", let subtype):
            ["park", "garden", "recreation_ground", "golf_course"].contains(subtype) ? .park : nil
        case ("water", .polygons, let type, _): type == "swimming_pool" ? nil : .water
        case ("waterway", .lines, "river", _), ("waterway", .lines, "canal", _): .river
        case ("poi", .points, "railway", "subway"): .metro
        case ("poi", .points, "park", "park"), ("poi", .points, "garden", _): .parkName
        case ("place", .points, let type, _): MapFeature.Kind(place: type)
        default: nil
        }
    }
}
