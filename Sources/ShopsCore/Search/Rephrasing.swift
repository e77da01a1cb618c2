import Platform

/// Brings together the words of a phrase that a query has apart, in another order or as synonyms: `a case for my
/// guitar` asks for a `guitar case`.
struct Rephrasing {
    /// A word that can stand for a range of bytes in the query: the typed word, or a synonym.
    private struct Token {
        let word: String
        let stem: String
        let range: Range<Int>
        let part: Int
    }

    let need: Need
    let lexicon: LexiconDAO

    /// Returns the text with its longest scattered phrase joined at the first of its words, or nil if there is none.
    func applied(to text: String) throws -> String? {
        guard need.parts.count > 1, let phrase = try scatteredPhrases().max(by: { $0.count < $1.count }) else {
            return nil
        }
        let joined = phrase.map(\.word).joined(separator: " ")
        let ranges = phrase.map(\.range).sorted { $0.lowerBound < $1.lowerBound }
        var rephrased = text
        // Replacing from the end keeps the earlier ranges valid.
        for range in ranges.reversed() {
            rephrased = rephrased.replacingBytes(range, with: range == ranges[0] ? joined : "")
        }
        return rephrased
    }

    private func scatteredPhrases() throws -> [[Token]] {
        let tokens = tokens
        let phrases = try tokens.map(\.stem).uniqued().flatMap {
            try lexicon.phrases(startingWith: $0, in: need.language)
        }
        return try phrases.compactMap { phrase in
            let found = phrase.stems.compactMap { stem in tokens.first { $0.stem == stem } }.uniqued(by: \.range)
            guard found.count == phrase.stems.count, Set(found.map(\.part)).count > 1 else { return nil }
            return try lexicon.concept(phrase.concept)?.role.isThing == true ? found : nil
        }
    }

    /// A token for each typed word, and one for the name of its concept when both are single words.
    private var tokens: [Token] {
        need.parts.enumerated().flatMap { index, part in
            func token(_ word: Word, at range: Range<Int>) -> Token {
                Token(word: word.folded, stem: Stem.of(word.folded, in: need.language), range: range, part: index)
            }
            let typed = part.words.map { token($0, at: $0.range) }
            // An `electric guitar` is a guitar, but a `5 year old` is not old.
            guard part.words.count == 1 else { return part.isThing ? typed : [] }
            let names = part.concepts.map { Word.words(in: $0.name(in: need.language)) }.filter { $0.count == 1 }
            return typed + names.map { token($0[0], at: part.words[0].range) }
        }
    }
}
