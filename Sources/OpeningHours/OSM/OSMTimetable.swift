import Platform

/// Decides what rules in OpenStreetMap's syntax say about one day: each in turn amends what the earlier ones said.
struct OSMTimetable: DayPlanner {
    /// The specification allows 255 characters; this is room for those who ignore it.
    private static let longestText = 2_000

    let rules: [OSMRule]

    /// Nil unless the whole text is in the syntax.
    init?(_ text: [UInt8]) {
        guard text.count <= Self.longestText else { return nil }
        var scanner = OSMScanner(text)
        guard let rules = scanner.rules() else { return nil }
        self.rules = rules
    }

    /// Whether a text that is not in the syntax has marks that only the syntax uses, and so is no prose either.
    static func isMeant(by text: String) -> Bool {
        let words = text.utf8.split { !$0.isASCIIAlphanumeric }.map { String(Substring($0)) }
        let hasDay = words.contains(where: ["Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"].contains)
        let hasSign = ["[", "\"", "||"].contains { text.contains($0) }
        return hasDay && (hasSign || words.contains(where: ["PH", "SH", "week", "easter"].contains))
    }

    /// `Mar 10:00-14:00` is far more likely to be about `martes` than about March.
    var isSpanishTuesday: Bool {
        let march = [ScheduleRule.Dates(first: 301, last: 331)]
        let dated = rules.filter { !$0.days.dates.isEmpty }
        return !dated.isEmpty && dated.allSatisfy { $0.days == OSMDays(dates: march) }
    }

    func reading(for day: CalendarDay) -> DayReading {
        var plan = plan(for: day, from: 0)
        if rules.contains(where: { $0.spans.contains { $0.end.upperBound > DayMinutes.end } }) {
            // Yesterday's own plan reaches only so far into today.
            let late = DayMinutes(DayMinutes.end - Day.minutes..<DayMinutes.end)
            let yesterday = CalendarDay(day.day + -1)
            let lastNight = self.plan(for: yesterday, from: Day.minutes)
            let sure = isOverruledAtMidnight(yesterday) ? .none : lastNight.sure
            plan = plan.adding(DayPlan(sure: sure & late, possible: lastNight.possible & late))
        }
        let runsPastMidnight = plan.sure.contains(Day.minutes)
        return DayReading(
            plan: plan, isOnlyUsual: day.holiday != .no && !settlesHoliday(day),
            isNightInDoubt: runsPastMidnight && isOverruledAtMidnight(day))
    }

    /// By the specification, `Fr 20:00-02:00; Sa 12:00-16:00` closes at midnight. Its author seldom means that.
    private func isOverruledAtMidnight(_ day: CalendarDay) -> Bool {
        let next = CalendarDay(day.day + 1)
        let later = rules.reversed().prefix { $0.days.contains(day) == false }
        return later.contains { $0.days.contains(next) != false && ($0.joint == .normal || $0.state == .closed) }
    }

    private func settlesHoliday(_ day: CalendarDay) -> Bool {
        rules.contains { rule in
            let isThatDate = rule.days.dates.contains { $0.isSingle && $0.contains(day) }
            let isShutForSeason = rule.state == .closed && rule.days.weekly.isEmpty && rule.spans.isEmpty
            return (rule.days.namesHolidays || isThatDate || isShutForSeason) && rule.days.contains(day) != false
        }
    }

    private func plan(for day: CalendarDay, from origin: Int) -> DayPlan {
        // `Su off` says nothing of Monday, nor `2025 Mo-Fr 09:00-14:00` of another year.
        let hasList = rules.contains { $0.state != .closed && $0.days.containsYear(of: day) }
        let unlisted: DayPlan = hasList ? .closed : .unknown
        return rules.reduce(unlisted) { plan, rule in
            let isDue = rule.days.contains(day)
            guard isDue != false else { return plan }
            let amended = Self.amending(plan, by: rule, from: origin)
            return isDue == true ? amended : amended.agreeing(with: plan)
        }
    }

    private static func amending(_ plan: DayPlan, by rule: OSMRule, from origin: Int) -> DayPlan {
        let own = rule.plan(from: origin)
        switch (rule.joint, rule.state) {
        case (.fallback, .closed): return plan
        case (_, .closed) where rule.spans.isEmpty: return .closed
        case (_, .closed): return DayPlan(sure: plan.sure - own.possible, possible: plan.possible - own.sure)
        case (.normal, _): return own
        case (.additional, .unknown):
            return DayPlan(sure: plan.sure - own.possible, possible: plan.possible | own.possible)
        case (.additional, _), (.fallback, _): return plan.adding(own)
        }
    }
}
