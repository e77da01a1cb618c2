import Platform

extension Language {
    /// By the commonest small words; nil when they do not tell.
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
