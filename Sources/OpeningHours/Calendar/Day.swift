import Platform

/// A day of the Gregorian calendar, with no time or zone.
package struct Day: Hashable, Comparable, Sendable {
    package static let distantFuture: Day = Day(number: numbers.upperBound)
    /// From the year 1 through 9999.
    private static let numbers: ClosedRange<Int> = (-719_162)...2_932_896
    /// The days from 1 March of the year 0 to 1 January 1970.
    private static let epoch = 719_468

    /// From one midnight to the next, by the clock.
    package static let minutes: Int = 24 * 60

    /// Days since 1 January 1970.
    package let number: Int

    package init(number: Int) {
        self.number = max(Self.numbers.lowerBound, min(Self.numbers.upperBound, number))
    }

    /// Nil for a day that the calendar lacks, such as 31 April.
    package init?(year: Int, month: Int, day: Int) {
        guard (1...9_999).contains(year), (1...12).contains(month), (1...31).contains(day) else { return nil }
        self.init(year: year, month: month, overflowingDay: day)
        guard parts.day == day else { return nil }
    }

    /// A day past the end of its month runs into the next.
    init(year: Int, month: Int, overflowingDay day: Int) {
        let years = month > 2 ? year : year - 1
        let months = (month + 9) % 12
        let days = Self.days(inYears: years) + Self.days(inMonths: months) + day - 1
        self.init(number: days - Self.epoch)
    }

    /// From `2026-10-09` or, as in Spain, `9/10/2026`.
    package init?(numeric text: some StringProtocol) {
        let fields = text.split(omittingEmptySubsequences: false) { $0 == "-" || $0 == "/" || $0 == "." }
        let numbers = fields.compactMap { Int($0) }
        guard fields.count == 3, numbers.count == 3, fields[0].count == 4 || fields[2].count == 4 else { return nil }
        let isYearFirst = fields[0].count == 4
        self.init(year: numbers[isYearFirst ? 0 : 2], month: numbers[1], day: numbers[isYearFirst ? 2 : 0])
    }

    /// From a date, or from `today`, `tomorrow`, `yesterday` or the coming weekday, in either language.
    package init?(text: some StringProtocol, today: Day) {
        let word = String(text).folded
        if let offset = ["today": 0, "hoy": 0, "tomorrow": 1, "manana": 1, "yesterday": -1, "ayer": -1][word] {
            self = today + offset
        } else if let weekday = Weekday(word: word) {
            self = today.next(weekday)
        } else {
            let fields = text.split(whereSeparator: \.isWhitespace)
            guard fields.count == 1 else { return nil }
            self.init(numeric: fields[0])
        }
    }

    /// From `weekend`, one day, or two, as in `fri..sun`, where a second weekday is the first such from the start.
    package static func span(text: String, today: Day) -> ClosedRange<Day>? {
        if ["weekend", "finde", "fin de semana"].contains(text.folded) { return today.weekend }
        guard let dots = text.indices.first(where: { text[$0...].hasPrefix("..") }) else {
            return Day(text: text, today: today).map { $0...$0 }
        }
        guard let first = Day(text: text[..<dots], today: today) else { return nil }
        let closing = String(text[dots...].dropFirst(2))
        let comingWeekday = Weekday(word: closing.folded).map(first.next)
        guard let last = comingWeekday ?? Day(text: closing, today: today), first <= last else { return nil }
        return first...last
    }

    package var parts: (year: Int, month: Int, day: Int) {
        let days = number + Self.epoch
        var years = (days + 2) * 400 / 146_097
        if Self.days(inYears: years) > days { years -= 1 }
        let dayOfYear = days - Self.days(inYears: years)
        let months = (dayOfYear * 100 + 52) / 3_060
        let day = dayOfYear - Self.days(inMonths: months) + 1
        return (years + (months + 2) / 12, (months + 2) % 12 + 1, day)
    }

    package var weekday: Weekday { Weekday(rawValue: ((number + 3) % 7 + 7) % 7 + 1) ?? .monday }

    /// As `2026-10-09`.
    package var iso: String { "\(parts.year.padded(to: 4))-\(parts.month.padded(to: 2))-\(parts.day.padded(to: 2))" }

    /// This day, if it is that weekday, or the first after it that is.
    package func next(_ weekday: Weekday) -> Day {
        self + (weekday.rawValue - self.weekday.rawValue + 7) % 7
    }

    package static func + (day: Day, days: Int) -> Day { Day(number: day.number + days) }
    package static func < (left: Day, right: Day) -> Bool { left.number < right.number }

    /// Years and months are counted from March, which puts the leap day last.
    private static func days(inYears years: Int) -> Int { 365 * years + years / 4 - years / 100 + years / 400 }
    private static func days(inMonths months: Int) -> Int { (306 * months + 5) / 10 }
}

extension Day {
    /// The coming weekend, or what is left of this one.
    package var weekend: ClosedRange<Day> {
        let sunday = next(.sunday)
        return max(self, sunday + -1)...sunday
    }

    /// A week belongs to the year of its Thursday.
    var isoWeek: Int {
        let thursday = self + (Weekday.thursday.rawValue - weekday.rawValue)
        let newYear = Day(year: thursday.parts.year, month: 1, overflowingDay: 1)
        return (thursday.number - newYear.number) / 7 + 1
    }

    /// Whether it is its month's first such weekday, for 1, or the last, for -1, and so on.
    func isWeekdayOfMonth(_ ordinal: Int) -> Bool {
        let towardsEdge = ordinal > 0 ? -7 : 7
        let month = parts.month
        return (self + towardsEdge * (abs(ordinal) - 1)).parts.month == month
            && (self + towardsEdge * abs(ordinal)).parts.month != month
    }
}
