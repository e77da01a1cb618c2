/// The grammar of OpenStreetMap's syntax. A text is read whole or not at all.
///
///     rules = rule ((";" | "," | "||") rule)*
///     rule  = ["24/7"] (period | [years] [dates]) ["week" weeks] [":"] [weekdays and holidays] [":"]
///             [spans] [state] [comment]
extension OSMScanner {
    private static let weekdays = ["mo", "tu", "we", "th", "fr", "sa", "su"]
    static let months = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"]
    private static let states: KeyValuePairs<String, OSMRule.State> = [
        "open": .open, "off": .closed, "closed": .closed, "unknown": .unknown,
    ]
    /// The earliest and latest time of each event in Madrid over the year, in minutes from midnight.
    private static let sunTimes: KeyValuePairs<String, ClosedRange<Int>> = [
        "dawn": 370...495, "sunrise": 400...525, "sunset": 1_065...1_310, "dusk": 1_095...1_345,
    ]
    /// After `19:00+`, a place is surely open for an hour, and may be open for up to eight.
    private static let openEnd = 60...(8 * 60)

    mutating func rules() -> [OSMRule]? {
        var rules: [OSMRule] = []
        var joint = OSMRule.Joint.normal
        while var rule = rule() {
            rule.joint = joint
            rules.append(rule)
            guard let next = self.joint() else { break }
            guard !isAtEnd else { return next == .normal ? rules : nil }
            joint = next
        }
        return isAtEnd && !rules.isEmpty ? rules : nil
    }

    private mutating func joint() -> OSMRule.Joint? {
        if take(";") { return .normal }
        if take("||") { return .fallback }
        return take(",") ? .additional : nil
    }

    private mutating func rule() -> OSMRule? {
        var rule = OSMRule()
        let isAlways = take("24/7")
        rule.days = isAlways ? OSMDays(weekly: [.weekdays(.all), .publicHoliday(offset: 0)]) : days()
        rule.spans = list { $0.span() }
        let stated = word(among: Self.states.map(\.key)).map { Self.states[$0].value }
        let hasComment = takeComment()
        guard !rule.days.isEveryDay || !rule.spans.isEmpty || stated != nil || hasComment else { return nil }
        // By the specification, days with no times are open round the clock. Far more often, the times were left out.
        let isDoubtful = hasComment || (rule.spans.isEmpty && !isAlways)
        rule.state = stated ?? (isDoubtful ? .unknown : .open)
        return rule
    }

    private mutating func days() -> OSMDays {
        var days = OSMDays()
        days.period = attempt { $0.period() }
        if days.period == nil {
            days.years = list { $0.range(within: OSMDays.allYears) }
            days.dates = Array(list { $0.datesOfAMonth() }.joined())
        }
        days.weeks = attempt { $0.weeks() } ?? []
        if !days.isEveryDay { _ = take(":") }
        days.weekly = list { $0.weekly() }
        if !days.weekly.isEmpty { _ = take(":") }
        return days
    }

    private mutating func range(within limits: ClosedRange<Int>) -> ClosedRange<Int>? {
        guard let first = number(in: limits) else { return nil }
        guard take("-") else { return first...first }
        return number(in: first...limits.upperBound).map { first...$0 }
    }

    private mutating func period() -> ClosedRange<Day>? {
        guard let first = date(after: nil), take("-"), let last = date(after: first), first <= last else { return nil }
        return first...last
    }

    /// The end of a period may leave out its year.
    private mutating func date(after start: Day?) -> Day? {
        let year = number(in: OSMDays.allYears)
        guard let month = month(), let day = number(in: 1...31) else { return nil }
        if let year { return Day(year: year, month: month, day: day) }
        return start.flatMap { WrittenDay.yearly(month: month, day: day, weekday: nil).day(today: $0) }
    }

    private mutating func weeks() -> [ClosedRange<Int>]? {
        guard word(among: ["week"]) != nil else { return nil }
        let weeks = list { $0.range(within: 1...53) }
        return weeks.isEmpty ? nil : weeks
    }

    /// Reads dates, with any further days of the same month, as in `Dec 24,31`.
    private mutating func datesOfAMonth() -> [ScheduleRule.Dates]? {
        guard let first = dates() else { return nil }
        var all = [first]
        while first.isSingle, let day = attempt({ $0.take(",") ? $0.number(in: 1...31) : nil }) {
            let month = first.first / 100
            all.append(ScheduleRule.Dates(only: month * 100 + day))
        }
        return all
    }

    /// Reads `Aug`, `Jun-Sep`, `Dec 25`, `Dec 24-26` or `Dec 24-Jan 06`.
    private mutating func dates() -> ScheduleRule.Dates? {
        guard let month = month() else { return nil }
        let day = number(in: 1...31)
        let first = month * 100 + (day ?? 1)
        guard take("-") else { return ScheduleRule.Dates(first: first, last: month * 100 + (day ?? 31)) }
        if let lastMonth = self.month() {
            return ScheduleRule.Dates(first: first, last: lastMonth * 100 + (number(in: 1...31) ?? 31))
        }
        guard let day, let lastDay = number(in: day...31) else { return nil }
        return ScheduleRule.Dates(first: first, last: month * 100 + lastDay)
    }

    private mutating func month() -> Int? {
        word(among: Self.months).map { $0 + 1 }
    }

    private mutating func weekly() -> OSMDays.Weekly? {
        if word(among: ["sh"]) != nil { return .schoolHoliday }
        if word(among: ["ph"]) != nil { return .publicHoliday(offset: attempt { $0.dayOffset() } ?? 0) }
        guard let first = weekday() else { return nil }
        if take("-") { return weekday().map { .weekdays(Weekdays(from: first, through: $0)) } }
        guard take("[") else { return .weekdays(Weekdays(first)) }
        let ordinals = list { $0.ordinals() }
        return take("]") && !ordinals.isEmpty ? .nth(first, Array(ordinals.joined())) : nil
    }

    private mutating func weekday() -> Weekday? {
        word(among: Self.weekdays).map { Weekday.allCases[$0] }
    }

    private mutating func ordinals() -> ClosedRange<Int>? {
        take("-") ? number(in: 1...5).map { -$0 ... -$0 } : range(within: 1...5)
    }

    private mutating func dayOffset() -> Int? {
        let isBefore = take("-")
        guard isBefore || take("+"), let count = number(in: 1...7), word(among: ["day", "days"]) != nil else {
            return nil
        }
        return isBefore ? -count : count
    }

    private mutating func span() -> OSMRule.Span? {
        guard let start = moment(), start.upperBound <= Day.minutes else { return nil }
        if take("+") {
            let end = start.upperBound + Self.openEnd.lowerBound...start.upperBound + Self.openEnd.upperBound
            return OSMRule.Span(start: start, end: end)
        }
        guard take("-") || take("–"), var end = moment() else { return nil }
        if end.upperBound <= start.lowerBound { end = (end.lowerBound + Day.minutes)...(end.upperBound + Day.minutes) }
        if take("+") { end = end.lowerBound...end.upperBound + Self.openEnd.upperBound }
        return OSMRule.Span(start: start, end: end)
    }

    private mutating func moment() -> ClosedRange<Int>? {
        guard let minute = time() else { return word(among: Self.sunTimes.map(\.key)).map { Self.sunTimes[$0].value } }
        let meant = DayMinutes.meant(by: minute)
        return meant...meant
    }
}
