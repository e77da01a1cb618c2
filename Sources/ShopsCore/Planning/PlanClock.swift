import OpeningHours

/// The present, as a plan counts it. While yesterday's night is still under way, it is yesterday at 24:00 or later.
package struct PlanClock {
    package let day: Day
    /// In minutes from that day's midnight.
    var minute: Int

    init(_ now: Moment) {
        day = now.day
        minute = now.minute
    }

    package init(_ now: Moment, for request: PlanRequest) {
        let yesterday = now.day + -1
        let wasPlanned = request.days?.contains(yesterday) ?? request.progress.picks.contains { $0.day == yesterday }
        let isStillOut = wasPlanned && now.minute + Day.minutes < PlanWindow.end(of: yesterday, in: request)
        day = isStillOut ? yesterday : now.day
        minute = now.minute + (isStillOut ? Day.minutes : 0)
    }
}

extension PlanRequest {
    /// Moves days that have all passed to the next such weekdays. Returns whether it did.
    package mutating func movePastDays(at now: Moment) -> Bool {
        let today = PlanClock(now, for: self).day
        guard let days, days.upperBound < today else { return false }
        let shift = today.next(days.lowerBound.weekday).number - days.lowerBound.number
        setDays(days.lowerBound + shift...days.upperBound + shift, arrival: arrival, departure: departure)
        return true
    }

    /// Returns the minute of a booked visit that has begun and not ended, unless something was ticked off since.
    func bookingInProgress(at clock: PlanClock) -> Int? {
        let begun = visits.compactMap { visit -> Int? in
            let picked = progress.picks(visiting: visit.place).first
            guard let time = visit.terms.time, visit.terms.day ?? picked?.day == clock.day else { return nil }
            let entry = PlanWindow.minute(ofBooking: time, startingAt: start)
            let length = visit.terms.stay ?? stay ?? visit.place.usualStay
            return (entry..<entry + length).contains(clock.minute) ? entry : nil
        }
        guard let entry = begun.max() else { return nil }
        let moment = Moment(day: clock.day, minute: entry)
        return progress.done.contains { $0.time > moment } ? nil : entry
    }
}
