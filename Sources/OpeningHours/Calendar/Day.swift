import Foundation
import Platform

/// A day of the Gregorian calendar, with no time or zone.
package struct Day: Hashable, Comparable, Sendable {
    package static let distantFuture: Day = Day(number: numbers.upperBound)
    /// The valid day numbers, from the year 1 through 9999.
    private static let numbers: ClosedRange<Int> = (-719_162)...2_932_896
    private static let seconds = 86_400.0
    private static let calendar: Calendar = {
        var calendar = Calendar(identifier: .iso8601)
        calendar.timeZone = .gmt
        return calendar
    }()
    /// The minutes in a day by the clock, ignoring changes to and from summer time.
    package static let minutes: Int = 24 * 60

    /// Days since 1 January 1970.
    package let number: Int

    package init(number: Int) {
        self.number = max(Self.numbers.lowerBound, min(Self.numbers.upperBound, number))
    }

    /// Returns nil for a day that the calendar lacks, such as 31 April.
    package init?(year: Int, month: Int, day: Int) {
        guard (1...9_999).contains(year), (1...12).contains(month), (1...31).contains(day) else { return nil }
        self.init(year: year, month: month, overflowingDay: day)
        guard parts.day == day else { return nil }
    }

    /// A day past the end of its month runs into the next.
    init(year: Int, month: Int, overflowingDay day: Int) {
        let date = Self.calendar.date(from: DateComponents(year: year, month: month, day: day)) ?? .distantFuture
        self.init(number: Int(date.timeIntervalSince1970 / Self.seconds))
    }

    package var parts: (year: Int, month: Int, day: Int) {
        let parts = Self.calendar.dateComponents([.year, .month, .day], from: midnight)
        return (parts.year ?? 1, parts.month ?? 1, parts.day ?? 1)
    }

    package var weekday: Weekday { Weekday(rawValue: ((number + 3) % 7 + 7) % 7 + 1) ?? .monday }

    /// The day written as `2026-10-09`.
    package var iso: String { midnight.formatted(.iso8601.year().month().day()) }

    /// Returns the first day, from this one on, that falls on the weekday.
    package func next(_ weekday: Weekday) -> Day {
        self + (weekday.rawValue - self.weekday.rawValue + 7) % 7
    }

    package static func + (day: Day, days: Int) -> Day { Day(number: day.number + days) }
    package static func < (left: Day, right: Day) -> Bool { left.number < right.number }

    /// The start of the day in UTC.
    private var midnight: Date { Date(timeIntervalSince1970: Double(number) * Self.seconds) }
}

extension Day {
    /// The coming weekend, or what is left of this one.
    package var weekend: ClosedRange<Day> {
        let sunday = next(.sunday)
        return max(self, sunday + -1)...sunday
    }

    var isoWeek: Int { Self.calendar.component(.weekOfYear, from: midnight) }

    /// Whether this is, say, the first Sunday of its month (`ordinal` 1), the second (2) or the last (-1).
    func isWeekdayOfMonth(_ ordinal: Int) -> Bool {
        let towardsEdge = ordinal > 0 ? -7 : 7
        let month = parts.month
        return (self + towardsEdge * (abs(ordinal) - 1)).parts.month == month
            && (self + towardsEdge * abs(ordinal)).parts.month != month
    }
}

extension ClosedRange<Day> {
    /// Returns the range's first days, in order.
    package func first(_ count: Int) -> [Day] {
        (lowerBound.number...upperBound.number).prefix(count).map(Day.init(number:))
    }
}

/// The months, numbered from 1.
package enum Month {
    private static let spanish = [
        "enero", "febrero", "marzo", "abril", "mayo", "junio", "julio", "agosto", "septiembre", "octubre", "noviembre",
        "diciembre",
    ]
    private static let english = [
        "January", "February", "March", "April", "May", "June", "July", "August", "September", "October", "November",
        "December",
    ]
    private static let foldedNames = (spanish + english).map(\.folded)

    /// Parses a folded month name in either language, or its first three letters or more.
    static func number(word: String) -> Int? {
        guard word.utf8.count >= 3 else { return nil }
        return word == "setiembre" ? 9 : foldedNames.firstIndex { $0.utf8.starts(with: word.utf8) }.map { $0 % 12 + 1 }
    }

    package static func spanishName(_ number: Int) -> String { spanish[number - 1] }
    package static func englishName(_ number: Int) -> String { english[number - 1] }
}
