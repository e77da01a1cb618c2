import Platform
import StreetMap

/// A shape of any kind, and the point that stands for it. Its points are plain degrees, with the longitude as `x`.
struct Geometry {
    var points: [MapPoint] = []
    var lines: [Polyline] = []
    /// The rings of each area: its edge, then its holes.
    var areas: [[Polyline]] = []

    /// The shape's first point, else a point inside its largest area, else the middle of its longest line.
    var point: MapPoint? {
        if let point = points.first { return point }
        if let largest = areas.max(by: { $0.first?.area ?? 0 < $1.first?.area ?? 0 }) {
            return Self.point(inside: largest) ?? largest.first?.first
        }
        return lines.max { $0.length < $1.length }.flatMap { $0.point(after: $0.length / 2) }
    }

    /// The `point` as `latitude,longitude` for a record. It is not checked, so it may not be a valid position.
    var text: String? {
        guard let point else { return nil }
        // A point that the feed gave keeps every digit. Only a computed point is rounded.
        let isWorkedOut = points.isEmpty && abs(point.x) <= 180 && abs(point.y) <= 180
        return isWorkedOut ? "\(point.y.decimal),\(point.x.decimal)" : "\(point.y),\(point.x)"
    }

    /// Returns the middle of the widest stretch inside the area, halfway up. A centroid could be in a hole, or outside.
    private static func point(inside rings: [Polyline]) -> MapPoint? {
        let heights = rings.first?.map(\.y) ?? []
        guard let lowest = heights.min(), let highest = heights.max() else { return nil }
        let middle = (lowest + highest) / 2
        let edges = rings.flatMap { zip($0, $0.dropFirst() + $0.prefix(1)) }
        let crossings = edges.filter { ($0.y > middle) != ($1.y > middle) }.map { start, end in
            start.x + (middle - start.y) / (end.y - start.y) * (end.x - start.x)
        }
        let sorted = crossings.sorted()
        let stretches = stride(from: 1, to: sorted.count, by: 2).map { (start: sorted[$0 - 1], end: sorted[$0]) }
        return stretches.max { $0.end - $0.start < $1.end - $1.start }.map {
            MapPoint(x: ($0.start + $0.end) / 2, y: middle)
        }
    }
}

extension Geometry {
    init(geoJSON geometry: JSON) {
        add(geometry)
    }

    /// Parses `POINT (-3.7 40.4)`, or a line or polygon in the same syntax. Only the first part of a shape is read.
    init?(wellKnownText text: String) {
        let type = text.prefix { $0 != "(" }.uppercased()
        let firstPart = text.drop { $0 != "(" }.drop { $0 == "(" || $0 == " " }.prefix { $0 != ")" }
        let path = firstPart.split(separator: ",").compactMap { Self.point($0.split(separator: " ").map(Double.init)) }
        guard !path.isEmpty else { return nil }
        if type.contains("POLYGON") {
            areas = [[path]]
        } else if type.contains("LINE") {
            lines = [path]
        } else {
            points = path
        }
    }

    /// Makes a point from a longitude and a latitude. A height after them is ignored.
    static func point(_ numbers: [Double?]) -> MapPoint? {
        guard numbers.count >= 2, let x = numbers[0], let y = numbers[1], x.isFinite, y.isFinite else { return nil }
        return MapPoint(x: x, y: y)
    }

    private mutating func add(_ geometry: JSON) {
        func point(_ json: JSON) -> MapPoint? {
            Self.point((json.items ?? []).prefix(2).map(\.degrees))
        }
        func path(_ json: JSON) -> Polyline { (json.items ?? []).compactMap(point) }
        func paths(_ json: JSON) -> [Polyline] { (json.items ?? []).map(path) }

        let coordinates = geometry["coordinates"] ?? .null
        switch geometry["type"]?.text {
        case "GeometryCollection": for part in geometry["geometries"]?.items ?? [] { add(part) }
        case "MultiPoint": points += path(coordinates)
        case "LineString": lines.append(path(coordinates))
        case "MultiLineString": lines += paths(coordinates)
        case "Polygon": areas.append(paths(coordinates))
        case "MultiPolygon": areas += (coordinates.items ?? []).map(paths)
        default: points += point(coordinates).map { [$0] } ?? []
        }
    }
}

extension JSON {
    /// The value as degrees, whether it is written as a number or as a string.
    var degrees: Double? { double ?? text.flatMap { Degrees($0)?.value } }
}
