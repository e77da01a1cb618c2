/// One statement of a schedule, such as "Saturdays in August: closed".
struct ScheduleRule: Equatable {
    /// A set of kinds of day. The low seven bits are the weekdays, as in `Weekdays`; holidays and their eves follow.
    struct Days: OptionSet, Hashable {
        static let week = Days(rawValue: 0x7F)
        static let holidays = Days(rawValue: 0x80)
        static let eves = Days(rawValue: 0x100)
        /// "The rest of the week", which the parser replaces with those days.
        static let others = Days(rawValue: 0x200)

        let rawValue: Int16

        init(rawValue: Int16) { self.rawValue = rawValue }
        init(_ weekdays: Weekdays) { rawValue = Int16(weekdays.rawValue) }
    }

    /// Days of the year from one through another, each as month × 100 + day, wrapping round the new year. Month 13
    /// is Holy Week, from Palm Sunday (1301) to Easter Sunday (1308).
    struct Dates: Hashable {
        /// The longest range that still counts as naming each of its days.
        static let mostNamedDays = 3

        let first: Int
        let last: Int

        /// Whether this is a single date, as opposed to a part of the year.
        var isSingle: Bool { first == last }

        /// Whether these dates pick out the day, as `24-26 December` does. A longer range is only a season.
        func names(_ day: CalendarDay) -> Bool {
            let reach = Self.mostNamedDays
            return contains(day) && !contains(CalendarDay(day.day + reach)) && !contains(CalendarDay(day.day + -reach))
        }

        func contains(_ day: CalendarDay) -> Bool {
            let date = first > 1_300 ? day.holyWeekDate : day.monthAndDay
            return first <= last ? date >= first && date <= last : date >= first || date <= last
        }
    }

    /// A season for which the text gives no dates.
    enum Season: Int16 {
        case summer = 1
        case winter

        /// Whatever a text means by its seasons, July and August are summer, and December to February winter.
        static func possible(on day: CalendarDay) -> [Season] {
            if Dates(first: 701, last: 831).contains(day) { return [.summer] }
            if Dates(first: 1_201, last: 229).contains(day) { return [.winter] }
            return [.summer, .winter]
        }
    }

    enum Effect: Int16 {
        case open, closed, unknown
        /// The place is open at the rule's times, either on the day named or in the night that follows it.
        case smallHours
        /// The place is closed for the part of the day that the rule's times give.
        case closedPart
        /// The hours are unknown, but only on days that no other rule names.
        case unknownIfUnlisted
        /// The place opens at the start of the rule's time, and its closing time is unknown.
        case openEnded
        /// The place is open at the rule's times, in addition to the hours that other rules give.
        case alsoOpen
        /// The place may be closed at the rule's times (all day, if it has none), whatever other rules say.
        case doubtful
        /// The place may be open at the rule's times, unless another rule closes the whole day.
        case mayOpen
        /// The place opens on every day of the year, feasts included. This rule has no days or times.
        case allYear

        /// Whether a rule with this effect only amends the hours that other rules give.
        var isAmendment: Bool {
            switch self {
            case .closedPart, .unknownIfUnlisted, .alsoOpen, .doubtful, .mayOpen, .allYear: true
            case .open, .closed, .unknown, .smallHours, .openEnded: false
            }
        }

        var settlesSomething: Bool { ![.unknown, .unknownIfUnlisted, .doubtful, .mayOpen].contains(self) }
    }

    private static let earliestLunch = 13 * 60 + 30

    var effect: Effect
    var days: Days
    var times: [Range<Int>] = []
    var dates: Dates?
    var season: Season?
    /// Whether the rule's dates or season head a timetable of their own, instead of amending the general one.
    var isTimetable = false
    /// Whether `dates` are only a guess, as for Christmas time. The rule may or may not hold on any one of them.
    var hasVagueDates = false
    /// The part of the place that the rule is about, when the text has several, such as shops and restaurants.
    var section = 0

    var hours: OpenMinutes {
        switch effect {
        case .openEnded:
            times.reduce(.closed) {
                $0.adding(
                    OpenMinutes(sure: DayMinutes($1), possible: DayMinutes(min($1.lowerBound, 30 * 60)..<30 * 60)))
            }
        case .open, .alsoOpen:
            OpenMinutes(
                sure: undisputedTimes.reduce(.none) { $0 | DayMinutes($1, roundsOutward: false) },
                possible: times.reduce(.none) { $0 | DayMinutes($1) })
        case .smallHours:
            OpenMinutes(
                sure: .none,
                possible: times.reduce(.none) {
                    $0 | DayMinutes($1) | DayMinutes($1.lowerBound + Day.minutes..<$1.upperBound + Day.minutes)
                })
        case .doubtful, .mayOpen:
            times.isEmpty ? .unknown : OpenMinutes(sure: .none, possible: times.reduce(.none) { $0 | DayMinutes($1) })
        case .closed, .closedPart: .closed
        case .unknown, .unknownIfUnlisted, .allYear: .unknown
        }
    }

    /// Shifts that overlap have a typo: `10:00-4:00 / 17:00-21:00`. The first is then trusted only until lunchtime, or
    /// for an hour. The second is trusted only from where the first ends, if it outlasts the first.
    private var undisputedTimes: [Range<Int>] {
        var trusted = times
        for (index, (first, second)) in zip(times, times.dropFirst()).enumerated() where first.overlaps(second) {
            let lastSure = min(max(Self.earliestLunch, first.lowerBound + 60), second.lowerBound)
            trusted[index] = trusted[index].clamped(to: 0..<lastSure)
            if first.upperBound < second.upperBound { trusted[index + 1] = first.upperBound..<second.upperBound }
        }
        return trusted
    }
}

extension ScheduleRule.Dates {
    init(only date: Int) {
        self.init(first: date, last: date)
    }
}

extension ScheduleRule {
    private static let headerLength = 9

    /// The stored form: nine numbers, then the start and end of each time.
    var code: [Int16] {
        let header = [
            Int(effect.rawValue), Int(days.rawValue), dates?.first ?? 0, dates?.last ?? 0, Int(season?.rawValue ?? 0),
            isTimetable ? 1 : 0, hasVagueDates ? 1 : 0, section, times.count,
        ]
        return (header + times.flatMap { [$0.lowerBound, $0.upperBound] }).map(Int16.init(clamping:))
    }

    /// Takes one rule off the front of a stored schedule.
    init?(takingFrom code: inout ArraySlice<Int16>) {
        let start = code.startIndex
        guard code.count >= Self.headerLength, let effect = Effect(rawValue: code[start]),
            case let count = Int(code[start + 8]),
            count >= 0, code.count >= Self.headerLength + 2 * count
        else { return nil }
        self.init(effect: effect, days: Days(rawValue: code[start + 1]))
        dates = code[start + 2] == 0 ? nil : Dates(first: Int(code[start + 2]), last: Int(code[start + 3]))
        season = Season(rawValue: code[start + 4])
        isTimetable = code[start + 5] == 1
        hasVagueDates = code[start + 6] == 1
        section = Int(code[start + 7])
        times.reserveCapacity(count)
        for index in stride(from: start + Self.headerLength, to: start + Self.headerLength + 2 * count, by: 2)
        where code[index] < code[index + 1] {
            times.append(Int(code[index])..<Int(code[index + 1]))
        }
        code = code.dropFirst(Self.headerLength + 2 * count)
    }
}
