import Foundation

/// A position on Earth, in degrees (WGS 84).
public struct Coordinate: Hashable, Sendable {
    public let latitude: Double
    public let longitude: Double

    /// Returns nil unless the latitude is within ±90 and the longitude within ±180.
    public init?(latitude: Double, longitude: Double) {
        guard abs(latitude) <= 90, abs(longitude) <= 180 else { return nil }
        self.init(clampingLatitude: latitude, longitude: longitude)
    }

    package init(clampingLatitude latitude: Double, longitude: Double) {
        self.latitude = max(-90, min(90, latitude))
        self.longitude = max(-180, min(180, longitude))
    }

    /// The distance in metres, as the crow flies.
    public func distance(to other: Coordinate) -> Double {
        let north = sin((other.latitude - latitude).radians / 2)
        let east = sin((other.longitude - longitude).radians / 2)
        let haversine = north * north + cos(latitude.radians) * cos(other.latitude.radians) * east * east
        return 2 * 6_371_008.8 * asin(min(1, haversine.squareRoot()))
    }

    /// The position rounded to about a centimetre, so that a computed position is short when written out.
    package var rounded: Coordinate {
        Coordinate(clampingLatitude: (latitude * 1e7).rounded() / 1e7, longitude: (longitude * 1e7).rounded() / 1e7)
    }

    /// Returns limits of latitude and longitude that hold everything within a distance.
    package func box(metres: Double) -> (south: Double, north: Double, west: Double, east: Double) {
        let degrees = metres / 111_000
        let sideways = degrees / cos(min(90, abs(latitude) + degrees).radians)
        let wraps = abs(longitude) + sideways > 180
        return (
            latitude - degrees, latitude + degrees, wraps ? -180 : longitude - sideways,
            wraps ? 180 : longitude + sideways
        )
    }

    /// Returns the direction in which to set off, in degrees clockwise from north.
    package func bearing(to other: Coordinate) -> Double {
        let from = latitude.radians
        let to = other.latitude.radians
        let turn = (other.longitude - longitude).radians
        let degrees = atan2(sin(turn) * cos(to), cos(from) * sin(to) - sin(from) * cos(to) * cos(turn)) * 180 / .pi
        return degrees < 0 ? degrees + 360 : degrees
    }
}

extension Double {
    var radians: Double { self * .pi / 180 }
}
