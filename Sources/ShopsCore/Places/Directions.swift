import Foundation
import OpeningHours
import Routing

/// The route from one door to another at a given moment, with the alternatives to it.
package struct Directions {
    package let route: Route
    /// The whole way on foot, whether or not it was chosen as `route`.
    package let walk: Walk
    /// The metro route that would have been chosen if trains were running.
    package let missedRide: Route?

    package init(from start: Door, to end: Door, leaving moment: Moment, onFoot: Bool, router: Router) throws {
        walk = try router.walk(from: start, to: end)
        let ride = onFoot ? nil : try router.ride(from: start, to: end, beating: walk.minutes)
        let isRunning = ride?.isPossible(leavingAt: moment.minute) ?? false
        route = (isRunning ? ride : nil) ?? Route(legs: [.walk(walk)])
        missedRide = isRunning ? nil : ride
    }
}

/// The way from one position to another.
public struct Journey: Equatable, Sendable {
    /// The distance walked, door to door.
    public let metres: Int
    public let minutes: Int
    /// The named streets that are walked along, in order.
    public let streets: [String]
    /// The metro lines that are ridden, in order. A walk has none.
    public let metroLines: [String]
    /// Whether part of the journey is a straight line, because the map has no streets there.
    public let isEstimated: Bool

    init(_ route: Route) {
        metres = route.metres
        minutes = route.minutes
        streets = route.walks.flatMap(\.steps).filter { !$0.staysOnStreet }.compactMap(\.street)
        metroLines = route.rides.map(\.line)
        isEstimated = route.isEstimated
    }
}

extension Guide {
    /// Returns the way on foot, or by metro when trains are running and that saves ten minutes.
    public func route(from start: Coordinate, to end: Coordinate, leaving date: Date = Date()) throws -> Journey {
        let directions = try Directions(
            from: Door(start), to: Door(end), leaving: Moment(date), onFoot: false, router: router())
        return Journey(directions.route)
    }
}
