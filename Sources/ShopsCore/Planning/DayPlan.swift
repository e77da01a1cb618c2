import Foundation
import OpeningHours
import Routing

/// A day's stops, in an order that finds each of them open as far as its hours are known.
public struct DayPlan: Equatable, Sendable {
    public struct Stop: Equatable, Sendable {
        public let place: Place
        /// The needs that this stop meets, worded as they were asked for.
        public let needs: [String]
        /// The way to this stop. It is nil for the first stop of a day with no starting point.
        public let journey: Journey?
        /// When the visit begins, after any wait for the place to open.
        public let entry: Date
        public let departure: Date
        /// False when the place's hours are not known for the whole of the visit.
        public let isSurelyOpen: Bool
    }

    public let stops: [Stop]
    /// The needs that nothing meets, or that do not fit into the day.
    public let unmetNeeds: [String]

    init(_ plan: Plan) {
        stops = plan.stops.map { stop in
            Stop(
                place: stop.place, needs: stop.errands.map(\.need), journey: stop.route.map(Journey.init),
                entry: stop.moments.lowerBound.date, departure: stop.moments.upperBound.date, isSurelyOpen: stop.isSure)
        }
        unmetNeeds = plan.leftOut.compactMap(\.need)
    }
}

extension Guide {
    /// Chooses a shop for each need, in either language, and plans the visits round their hours.
    ///
    /// The day starts at `date` and ends when `madshops plan` would end it. `fans and turrón` counts as two needs.
    ///
    /// - Throws: `PlanError.tooManyWishes` for more needs than a day can hold.
    public func plan(buying needs: [String], from start: Coordinate? = nil, at date: Date = Date()) throws -> DayPlan {
        let moment = Moment(date)
        var request = PlanRequest()
        request.add(visits: [], needs: try needs.flatMap(self.needs).map { PlanRequest.TypedNeed($0) })
        request.day = moment.day
        request.start = moment.minute
        request.from = start.map { PlanRequest.End(name: $0.text, door: Door($0)) }
        let planner = TripPlanner(request, guide: self, notebook: Notebook(), language: .spanish, now: moment)
        return DayPlan(try planner.plan().days[0])
    }
}
