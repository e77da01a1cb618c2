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

    func hasClosedForLunch(by minute: Int) -> Bool {
        sure.ranges.contains { Self.startsOfLunch.contains($0.upperBound) && $0.upperBound <= minute }
    }

    /// Returns the hours that hold whichever of two readings is right: sure only where both are sure.
    func agreeing(with other: OpenMinutes) -> OpenMinutes {
        OpenMinutes(sure: sure & other.sure, possible: possible | other.possible)
    }

    func adding(_ other: OpenMinutes) -> OpenMinutes {
        OpenMinutes(sure: sure | other.sure, possible: possible | other.possible)
    }
}

/// What a schedule says about one day. `isOnlyUsual` is true on a holiday when the text is silent on holidays, so the
/// hours are those of an ordinary day.
struct DayReading {
    var hours: OpenMinutes
    var isOnlyUsual = false
    /// Whether the hours after midnight may not hold, because a rule for the next day overrides them.
    var isNightInDoubt = false

    /// Returns the next minute of this day at which the place may open or close, counting hours that run over from
    /// `yesterday`. When `minute` is -1 and `yesterday` is given, the answer is midnight.
    func edge(after minute: Int, following yesterday: DayReading?) -> Int? {
        var edge = hours.edge(after: minute)
        if let yesterday {
            edge = minute < 0 ? 0 : min(edge, yesterday.hours.edge(after: minute + Day.minutes) - Day.minutes)
        }
        return edge < Day.minutes ? edge : nil
    }
}

/// The rules of a schedule, whether they were written in prose or in OpenStreetMap's syntax.
protocol HoursRules {
    func reading(for day: CalendarDay) -> DayReading
}
