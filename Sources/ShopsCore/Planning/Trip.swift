import OpeningHours

/// What is left of a plan, day by day. A plan for one day is a trip of one day.
package struct Trip {
    /// A need or a visit that is no longer where, or when, the saved plan had it.
    package struct Change {
        package enum Cause {
            case skipped, gone, closedDown
            /// Its day passed, and it was not ticked off.
            case dayPassed
            /// The place is not open in what there is of that day.
            case closed
            case noTime
        }

        package let before: PlanProgress.Pick
        package let after: PlanProgress.Pick
        package let cause: Cause
    }

    /// What was asked, with this trip's choices among its picks. Save it to keep them.
    package var request: PlanRequest
    /// The days that have not passed, even those with nothing in them.
    package var days: [Plan]
    /// Everything that no day has room for, and each meal that its day lacks.
    package var leftOut: [Plan.Omission]
    package var changes: [Change] = []
    /// Whether the trip starts at the airport or a station, and nothing says where its nights are spent.
    package var lacksLodging: Bool = false

    package var isForSeveralDays: Bool { request.lastDay != nil }
    package var stops: [Plan.Stop] { days.flatMap(\.stops) }

    /// Returns the picks that a saved plan should keep. `isClockStopped` means that `--at` gave a pretend time, so a
    /// pick that changed only because of that time is saved as it was before.
    package func picksToSave(isClockStopped: Bool) -> [PlanProgress.Pick] {
        guard isClockStopped else { return request.progress.picks }
        let timed = changes.filter { [.dayPassed, .closed, .noTime].contains($0.cause) }
        return request.progress.picks.map { pick in timed.first { $0.after == pick }?.before ?? pick }
    }

    /// Returns the trip without anything that gives away the user's saved location.
    package func hiding(location: Coordinate?) -> Trip {
        var trip = self
        trip.days = days.map { $0.hiding(location: location) }
        trip.leftOut = leftOut.compactMap { $0.hiding(location: location) }
        trip.request.progress.done.removeAll { $0.place?.reveals(location) == true }
        return trip
    }
}

extension Plan {
    var picks: [PlanProgress.Pick] {
        stops.flatMap { stop in
            let needs = stop.errands.map {
                PlanProgress.Pick(need: $0.need, place: stop.place, day: day, isMeal: $0.isMeal)
            }
            return (stop.visit == nil ? [] : [PlanProgress.Pick(need: nil, place: stop.place, day: day)]) + needs
        }
    }
}

extension PlanRequest {
    /// Ticks off a stop of this request's plan: the visit, and each need that is met there.
    package mutating func tickOff(_ stop: Plan.Stop, on day: Day, now: Moment) {
        if stop.visit != nil { progress.tickOff(need: nil, at: stop.place, now: now) }
        for errand in stop.errands {
            progress.tickOff(need: errand.need, at: stop.place, mealDay: errand.isMeal ? day : nil, now: now)
        }
    }

    /// Refuses a stop's place, and gives each of its needs to the next best.
    package mutating func takeNextBest(for stop: Plan.Stop, on day: Day) {
        progress.skip(stop.place)
        for errand in stop.errands {
            guard let next = errand.alternative?.place else { continue }
            progress.choose(PlanProgress.Pick(need: errand.need, place: next, day: day, isMeal: errand.isMeal))
        }
    }

    /// Changes the terms of a stop on `day`: those of its visit or, with no visit, those of its needs. A trip's daily
    /// meal gets terms for that day alone.
    package mutating func changeTerms(of stop: Plan.Stop, on day: Day, by change: (inout Terms) -> Void) {
        if let index = stop.visit.flatMap(visits.firstIndex) { return change(&visits[index].terms) }
        for errand in stop.errands {
            guard let index = needs.firstIndex(of: errand.asked) else { continue }
            guard errand.isMeal, lastDay != nil, errand.asked.terms.day == nil else {
                change(&needs[index].terms)
                continue
            }
            var own = errand.asked
            own.terms.day = day
            change(&own.terms)
            add(visits: [], needs: [own])
        }
    }
}
