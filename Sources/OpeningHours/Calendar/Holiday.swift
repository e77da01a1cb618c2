/// Whether a day is a public holiday in the city of Madrid.
package enum Holiday: Sendable {
    case no
    /// A Monday after a holiday on Sunday. A decree settles each year which of these are holidays.
    case perhaps
    case yes

    /// As month × 100 + day: the national ones, the region's 2 May, and the city's San Isidro and Almudena.
    private static let fixed = [101, 106, 501, 502, 515, 815, 1012, 1101, 1109, 1206, 1208, 1225]
    /// The Mondays that the decree for 2026 made holidays.
    private static let decreed = [2026_1102, 2026_1207]

    package init(_ day: Day) {
        let year = day.parts.year
        let beforeEaster = Day.easter(in: year).number - day.number
        if Self.fixed.contains(day.monthAndDay) || beforeEaster == 2 || beforeEaster == 3
            || Self.decreed.contains(year * 10_000 + day.monthAndDay)
        {
            self = .yes
        } else {
            self = day.weekday == .monday && Self.fixed.contains((day + -1).monthAndDay) ? .perhaps : .no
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
