/// Picks what a walker needs out of a tile in the OpenMapTiles schema.
package enum OpenMapTiles {
    /// The layer that identifies this schema. The `water` layer would not do, since other schemas have one too.
    package static let streetLayer: String = "transportation"
    static let nameLayer = "transportation_name"

    private static let layers: Set<String> = [streetLayer, nameLayer, "landcover", "water", "waterway", "poi", "place"]

    /// Several times as many points as the densest real tile has in the layers that are read.
    private static let mostPoints = 300_000
    /// How far a name's line may lie from its street, as a share of the tile's width.
    private static let nameTolerance = 1.0 / 400

    private struct Tags {
        var type = ""
        var subtype = ""
        var name: String?
        var isHidden = false
        var isRamp = false
    }

    /// Returns the features of an uncompressed tile, placed on the world map. They may reach a little beyond the tile.
    package static func features(in bytes: [UInt8], at id: TileID) throws(MalformedMap) -> [MapFeature] {
        var features: [MapFeature] = []
        var points = 0
        var names = StreetGrid(side: id.bounds.width / 48)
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
                    let near = id.bounds.expanded(by: id.bounds.width * nameTolerance)
                    for line in parts.flatMap({ $0.clipped(to: near) }) { names.add(name, along: line) }
                }
            }
        }
        return features.flatMap { $0.kind.isStreet ? pieces(of: $0, namedBy: names, in: id.bounds) : [$0] }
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

    /// Returns the part of a street that is in a tile, cut wherever its name changes. OpenMapTiles keeps streets and
    /// names in separate layers, whose lines coincide but are cut differently.
    private static func pieces(of street: MapFeature, namedBy names: StreetGrid, in bounds: MapRect) -> [MapFeature] {
        var pieces: [MapFeature] = []
        for line in street.parts.flatMap({ $0.clipped(to: bounds) }) {
            let found = line.segments.map {
                names.name(along: $0, reach: bounds.width * nameTolerance, leastCosine: 0.8)
            }
            var first = 0
            for last in 1..<line.count where last == found.count || found[last] != found[first] {
                pieces.append(
                    MapFeature(kind: street.kind, name: found[first] ?? street.name, parts: [Array(line[first...last])])
                )
                first = last
            }
        }
        return pieces
    }
}
