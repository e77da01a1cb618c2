import OpeningHours
import ShopsCore

/// A place or a need as it was typed, with any booking and stay: `prado@tue 11:30=2h`, `lunch at 14:30`.
struct TypedGoal {
    private static let leadingWords: Set<Substring> = ["at", "on", "a", "el"]

    private(set) var name: String
    private var stay: Int?
    private var occasion: WrittenOccasion?

    /// Whether anything follows the name.
    var hasTerms: Bool { stay != nil || occasion != nil }

    init(name: String) {
        self.name = name
    }

    init(_ text: String) throws(UsageError) {
        name = text
        // The stay may also come before the booking.
        let marks = [text.lastIndex(of: "="), text.lastIndex(of: "@")].compactMap(\.self).sorted(by: >)
        for mark in marks where mark > text.startIndex {
            let value = String(name[mark...].dropFirst())
            if text[mark] == "=" {
                stay = Stay.minutes(value)
                guard stay != nil else { throw .badStay(text) }
            } else {
                occasion = WrittenOccasion(value.filter { $0 != "\"" })
                guard occasion != nil else { throw .badBooking(text) }
            }
            name = String(name[..<mark])
        }
        if occasion == nil { takeBookingInWords() }
        name = CleanText.line(name)
    }

    /// `start` is the day from which a weekday is counted.
    func terms(today: Day, from start: Day?) throws(UsageError) -> PlanRequest.Terms {
        let day = occasion?.day?.day(today: today, from: start)
        guard day != nil || occasion?.day == nil else { throw .badBooking(name) }
        return PlanRequest.Terms(stay: stay, day: day, time: occasion?.time)
    }

    /// Reads an ending such as `at 16:00`, `el martes a las 11` or `16:00`. It must have a time, since many names end
    /// in words that could be a day.
    private mutating func takeBookingInWords() {
        let words = name.split(separator: " ")
        for start in words.indices.dropFirst() {
            let ending = words[start...].joined(separator: " ")
            let isPlain = Self.leadingWords.contains(words[start]) || words[start].contains(":")
            guard isPlain, let found = WrittenOccasion(ending), found.time != nil else { continue }
            occasion = found
            name = words[..<start].joined(separator: " ")
            return
        }
    }
}
