import Platform
import ShopsCore

/// Distances as people type them, with either language's separators: `500m`, `1,5 km`, `1.000m`.
enum Distance {
    private static let scales = ["": 1.0, "m": 1, "km": 1_000]
    private static let longest = 1e8

    static func metres(_ text: String) -> Double? {
        let compact = text.filter { !$0.isWhitespace }
        let digits = compact.prefix { $0.isNumber || $0 == "." || $0 == "," }
        guard let scale = scales[compact.dropFirst(digits.count).lowercased()] else { return nil }
        // Nobody means a millimetre by `1.000m`, nor fifteen hundred kilometres across town by `1.500km`.
        guard let value = number(digits, prefersThousands: scale == 1), value > 0, value < longest else { return nil }
        return value * scale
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
    private static let minuteUnits = ["", "m", "min", "mins", "minutes", "minutos"]
    private static let hourUnits = [":", "h", "hr", "hour", "hours", "hora", "horas"]

    /// Reads `20`, `20m`, `2h`, `1,5h`, `1h30` or `1:30`. Returns nil for other text, or for more than 24 hours.
    static func minutes(_ text: String) -> Int? {
        var rest = Substring(text.lowercased().filter { $0 != " " })
        var total = 0.0
        var hasMinutes = false
        repeat {
            let figures = rest.prefix { $0.isNumber || $0 == "." || $0 == "," }
            let unit = String(rest.dropFirst(figures.count).prefix { !$0.isNumber })
            let isHours = hourUnits.contains(unit)
            guard let number = Double(String(figures.map { $0 == "," ? "." : $0 })), !hasMinutes,
                isHours || minuteUnits.contains(unit)
            else { return nil }
            total += isHours ? number * 60 : number
            hasMinutes = !isHours
            rest = rest.dropFirst(figures.count + unit.count)
        } while !rest.isEmpty
        return total <= longest ? Int(total.rounded()) : nil
    }
}

extension PlaceQuery.Scope {
    /// The scopes that a LIST argument can name.
    static let named: [PlaceQuery.Scope] = PlaceList.allCases.map { .list($0) } + [.favorites]
    static let names = PlaceList.allCases.map(\.rawValue) + ["favorites"]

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
