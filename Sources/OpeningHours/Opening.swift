/// Whether a place is open at some moment.
package enum Opening: Equatable, Sendable {
    case open, closed, unknown
    /// The place would be open on an ordinary day, but its text does not settle this holiday, or the evening before it.
    case usuallyOpen
    case usuallyClosed

    package var isOpen: Bool? { self == .open ? true : self == .closed ? false : nil }

    /// Whether the place would be open on an ordinary day. It is nil unless a holiday makes the answer unknown.
    package var isUsuallyOpen: Bool? { self == .usuallyOpen ? true : self == .usuallyClosed ? false : nil }

    /// Whether this is the sure form of the earlier answer: `open` after `usuallyOpen`, say, when a holiday ends.
    func confirms(_ earlier: Opening) -> Bool {
        isOpen != nil && isOpen == earlier.isUsuallyOpen
    }

    /// Whether this is the opposite of the earlier answer. `usuallyOpen` does not reverse `closed`, so that a closed
    /// place is never promised to open on a day that is in doubt.
    func reverses(_ earlier: Opening) -> Bool {
        switch earlier {
        case .open, .usuallyOpen: self == .closed || self == .usuallyClosed
        case .usuallyClosed: self == .open || self == .usuallyOpen
        case .closed: self == .open
        case .unknown: false
        }
    }

    init(minute: Int, today: DayReading, yesterday: DayReading?) {
        if let yesterday, !yesterday.isNightInDoubt, yesterday.hours.sure.contains(minute + Day.minutes) {
            self = yesterday.isInDoubt(at: minute + Day.minutes) ? .usuallyOpen : .open
        } else if today.hours.sure.contains(minute) {
            self = today.isInDoubt(at: minute) ? .usuallyOpen : .open
        } else if today.hours.possible.contains(minute) {
            self = .unknown
        } else if let yesterday, yesterday.hours.possible.contains(minute + Day.minutes) {
            self = .unknown
        } else {
            self = today.isOnlyUsual ? .usuallyClosed : .closed
        }
    }
}

/// A moment, with what every schedule needs to know about the days round it.
package struct OpeningClock: Equatable, Sendable {
    /// How many days ahead `Schedule.nextChange` looks.
    static let horizon = 7

    let minute: Int
    /// The days from yesterday to the horizon.
    private let days: [CalendarDay]

    package var day: Day { self[0].day }
    /// Whether yesterday's hours may still be running.
    var isInLastNight: Bool { minute + Day.minutes < DayMinutes.end }

    package init(_ moment: Moment) {
        days = (-1...Self.horizon).map { CalendarDay(moment.day + $0) }
        minute = moment.minute
    }

    /// Returns the day that is `offset` days after today. Yesterday is -1.
    subscript(offset: Int) -> CalendarDay { days[offset + 1] }
}
