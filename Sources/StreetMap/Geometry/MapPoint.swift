import Foundation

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

    /// The metres of ground that one unit of the world map covers at this point.
    package var metresPerUnit: Double {
        40_030_229 / Self.worldSide / cosh(.pi * (1 - 2 * y / Self.worldSide))
    }

    package var length: Double { (x * x + y * y).squareRoot() }

    /// The vector of length 1 that points the same way. A zero vector stays zero.
    package var direction: MapPoint { length > 0 ? self * (1 / length) : self }

    package func dot(_ other: MapPoint) -> Double { x * other.x + y * other.y }

    /// The result is positive when `other` points to the right of this vector, as one faces along it.
    package func cross(_ other: MapPoint) -> Double { x * other.y - y * other.x }

    package func distance(to other: MapPoint) -> Double { (other - self).length }

    /// Returns the nearest point of the segment from `start` to `end`.
    package func nearest(from start: MapPoint, to end: MapPoint) -> MapPoint {
        let along = end - start
        let squared = along.dot(along)
        return squared > 0 ? start + along * max(0, min(1, (self - start).dot(along) / squared)) : start
    }

    package static func + (left: MapPoint, right: MapPoint) -> MapPoint {
        MapPoint(x: left.x + right.x, y: left.y + right.y)
    }
    package static func - (left: MapPoint, right: MapPoint) -> MapPoint {
        MapPoint(x: left.x - right.x, y: left.y - right.y)
    }
    package static func * (point: MapPoint, factor: Double) -> MapPoint {
        MapPoint(x: point.x * factor, y: point.y * factor)
    }
}
