import Platform

/// Decides what rules in OpenStreetMap's syntax say about one day: each in turn amends what the earlier ones said.
struct OSMTimetable: HoursRules {
    /// The specification allows 255 characters. This limit, in bytes, leaves room for authors who ignore that.
    private static let longestText = 2_000

    let rules: [OSMRule]

    /// Returns nil unless the whole text is valid syntax.
    init?(_ text: [UInt8]) {
        guard text.count <= Self.longestText else { return nil }
        var scanner = OSMScanner(text)
        guard let rules = scanner.rules() else { return nil }
        self.rules = rules
    }

    /// Whether a text that failed to parse has marks that only this syntax uses, and so must not be read as prose.
    /// Days and times alone, as in `Mo-Fr 9-14`, are no such mark, since they mean the same in prose.
    static func isMeant(by text: String) -> Bool {
        let words = text.utf8.split { !$0.isASCIIAlphanumeric }.map { String(Substring($0)) }
        let isYear = { (word: String) in word.utf8.count == 4 && Int(word).map(OSMDays.allYears.contains) == true }
        let isMonth = { (word: String) in
            OSMScanner.months.contains(word.lowercased()) && word.first?.isUppercase == true
        }
        if zip(words, words.dropFirst()).contains(where: { isYear($0) && isMonth($1) }) { return true }
        guard words.contains(where: ["Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"].contains) else { return false }
        let keywords = ["PH", "SH", "week", "easter", "sunrise", "sunset", "dawn", "dusk", "unknown"]
        return ["[", "\"", "||", "24/7"].contains { text.contains($0) }
            || words.contains { keywords.contains($0) || isYear($0) || (isMonth($0) && $0 != "Mar") }
    }

    /// `Mar 10:00-14:00` is far more likely to be about `martes` than about March.
    var isSpanishTuesday: Bool {
        let march = [ScheduleRule.Dates(first: 301, last: 331)]
        let dated = rules.filter { !$0.days.dates.isEmpty }
        return !dated.isEmpty && dated.allSatisfy { $0.days == OSMDays(dates: march) }
    }

    func reading(for day: CalendarDay) -> DayReading {
        var hours = hours(for: day, from: 0)
        if rules.contains(where: { $0.spans.contains { $0.end.upperBound > DayMinutes.end } }) {
            // Yesterday's own reading stops at `DayMinutes.end`, so today's must include whatever runs on after that.
            let late = DayMinutes(DayMinutes.end - Day.minutes..<DayMinutes.end)
            let yesterday = CalendarDay(day.day + -1)
            let lastNight = self.hours(for: yesterday, from: Day.minutes)
            let sure = isOverruledAtMidnight(yesterday) ? .none : lastNight.sure
            hours = hours.adding(OpenMinutes(sure: sure & late, possible: lastNight.possible & late))
        }
        let runsPastMidnight = hours.sure.contains(Day.minutes)
        return DayReading(
            hours: hours, isOnlyUsual: day.holiday != .no && !settlesHoliday(day),
            isNightInDoubt: runsPastMidnight && isOverruledAtMidnight(day))
    }

    func namesFeast(on day: CalendarDay) -> Bool {
        rules.contains { $0.days.names(day) && $0.days.contains(day) != false }
    }

    /// By the specification, `Fr 20:00-02:00; Sa 12:00-16:00` closes at midnight. Its author seldom means that.
    private func isOverruledAtMidnight(_ day: CalendarDay) -> Bool {
        let next = CalendarDay(day.day + 1)
        let later = rules.reversed().prefix { $0.days.contains(day) == false }
        return later.contains { $0.days.contains(next) != false && ($0.joint == .normal || $0.state == .closed) }
    }

    private func settlesHoliday(_ day: CalendarDay) -> Bool {
        rules.contains { rule in
            let isShutForSeason = rule.state == .closed && rule.days.weekly.isEmpty && rule.spans.isEmpty
            return (rule.days.namesHolidays || rule.days.names(day) || isShutForSeason)
                && rule.days.contains(day) != false
        }
    }

    private func hours(for day: CalendarDay, from origin: Int) -> OpenMinutes {
        // `Su off` says nothing of Monday, nor `2025 Mo-Fr 09:00-14:00` of another year.
        let hasList = rules.contains { $0.state != .closed && $0.days.containsYear(of: day) }
        let unlisted: OpenMinutes = hasList ? .closed : .unknown
        return rules.reduce(unlisted) { hours, rule in
            let isDue = rule.days.contains(day)
            guard isDue != false else { return hours }
            let amended = Self.amending(hours, by: rule, from: origin)
            return isDue == true ? amended : amended.agreeing(with: hours)
        }
    }

    private static func amending(_ hours: OpenMinutes, by rule: OSMRule, from origin: Int) -> OpenMinutes {
        let own = rule.hours(from: origin)
        switch (rule.joint, rule.state) {
        case (.fallback, .closed): return hours
        case (_, .closed) where rule.spans.isEmpty: return .closed
        case (_, .closed): return OpenMinutes(sure: hours.sure - own.possible, possible: hours.possible - own.sure)
        case (.normal, _): return own
        case (.additional, .unknown):
            return OpenMinutes(sure: hours.sure - own.possible, possible: hours.possible | own.possible)
        case (.additional, _), (.fallback, _): return hours.adding(own)
        }
    }
}

/// One rule of OpenStreetMap's `opening_hours`: https://wiki.openstreetmap.org/wiki/Key:opening_hours/specification
struct OSMRule: Equatable {
    /// How a rule combines with the rules before it.
    enum Joint {
        /// The rule follows `;`, and replaces what earlier rules say about its days.
        case normal
        /// The rule follows `,`, and adds to the earlier rules.
        case additional
        /// The rule follows `||`, and holds only where earlier rules give no opening.
        case fallback
    }

    enum State {
        case open, closed, unknown
    }

    /// A stretch of hours, in minutes from midnight. Each end is a range, since sunset is not a fixed time.
    struct Span: Equatable {
        var start: ClosedRange<Int>
        var end: ClosedRange<Int>
    }

    var joint = Joint.normal
    var days = OSMDays()
    /// An empty list means the whole day.
    var spans: [Span] = []
    var state = State.open

    /// Returns the times that the rule covers, counted from `origin` minutes after the midnight that starts its day.
    func hours(from origin: Int) -> OpenMinutes {
        func minutes(from start: Int, to end: Int, roundsOutward: Bool) -> DayMinutes {
            let first = max(start, origin)
            return first < end ? DayMinutes(first - origin..<end - origin, roundsOutward: roundsOutward) : .none
        }
        let wholeDay = Span(start: 0...0, end: Day.minutes...Day.minutes)
        return (spans.isEmpty ? [wholeDay] : spans).reduce(.closed) { hours, span in
            let sure = minutes(from: span.start.upperBound, to: span.end.lowerBound, roundsOutward: false)
            let possible = minutes(from: span.start.lowerBound, to: span.end.upperBound, roundsOutward: true)
            return hours.adding(OpenMinutes(sure: state == .unknown ? .none : sure, possible: possible))
        }
    }
}
