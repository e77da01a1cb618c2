/// The days that a rule in OpenStreetMap's syntax is about. A day must match every kind of selector that the rule has:
/// years, dates, weeks and weekdays.
struct OSMDays: Equatable {
    enum Weekly: Equatable {
        case weekdays(Weekdays)
        /// `Su[1,-1]`: the first and the last Sunday of a month.
        case nth(Weekday, [Int])
        /// `PH`, or with an offset of -1, `PH -1 day`.
        case publicHoliday(offset: Int)
        case schoolHoliday
    }

    static let allYears = 1_900...2_999

    var years: [ClosedRange<Int>] = []
    /// A range of dates with its years: `2026 Nov 20-2027 Jan 06`.
    var period: ClosedRange<Day>?
    var dates: [ScheduleRule.Dates] = []
    var weeks: [ClosedRange<Int>] = []
    var weekly: [Weekly] = []

    var isEveryDay: Bool { self == OSMDays() }
    var namesHolidays: Bool { weekly.contains(.publicHoliday(offset: 0)) }

    /// Whether the day is picked out by its date, as in `Dec 25` or `Dec 24-26`.
    func names(_ day: CalendarDay) -> Bool {
        guard let period else { return dates.contains { $0.names(day) } }
        return period.contains(day.day) && period.upperBound < period.lowerBound + ScheduleRule.Dates.mostNamedDays
    }

    func containsYear(of day: CalendarDay) -> Bool {
        if let period {
            return (period.lowerBound.parts.year...period.upperBound.parts.year).contains(day.day.parts.year)
        }
        return years.isEmpty || years.contains { $0.contains(day.day.parts.year) }
    }

    /// Returns nil when the answer is unknown, as it is for school holidays.
    func contains(_ day: CalendarDay) -> Bool? {
        guard containsYear(of: day), period?.contains(day.day) ?? true,
            dates.isEmpty || dates.contains(where: { $0.contains(day) }),
            weeks.isEmpty || weeks.contains(where: { $0.contains(day.day.isoWeek) })
        else { return false }
        let answers = weekly.map { $0.contains(day) }
        if answers.isEmpty || answers.contains(true) { return true }
        return answers.contains(nil) ? nil : false
    }
}

extension OSMDays.Weekly {
    fileprivate func contains(_ day: CalendarDay) -> Bool? {
        switch self {
        case .weekdays(let weekdays):
            return weekdays.contains(day.day.weekday)
        case .nth(let weekday, let ordinals):
            return day.day.weekday == weekday && ordinals.contains(where: day.day.isWeekdayOfMonth)
        case .publicHoliday(let offset):
            let holiday = offset == 0 ? day.holiday : Holiday(day.day + -offset)
            return holiday == .perhaps ? nil : holiday == .yes
        case .schoolHoliday:
            return nil
        }
    }
}
