import Routing
import StreetMap

/// A guide's map features, indexed by where they are and the zoom from which they show.
struct MapDAO {
    /// Stretches the zoom axis of the R*Tree to the scale of the other two, so that its nodes split along all three.
    private static let levelsPerZoom = 16_384.0
    private static let detailOfPaths = 17.0
    /// At any lower detail, a park's paths would fill it.
    private static let leastDetailForPaths = 14.5

    let database: Database

    func insert(_ features: [MapFeature]) throws {
        for feature in features {
            guard let bounds = feature.bounds else { continue }
            // Each part is its number of points, then x and y for each.
            var geometry: [Int32] = []
            for part in feature.parts {
                geometry.append(Int32(clamping: part.count))
                for point in part { geometry += [Int32(Self.unit(point.x)), Int32(Self.unit(point.y))] }
            }
            try database.run(
                "INSERT INTO map_feature VALUES (NULL, ?, ?, ?, ?)",
                [feature.kind.rawValue, feature.minZoom, feature.name, geometry])
            let level = Int(feature.minZoom * Self.levelsPerZoom)
            try database.run(
                "INSERT INTO map_index VALUES (?, ?, ?, ?, ?, ?, ?)",
                [
                    database.lastRowID, Self.unit(bounds.minX), Self.unit(bounds.maxX), Self.unit(bounds.minY),
                    Self.unit(bounds.maxY), level, level + 1,
                ])
        }
    }

    func features(in rect: MapRect, detail: Double) throws -> [MapFeature] {
        try database.rows(
            """
            SELECT kind, min_zoom, name, geometry FROM map_feature WHERE id IN (
                SELECT id FROM map_index WHERE west <= ? AND east >= ? AND north <= ? AND south >= ? AND from_level <= ?)
            """,
            [
                Self.unit(rect.maxX), Self.unit(rect.minX), Self.unit(rect.maxY), Self.unit(rect.minY),
                Int(detail * Self.levelsPerZoom),
            ]
        ) { Self.feature($0) }
    }

    /// Returns the lines of the streets and squares that have exactly this name.
    func lines(named name: String) throws -> [Polyline] {
        let sql = "SELECT kind, min_zoom, name, geometry FROM map_feature WHERE name = ?"
        return try database.rows(sql, [name], Self.feature).filter { $0.kind.isStreet || $0.kind == .square }
            .flatMap(\.parts)
    }

    /// Returns the paths in a park that are normally hidden at this detail, changed so that the map draws them.
    func paths(in park: MapFeature, hiddenAt detail: Double) throws -> [MapFeature] {
        guard let bounds = park.bounds, detail >= Self.leastDetailForPaths else { return [] }
        return try features(in: bounds, detail: Self.detailOfPaths).compactMap { feature in
            let line = feature.parts[0]
            guard feature.kind.isStreet, feature.minZoom > detail, park.parts.enclose(line[line.count / 2]) else {
                return nil
            }
            return MapFeature(kind: .path, name: feature.name, parts: feature.parts, minZoom: detail)
        }
    }

    private static func feature(_ row: SQLRow) -> MapFeature? {
        guard let kind = MapFeature.Kind(rawValue: row.int(0)), let geometry = row.blob(3, of: Int32.self) else {
            return nil
        }
        var parts: [Polyline] = []
        var start = 0
        while start < geometry.count, case let count = Int(geometry[start]), count > 0,
            start + 2 * count < geometry.count
        {
            parts.append(
                (0..<count).map {
                    MapPoint(x: Double(geometry[start + 1 + 2 * $0]), y: Double(geometry[start + 2 + 2 * $0]))
                })
            start += 1 + 2 * count
        }
        return parts.isEmpty
            ? nil : MapFeature(kind: kind, name: row.text(2), parts: parts, minZoom: row.double(1) ?? 0)
    }

    private static func unit(_ position: Double) -> Int {
        Int(max(0, min(MapPoint.worldSide, position)).rounded())
    }
}
