/// Whether a place is open at some moment.
package enum Opening: Equatable, Sendable {
    case open, closed, unknown
    /// Unknown, because it is a holiday and the text is silent on holidays; on an ordinary day it would be open.
    case usuallyOpen
    case usuallyClosed

    package var isOpen: Bool? { self == .open ? true : self == .closed ? false : nil }
}

/// A moment, with what every schedule needs to know about it.
package struct OpeningClock {
    let today: CalendarDay
    let yesterday: CalendarDay
    let minute: Int

    package var day: Day { today.day }

    package init(_ moment: Moment) {
        today = CalendarDay(moment.day)
        yesterday = CalendarDay(moment.day + -1)
        minute = moment.minute
    }
}

/// Opening hours, parsed from free text. It answers only what the text settles.
package struct Schedule: Equatable, Sendable {
    /// When a place next opens or closes.
    package struct Change: Equatable, Sendable {
        package let moment: Moment
        /// Whether it is closed now only between a morning shift and an afternoon one.
        package let endsLunchBreak: Bool
    }

    /// The hours of one day, in minutes from its midnight. They may run past the next.
    package struct DayHours: Equatable, Sendable {
        package let day: Day
        /// Nil when they are not known; empty when it is closed.
        package let shifts: [Range<Int>]?
        /// Whether they are only those of an ordinary day, and this is a holiday.
        package let isOnlyUsual: Bool
    }

    /// The rules as they are stored. They are decoded when asked, since most that are loaded never are.
    package let code: [Int16]

    package init(code: [Int16]) {
        self.code = code
    }

    /// Nil when the text settles nothing at all.
    package init?(_ text: String, isCutOff: Bool = false) {
        let rules = HoursParser.rules(in: text, isCutOff: isCutOff)
        guard rules.contains(where: { $0.effect != .unknown && $0.effect != .unknownIfUnlisted }) else { return nil }
        code = rules.flatMap(\.code)
    }

    private var timetable: Timetable {
        var rest = code[...]
        var rules: [ScheduleRule] = []
        rules.reserveCapacity(code.count / 8)
        while let rule = ScheduleRule(takingFrom: &rest) { rules.append(rule) }
        return Timetable(rules)
    }

    package func opening(at clock: OpeningClock) -> Opening {
        let timetable = timetable
        let lastNight = clock.minute + 1_440 < DayMinutes.end ? timetable.reading(for: clock.yesterday) : nil
        return Self.opening(
            minute: clock.minute, today: timetable.reading(for: clock.today), yesterday: lastNight)
    }

    /// When the present answer turns into its opposite, within a week. Nil if some unknown hours come first.
    package func nextChange(after now: Moment) -> Change? {
        let timetable = timetable
        let readings = (-1...8).map { timetable.reading(for: CalendarDay(now.day + $0)) }
        func opening(at offset: Int) -> Opening {
            Self.opening(
                minute: offset % 1_440, today: readings[offset / 1_440 + 1], yesterday: readings[offset / 1_440])
        }
        let present = opening(at: now.minute)
        guard present != .unknown,
            let offset = stride(from: now.minute - now.minute % 5 + 5, to: 8 * 1_440, by: 5).first(where: {
                opening(at: $0) != present
            })
        else { return nil }
        let opposites: [Opening] =
            switch present {
            case .open, .usuallyOpen: [.closed, .usuallyClosed]
            case .usuallyClosed: [.open, .usuallyOpen]
            default: [.open]
            }
        guard opposites.contains(opening(at: offset)) else { return nil }
        let closedAtMidday = readings[1].plan.sure.ranges.contains {
            (720...min(1_000, max(720, now.minute))).contains($0.upperBound)
        }
        return Change(
            moment: Moment(day: now.day + offset / 1_440, minute: offset % 1_440),
            endsLunchBreak: present == .closed && closedAtMidday && offset <= 18 * 60 + 30)
    }

    package func hours(on day: Day) -> DayHours {
        let reading = timetable.reading(for: CalendarDay(day))
        let isKnown = (reading.plan.possible - reading.plan.sure).ranges.allSatisfy { $0.count <= 5 }
        return DayHours(day: day, shifts: isKnown ? reading.plan.sure.ranges : nil, isOnlyUsual: reading.isOnlyUsual)
    }

    /// Whether it opens at all on one of some days; nil when that is not known.
    package func opens(during days: ClosedRange<Day>) -> Bool? {
        let timetable = timetable
        var answer: Bool? = false
        for number in (days.lowerBound.number...days.upperBound.number).prefix(366) {
            let reading = timetable.reading(for: CalendarDay(Day(number: number)))
            if !reading.plan.sure.isEmpty, !reading.isOnlyUsual { return true }
            if !reading.plan.possible.isEmpty || reading.isOnlyUsual { answer = nil }
        }
        return answer
    }

    private static func opening(minute: Int, today: Timetable.Reading, yesterday: Timetable.Reading?) -> Opening {
        if let yesterday, yesterday.plan.sure.contains(minute + 1_440) {
            return yesterday.isOnlyUsual ? .usuallyOpen : .open
        }
        if today.plan.sure.contains(minute) { return today.isOnlyUsual ? .usuallyOpen : .open }
        if today.plan.possible.contains(minute) || yesterday?.plan.possible.contains(minute + 1_440) == true {
            return .unknown
        }
        return today.isOnlyUsual ? .usuallyClosed : .closed
    }
}
