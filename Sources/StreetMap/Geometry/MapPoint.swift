import Glibc

/// A point on a plane, with y growing southward. On the world map (Web Mercator) a unit is a pixel at zoom 20.
package struct MapPoint: Hashable, Sendable {
    package static let worldSide: Double = 268_435_456

    package var x: Double
    package var y: Double

    package init(x: Double, y: Double) {
        self.x = x
        self.y = y
    }

    package init(_ coordinate: Coordinate) {
        let latitude = max(-85.0511, min(85.0511, coordinate.latitude))
        x = (coordinate.longitude + 180) / 360 * Self.worldSide
        y = (1 - asinh(tan(latitude.radians)) / .pi) / 2 * Self.worldSide
    }

    package var coordinate: Coordinate {
        Coordinate(
            clampingLatitude: atan(sinh(.pi * (1 - 2 * y / Self.worldSide))) * 180 / .pi,
            longitude: x / Self.worldSide * 360 - 180)
    }

    /// The ground that one unit of the world map covers here.
    package var metresPerUnit: Double {
        40_030_229 / Self.worldSide / cosh(.pi * (1 - 2 * y / Self.worldSide))
    }

    var length: Double { (x * x + y * y).squareRoot() }

    /// The vector of length 1 that points the same way, or zero.
    var direction: MapPoint { length > 0 ? self * (1 / length) : self }

    func dot(_ other: MapPoint) -> Double { x * other.x + y * other.y }

    package func distance(to other: MapPoint) -> Double { (other - self).length }

    /// The nearest point of the segment from `start` to `end`.
    func nearest(from start: MapPoint, to end: MapPoint) -> MapPoint {
        let along = end - start
        let squared = along.dot(along)
        return squared > 0 ? start + along * max(0, min(1, (self - start).dot(along) / squared)) : start
    }

    static func + (left: MapPoint, right: MapPoint) -> MapPoint { MapPoint(x: left.x + right.x, y: left.y + right.y) }
    static func - (left: MapPoint, right: MapPoint) -> MapPoint { MapPoint(x: left.x - right.x, y: left.y - right.y) }
    static func * (point: MapPoint, factor: Double) -> MapPoint { MapPoint(x: point.x * factor, y: point.y * factor) }
}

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

    /// The smallest that holds the points; nil when there are none.
    package init?(around points: [MapPoint]) {
        guard let first = points.first else { return nil }
        self.init(minX: first.x, minY: first.y, maxX: first.x, maxY: first.y)
        for point in points {
            minX = min(minX, point.x)
            minY = min(minY, point.y)
            maxX = max(maxX, point.x)
            maxY = max(maxY, point.y)
        }
    }

    /// The smallest that holds the points, less any of many that lie far out from the rest.
    package init?(aroundMostOf points: [MapPoint]) {
        guard points.count > 12, let middle = points.median else {
            self.init(around: points)
            return
        }

        let distances = points.map { $0.distance(to: middle) }
        let reach = max(1.3 * distances.sorted()[points.count * 3 / 4], 2_000 / middle.metresPerUnit)
        self.init(around: zip(points, distances).filter { $0.1 <= reach }.map(\.0))
    }

    /// The square of the world map that reaches `metres` each way from a position.
    package init(around coordinate: Coordinate, metres: Double) {
        let point = MapPoint(coordinate)
        self = MapRect(minX: point.x, minY: point.y, maxX: point.x, maxY: point.y)
            .expanded(by: metres / point.metresPerUnit)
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
