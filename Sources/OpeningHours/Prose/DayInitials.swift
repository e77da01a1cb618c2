import Platform

/// The language of the single letters that stand for days. `M` is Tuesday (`martes`) in Spanish, and Monday in English.
enum DayInitials {
    case spanish, english

    private static let englishDays = ["M": "Mon", "T": "Tue", "W": "Wed", "F": "Fri"]
    private static let spanishWords: Set<String> = [
        "l", "x", "j", "v", "d", "a", "de", "y", "h", "horas", "abierto", "cerrado", "festivos", "lunes", "lun",
        "sabado", "sabados", "sab", "domingo", "domingos", "dom",
    ]
    private static let englishWords: Set<String> = [
        "t", "w", "f", "th", "to", "and", "from", "am", "pm", "open", "closed", "holidays", "sat", "saturday",
        "saturdays", "sun", "sunday", "sundays",
    ]

    /// Returns the language that the text's other words are in, or both if they do not tell.
    static func possible(in text: String) -> [DayInitials] {
        let words = WrittenTime.words(in: text).joined(separator: " ").split { !$0.isLetter }
        let spanishCount = words.count { spanishWords.contains(String($0)) }
        let englishCount = words.count { englishWords.contains(String($0)) }
        if spanishCount != englishCount { return spanishCount > englishCount ? [.spanish] : [.english] }
        return words.contains("m") ? [.spanish, .english] : [.spanish]
    }

    /// Returns the text with English initials spelt out, since the tokenizer takes a single letter for Spanish.
    func speltOut(in text: String) -> String {
        guard self == .english else { return text }
        let characters = Array(text)
        return characters.indices.map { index in
            let before = index > 0 ? characters[index - 1] : " "
            let after = index + 1 < characters.count ? characters[index + 1] : " "
            // A dot beside the letter may be that of `p.m.`, and an apostrophe that of `don't`.
            let isAlone = !before.isLetter && !after.isLetter && !".'’".contains(before) && after != "."
            return (isAlone ? Self.englishDays[characters[index].uppercased()] : nil) ?? String(characters[index])
        }.joined()
    }
}
