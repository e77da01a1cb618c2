/// What is known of one day's opening: open in `sure`, closed outside `possible`, and unknown in between.
struct OpenMinutes: Equatable {
    static let closed = OpenMinutes(sure: .none, possible: .none)
    /// The hours of a day that is not understood. The place may be open until 06:00 the next morning, as a bar may.
    static let unknown = OpenMinutes(sure: .none, possible: DayMinutes(0..<30 * 60))

    static let latestEndOfLunch = 18 * 60 + 30
    private static let startsOfLunch = (12 * 60)...(16 * 60 + 40)

    var sure: DayMinutes
    var possible: DayMinutes

    /// Returns the next minute at which `sure` or `possible` starts or ends, or `Int.max` when there is none.
    func edge(after minute: Int) -> Int {
        min(sure.edge(after: minute) ?? .max, possible.edge(after: minute) ?? .max)
    }

    var isRoundTheClock: Bool { (DayMinutes(0..<Day.minutes) - sure).isEmpty }

    func hasClosedForLunch(by minute: Int) -> Bool {
        sure.ranges.contains { Self.startsOfLunch.contains($0.upperBound) && $0.upperBound <= minute }
    }

    /// Returns the hours that hold whichever of two readings is right: sure only where both are sure.
    func agreeing(with other: OpenMinutes) -> OpenMinutes {
        OpenMinutes(sure: sure & other.sure, possible: possible | other.possible)
    }

    /// Returns the hours that two sources give. Each fills the other's gaps, and where they disagree, neither holds.
    func reconciled(with other: OpenMinutes) -> OpenMinutes {
        OpenMinutes(
            sure: (sure & other.possible) | (other.sure & possible),
            possible: (possible & other.possible) | sure | other.sure)
    }

    func adding(_ other: OpenMinutes) -> OpenMinutes {
        OpenMinutes(sure: sure | other.sure, possible: possible | other.possible)
    }
}

/// What a schedule says about one day.
struct DayReading {
    var hours: OpenMinutes
    /// Whether this is a holiday that the text does not settle, so the hours are those of an ordinary day.
    var isOnlyUsual = false
    /// Whether the place may close at any time from `Feast.earlyClosing`.
    var mayCloseEarly = false
    /// Whether the day is closed because it is a feast, and not because the text says so.
    var isShutForFeast = false
    /// Whether the hours after midnight may not hold, because a rule for the next day overrides them.
    var isNightInDoubt = false

    /// Whether being open at this minute is only what is usual.
    func isInDoubt(at minute: Int) -> Bool {
        isOnlyUsual || (mayCloseEarly && minute >= Feast.earlyClosing)
    }

    /// Returns the next minute of this day at which the place may open or close, counting hours that run over from
    /// `yesterday`. When `minute` is -1 and `yesterday` is given, the answer is midnight.
    func edge(after minute: Int, following yesterday: DayReading?) -> Int? {
        var edge = hours.edge(after: minute)
        if let yesterday {
            edge = minute < 0 ? 0 : min(edge, yesterday.hours.edge(after: minute + Day.minutes) - Day.minutes)
        }
        if mayCloseEarly, minute < Feast.earlyClosing { edge = min(edge, Feast.earlyClosing) }
        return edge < Day.minutes ? edge : nil
    }
}

/// The rules of a schedule, whether they were written in prose or in OpenStreetMap's syntax.
protocol HoursRules {
    func reading(for day: CalendarDay) -> DayReading
    /// Whether the rules speak of this very date. Opening all year counts for every feast but the eves.
    func namesFeast(on day: CalendarDay) -> Bool
}

/// Two sets of rules for one place.
struct DisputedRules: HoursRules {
    let one: any HoursRules
    let other: any HoursRules

    func reading(for day: CalendarDay) -> DayReading {
        let first = one.reading(for: day)
        let second = other.reading(for: day)
        // The one that settles a holiday outranks the one that is silent on it.
        guard first.isOnlyUsual == second.isOnlyUsual else { return first.isOnlyUsual ? second : first }
        return DayReading(
            hours: first.hours.reconciled(with: second.hours), isOnlyUsual: first.isOnlyUsual,
            isNightInDoubt: first.isNightInDoubt || second.isNightInDoubt)
    }

    func namesFeast(on day: CalendarDay) -> Bool {
        one.namesFeast(on: day) || other.namesFeast(on: day)
    }
}

/// Applies the custom of the feasts to rules that do not name them.
struct FeastRules {
    let rules: any HoursRules
    let isShop: Bool
    let isBakery: Bool

    func reading(for day: CalendarDay) -> DayReading {
        var reading = rules.reading(for: day)
        // A place that never closes at night is taken to open all year.
        guard let feast = day.feast, !reading.hours.isRoundTheClock, !rules.namesFeast(on: day) else { return reading }
        if feast.isEve {
            reading.mayCloseEarly = true
        } else if isShop, !(isBakery && feast == .epiphany) {
            reading = DayReading(hours: .closed, isShutForFeast: true)
        } else if reading.hours != .closed {
            reading.isOnlyUsual = true
        }
        return reading
    }
}
