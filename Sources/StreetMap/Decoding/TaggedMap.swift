/// A street map that is built from shapes with OpenStreetMap's tags. An untagged line is taken for a street.
package struct TaggedMap {
    package private(set) var features: [MapFeature] = []
    package private(set) var walkways: Walkways = Walkways()
    package let credit: String?

    package init(credit: String? = nil) {
        self.credit = credit
    }

    /// `tag` returns the shape's value for a key such as `highway`.
    package mutating func add(_ shape: VectorTile.Shape, parts: [Polyline], tag: (String) -> String?) {
        let kind = Self.kind(of: shape, tag: tag)
        if kind == .square || (shape == .lines && tag("waterway") == nil && tag("railway") == nil) {
            addWalkways(parts, isArea: kind == .square, tag: tag)
        }
        guard tag("tunnel") != "yes", let kind else { return }
        features += MapFeature.features(kind, name: tag("name"), parts: parts)
    }

    private mutating func addWalkways(_ parts: [Polyline], isArea: Bool, tag: (String) -> String?) {
        let highway = tag("highway") ?? "residential"
        let tags = WayTags(
            highway: highway, access: tag("access"), foot: tag("foot"), isStairs: highway == "steps",
            isTunnel: tag("tunnel") == "yes", isBridge: tag("bridge") == "yes", isIndoors: tag("indoor") == "yes",
            layer: tag("layer").flatMap { Int($0) }, floor: tag("level").flatMap { Int($0) })
        guard tags.isOpenToWalkers else { return }
        if isArea {
            let rings = parts.filter { $0.count >= 3 }.map { $0 + [$0[0]] }
            guard let outline = rings.first else { return }
            walkways.areas += [Walkways.Area(rings: rings, surface: tags.surface(of: outline), name: tag("name"))]
        } else {
            walkways.ways += parts.map { Walkways.Way($0, surface: tags.surface(of: $0)) }
            walkways.names += tag("name").map { name in parts.map { Walkways.NamedLine(name, along: $0) } } ?? []
        }
    }

    private static func kind(of shape: VectorTile.Shape, tag: (String) -> String?) -> MapFeature.Kind? {
        switch shape {
        case .points where tag("station") == "subway" || tag("railway") == "station": .metro
        case .points: tag("place").flatMap(MapFeature.Kind.init(place:))
        case .lines where tag("waterway") != nil: .river
        case .lines where tag("railway") == nil: MapFeature.Kind(highway: tag("highway") ?? "residential")
        case .polygons where tag("natural") == "water" || tag("waterway") != nil: .water
        case .polygons where tag("leisure") == "park" || tag("leisure") == "garden": .park
        case .polygons where tag("place") == "square" || tag("highway") == "pedestrian": .square
        default: nil
        }
    }

}
