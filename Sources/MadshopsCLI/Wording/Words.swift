import Foundation
import ShopsCore

/// Says things in the user's language. Each message has both languages side by side, so neither can be left out.
struct Words: Equatable {
    let language: Language

    func callAsFunction(en english: @autoclosure () -> String, es spanish: @autoclosure () -> String) -> String {
        language == .spanish ? spanish() : english()
    }

    /// Returns a number with its noun or phrase. Each pair is the singular and the plural.
    func count(_ value: Int, en english: (String, String), es spanish: (String, String)) -> String {
        let forms = language == .spanish ? spanish : english
        return "\(number(value)) \(value == 1 ? forms.0 : forms.1)"
    }

    /// Joins items as `a, b and c`, or as `a, b or c` for a choice.
    func list(_ items: [String], or isChoice: Bool = false) -> String {
        guard items.count > 1, let last = items.last else { return items.joined() }
        let joiner = isChoice ? self(en: " or ", es: " o ") : self(en: " and ", es: " y ")
        return items.dropLast().joined(separator: ", ") + joiner + last
    }

    var enterKey: String { self(en: "Enter", es: "Intro") }

    func quoted(_ text: String) -> String {
        self(en: "“\(text)”", es: "«\(text)»")
    }

    /// Formats a number with thousands separators. Spanish leaves a four-digit number ungrouped.
    func number(_ value: Int) -> String {
        value.formatted(.number.locale(Locale(identifier: language == .spanish ? "es_ES" : "en_GB")))
    }

    func bytes(_ count: Int) -> String {
        count < 999_500 ? "\((count + 500) / 1_000) kB" : "\(tenths(Double(count) / 1e6)) MB"
    }

    func distance(_ metres: Double) -> String {
        guard metres >= 995 else { return "\(Int((metres / 10).rounded()) * 10) m" }
        return "\(tenths(metres / 1_000)) km"
    }

    /// Gives the distance, and the minutes on foot when it is near enough to walk: `380 m, 6 min`.
    func way(_ walk: StraightWalk) -> String {
        guard walk.metres >= 5 else { return self(en: "here", es: "aquí") }
        return distance(walk.metres) + (walk.minutes.map { ", " + duration($0) } ?? "")
    }

    /// Formats a number with one decimal, unless that decimal is zero or the number is 100 or more.
    private func tenths(_ value: Double) -> String {
        let scaled = Int((value * 10).rounded())
        return scaled % 10 == 0 || scaled >= 1_000
            ? number((scaled + 5) / 10) : "\(scaled / 10)\(self(en: ".", es: ","))\(scaled % 10)"
    }
}
