/// A part of a need, with the places that speak of it.
struct Term {
    /// From this score, a word is at least half of a name.
    private static let ownNameScore = 0.75

    let part: Need.Part
    var matches: Matches
    /// Whether it is an everyday word that names nothing in the lexicon.
    var isPlainWord = false

    var isStranger: Bool { matches.isEmpty && !part.isConcept && !isPlainWord }
    var isInShops: Bool { matches.values.contains(where: \.isShop) }
    var isProperInterest: Bool { part.concepts.contains { $0.role == .interests && $0.isProper } }

    /// Whether it is no word, but what some place is called.
    var isOwnName: Bool {
        guard !isPlainWord, !part.isConcept else { return false }
        return matches.values.contains { $0.score >= Self.ownNameScore && $0.mentions.first?.field == .name }
    }

    /// Whether some place speaks of both.
    func meets(_ other: Term) -> Bool {
        matches.keys.contains { other.matches[$0] != nil }
    }
}
