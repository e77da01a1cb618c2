import OpeningHours
import Platform

/// What a saved plan remembers besides what was asked: the shops and days that it chose, and what the user has done
/// or refused since.
package struct PlanProgress: Equatable, Sendable {
    /// The place and the day at which a plan met one need, or made one visit.
    package struct Pick: Equatable, Sendable {
        /// Nil for a place that was asked for by name.
        package let need: String?
        package let place: Place
        package let day: Day
        /// A meal has a pick for each day.
        package let isMeal: Bool

        package init(need: String?, place: Place, day: Day, isMeal: Bool = false) {
            self.need = need
            self.place = place
            self.day = day
            self.isMeal = isMeal
        }

        /// Whether two picks are for the same need, visit or day's meal.
        package func isForSameGoal(as other: Pick) -> Bool {
            guard let need else { return other.need == nil && place.key == other.place.key }
            return need.folded == other.need?.folded && (!isMeal || day == other.day)
        }
    }

    /// A need or a visit that has been ticked off.
    package struct Tick: Equatable, Sendable {
        package let need: String?
        /// The place that was visited, or at which the plan had put the need.
        package let place: Place?
        /// For a meal, the one day whose meal it was.
        package let mealDay: Day?
        package let time: Moment

        /// The day of the plan on which it was made.
        var day: Day { time.outingDay }
    }

    /// A place that the user has skipped. `need` and `day` record what it had been picked for, so that `unskip` can
    /// restore that pick.
    package struct Refusal: Equatable, Sendable {
        package let place: Place
        var need: String?
        var day: Day?
    }

    package var picks: [Pick] = []
    /// In the order in which they were ticked off.
    package var done: [Tick] = []
    var refusals: [Refusal] = []

    package var skipped: [Place] { refusals.map(\.place).uniqued(by: \.key) }

    /// Whether two lists have the same picks, in any order.
    package static func areAlike(_ picks: [Pick], _ others: [Pick]) -> Bool {
        func keys(_ picks: [Pick]) -> [String] {
            picks.map { "\($0.day.number) \($0.place.key) \($0.need ?? "")" }.sorted()
        }
        return keys(picks) == keys(others)
    }

    package func picks(for need: String) -> [Pick] {
        let wanted = need.folded
        return picks.filter { $0.need?.folded == wanted }
    }

    func picks(visiting place: Place) -> [Pick] {
        picks.filter { $0.need == nil && $0.place.key == place.key }
    }

    package func skips(_ place: Place) -> Bool {
        refusals.contains { $0.place.key == place.key }
    }

    /// Whether a need is done for good or, if it is a meal, for that day.
    package func isDone(_ need: String, on day: Day? = nil) -> Bool {
        done.contains { $0.need?.folded == need.folded && [nil, day].contains($0.mealDay) }
    }

    /// Returns the picks that are not ticked off, the earliest first. A meal of a day that has passed is not among them.
    package func openPicks(today: Day) -> [Pick] {
        let open = picks.filter { pick in
            guard let need = pick.need else {
                return !done.contains { $0.need == nil && $0.place?.key == pick.place.key }
            }
            return !isDone(need, on: pick.day) && (!pick.isMeal || pick.day >= today)
        }
        return open.sorted { $0.day < $1.day }
    }

    /// Ticks off a need at its pick. For a meal, that is the one of `day`, or else today's, or else the next.
    package mutating func tickOff(need: String, on day: Day? = nil, now: Moment) {
        let own = picks(for: need).sorted { $0.day < $1.day }
        guard own.first?.isMeal == true else { return tickOff(need: need, at: own.last?.place, now: now) }
        let today = now.outingDay
        let coming = own.first { $0.day == today } ?? own.first { $0.day > today && !isDone(need, on: $0.day) }
        let mealDay = day ?? (coming ?? own[own.count - 1]).day
        tickOff(need: need, at: own.first { $0.day == mealDay }?.place, mealDay: mealDay, now: now)
    }

    package mutating func tickOff(need: String?, at place: Place?, mealDay: Day? = nil, now: Moment) {
        if let need, isDone(need, on: mealDay) { return }
        done.append(Tick(need: need, place: place, mealDay: mealDay, time: now))
    }

    package mutating func skip(_ place: Place) {
        guard !skips(place) else { return }
        let own = picks.filter { $0.place.key == place.key }.map { Refusal(place: place, need: $0.need, day: $0.day) }
        refusals += own.isEmpty ? [Refusal(place: place)] : own
    }

    package func lastSkipped(for need: String) -> Place? {
        refusals.last { $0.need?.folded == need.folded }?.place
    }

    package mutating func unskip(_ place: Place) {
        for refusal in refusals where refusal.place.key == place.key {
            guard let day = refusal.day else { continue }
            let isMeal = picks.contains { $0.isMeal && $0.need == refusal.need }
            choose(Pick(need: refusal.need, place: place, day: day, isMeal: isMeal))
        }
        refusals.removeAll { $0.place.key == place.key }
    }

    /// Makes a place the choice for a need, in place of any other.
    package mutating func choose(_ pick: Pick) {
        picks.removeAll(where: pick.isForSameGoal)
        picks.append(pick)
    }

    /// Forgets that these were done or refused, since the user has asked for them again.
    package mutating func reopen(places: [Place], needs: [String]) {
        let keys = Set(places.map(\.key))
        let texts = Set(needs.map(\.folded))
        refusals.removeAll { keys.contains($0.place.key) }
        done.removeAll { tick in
            guard let need = tick.need else { return tick.place.map { keys.contains($0.key) } ?? false }
            return texts.contains(need.folded) && tick.mealDay == nil
        }
    }
}

extension PlanRequest {
    /// This request without what is ticked off for good, or refused.
    package var remaining: PlanRequest {
        var rest = self
        rest.visits.removeAll { progress.skips($0.place) }
        for tick in progress.done where tick.need == nil {
            let same = rest.visits.indices.filter { rest.visits[$0].place.key == tick.place?.key }
            guard let made = same.first(where: { rest.visits[$0].terms.day == tick.day }) ?? same.first else {
                continue
            }
            rest.visits.remove(at: made)
        }
        rest.needs.removeAll { progress.isDone($0.text, on: $0.terms.day) }
        return rest
    }

    /// Ticks off a visit to a place, and all that was to be bought or eaten there next. Returns false if the plan has
    /// never had anything to do there.
    package mutating func tickOff(_ place: Place, now: Moment) -> Bool {
        let open = progress.openPicks(today: now.outingDay).filter { $0.place.key == place.key && $0.need != nil }
        if remaining.visits(place) { progress.tickOff(need: nil, at: place, now: now) }
        for pick in open.uniqued(by: \.need) {
            progress.tickOff(need: pick.need, at: place, mealDay: pick.isMeal ? pick.day : nil, now: now)
        }
        return visits(place) || progress.done.contains { $0.place?.key == place.key }
    }
}

extension Moment {
    /// The day on which someone who is out at this moment set off. The small hours belong to the evening before.
    fileprivate var outingDay: Day { minute < PlanRequest.latestNight ? day + -1 : day }
}
