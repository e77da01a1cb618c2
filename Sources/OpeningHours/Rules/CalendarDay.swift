/// The facts that schedules need about a day, worked out once for all of them.
struct CalendarDay: Equatable {
    let day: Day
    let weekday: ScheduleRule.Days
    let monthAndDay: Int
    /// The day's date in "month 13" of `ScheduleRule.Dates`: 1301 to 1308 in Holy Week, and otherwise 0.
    let holyWeekDate: Int
    var holiday: Holiday
    let isEve: Bool

    var feast: Feast? { Feast(rawValue: monthAndDay) }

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
