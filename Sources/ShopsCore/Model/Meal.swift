import OpeningHours
import Platform

/// A need that has its own time of day.
enum Meal: CaseIterable {
    case breakfast, lunch, dinner

    init?(need: String) {
        let words = Self.spelledOut(need).foldedWords
        guard let meal = Self.allCases.first(where: { words.contains(where: $0.words.contains) }) else { return nil }
        self = meal
    }

    /// Returns the words to search for. `comida` alone means lunch, but with other words it just means food.
    static func spelledOut(_ need: String) -> String {
        [["comida"], ["la", "comida"], ["comidas"]].contains(need.foldedWords) ? "almuerzo" : need
    }

    /// The times at which people sit down to this meal in Madrid, in minutes from midnight.
    var startingTimes: ClosedRange<Int> {
        switch self {
        case .breakfast: (7 * 60)...(11 * 60 + 30)
        case .lunch: (13 * 60)...(15 * 60 + 30)
        case .dinner: (20 * 60)...(22 * 60 + 30)
        }
    }

    var minutes: Int { self == .breakfast ? 30 : 60 }

    private var words: [String] {
        switch self {
        case .breakfast: ["breakfast", "desayuno", "desayunar"]
        case .lunch: ["lunch", "almuerzo", "almorzar", "comer"]
        case .dinner: ["dinner", "supper", "cena", "cenar"]
        }
    }
}
