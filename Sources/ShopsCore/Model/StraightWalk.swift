import Routing

/// A walk judged by the straight line between its ends.
package struct StraightWalk: Equatable, Sendable {
    private static let longestWalk = 6_000.0

    /// As the crow flies.
    package let metres: Double
    /// Degrees clockwise from north.
    package let bearing: Double

    package init(from origin: Coordinate, to destination: Coordinate) {
        metres = origin.distance(to: destination)
        bearing = origin.bearing(to: destination)
    }

    /// Nil when it is too far for anyone to walk.
    package var minutes: Int? {
        guard metres <= Self.longestWalk else { return nil }
        return max(1, Int((metres * Walk.usualDetour / Walk.metresPerMinute).rounded()))
    }
}
