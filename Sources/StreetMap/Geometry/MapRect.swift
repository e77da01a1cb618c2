/// An upright rectangle on the plane of `MapPoint`.
package struct MapRect: Equatable, Sendable {
    package var minX: Double
    package var minY: Double
    package var maxX: Double
    package var maxY: Double

    package init(minX: Double, minY: Double, maxX: Double, maxY: Double) {
        self.minX = minX
        self.minY = minY
        self.maxX = maxX
        self.maxY = maxY
    }

    /// Makes a rectangle of zero size.
    package init(at point: MapPoint) {
        self.init(minX: point.x, minY: point.y, maxX: point.x, maxY: point.y)
    }

    /// Makes the smallest rectangle that holds the points. Fails when there are none.
    package init?(around points: [MapPoint]) {
        guard let first = points.first else { return nil }
        self.init(at: first)
        for point in points {
            minX = min(minX, point.x)
            minY = min(minY, point.y)
            maxX = max(maxX, point.x)
            maxY = max(maxY, point.y)
        }
    }

    /// Makes the smallest rectangle that holds the points. With more than 12 points, it ignores any far from the rest.
    package init?(aroundMostOf points: [MapPoint]) {
        guard points.count > 12, let middle = points.median else {
            self.init(around: points)
            return
        }

        let distances = points.map { $0.distance(to: middle) }
        let reach = max(1.3 * distances.sorted()[points.count * 3 / 4], 2_000 / middle.metresPerUnit)
        self.init(around: zip(points, distances).filter { $0.1 <= reach }.map(\.0))
    }

    /// Makes the square of the world map that reaches `metres` each way from a position.
    package init(around coordinate: Coordinate, metres: Double) {
        let point = MapPoint(coordinate)
        self = MapRect(at: point).expanded(by: metres / point.metresPerUnit)
    }

    package var width: Double { maxX - minX }
    package var height: Double { maxY - minY }
    package var center: MapPoint { MapPoint(x: (minX + maxX) / 2, y: (minY + maxY) / 2) }

    package func contains(_ point: MapPoint) -> Bool {
        point.x >= minX && point.x < maxX && point.y >= minY && point.y < maxY
    }

    package func intersects(_ other: MapRect) -> Bool {
        minX <= other.maxX && other.minX <= maxX && minY <= other.maxY && other.minY <= maxY
    }

    package func expanded(by margin: Double) -> MapRect {
        MapRect(minX: minX - margin, minY: minY - margin, maxX: maxX + margin, maxY: maxY + margin)
    }
}
