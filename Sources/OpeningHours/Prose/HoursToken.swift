/// A word or sign of an opening-hours text.
enum HoursToken: Equatable {
    case weekday(Weekday)
    /// "Weekends", "every day", "holidays".
    case days(ScheduleRule.Days)
    case month(Int)
    /// `mar`, which is Tuesday or March.
    case tuesdayOrMarch
    /// A feast known by name.
    case feast(ScheduleRule.Dates)
    /// A stretch of the year with no agreed dates, such as Christmas time, given at its widest.
    case vagueDates(ScheduleRule.Dates)
    case season(ScheduleRule.Season)
    case dayPart(Range<Int>)
    /// A time in minutes from midnight, written so that it can only be a time: `10:30`, `20 h`, `8pm`.
    case time(Int)
    /// A bare number, which may be an hour or a day of the month.
    case number(Int)
    /// An hour that may be of the morning or of the evening.
    case unclearTime
    case allDay
    case closed, except
    case since, to, and, colon, openBracket, closeBracket
    /// The end of a sentence or line.
    case stop
    /// A word that the grammar does not know.
    case word(String)
}

extension HoursToken {
    var isWord: Bool { if case .word = self { true } else { false } }
    var isMonth: Bool { if case .month = self { true } else { false } }
    var isNumber: Bool { if case .number = self { true } else { false } }
    /// "All day" counts as a time.
    var isTime: Bool { if case .time = self { true } else { self == .allDay } }
    var isDayPart: Bool { if case .dayPart = self { true } else { false } }

    var isOfPlainWeek: Bool {
        switch self {
        case .days(let days): !days.contains(.eves)
        case .weekday, .tuesdayOrMarch, .time, .number, .allDay, .dayPart, .closed, .except: true
        case .since, .to, .and, .colon, .openBracket, .closeBracket, .stop: true
        case .month, .feast, .vagueDates, .season, .unclearTime, .word: false
        }
    }
}
