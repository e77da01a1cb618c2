import Platform
import Tables

/// Whether a day is a public holiday in the city of Madrid.
package enum Holiday: Sendable {
    case no
    /// A Monday after a holiday on Sunday, in a year whose decree is not known.
    case perhaps
    case yes

    /// Each as month × 100 + day, with its year. Those of every year have none.
    private static let rows: [(year: Int?, dates: [Int])] = DataTable.holidays.rows.map { row in
        (Int(row[0]), row.items(1).map(monthAndDay))
    }

    /// The last year for which the decree is known.
    package static var lastKnownYear: Int { rows.compactMap(\.year).max() ?? 0 }

    /// From `12-25`.
    private static func monthAndDay(in text: String) -> Int {
        text.utf8.filter(\.isASCIIDigit).reduce(0) { $0 * 10 + Int($1 - UInt8(ascii: "0")) }
    }

    private static func dates(of year: Int?) -> [Int] {
        rows.filter { $0.year == year }.flatMap(\.dates)
    }

    package init(_ day: Day) {
        let year = day.parts.year
        let fixed = Self.dates(of: nil)
        let decreed = Self.dates(of: year)
        let beforeEaster = Day.easter(in: year).number - day.number
        if (fixed + decreed).contains(day.monthAndDay) || beforeEaster == 2 || beforeEaster == 3 {
            self = .yes
        } else {
            let followsSunday = day.weekday == .monday && fixed.contains((day + -1).monthAndDay)
            self = followsSunday && decreed.isEmpty ? .perhaps : .no
        }
    }
}

extension Day {
    /// As month × 100 + day.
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
