import Platform

/// Common words of both languages, which are never taken for typos. Only a sync reads them.
enum EverydayWords {
    /// Folded, in their base forms.
    static let all: [String] = ["en", "es"].flatMap { language in
        TableRow.rows(in: Resource.text("lexicon/words-\(language).txt")).flatMap(\.text.foldedWords)
    }

    /// The base forms of which a word may be a plural, a feminine or part of a verb, itself first.
    static func baseForms(of word: String) -> [String] {
        let endings: KeyValuePairs<String, [String]> = [
            "s": [""], "ied": ["ie"], "es": [""], "ies": ["y"], "ces": ["z"], "ly": [""], "a": ["o", "ar"],
            "as": ["o", "ar"], "o": ["ar", "er", "ir"], "e": ["er", "ir"],
        ]
        let inflected: [String] = endings.filter { word.hasSuffix($0.key) }.flatMap { ending, replacements in
            replacements.map { String(word.dropLast(ending.count)) + $0 }
        }
        return [word] + inflected + Language.allCases.flatMap { Stem.relatives(of: word, in: $0) }
    }
}
