import Foundation
import Platform

/// A day as people write it, in either language: `tomorrow`, `next sat`, `6 de enero`, `Jan 6th`, `6/1/27`.
package enum WrittenDay: Equatable {
    case date(Day)
    /// A date with no year, and the weekday that was written with it.
    case yearly(month: Int, day: Int, weekday: Weekday?)
    case weekday(Weekday)
    /// `next sat`, which is never today.
    case nextWeekday(Weekday)
    case fromToday(Int)

    private static let offsets = [
        "today": 0, "hoy": 0, "now": 0, "ahora": 0, "tomorrow": 1, "manana": 1,
        "day after tomorrow": 2, "pasado manana": 2, "yesterday": -1, "ayer": -1, "anteayer": -2,
    ]
    private static let fillers: Set<String> = [
        "on", "the", "this", "coming", "of", "el", "este", "esta", "de", "del", "dia", "que",
    ]
    private static let nextWords: Set<String> = ["next", "proximo", "viene"]
    private static let ordinalEndings: Set<Substring> = ["", "st", "nd", "rd", "th", "o"]
    /// In days. A longer range with no years, such as `10 jan..5 jan`, is taken to be the wrong way round.
    private static let longestYearlyRange = 330
    private static let leapYear = 2_000
    /// The longest wait for a 29 February.
    private static let yearsBetweenLeaps = 8

    /// In figures, the day comes before the month, as in Spain, unless the year is first.
    package init?(_ text: some StringProtocol) {
        let words = String(text).foldedWords.filter { !Self.fillers.contains($0) }
        let named = words.filter { !Self.nextWords.contains($0) }
        if let offset = Self.offsets[words.joined(separator: " ")] {
            self = .fromToday(offset)
        } else if named.count == 1, let weekday = Weekday(word: named[0]) {
            self = named == words ? .weekday(weekday) : .nextWeekday(weekday)
        } else if let date = Self.inFigures(text.trimmingCharacters(in: .whitespaces)) ?? Self.withMonthName(named) {
            self = date
        } else {
            return nil
        }
    }

    /// Whether this is a date of the calendar, with or without its year.
    package var isDate: Bool {
        switch self {
        case .date, .yearly: true
        case .weekday, .nextWeekday, .fromToday: false
        }
    }

    /// Returns the day that is meant, which for one that comes round again is the first from `start`, or from today.
    /// Returns nil if a weekday was written with a date that does not fall on it.
    package func day(today: Day, from start: Day? = nil) -> Day? {
        let start = start ?? today
        switch self {
        case .date(let day): return day
        case .fromToday(let offset): return today + offset
        case .weekday(let weekday): return start.next(weekday)
        case .nextWeekday(let weekday): return max(start, today + 1).next(weekday)
        case .yearly(let month, let day, let weekday):
            let years = start.parts.year...start.parts.year + Self.yearsBetweenLeaps
            let next = years.lazy.compactMap { Day(year: $0, month: month, day: day) }.first { $0 >= start }
            return [nil, next?.weekday].contains(weekday) ? next : nil
        }
    }

    /// Returns the days from this one through `last`, or nil if they are out of order. A range that comes round again
    /// may have begun already, as `fri..sun` has on a Saturday.
    package func days(through last: WrittenDay, today: Day) -> ClosedRange<Day>? {
        switch (self, last) {
        case (.weekday, .weekday): days(endingOn: last.day(today: today), longest: Weekday.allCases.count - 1)
        case (.yearly, .yearly): days(endingOn: last.day(today: today), longest: Self.longestYearlyRange)
        default: comingDays(through: last, today: today)
        }
    }

    /// Returns the days from the next such day as this one, through the first `last` from then on.
    func comingDays(through last: WrittenDay, today: Day) -> ClosedRange<Day>? {
        guard let first = day(today: today), let end = last.day(today: today, from: first) else { return nil }
        return first <= end ? first...end : nil
    }

    private func days(endingOn end: Day?, longest: Int) -> ClosedRange<Day>? {
        guard let end, let first = day(today: end + -longest), first <= end else { return nil }
        return first...end
    }

    /// Reads `2027-01-06`, `6/1/2027`, `6.1.27` or `6/1`. Only a slash may join two numbers, since `6.10` is a time.
    private static func inFigures(_ text: String) -> WrittenDay? {
        let fields = text.split(omittingEmptySubsequences: false) { "-/.".contains($0) }
        let numbers = fields.compactMap { UInt16($0).map(Int.init) }
        guard numbers.count == fields.count else { return nil }
        switch fields.map(\.count) {
        case let lengths where lengths.count == 3 && lengths[0] == 4:
            return date(day: numbers[2], month: numbers[1], year: numbers[0])
        case let lengths where lengths.count == 3 && [2, 4].contains(lengths[2]):
            return date(day: numbers[0], month: numbers[1], year: numbers[2] + (lengths[2] == 2 ? 2_000 : 0))
        case let lengths where lengths.count == 2 && text.contains("/"):
            return date(day: numbers[0], month: numbers[1], year: nil)
        default:
            return nil
        }
    }

    /// Reads a day and a month's name, in either order. A weekday may come before them, and a year after.
    private static func withMonthName(_ all: [String]) -> WrittenDay? {
        let year = all.last.flatMap { $0.count == 4 ? Int($0) : nil }
        var words = all.dropLast(year == nil ? 0 : 1)
        let weekday = words.count == 3 ? words.first.flatMap(Weekday.init(word:)) : nil
        if weekday != nil { words.removeFirst() }
        let days = words.compactMap { word -> Int? in
            let digits = word.prefix(while: \.isNumber)
            return ordinalEndings.contains(word.dropFirst(digits.count)) ? Int(digits) : nil
        }
        let months = words.compactMap(Month.number(word:))
        guard words.count == 2, let day = days.first, let month = months.first else { return nil }
        return date(day: day, month: month, year: year, weekday: weekday)
    }

    private static func date(day: Int, month: Int, year: Int?, weekday: Weekday? = nil) -> WrittenDay? {
        guard let date = Day(year: year ?? leapYear, month: month, day: day) else { return nil }
        guard year != nil else { return .yearly(month: month, day: day, weekday: weekday) }
        return [nil, date.weekday].contains(weekday) ? .date(date) : nil
    }
}

extension Day {
    /// Parses a whole date, such as `iso` gives.
    package init?(iso text: String) {
        guard case .date(let day) = WrittenDay(text) else { return nil }
        self = day
    }

    package init?(text: some StringProtocol, today: Day) {
        guard let day = WrittenDay(text)?.day(today: today) else { return nil }
        self = day
    }

    /// Parses `weekend`, one day, or a range such as `fri..sun`.
    package static func span(text: String, today: Day) -> ClosedRange<Day>? {
        let words = text.foldedWords.drop { ["this", "the", "el", "este"].contains($0) }
        if ["weekend", "finde", "fin de semana"].contains(words.joined(separator: " ")) { return today.weekend }
        let ends = text.components(separatedBy: "..")
        guard ends.count <= 2, let first = ends.first.flatMap({ WrittenDay($0) }),
            let last = ends.last.flatMap({ WrittenDay($0) })
        else { return nil }
        guard let days = first.days(through: last, today: today) else { return nil }
        // Only the days that are left count in a range that has begun. A whole date is taken as it stands.
        let hasBegun = days.contains(today) && first.day(today: today) != days.lowerBound
        return hasBegun ? today...days.upperBound : days
    }
}
