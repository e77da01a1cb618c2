/// One statement of a schedule, such as "Saturdays in August: closed".
struct ScheduleRule: Equatable {
    /// Weekdays in the low seven bits, as `Weekdays` has them, then holidays and their eves.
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
        let first: Int
        let last: Int

        /// One day, and not a part of the year.
        var isSingle: Bool { first == last }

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
        /// Open at its times, either on the day named or in the night that follows it.
        case smallHours
        /// Closed for the part of the day that its times give.
        case closedPart
        /// Unknown, but only on days that no other rule names.
        case unknownIfUnlisted
        /// Open from the start of its time, and for how long is not known.
        case openEnded
        /// Open at its times, besides whatever the other rules say.
        case alsoOpen
        /// Not surely open at its times, or with none all day, whatever the other rules say.
        case doubtful
        /// Not surely closed at its times, unless the day is said to be.
        case mayOpen

        /// Whether it only amends the hours that the other rules give.
        var isAmendment: Bool {
            switch self {
            case .closedPart, .unknownIfUnlisted, .alsoOpen, .doubtful, .mayOpen: true
            case .open, .closed, .unknown, .smallHours, .openEnded: false
            }
        }

        var settlesSomething: Bool { ![.unknown, .unknownIfUnlisted, .doubtful, .mayOpen].contains(self) }
    }

    var effect: Effect
    var days: Days
    var times: [Range<Int>] = []
    var dates: Dates?
    var season: Season?
    /// Whether its dates or season head a timetable of their own, in place of amending the general one.
    var isTimetable = false
    /// Which part of the place it is about, where the text has several: shops, restaurants.
    var section = 0

    var hours: OpenMinutes {
        switch effect {
        case .openEnded:
            times.reduce(.closed) {
                $0.adding(
                    OpenMinutes(sure: DayMinutes($1), possible: DayMinutes(min($1.lowerBound, 30 * 60)..<30 * 60)))
            }
        case .open, .alsoOpen:
            times.reduce(.closed) {
                $0.adding(OpenMinutes(sure: DayMinutes($1, roundsOutward: false), possible: DayMinutes($1)))
            }
        case .smallHours:
            OpenMinutes(
                sure: .none,
                possible: times.reduce(.none) {
                    $0 | DayMinutes($1) | DayMinutes($1.lowerBound + Day.minutes..<$1.upperBound + Day.minutes)
                })
        case .doubtful, .mayOpen:
            times.isEmpty ? .unknown : OpenMinutes(sure: .none, possible: times.reduce(.none) { $0 | DayMinutes($1) })
        case .closed, .closedPart: .closed
        case .unknown, .unknownIfUnlisted: .unknown
        }
    }
}

extension ScheduleRule.Dates {
    init(only date: Int) {
        self.init(first: date, last: date)
    }
}

extension ScheduleRule {
    private static let headerLength = 8

    /// The stored form: eight numbers, then the start and end of each time.
    var code: [Int16] {
        let header = [
            Int(effect.rawValue), Int(days.rawValue), dates?.first ?? 0, dates?.last ?? 0, Int(season?.rawValue ?? 0),
            isTimetable ? 1 : 0, section, times.count,
        ]
        return (header + times.flatMap { [$0.lowerBound, $0.upperBound] }).map(Int16.init(clamping:))
    }

    /// Takes one rule off the front of a stored schedule.
    init?(takingFrom code: inout ArraySlice<Int16>) {
        let start = code.startIndex
        guard code.count >= Self.headerLength, let effect = Effect(rawValue: code[start]),
            case let count = Int(code[start + 7]),
            count >= 0, code.count >= Self.headerLength + 2 * count
        else { return nil }
        self.init(effect: effect, days: Days(rawValue: code[start + 1]))
        dates = code[start + 2] == 0 ? nil : Dates(first: Int(code[start + 2]), last: Int(code[start + 3]))
        season = Season(rawValue: code[start + 4])
        isTimetable = code[start + 5] == 1
        section = Int(code[start + 6])
        times.reserveCapacity(count)
        for index in stride(from: start + Self.headerLength, to: start + Self.headerLength + 2 * count, by: 2)
        where code[index] < code[index + 1] {
            times.append(Int(code[index])..<Int(code[index + 1]))
        }
        code = code.dropFirst(Self.headerLength + 2 * count)
    }
}
