/// Mends the capitals of names that were written for a database.
enum Capitals {
    private static let smallWords: Set<String> = [
        "de", "del", "la", "las", "los", "el", "y", "e", "en", "al", "a", "con",
    ]
    private static let vowels = "AEIOUYÁÉÍÓÚÜ"

    /// Turns `PLAZA DE ISABEL II` into `Plaza de Isabel II`. A text with any small letter is left as it is.
    static func ordinary(_ text: String) -> String {
        guard isShouted(text) else { return text }
        var result = ""
        var rest = text[...]
        while !rest.isEmpty {
            let word = rest.prefix { $0.isLetter || $0.isNumber }
            let gap = rest.dropFirst(word.count).prefix { !$0.isLetter && !$0.isNumber }
            rest = rest[gap.endIndex...]
            result += ordinary(word: word, isInside: !result.isEmpty && !rest.isEmpty) + gap
        }
        return result
    }

    /// Whether a text is all capitals. The marks of `1.ª` and `2º` are ignored, since Unicode counts them as small.
    static func isShouted(_ text: String) -> Bool {
        !text.contains { $0.isLowercase && $0 != "ª" && $0 != "º" }
    }

    /// Turns `TeatroInfantil` into `Teatro Infantil`.
    static func splittingCamelCase(_ text: String) -> String {
        var result = ""
        for letter in text {
            if letter.isUppercase, result.last?.isLowercase == true { result.append(" ") }
            result.append(letter)
        }
        return result
    }

    /// Returns the text with a capital first letter and the rest in lower case.
    static func sentence(_ text: some StringProtocol) -> String {
        text.prefix(1).uppercased() + text.dropFirst().lowercased()
    }

    private static func ordinary(word: Substring, isInside: Bool) -> String {
        if isInside, smallWords.contains(word.lowercased()) { return word.lowercased() }
        let isNumeral = word.allSatisfy("IVX".contains) || word.contains(where: \.isNumber)
        let isInitials = !word.contains(where: vowels.contains)
        return isNumeral || isInitials ? String(word) : sentence(word)
    }
}

extension String {
    /// The string with a capital first letter and the rest unchanged.
    package var capitalizedFirst: String { prefix(1).uppercased() + dropFirst() }
}
