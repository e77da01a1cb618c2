/// Decides what a schedule's rules say about one day. The narrower statement wins: a date over a holiday, a holiday
/// over a season, a season over the general week. Where statements conflict, only what they agree on stands.
struct Timetable: HoursRules {
    private let rules: [ScheduleRule]

    init(code: [Int16]) {
        var rest = code[...]
        var rules: [ScheduleRule] = []
        rules.reserveCapacity(code.count / 9)
        while let rule = ScheduleRule(takingFrom: &rest) { rules.append(rule) }
        self.rules = rules
    }

    var isSameAllYear: Bool { rules.allSatisfy { $0.dates == nil && $0.season == nil } }

    func reading(for day: CalendarDay) -> DayReading {
        // Most texts give only a week, and on most days nothing can outrank it.
        if day.holiday == .no, !day.isEve, rules.allSatisfy(\.isOfGeneralWeek) {
            let named = Self.combined(rules) { !$0.days.isDisjoint(with: day.weekday) }
            return DayReading(hours: named ?? Self.unlisted(day, rules: rules))
        }
        guard rules.contains(where: { $0.section > 0 || $0.season != nil || $0.hasVagueDates }) else {
            return Self.reading(for: day, rules: rules)
        }
        // Each section in each undated season is one way to read the text, and so is each with and without the rules
        // whose dates are vague.
        let readings = Set(rules.map(\.section)).flatMap { section in
            ScheduleRule.Season.possible(on: day).flatMap { season in
                let due = rules.filter { $0.section == section && $0.season ?? season == season }
                let certain = due.filter { !$0.hasVagueDates }
                return (certain.count == due.count ? [due] : [due, certain]).map { Self.reading(for: day, rules: $0) }
            }
        }
        return readings.dropFirst().reduce(readings[0]) {
            DayReading(hours: $0.hours.agreeing(with: $1.hours), isOnlyUsual: $0.isOnlyUsual || $1.isOnlyUsual)
        }
    }

    func namesFeast(on day: CalendarDay) -> Bool {
        rules.contains { rule in
            if rule.effect == .allYear { return day.feast?.isEve != true }
            return rule.dates?.names(day) == true && rule.effect.settlesSomething
        }
    }

    private static func reading(for day: CalendarDay, rules all: [ScheduleRule]) -> DayReading {
        let rules = all.contains { $0.dates != nil } ? all.filter { $0.dates?.contains(day) ?? true } : all
        func stated(for days: ScheduleRule.Days, where isDue: (ScheduleRule) -> Bool) -> OpenMinutes? {
            combined(rules) { !$0.days.isDisjoint(with: days) && !$0.effect.isAmendment && isDue($0) }
        }
        func narrowest(for days: ScheduleRule.Days) -> OpenMinutes? {
            stated(for: days) { $0.isSeasonal } ?? stated(for: days) { $0.dates == nil && $0.season == nil }
        }
        if let dated = stated(for: day.weekday, where: { $0.dates?.isSingle == true }) {
            return DayReading(hours: dated)
        }

        let named = narrowest(for: day.weekday)
        var hours = named ?? unlisted(day, rules: rules)
        let seasonal = stated(for: day.weekday) { $0.isSeasonal }
        if seasonal == .closed,
            rules.contains(where: { $0.isSeasonal && $0.effect == .closed && $0.days.contains(.week) })
        {
            return DayReading(hours: .closed)
        }
        // A summer timetable that leaves out Saturday may mean that Saturday is closed, or that it has its usual hours.
        if seasonal == nil, rules.contains(where: \.isTimetable) { hours.sure = .none }

        for rule in rules where rule.effect == .alsoOpen && rule.days.contains(day.weekday) && named != .closed {
            hours = hours.adding(rule.hours)
        }
        let onEve = day.isEve ? narrowest(for: .eves) : nil
        let onHoliday = day.holiday == .no ? nil : narrowest(for: .holidays)
        for (special, isCertain) in [(onEve, true), (onHoliday, day.holiday == .yes && onEve == nil)] {
            guard let special else { continue }
            hours = isCertain && named != .closed ? special : special.agreeing(with: hours)
        }
        let parts = day.holiday == .no ? day.weekday : day.weekday.union(.holidays)
        for rule in rules where rule.effect == .closedPart && !rule.days.isDisjoint(with: parts) {
            for part in rule.times { hours = closing(part, of: hours) }
        }
        for rule in rules where !rule.days.isDisjoint(with: parts) {
            if rule.effect == .doubtful { hours.sure = hours.sure - rule.hours.possible }
            if rule.effect == .mayOpen, named != .closed { hours = hours.adding(rule.hours) }
        }
        return DayReading(hours: hours, isOnlyUsual: day.holiday != .no && onHoliday == nil)
    }

    /// A day left out of a list of opening days is closed. If the text has no such list, the day is unknown.
    private static func unlisted(_ day: CalendarDay, rules: [ScheduleRule]) -> OpenMinutes {
        let hasList = rules.contains {
            [.open, .smallHours, .openEnded].contains($0.effect) && $0.dates?.isSingle != true
                && !$0.days.isDisjoint(with: .week)
        }
        let isDoubtful = rules.contains { $0.effect == .unknownIfUnlisted && $0.days.contains(day.weekday) }
        return hasList && !isDoubtful ? .closed : .unknown
    }

    /// Merges the rules that `isDue` picks, which must be of one rank and about one day. Returns nil if it picks none.
    private static func combined(_ rules: [ScheduleRule], where isDue: (ScheduleRule) -> Bool) -> OpenMinutes? {
        guard let first = rules.firstIndex(where: isDue) else { return nil }
        if rules[first...].contains(where: { $0.effect == .unknown && isDue($0) }) { return .unknown }
        if rules[first...].contains(where: { $0.effect == .closed && isDue($0) }) { return .closed }
        var result = (hours: rules[first].hours, rule: rules[first])
        for rule in rules[(first + 1)...] where isDue(rule) {
            let hours = rule.hours
            if (hours.possible & result.hours.possible).isEmpty, rule.dates == result.rule.dates {
                result.hours = result.hours.adding(hours)
            } else if rule.days.intersection(.week).isStrictSubset(of: result.rule.days.intersection(.week)),
                rule.dates == result.rule.dates
            {
                // The narrower rule replaces the shifts that it overlaps. The other shifts become only possible.
                let others = result.hours.possible.ranges.map { DayMinutes($0) }.filter {
                    ($0 & hours.possible).isEmpty
                }
                result = (OpenMinutes(sure: hours.sure, possible: others.reduce(hours.possible, |)), rule)
            } else {
                result.hours = result.hours.agreeing(with: hours)
            }
        }
        return result.hours
    }

    /// "Closed on Sunday night" removes a shift that lies in the night, and casts doubt on the end of a longer one.
    private static func closing(_ part: Range<Int>, of hours: OpenMinutes) -> OpenMinutes {
        let fringe = DayMinutes(max(0, part.lowerBound - 240)..<part.upperBound + 180)
        var result = hours
        for shift in hours.possible.ranges where shift.overlaps(part) {
            let minutes = DayMinutes(shift)
            let isWithin = shift.lowerBound >= part.lowerBound - 60 && shift.upperBound <= part.upperBound + 180
            if isWithin {
                result.sure = result.sure - minutes
                result.possible = result.possible - minutes
            } else {
                let surelyClosed = part.lowerBound == 0 ? part : (part.lowerBound + 120)..<part.upperBound
                result.sure = result.sure - (minutes & fringe)
                result.possible = result.possible - DayMinutes(surelyClosed)
            }
        }
        return result
    }
}

extension ScheduleRule {
    fileprivate var isOfGeneralWeek: Bool {
        dates == nil && season == nil && section == 0 && !isTimetable && !effect.isAmendment
    }

    fileprivate var isSeasonal: Bool { season != nil || dates?.isSingle == false }
}
