import FoundationEssentials

/// A street map in GeoJSON, whose features carry OpenStreetMap's tags. An untagged line is taken for a street.
package struct GeoJSONMap {
    package let features: [MapFeature]
    package let walkways: Walkways
    /// The collection's `attribution`.
    package let credit: String?

    package init(_ bytes: [UInt8]) throws(MalformedMap) {
        guard let collection = try? JSONDecoder().decode(Collection.self, from: Data(bytes)) else {
            throw MalformedMap()
        }
        features = collection.features.flatMap(\.features)
        walkways = collection.features.reduce(into: Walkways()) { $0.add($1.walkways) }
        credit = collection.attribution
    }

    private struct Collection: Decodable {
        let features: [Feature]
        let attribution: String?
    }

    private enum Key: String, CodingKey {
        case geometry, properties, type, coordinates
        case name, highway, tunnel, leisure, natural, waterway, place, railway, station
        case access, foot, bridge, layer, level, indoor
    }

    /// Yields nothing when its geometry is bad, so that one feature never costs the others.
    private struct Feature: Decodable {
        var features: [MapFeature] = []
        var walkways = Walkways()

        init(from decoder: any Decoder) {
            guard let feature = try? decoder.container(keyedBy: Key.self),
                let (shape, parts) = try? Self.geometry(feature.nestedContainer(keyedBy: Key.self, forKey: .geometry))
            else { return }
            let properties = try? feature.nestedContainer(keyedBy: Key.self, forKey: .properties)
            func tag(_ key: Key) -> String? { try? properties?.decodeIfPresent(String.self, forKey: key) }
            let kind = Self.kind(of: shape, tag: tag)
            if kind == .square || (shape == .lines && tag(.waterway) == nil && tag(.railway) == nil) {
                addWalkways(parts, isArea: kind == .square, tag: tag)
            }
            guard tag(.tunnel) != "yes", let kind else { return }
            features = MapFeature.features(kind, name: tag(.name), parts: parts)
        }

        private mutating func addWalkways(_ parts: [Polyline], isArea: Bool, tag: (Key) -> String?) {
            let highway = tag(.highway) ?? "residential"
            let tags = WayTags(
                highway: highway, access: tag(.access), foot: tag(.foot), isStairs: highway == "steps",
                isTunnel: tag(.tunnel) == "yes", isBridge: tag(.bridge) == "yes", isIndoors: tag(.indoor) == "yes",
                layer: tag(.layer).flatMap { Int($0) }, floor: tag(.level).flatMap { Int($0) })
            guard tags.isOpenToWalkers else { return }
            if isArea {
                let rings = parts.filter { $0.count >= 3 }.map { $0 + [$0[0]] }
                guard let outline = rings.first else { return }
                walkways.areas = [Walkways.Area(rings: rings, surface: tags.surface(of: outline), name: tag(.name))]
            } else {
                walkways.ways = parts.map { Walkways.Way($0, surface: tags.surface(of: $0)) }
                walkways.names = tag(.name).map { name in parts.map { Walkways.NamedLine(name, along: $0) } } ?? []
            }
        }

        private static func kind(of shape: VectorTile.Shape, tag: (Key) -> String?) -> MapFeature.Kind? {
            switch shape {
            case .points where tag(.station) == "subway" || tag(.railway) == "station": .metro
            case .points: tag(.place).flatMap(MapFeature.Kind.init(place:))
            case .lines where tag(.waterway) != nil: .river
            case .lines where tag(.railway) == nil: MapFeature.Kind(highway: tag(.highway) ?? "residential")
            case .polygons where tag(.natural) == "water" || tag(.waterway) != nil: .water
            case .polygons where tag(.leisure) == "park" || tag(.leisure) == "garden": .park
            case .polygons where tag(.place) == "square" || tag(.highway) == "pedestrian": .square
            default: nil
            }
        }

        private static func geometry(_ geometry: KeyedDecodingContainer<Key>) throws -> (VectorTile.Shape, [Polyline]) {
            func positions<Nested: Decodable>() throws -> Nested {
                try geometry.decode(Nested.self, forKey: .coordinates)
            }
            let (shape, parts): (VectorTile.Shape, [[[Double]]]) =
                switch try geometry.decode(String.self, forKey: .type) {
                case "Point": (.points, [[try positions()]])
                case "MultiPoint": (.points, (try positions() as [[Double]]).map { [$0] })
                case "LineString": (.lines, [try positions()])
                case "MultiLineString": (.lines, try positions())
                case "Polygon": (.polygons, try positions())
                case "MultiPolygon": (.polygons, (try positions() as [[[[Double]]]]).flatMap { $0 })
                default: throw MalformedMap()
                }
            return (shape, try parts.map { try $0.map(point) })
        }

        private static func point(_ position: [Double]) throws -> MapPoint {
            guard position.count >= 2, let coordinate = Coordinate(latitude: position[1], longitude: position[0]) else {
                throw MalformedMap()
            }
            return MapPoint(coordinate)
        }
    }
}
