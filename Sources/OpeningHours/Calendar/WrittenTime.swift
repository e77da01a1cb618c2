import Platform

/// A time of day as people write it, in either language: `17:30`, `5.30pm`, `17h30`, `a las 5 de la tarde`, `noon`.
package enum WrittenTime {
    private static let noon = 12
    private static let fillers: Set<String> = ["at", "a", "al", "la", "las", "de", "del", "por", "in", "the", "oclock"]
    private static let names = ["noon": noon, "midday": noon, "mediodia": noon, "midnight": 24, "medianoche": 24]
    private static let plainUnits: Set<String> = ["h", "hs", "hrs", "horas"]
    /// For each ending, the hours of the 24-hour clock that a time with that ending can fall in.
    private static let partsOfDay: [String: Range<Int>] = [
        "am": 0..<12, "madrugada": 0..<12, "manana": 1..<13, "morning": 0..<12, "pm": 12..<24, "mediodia": 12..<17,
        "tarde": 12..<22, "afternoon": 12..<20, "evening": 16..<24, "noche": 18..<29,
    ]

    /// Returns the minutes since midnight, up to a whole day for `24:00`. Returns nil for `10.5`, which may mean half
    /// past or five past.
    package static func minute(of text: some StringProtocol) -> Int? {
        let isPlain = { (character: Character) in character.isLetter || character.isNumber || character.isWhitespace }
        guard text.allSatisfy({ isPlain($0) || ":.'’".contains($0) }) else { return nil }
        let words = words(in: String(text)).filter { !fillers.contains($0) }.joined(separator: " ")
        if let hour = names[words] { return hour * 60 }

        let clock = words.dropLast(words.reversed().prefix { !$0.isNumber }.count)
        let ending = words.dropFirst(clock.count).split(separator: " ").map(String.init).filter {
            !plainUnits.contains($0)
        }
        let fields = clock.split { $0 == " " || $0 == "h" }
        let numbers = fields.compactMap { UInt8($0).map(Int.init) }
        guard (1...3).contains(fields.count), numbers.count == fields.count, ending.count <= 1,
            fields.dropFirst().allSatisfy({ $0.count == 2 }), numbers.allSatisfy({ $0 < 60 }),
            let hour = ending.isEmpty ? numbers[0] : hour(numbers[0], in: ending[0])
        else { return nil }
        let minute = hour * 60 + (numbers.dropFirst().first ?? 0)
        guard minute > Day.minutes else { return minute }
        // `12:30 de la noche` is half past midnight, but `24:30` is no time.
        return ending.isEmpty ? nil : minute - Day.minutes
    }

    package static func isNow(_ text: String) -> Bool {
        ["now", "ahora"].contains(text.folded)
    }

    /// Returns the folded words of a text, with `a.m.` and `p. m.` as one word each.
    static func words(in text: String) -> [String] {
        text.foldedWords.reduce(into: []) { words, word in
            let isHalfOfSuffix = word == "m" && ["a", "p"].contains(words.last?.drop(while: \.isNumber))
            if isHalfOfSuffix { words[words.count - 1] += word } else { words.append(word) }
        }
    }

    private static func hour(_ written: Int, in part: String) -> Int? {
        if written == 0, part == "manana" { return 0 }
        let readings = written > noon ? [written] : [0, noon, 2 * noon].map { written % noon + $0 }
        return readings.first { partsOfDay[part]?.contains($0) == true }.map { $0 > 24 ? $0 - 24 : $0 }
    }
}
