import OpeningHours
import Routing

/// A planned day. Its times are minutes from that day's midnight.
package struct Plan {
    /// A need that a stop meets.
    package struct Errand {
        package let asked: PlanRequest.TypedNeed
        /// The stop as a search result, which says why it matches the need.
        package let match: PlaceRow
        package let isForGoods: Bool
        package let isMeal: Bool
        /// The words of the need, as they were typed, that nothing known about the stop confirms.
        package let unmet: [String]
        /// The next best place for this need.
        package var alternative: PlaceRow?

        package var need: String { asked.text }
        package var stock: StockVerdict? { StockVerdict(of: match, isForGoods: isForGoods) }
    }

    package struct Stop {
        package let place: Place
        /// The visit, if the place was asked for by name.
        package let visit: PlanRequest.Visit?
        package var errands: [Errand]
        package let hours: VisitingHours
        /// The way to this stop. It is nil for the first stop of a day with no starting point.
        package var route: Route?
        package var arrive: Int
        /// The minutes from arriving to entering.
        package var wait: Int
        package let enter: Int
        package let leave: Int
        /// When the stop is entered and left. Unlike the clock's minutes, these tell apart an hour that comes twice.
        package let moments: ClosedRange<Moment>

        /// Whether the user holds a booking for a time at this very place.
        package var isBooked: Bool { visit?.terms.time != nil }
        /// Whether the place is known to be open for the whole visit.
        package var isSure: Bool { doubt == nil }
        package var doubt: VisitingHours.Doubt? { isBooked ? nil : hours.doubt(leaving: leave) }

        fileprivate mutating func hideAlternatives(at location: Coordinate?) {
            for index in errands.indices where errands[index].alternative?.place.reveals(location) == true {
                errands[index].alternative = nil
            }
        }
    }

    package struct Omission {
        package enum Reason: String {
            case closed, gone, clash
            case noTime = "no_time"
            case noPosition = "no_position"
            case notFound = "not_found"
        }

        /// Why a booking cannot be kept.
        package enum Clash: Equatable {
            case passed, closed, noTime
            /// It is on a day that the plan does not have, or outside the day's start and end.
            case otherDay, outsideHours
            /// It is too close to the booking at this place and time.
            case with(Place, time: Int)
        }

        /// The place that was left out or, for a need, the place that came nearest to meeting it.
        package let place: Place?
        package let need: String?
        package var reason: Reason
        package let terms: PlanRequest.Terms
        /// The day that the reason is about, and the part of it that the plan was allowed to use.
        package let day: Day
        package let span: ClosedRange<Int>
        package let keepsOrder: Bool
        /// Whether the span ends because the user leaves the city, so that a later end would not help.
        package let endsInDeparture: Bool
        /// Whether the reason holds for each of a trip's days.
        package var isForEveryDay: Bool = false
        package var clash: Clash?
        /// For a need that nothing meets, the closest kind of shop or thing in the guide.
        package var suggestion: String?
        /// The hours of `place` on that day.
        package var hours: VisitingHours?
        /// When the place could next be visited, on a later day.
        package var nextChance: Moment?

        /// Returns nil if its place is at the saved location. It does not name a rival that is there.
        func hiding(location: Coordinate?) -> Omission? {
            var hidden = self
            if case .with(let rival, _) = clash, rival.reveals(location) { hidden.clash = .noTime }
            return place?.reveals(location) == true ? nil : hidden
        }

        /// For a booking that there was no time for, names the kept booking that it overlaps or comes closest to.
        func namingRival(in plan: Plan) -> Omission {
            guard clash == .noTime, let time = hours?.booking, let stay = hours?.stay else { return self }
            func gap(to stop: Stop) -> Int { max(stop.enter - time - stay, time - stop.leave) }
            let rival = plan.stops.filter { $0.hours.booking != nil && gap(to: $0) < 60 }.min {
                gap(to: $0) < gap(to: $1)
            }
            var named = self
            named.clash = rival.map { .with($0.place, time: $0.enter) } ?? .noTime
            return named
        }
    }

    /// The request for this day alone.
    package var request: PlanRequest
    package let mobility: Mobility
    let window: PlanWindow
    /// When to set off, and when the last stop is left or the finish is reached.
    package var start: Int
    package var end: Int
    package var stops: [Stop]
    /// The way from the last stop to the finish, when the request has one.
    package var finish: Route?
    package var leftOut: [Omission]
    /// When the day is a feast, the nearest day that has its usual hours.
    package var ordinaryDay: Day?

    package var day: Day { window.day }
    package var hasBegun: Bool { window.hasBegun }
    package var isRoundTrip: Bool { request.to != nil && request.to?.door == request.from?.door }
    package var touchesSavedLocation: Bool { [request.from, request.to].contains { $0?.isSavedLocation == true } }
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
                plan.stops[0].wait = 0
                plan.start = first.enter
            } else {
                plan.finish = nil
            }
        }
        if request.to.map(isPrivate) == true {
            plan.request.to = nil
            plan.finish = nil
        }
        if plan.finish == nil { plan.end = stops.last?.leave ?? plan.start }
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
        for index in plan.stops.indices { plan.stops[index].hideAlternatives(at: location) }
        plan.leftOut = leftOut.compactMap { $0.hiding(location: location) }
        return plan
    }

    /// Returns a request for this plan's stops in the same order, but with two of them swapped. The places that were
    /// chosen for needs are asked for by name, so that planning again does not replace them.
    package func request(_ asked: PlanRequest, swapping one: Int, _ other: Int) -> PlanRequest {
        var request = asked
        request.keepsOrder = true
        request.visits = stops.map { $0.visit ?? PlanRequest.Visit($0.place) }
        request.visits.swapAt(one, other)
        request.visits += asked.visits.filter { !request.visits.contains($0) }
        return request
    }
}
