import Foundation
import OpeningHours
import Platform
import Routing

/// A day's stops, in an order that finds each of them open as far as its hours are known.
public struct DayPlan: Equatable, Sendable {
    public struct Stop: Equatable, Sendable {
        public let place: Place
        /// The needs that this stop meets, worded as they were asked for.
        public let needs: [String]
        /// How surely the place has each of those needs. A need that is not for goods, such as lunch, has no entry.
        public let stock: [String: StockVerdict]
        /// The way to this stop. It is nil for the first stop of a day with no starting point.
        public let journey: Journey?
        /// When the visit begins, after any wait for the place to open.
        public let entry: Date
        public let departure: Date
        /// False when the place's hours are not known for the whole of the visit.
        public let isSurelyOpen: Bool
    }

    /// When to set off. Even a day with no stops has this, on its own date.
    public let start: Date
    public let stops: [Stop]
    /// The needs that nothing meets, or that do not fit into the day.
    public let unmetNeeds: [String]

    init(_ plan: Plan) {
        start = Moment(day: plan.day, minute: plan.start).date
        stops = plan.stops.map { stop in
            let verdicts = stop.errands.compactMap { errand in errand.stock.map { (errand.need, $0) } }
            return Stop(
                place: stop.place, needs: stop.errands.map(\.need),
                stock: Dictionary(verdicts) { first, _ in first }, journey: stop.route.map(Journey.init),
                entry: stop.moments.lowerBound.date, departure: stop.moments.upperBound.date, isSurelyOpen: stop.isSure)
        }
        unmetNeeds = plan.leftOut.compactMap(\.need)
    }
}

/// Places and needs, shared among several days.
public struct TripPlan: Equatable, Sendable {
    /// Every day of the trip in order, even one with no stops.
    public let days: [DayPlan]
    /// The needs that nothing meets, or that fit into no day.
    public let unmetNeeds: [String]
    /// The places that were asked for, and that are closed or fit into no day.
    public let unvisitedPlaces: [Place]

    init(_ trip: Trip) {
        days = trip.days.map(DayPlan.init)
        unmetNeeds = trip.leftOut.compactMap(\.need).uniqued()
        unvisitedPlaces = trip.leftOut.filter { $0.need == nil }.compactMap(\.place)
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
        var request = try request(buying: needs, visiting: [], from: start)
        request.day = moment.day
        request.start = moment.minute
        return DayPlan(try plan(request, now: moment).days[0])
    }

    /// Shares places and needs among the days from arriving to leaving. Each day starts and ends at `base`.
    ///
    /// - Throws: `PlanError` for more than 14 days, or more than 100 places and needs.
    public func trip(
        buying needs: [String], visiting places: [Place] = [], from base: Coordinate? = nil, during stay: DateInterval
    ) throws -> TripPlan {
        let arrival = Moment(stay.start)
        // A stay that ends at midnight has no part of the next day.
        let departure = Moment(max(stay.start, stay.end - 1))
        var request = try request(buying: needs, visiting: places, from: base)
        request.day = arrival.day
        request.arrival = arrival.minute
        request.lastDay = departure.day
        request.departure = departure.day == Moment(stay.end).day ? Moment(stay.end).minute : nil
        return TripPlan(try plan(request, now: arrival))
    }

    private func request(buying needs: [String], visiting places: [Place], from start: Coordinate?) throws
        -> PlanRequest
    {
        var request = PlanRequest()
        let typed = try needs.flatMap(self.needs).map { PlanRequest.TypedNeed($0) }
        request.add(visits: places.map { PlanRequest.Visit($0) }, needs: typed)
        request.from = start.map { PlanRequest.End(name: $0.text, door: Door($0)) }
        return request
    }

    private func plan(_ request: PlanRequest, now: Moment) throws -> Trip {
        try TripPlanner(request, guide: self, notebook: Notebook(), language: .spanish, now: now).plan()
    }
}
