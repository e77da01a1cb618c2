import FoundationEssentials

/// A street map in GeoJSON, whose features carry OpenStreetMap's tags. An untagged line is taken for a street.
package struct GeoJSONMap {
    package let features: [MapFeature]
    /// The collection's `attribution`.
    package let credit: String?

    package init(_ bytes: [UInt8]) throws(MalformedMap) {
        guard let collection = try? JSONDecoder().decode(Collection.self, from: Data(bytes)) else {
            throw MalformedMap()
        }
        features = collection.features.flatMap(\.features)
        credit = collection.attribution
    }

    private struct Collection: Decodable {
        let features: [Feature]
        let attribution: String?
    }

    private enum Key: String, CodingKey {
        case geometry, properties, type, coordinates
        case name, highway, tunnel, leisure, natural, waterway, place, railway, station
    }

    /// Yields nothing when its geometry is bad, so that one feature never costs the others.
    private struct Feature: Decodable {
        var features: [MapFeature] = []

        init(from decoder: any Decoder) {
            guard let feature = try? decoder.container(keyedBy: Key.self),
                let (shape, parts) = try? Self.geometry(feature.nestedContainer(keyedBy: Key.self, forKey: .geometry))
            else { return }
            let properties = try? feature.nestedContainer(keyedBy: Key.self, forKey: .properties)
            func tag(_ key: Key) -> String? { try? properties?.decodeIfPresent(String.self, forKey: key) }
            guard tag(.tunnel) != "yes", let kind = Self.kind(of: shape, tag: tag) else { return }
            features = MapFeature.features(kind, name: tag(.name), parts: parts)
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
