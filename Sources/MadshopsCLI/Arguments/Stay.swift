/// A length of time as it is typed.
enum Stay {
    private static let longest = 24.0 * 60
    private static let minuteUnits = ["", "m", "min", "mins", "minutes", "minutos"]
    private static let hourUnits = [":", "h", "hr", "hour", "hours", "hora", "horas"]

    /// From `20`, `20m`, `2h`, `1,5h`, `1h30` or `1:30`.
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
