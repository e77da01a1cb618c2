import OpeningHours
import Routing

/// Works out when one place can be visited on a request's day, and why not.
struct StopMaker {
    private static let daysAhead = 14

    let request: PlanRequest
    let window: PlanWindow
    let guide: Guide

    /// Returns nil for a place that cannot be visited on any day.
    func stop(forVisit index: Int) throws -> PossibleStop? {
        let visit = request.visits[index]
        var stop = try stop(at: visit.place, meal: nil, terms: visit.terms, visit: index)
        stop?.goals = [.visit(index)]
        if visit.terms.time != nil { stop?.penalty += index * Penalty.laterBooking }
        return stop
    }

    /// A need with no terms of its own is met during a visit to the same place, on that visit's terms.
    func stop(at place: Place, forNeed index: Int, meal: Meal?) throws -> PossibleStop? {
        let own = request.needs[index].terms
        let visit = request.visits.indices.first { number in
            let terms = request.visits[number].terms
            let agrees = own.time == nil || terms.time == nil ? meal != nil || own.time == nil : own.time == terms.time
            return request.visits[number].place.key == place.key && agrees && [nil, window.day].contains(terms.day)
        }
        let terms =
            visit.map { meal == nil ? request.visits[$0].terms : own.updated(by: request.visits[$0].terms) } ?? own
        var stop = try stop(at: place, meal: meal, terms: terms, visit: visit, hasOwnTime: own.time != nil)
        // A meal at a place that was asked for by name counts as the visit, so the place is never visited twice.
        let counted = meal == nil ? [] : [visit].compactMap { $0.map(PlanRequest.Goal.visit) }
        stop?.goals = counted
        stop?.precedes = counted
        return stop
    }

    func usable(_ stop: PossibleStop?) -> PossibleStop? {
        guard let stop, !stop.entries.isEmpty, [nil, window.day].contains(stop.terms.day) else { return nil }
        return window.isNight && stop.hours.doubt == .unknownHours ? nil : stop
    }

    /// Whether a place is open for a usual visit in what there is of the day.
    func isOpen(_ place: Place, meal: Meal?) throws -> Bool {
        try usable(stop(at: place, meal: meal, terms: PlanRequest.Terms(), visit: nil)) != nil
    }

    /// `place` is nil for a need that nothing meets, and `stop` is that place's stop.
    func omission(of goal: PlanRequest.Goal, at place: Place?, stop: PossibleStop?) throws -> Plan.Omission {
        let need: String? = if case .need(let index) = goal { request.needs[index].text } else { nil }
        var omission = Plan.Omission(
            place: place, need: need, reason: .notFound, terms: request.terms(of: goal), day: window.day,
            span: window.span, keepsOrder: request.keepsOrder,
            endsInDeparture: request.departure == window.span.upperBound)
        guard let place else { return omission }
        guard let stop else {
            omission.reason = place.isClosedDown ? .closed : place.isGone ? .gone : .noPosition
            return omission
        }
        omission.hours = stop.hours
        omission.reason = stop.entries.isEmpty ? .closed : .noTime
        if omission.terms.isBooking {
            omission.reason = .clash
            omission.clash = clash(of: stop)
        } else if stop.entries.isEmpty {
            omission.nextChance = try nextChance(at: place, meal: stop.meal)
        }
        return omission
    }

    private func clash(of stop: PossibleStop) -> Plan.Omission.Clash {
        let day = stop.terms.day ?? window.day
        let isPast = day == window.now.day && stop.hours.booking.map { $0 < window.now.minute } == true
        if day < window.now.day || isPast { return .passed }
        guard day == window.day else { return .otherDay }
        guard stop.entries.isEmpty else { return .noTime }
        return stop.hours.entries(within: 0...2 * Day.minutes).isEmpty ? .closed : .outsideHours
    }

    private func nextChance(at place: Place, meal: Meal?) throws -> Moment? {
        let wholeDay = 0...Day.minutes
        let purpose = VisitingHours.Purpose(
            stay: request.stay ?? meal?.minutes ?? place.usualStay, mealStarts: meal?.startingTimes)
        let later = place.dates.map { [$0.next(from: window.day + 1)] } ?? (1...Self.daysAhead).map { window.day + $0 }
        let text = try hoursText(of: place)
        return later.lazy.compactMap(\.self).compactMap { day in
            let hours = VisitingHours(of: place, text: text, on: day, for: purpose, within: wholeDay)
            return hours.entries(within: wholeDay).first.map { Moment(day: day, minute: $0.lowerBound) }
        }.first
    }

    /// With `hasOwnTime`, a meal is at that time, however unusual.
    private func stop(at place: Place, meal: Meal?, terms: PlanRequest.Terms, visit: Int?, hasOwnTime: Bool = false)
        throws -> PossibleStop?
    {
        guard !place.isGone, !place.isClosedDown, let door = place.door else { return nil }
        let stay = terms.stay ?? request.stay
        let purpose = VisitingHours.Purpose(
            stay: stay ?? meal?.minutes ?? place.usualStay, mayShorten: stay == nil && visit != nil,
            mealStarts: hasOwnTime ? nil : meal?.startingTimes, time: terms.time.map(window.minute(ofBooking:)),
            isTicket: visit.flatMap { request.visits[$0].terms.time } != nil)
        let hours = VisitingHours(
            of: place, text: try hoursText(of: place), on: window.day, for: purpose, within: window.span)
        return PossibleStop(
            place: place, door: door, meal: meal, terms: terms, hours: hours,
            entries: hours.entries(within: window.span, on: window.timeline),
            penalty: hours.doubt == nil ? 0 : Penalty.unknownHours(on: window.day),
            visit: visit.map(PlanRequest.Goal.visit))
    }

    /// Returns the wording of a place's hours, where that may give a starting time or a last entry.
    private func hoursText(of place: Place) throws -> String? {
        let needsText = place.isDated || place.trade != .shop && !place.isMapPoint
        return needsText ? try guide.details(of: place).hours[.spanish] : nil
    }
}
