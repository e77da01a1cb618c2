import StreetMap

/// Reads a street map from GeoJSON.
extension TaggedMap {
    /// Fails when the text is not a feature collection. A map is limited by its size, not by its number of values.
    package init?(geoJSON text: [UInt8]) {
        guard let root = try? JSONParser.parse(text, mostValues: .max) else { return nil }
        self.init(root)
    }

    /// A feature with a bad geometry is left out.
    init?(_ root: JSON) {
        guard let items = root["features"]?.items else { return nil }
        self.init(credit: root["attribution"]?.text)
        for feature in items {
            guard let (shape, parts) = feature["geometry"].flatMap(Self.geometry) else { continue }
            add(shape, parts: parts) { feature["properties"]?[$0]?.text }
        }
    }

    private static func geometry(_ geometry: JSON) -> (VectorTile.Shape, [Polyline])? {
        guard let coordinates = geometry["coordinates"], let items = coordinates.items else { return nil }
        let shape: VectorTile.Shape
        let paths: [JSON]
        switch geometry["type"]?.text {
        case "Point": (shape, paths) = (.points, [.array([coordinates])])
        case "MultiPoint": (shape, paths) = (.points, items.map { .array([$0]) })
        case "LineString": (shape, paths) = (.lines, [coordinates])
        case "MultiLineString": (shape, paths) = (.lines, items)
        case "Polygon": (shape, paths) = (.polygons, items)
        case "MultiPolygon": (shape, paths) = (.polygons, items.flatMap { $0.items ?? [] })
        default: return nil
        }
        let parts = paths.map { ($0.items ?? []).compactMap(point) }
        return zip(parts, paths).allSatisfy { $0.count == $1.items?.count } ? (shape, parts) : nil
    }

    private static func point(_ position: JSON) -> MapPoint? {
        guard let items = position.items, items.count >= 2 else { return nil }
        guard let longitude = items[0].double, let latitude = items[1].double else { return nil }
        return Coordinate(latitude: latitude, longitude: longitude).map(MapPoint.init)
    }
}
