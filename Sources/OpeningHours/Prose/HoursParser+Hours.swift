/// Clauses that give hours.
extension HoursParser {
    mutating func readHours(_ clause: HoursClause) {
        guard let times = times(of: clause) else {
            return add(.unknown, days: clause.days.isEmpty ? .week : clause.days)
        }
        let isSmallHours =
            !clause.days.contains(.week) && times.allSatisfy { $0.lowerBound < 240 && $0.upperBound <= 480 }
        let effect: ScheduleRule.Effect = clause.since != nil ? .openEnded : isSmallHours ? .smallHours : .open
        let own = Scope(clause.selectors)
        let singles = Self.singleDates(in: clause.selectors)
        var days = clause.days
        if days.remove(.others) != nil {
            let general = rules.filter { $0.dates == nil && $0.effect != .closedPart }
            days.formUnion(ScheduleRule.Days.week.subtracting(ScheduleRule.Days(general.map(\.days))))
        }
        if days.isEmpty, singles.isEmpty {
            if own.isEmpty, !clause.hours.isEmpty, continueLastHours(with: times) { return }
            // `L-V 9-14 (verano: 9-13)` speaks of the same days.
            let inherited = !own.isEmpty && !clause.startsSentence ? rules[lastHours].last?.days : nil
            let seasonal = own.isEmpty && heading.isEmpty ? nil : usualDays
            guard let named = inherited ?? seasonal ?? (clause.isAllDay ? [.week] : nil) else {
                if own.isEmpty, lastHours.isEmpty { return add(.unknownIfUnlisted, days: .week) }
                return add(.unknown, days: own.isEmpty ? rules[lastHours].last?.days ?? .week : .week, scope: own)
            }
            days = named
        }
        let isHeaded = !own.isEmpty && clause.selectors.first?.phrase.isDays == false
        if isHeaded { heading = own }
        // Sentences after a season's heading may have gone back to the rest of the year without saying so.
        if own.isEmpty, !heading.isEmpty, clause.startsSentence { add(.unknownIfUnlisted, days: days, scope: Scope()) }
        let scope = own.isEmpty ? heading : own
        let start = rules.count
        if !days.isEmpty { add(effect, days: days, times: times, scope: scope, isTimetable: isHeaded || own.isEmpty) }
        add(effect, times: times, onDatesIn: clause.selectors)
        // Between two listed nights, the small hours are open whichever night they are counted with.
        let nights = Self.daysFollowingAnother(among: days)
        if isSmallHours, !nights.isEmpty { add(.alsoOpen, days: nights, times: times, scope: scope) }
        lastHours = start..<rules.count
        addClosures(clause.exceptions, scope: scope)
    }

    /// Returns the weekdays in `days` whose previous day is also in `days`.
    private static func daysFollowingAnother(among days: ScheduleRule.Days) -> ScheduleRule.Days {
        let week = days.intersection(.week).rawValue
        let nextDays = (week << 1) | (week >> 6)
        return ScheduleRule.Days(rawValue: week & nextDays)
    }

    /// Returns the shifts that a clause gives. A closing time alone moves the end of the last hours given, and the
    /// result is nil when there are no such hours to move.
    private func times(of clause: HoursClause) -> [Range<Int>]? {
        if let since = clause.since { return [since..<since + 60] }
        guard let until = clause.until else { return clause.hours.isEmpty ? [0..<Day.minutes] : clause.hours }
        let earlier =
            rules.last { $0.effect == .open && !$0.days.isDisjoint(with: clause.days) } ?? rules[lastHours].last
        guard !clause.selectors.isEmpty, let shifts = earlier?.times, let last = shifts.last else { return nil }
        let end = until > last.lowerBound ? until : until + Day.minutes
        return end > last.lowerBound && end <= DayMinutes.end ? shifts.dropLast() + [last.lowerBound..<end] : nil
    }

    /// Adds hours with no days to the last hours as a further shift, if they come later in the day, as in
    /// `Mañanas: … Tardes: …`. Returns whether it did.
    private mutating func continueLastHours(with times: [Range<Int>]) -> Bool {
        guard lastHours.upperBound == rules.count, let end = rules[lastHours].last?.times.last?.upperBound,
            end <= times[0].lowerBound
        else {
            return false
        }
        for index in lastHours { rules[index].times += times }
        return true
    }
}
