import OpeningHours
import Routing

/// A planned day. Its times are minutes from that day's midnight.
package struct Plan {
    /// A need that a stop meets.
    package struct Errand {
        package let need: String
        /// The stop as a search result, which says why it matches the need.
        package let match: PlaceRow
        package let isForGoods: Bool
        /// The words of the need, as they were typed, that nothing known about the stop confirms.
        package let unmet: [String]
        /// The next best place for this need.
        package let alternative: PlaceRow?
    }

    package struct Stop {
        package let place: Place
        package let errands: [Errand]
        package let hours: VisitingHours
        /// The way to this stop. It is nil for the first stop of a day with no starting point.
        package var route: Route?
        package var arrive: Int
        package let enter: Int
        package let leave: Int

        /// Whether the place is known to be open for the whole visit.
        package var isSure: Bool { doubt == nil }
        package var doubt: VisitingHours.Doubt? { hours.doubt(leaving: leave) }
    }

    package struct Omission {
        package enum Reason: String {
            case closed, gone
            case noTime = "no_time"
            case noPosition = "no_position"
            case notFound = "not_found"
        }

        /// The place that was left out or, for a need, the place that came nearest to meeting it.
        package let place: Place?
        package let need: String?
        package let reason: Reason
        /// For a need that nothing meets, the closest kind of shop or thing in the guide.
        package var suggestion: String?
        /// The hours of `place` on the day of the plan.
        package var hours: VisitingHours?
        /// When the place could next be visited, on a later day.
        package var nextChance: Moment?
    }

    package var request: PlanRequest
    package let mobility: Mobility
    package let day: Day
    /// The part of the day that the plan was allowed to use.
    package let span: ClosedRange<Int>
    /// When to set off.
    package var start: Int
    package var stops: [Stop]
    /// The way from the last stop to the finish, when the request has one.
    package var finish: Route?
    package var leftOut: [Omission]
    /// When the day is a feast, the nearest day that has its usual hours.
    package var ordinaryDay: Day?

    package var end: Int { (stops.last?.leave ?? start) + (finish?.minutes ?? 0) }
    package var isRoundTrip: Bool { request.to != nil && request.to?.door == request.from?.door }
    package var routes: [Route] { (stops.map(\.route) + [finish]).compactMap(\.self) }
    package var metres: Int { routes.reduce(0) { $0 + $1.metres } }

    /// Returns the same visits at the same times, with no trace of a start or finish for which `isPrivate` is true.
    package func hidingEnds(where isPrivate: (PlanRequest.End) -> Bool) -> Plan {
        var plan = self
        if request.from.map(isPrivate) == true {
            plan.request.from = nil
            if let first = stops.first {
                plan.stops[0].route = nil
                plan.stops[0].arrive = first.enter
                plan.start = first.enter
            } else {
                plan.finish = nil
            }
        }
        if request.to.map(isPrivate) == true {
            plan.request.to = nil
            plan.finish = nil
        }
        return plan
    }

    /// Returns the plan without anything that gives away the user's saved location: a start, a finish or a place of
    /// their own that is there, and the routes to and from it.
    package func hiding(location: Coordinate?) -> Plan {
        var plan = hidingEnds { $0.reveals(location) }
        for index in stops.indices where stops[index].place.reveals(location) {
            if index + 1 < stops.count { plan.stops[index + 1].route = nil } else { plan.finish = nil }
        }
        plan.stops.removeAll { $0.place.reveals(location) }
        plan.leftOut.removeAll { $0.place?.reveals(location) == true }
        return plan
    }

    /// Returns a request for this plan's stops in the same order, but with two of them swapped. The places that were
    /// chosen for needs are asked for by name, so that planning again does not replace them.
    package func request(_ asked: PlanRequest, swapping one: Int, _ other: Int) -> PlanRequest {
        var places = stops.map(\.place)
        places.swapAt(one, other)
        var request = asked
        request.visits = places.uniqued(by: \.key).map { PlanRequest.Visit($0) }
        request.add(visits: asked.visits, needs: [])
        request.keepsOrder = true
        return request
    }
}

/// Why no day could be planned at all.
@nonexhaustive
public enum PlanError: Error, Equatable {
    /// The request has too many goals. The value is the number of places and needs that were asked for.
    case tooManyWishes(Int)
    /// Both times are in minutes from midnight.
    case endsBeforeStart(start: Int, end: Int)
}
