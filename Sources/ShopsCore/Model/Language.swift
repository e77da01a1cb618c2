import Platform

/// A language that the guide speaks. The raw value is its ISO 639-1 code.
@nonexhaustive
public enum Language: String, CaseIterable, Sendable {
    case spanish = "es"
    case english = "en"

    var other: Language { self == .spanish ? .english : .spanish }
}

/// A text that a feed may give in either language, in both, or not at all.
public struct LocalizedText: Equatable, Sendable {
    public package(set) var spanish: String?
    public package(set) var english: String?

    package init(spanish: String? = nil, english: String? = nil) {
        self.spanish = spanish
        self.english = english
    }

    init(_ text: String?, in language: Language) {
        self.init(spanish: language == .spanish ? text : nil, english: language == .english ? text : nil)
    }

    var isEmpty: Bool { spanish == nil && english == nil }

    /// The text in a language, or else in the other one.
    public subscript(language: Language) -> String? {
        language == .spanish ? spanish ?? english : english ?? spanish
    }

    /// Returns the language of the text that `self[wanted]` gives, or nil when there is no text.
    public func language(for wanted: Language) -> Language? {
        if spanish == nil { return english == nil ? nil : .english }
        return english == nil ? .spanish : wanted
    }

    mutating func fillGaps(from other: LocalizedText) {
        spanish = spanish ?? other.spanish
        english = english ?? other.english
    }
}

extension Language {
    /// Guesses the language from its commonest small words, such as `de` and `the`. Fails when they do not settle it.
    init?(guessedFrom text: String) {
        let words = String(text.prefix(400)).foldedWords
        let spanish = words.count(
            where: ["el", "la", "los", "las", "de", "del", "y", "que", "con", "una", "para"].contains)
        let english = words.count(
            where: ["the", "and", "of", "is", "are", "with", "to", "for", "its", "they"].contains)
        guard abs(spanish - english) >= 2 else { return nil }
        self = spanish > english ? .spanish : .english
    }
}
