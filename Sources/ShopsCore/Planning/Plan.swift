import OpeningHours
import Routing

/// A day, worked out. Its times are minutes from that day's midnight.
package struct Plan {
    /// A need that a stop meets.
    package struct Errand {
        package let need: String
        /// The stop as search found it, which says why.
        package let match: PlaceRow
        package let isForGoods: Bool
        /// The parts of the need, as they were typed, that nothing about the stop bears out.
        package let unmet: [String]
        /// The next best place for it.
        package let alternative: PlaceRow?
    }

    package struct Stop {
        package let place: Place
        package let errands: [Errand]
        package let hours: VisitingHours
        /// The way to it. Nil for a first stop with no start before it.
        package var route: Route?
        package var arrive: Int
        package let enter: Int
        package let leave: Int

        /// Whether all of the visit is at hours when it is surely open.
        package var isSure: Bool { hours.doubt == nil }
    }

    package struct Omission {
        package enum Reason: String {
            case closed, gone
            case noTime = "no_time"
            case noPosition = "no_position"
            case notFound = "not_found"
        }

        /// For a need, the place that came nearest to meeting it.
        package let place: Place?
        package let need: String?
        package let reason: Reason
        /// For a need that nothing meets, the closest kind of shop or thing in the guide.
        package var suggestion: String?
        /// That place's, on the day.
        package var hours: VisitingHours?
        /// When it could next be visited, on a later day.
        package var nextChance: Moment?
    }

    package var request: PlanRequest
    package let day: Day
    /// The time that there was for it.
    package let span: ClosedRange<Int>
    /// When to set off.
    package var start: Int
    package var stops: [Stop]
    /// The way to where the day was to end.
    package var finish: Route?
    package let leftOut: [Omission]

    package var end: Int { (stops.last?.leave ?? start) + (finish?.minutes ?? 0) }
    package var isRoundTrip: Bool { request.to != nil && request.to?.door == request.from?.door }
    package var routes: [Route] { (stops.map(\.route) + [finish]).compactMap(\.self) }
    package var metres: Int { routes.reduce(0) { $0 + $1.metres } }

    /// The same visits at the same times, with no trace of the start or the finish where `isPrivate` says so.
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

    /// The same with no start, finish or stop of the user's own at their saved location, and no way to or from it.
    package func hiding(location: Coordinate?) -> Plan {
        var plan = hidingEnds { $0.reveals(location) }
        for index in stops.indices where stops[index].place.reveals(location) {
            if index + 1 < stops.count { plan.stops[index + 1].route = nil } else { plan.finish = nil }
        }
        plan.stops.removeAll { $0.place.reveals(location) }
        return plan
    }

    /// A request for the same stops in this order, but with two exchanged. The places that were chosen for needs are
    /// then asked for by name, so that they hold still.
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
    /// How many places and needs were asked for.
    case tooManyWishes(Int)
    /// In minutes from midnight.
    case endsBeforeStart(start: Int, end: Int)
}
