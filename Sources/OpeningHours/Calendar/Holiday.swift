import Platform

/// Whether a day is a public holiday in the city of Madrid.
package enum Holiday: Sendable {
    case no
    /// The day is a Monday after a holiday on Sunday, in a year whose decree of holidays is not known.
    case perhaps
    case yes

    /// The holidays of each year, as month × 100 + day. The holidays that come every year are under the key nil.
    private static let dates: [Int?: [Int]] = Dictionary(
        Resource.table("holidays").map { row in
            (Int(row[0]), row.items(1).compactMap { Int($0.filter(\.isNumber)) })
        }, uniquingKeysWith: +)

    /// The last year whose decree of holidays is known.
    package static var lastKnownYear: Int { dates.keys.compactMap(\.self).max() ?? 0 }

    package init(_ day: Day) {
        let year = day.parts.year
        let fixed = Self.dates[nil] ?? []
        let decreed = Self.dates[year]
        let beforeEaster = Day.easter(in: year).number - day.number
        if (fixed + (decreed ?? [])).contains(day.monthAndDay) || beforeEaster == 2 || beforeEaster == 3 {
            self = .yes
        } else {
            let followsSunday = day.weekday == .monday && fixed.contains((day + -1).monthAndDay)
            self = followsSunday && decreed == nil ? .perhaps : .no
        }
    }
}

/// The days of Christmas on which neither the usual week nor the hours for holidays can be relied on.
package enum Feast: Int, Sendable {
    case christmasEve = 1_224
    case christmas = 1_225
    case newYearsEve = 1_231
    case newYear = 101
    case epiphany = 106

    /// From this minute of an eve, a place may have closed early.
    package static let earlyClosing: Int = 17 * 60

    package init?(_ day: Day) {
        self.init(rawValue: day.monthAndDay)
    }

    /// Many places close early on an eve. On the other feasts, nearly every shop is shut.
    package var isEve: Bool { self == .christmasEve || self == .newYearsEve }
}

extension Day {
    /// The closest day that is no Sunday, holiday or feast, and is not before `today`.
    package func nearestOrdinaryDay(from today: Day) -> Day? {
        (1...7).lazy.flatMap { [self + $0, self + -$0] }.first {
            $0 >= today && $0.weekday != .sunday && Holiday($0) == .no && Feast($0) == nil
        }
    }

    /// The next holiday from Tuesday to Friday that is no feast. Its hours are those of holidays in general, since no
    /// weekend or weekly day of rest comes into them.
    package var nextMidweekHoliday: Day? {
        (0..<366).lazy.map { self + $0 }.first {
            ![.saturday, .sunday, .monday].contains($0.weekday) && Holiday($0) == .yes && Feast($0) == nil
        }
    }

    /// The date as month × 100 + day: 25 December is 1225.
    var monthAndDay: Int { parts.month * 100 + parts.day }

    /// Easter Sunday, by the anonymous Gregorian algorithm.
    static func easter(in year: Int) -> Day {
        let cycle = year % 19
        let century = year / 100
        let rest = year % 100
        let moon = (19 * cycle + century - century / 4 - (century - (century + 8) / 25 + 1) / 3 + 15) % 30
        let toSunday = (32 + 2 * (century % 4) + 2 * (rest / 4) - moon - rest % 4) % 7
        let correction = (cycle + 11 * moon + 22 * toSunday) / 451
        return Day(year: year, month: 3, overflowingDay: 22 + moon + toSunday - 7 * correction)
    }
}
