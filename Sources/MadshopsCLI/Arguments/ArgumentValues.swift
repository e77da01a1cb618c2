import Platform
import ShopsCore

/// Distances as people type them, with either language's separators: `500 metros`, `1,5 km`, `1.000m`, `1 mile`.
enum Distance {
    private static let units: [(metres: Double, names: [String])] = [
        (1, ["", "m", "mt", "metro", "metre", "meter"]),
        (1_000, ["km", "kilometro", "kilometre", "kilometer"]),
        (1_609.344, ["mi", "mile", "milla"]),
        (0.9144, ["yd", "yard"]),
        (0.3048, ["ft", "feet"]),
    ]
    /// A smaller number with no unit is as likely to mean kilometres as metres.
    private static let leastWithNoUnit = 20.0
    private static let longest = 1e8

    static func metres(_ text: String) -> Double? {
        let compact = text.filter { !$0.isWhitespace }
        let digits = compact.prefix { $0.isNumber || $0 == "." || $0 == "," }
        let ending = String(compact.dropFirst(digits.count))
        let unit = ending.folded
        guard ending.isEmpty == unit.isEmpty,
            let scale = units.first(where: { $0.names.contains { unit == $0 || (unit == $0 + "s" && !$0.isEmpty) } })?
                .metres
        else { return nil }
        // Nobody means a millimetre by `1.000m`, nor fifteen hundred kilometres across town by `1.500km`.
        guard let value = number(digits, prefersThousands: scale == 1), value > 0, value < longest else { return nil }
        return unit.isEmpty && value < leastWithNoUnit ? nil : value * scale
    }

    private static func number(_ digits: Substring, prefersThousands: Bool) -> Double? {
        let marks = digits.filter { !$0.isNumber }
        var groups = digits.split(omittingEmptySubsequences: false) { !$0.isNumber }
        let areMarksAlike = Set(marks).count == 1
        let isWhole = areMarksAlike && (marks.count > 1 || prefersThousands) && areThousands(groups)
        if marks.isEmpty || isWhole { return Double(groups.joined()) }

        let fraction = groups.removeLast()
        guard groups.count == 1 || (areThousands(groups) && !areMarksAlike) else { return nil }
        return Double(groups.joined() + "." + fraction)
    }

    private static func areThousands(_ groups: [Substring]) -> Bool {
        guard let first = groups.first, (1...3).contains(first.count), first.first != "0" else { return false }
        return groups.dropFirst().allSatisfy { $0.count == 3 }
    }
}

/// Lengths of time as people type them.
enum Stay {
    private static let longest = 24.0 * 60
    /// From this on, a text such as `16:00` is a time of day, and not a length of time.
    private static let longestByClock = 7.0 * 60
    private static let minuteUnits = ["", "m", "min", "mins", "minute", "minutes", "minuto", "minutos"]
    private static let hourUnits = [":", "h", "hs", "hr", "hrs", "hour", "hours", "hora", "horas"]
    /// A smaller number with no unit is as likely to mean hours as minutes.
    private static let leastWithNoUnit = 10
    private static let phrases = [
        "half an hour": 30, "media hora": 30, "an hour": 60, "una hora": 60, "an hour and a half": 90,
        "hora y media": 90, "una hora y media": 90,
    ]

    /// Reads `20`, `20m`, `2hrs`, `1,5h`, `1h30` or `1:30`. Returns nil for other text, or for more than 24 hours.
    static func minutes(_ text: String) -> Int? {
        if let minutes = phrases[text.folded] { return minutes }
        guard !lacksUnit(text) else { return nil }
        var rest = Substring(text.lowercased().split(separator: " ").filter { $0 != "y" && $0 != "and" }.joined())
        var total = 0.0
        var hasMinutes = false
        repeat {
            let figures = rest.prefix { $0.isNumber || $0 == "." || $0 == "," }
            let unit = String(rest.dropFirst(figures.count).prefix { !$0.isNumber })
            let isHours = hourUnits.contains(unit)
            // `1.30h` may be an hour and a half, or an hour and 18 minutes.
            let fraction = figures.drop(while: \.isNumber).dropFirst()
            guard fraction.count < 2 || ["00", "25", "50", "75"].contains(fraction) else { return nil }
            guard let number = Double(String(figures.map { $0 == "," ? "." : $0 })), !hasMinutes,
                isHours || minuteUnits.contains(unit)
            else { return nil }
            total += isHours ? number * 60 : number
            hasMinutes = !isHours
            rest = rest.dropFirst(figures.count + unit.count)
        } while !rest.isEmpty
        guard total < Self.longestByClock || !text.contains(":") else { return nil }
        return total <= longest ? Int(total.rounded()) : nil
    }

    private static func lacksUnit(_ text: String) -> Bool {
        let compact = text.filter { !$0.isWhitespace }
        guard compact.allSatisfy({ $0.isNumber || $0 == "." || $0 == "," }) else { return false }
        return Int(compact).map((1..<leastWithNoUnit).contains) ?? true
    }
}

extension PlaceQuery.Scope {
    /// The scopes that a LIST argument can name.
    static let named: [PlaceQuery.Scope] = PlaceList.allCases.map { .list($0) } + [.favorites]

    /// Reads a LIST argument, in either language.
    init?(named text: String) {
        if let list = PlaceList(named: text) {
            self = .list(list)
        } else if ["favorites", "favourites", "favoritos"].contains(text.folded) {
            self = .favorites
        } else {
            return nil
        }
    }
}
