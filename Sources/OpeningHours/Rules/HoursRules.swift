/// What is known of one day's opening: open in `sure`, closed outside `possible`, and unknown in between.
struct OpenMinutes: Equatable {
    static let closed = OpenMinutes(sure: .none, possible: .none)
    /// A day that is not understood may run into the night, as a bar's does.
    static let unknown = OpenMinutes(sure: .none, possible: DayMinutes(0..<30 * 60))

    static let latestEndOfLunch = 18 * 60 + 30
    private static let startsOfLunch = (12 * 60)...(16 * 60 + 40)

    var sure: DayMinutes
    var possible: DayMinutes

    /// The next minute at which the answer may change; `Int.max` when there is none.
    func edge(after minute: Int) -> Int {
        min(sure.edge(after: minute) ?? .max, possible.edge(after: minute) ?? .max)
    }

    func hasClosedForLunch(by minute: Int) -> Bool {
        sure.ranges.contains { Self.startsOfLunch.contains($0.upperBound) && $0.upperBound <= minute }
    }

    /// What holds whichever of two readings is right.
    func agreeing(with other: OpenMinutes) -> OpenMinutes {
        OpenMinutes(sure: sure & other.sure, possible: possible | other.possible)
    }

    func adding(_ other: OpenMinutes) -> OpenMinutes {
        OpenMinutes(sure: sure | other.sure, possible: possible | other.possible)
    }
}

/// A day's hours, and whether it is only what an ordinary day would be, since the text is silent on holidays.
struct DayReading {
    var hours: OpenMinutes
    var isOnlyUsual = false
    /// Whether what it has after midnight may not hold.
    var isNightInDoubt = false

    /// The next minute of the day at which the answer may change. After -1, that is midnight if there is a yesterday.
    func edge(after minute: Int, following yesterday: DayReading?) -> Int? {
        var edge = hours.edge(after: minute)
        if let yesterday {
            edge = minute < 0 ? 0 : min(edge, yesterday.hours.edge(after: minute + Day.minutes) - Day.minutes)
        }
        return edge < Day.minutes ? edge : nil
    }
}

/// Some rules, whichever syntax they were written in.
protocol HoursRules {
    func reading(for day: CalendarDay) -> DayReading
}

/// What schedules ask about a day, worked out once for all of them.
struct CalendarDay: Equatable {
    let day: Day
    let weekday: ScheduleRule.Days
    let monthAndDay: Int
    /// 1301 to 1308 in Holy Week, and otherwise 0.
    let holyWeekDate: Int
    var holiday: Holiday
    let isEve: Bool

    init(_ day: Day) {
        self.day = day
        weekday = ScheduleRule.Days(Weekdays(day.weekday))
        monthAndDay = day.monthAndDay
        let beforeEaster = Day.easter(in: day.parts.year).number - day.number
        holyWeekDate = (0...7).contains(beforeEaster) ? 1_308 - beforeEaster : 0
        holiday = Holiday(day)
        isEve = Holiday(day + 1) == .yes
    }
}
