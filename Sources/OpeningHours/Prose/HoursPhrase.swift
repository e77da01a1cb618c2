/// A few tokens that mean one thing: some days, some dates, a stretch of hours.
enum HoursPhrase: Equatable {
    case days(ScheduleRule.Days)
    case dates(ScheduleRule.Dates)
    case vagueDates(ScheduleRule.Dates)
    case season(ScheduleRule.Season)
    case dayPart(Range<Int>)
    /// In minutes from midnight, and past 1,440 for the small hours after it.
    case hours(Range<Int>)
    /// An opening time alone: `desde las 20:00`, `19:00 - cierre`.
    case since(Int)
    /// A closing time alone: `hasta las 2:00`.
    case until(Int)
    case allDay
    case closed, except, and, colon, openBracket, closeBracket, stop
    case word(String)
    /// A time or number that is part of no range, or a range that makes no sense.
    case strayTime
}
