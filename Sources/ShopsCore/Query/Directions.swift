import OpeningHours
import Routing

/// The way from one door to another at some moment, and what else there was to choose.
package struct Directions {
    package let route: Route
    /// The whole way on foot, which may be the route.
    package let walk: Walk
    /// The way by metro, when it would be taken if trains were running.
    package let missedRide: Route?

    package init(from start: Door, to end: Door, leaving moment: Moment, onFoot: Bool, router: Router) throws {
        walk = try router.walk(from: start, to: end)
        let ride = onFoot ? nil : try router.ride(from: start, to: end, beating: walk.minutes)
        let isRunning = ride?.isPossible(leavingAt: moment.minute) ?? false
        route = (isRunning ? ride : nil) ?? Route(legs: [.walk(walk)])
        missedRide = isRunning ? nil : ride
    }
}
