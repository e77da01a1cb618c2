import Platform

/// A day of the week, numbered from Monday as in ISO 8601 and the city's feeds.
package enum Weekday: Int, CaseIterable, Sendable {
    case monday = 1
    case tuesday, wednesday, thursday, friday, saturday, sunday

    private static let spanish = ["lunes", "martes", "miércoles", "jueves", "viernes", "sábado", "domingo"]
    private static let english = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"]
    private static let foldedNames = zip(spanish, english).map { (spanish: $0.folded + "s", english: $1.folded + "s") }

    /// Parses a folded name in either language, its plural, or its first letters (two in Spanish, three in English).
    package init?(word: String) {
        let index = Self.foldedNames.firstIndex { names in
            (word.utf8.count >= 2 && names.spanish.utf8.starts(with: word.utf8))
                || (word.utf8.count >= 3 && names.english.utf8.starts(with: word.utf8))
        }
        guard let index else { return nil }
        self.init(rawValue: index + 1)
    }

    package var spanishName: String { Self.spanish[rawValue - 1] }
    package var englishName: String { Self.english[rawValue - 1] }
}

package struct Weekdays: OptionSet, Hashable, Sendable {
    package static let all: Weekdays = Weekdays(rawValue: 0x7F)

    package let rawValue: UInt8

    package init(rawValue: UInt8) {
        self.rawValue = rawValue
    }

    package init(_ day: Weekday) {
        rawValue = 1 << (day.rawValue - 1)
    }

    /// Makes the run of days from `first` through `last`. It may wrap round, as Friday to Monday does.
    package init(from first: Weekday, through last: Weekday) {
        let run = ((1 << ((last.rawValue - first.rawValue + 7) % 7 + 1)) - 1) << (first.rawValue - 1)
        rawValue = UInt8((run | run >> 7) & 0x7F)
    }

    package var days: [Weekday] { Weekday.allCases.filter { contains($0) } }

    package func contains(_ day: Weekday) -> Bool {
        rawValue & Weekdays(day).rawValue != 0
    }
}
