import Platform

/// Finds the places that have a concept of several words by those words, though they never put them together.
struct CompoundEvidence {
    private enum Share {
        static let scattered = 0.75
        static let stockist = 0.75
        static let verbatim = 0.75
    }

    /// With this many places that are much about a concept, its names need not be taken apart.
    private static let plenty = 5
    private static let much = 0.5

    let evidence: Evidence

    /// `found` is what the concept itself gave.
    func matches(of part: Need.Part, besides found: Matches) throws -> Matches {
        var matches = Matches()
        if found.values.count(where: { $0.score >= Self.much && !$0.isBare }) < Self.plenty,
            let concept = part.concepts.first
        {
            for language in Language.allCases {
                matches.keepBetter(of: try byName(of: concept, in: language), share: Share.scattered)
            }
        }
        guard part.words.count > 1 else { return matches }
        let words = try need(part.text, in: evidence.language, longest: 1)
        if words.parts.count == part.words.count {
            matches.keepBetter(of: try scattered(words.parts), share: Share.scattered)
        }
        if words.isBuying {
            matches.keepBetter(of: try stockists(for: part, in: words.language), share: Share.stockist)
        }
        if found.isEmpty, matches.isEmpty { matches.keepBetter(of: try verbatim(words), share: Share.verbatim) }
        return matches
    }

    /// `law books` are books and law, whatever they were asked for as. `hand fans` are no sort of hands.
    private func byName(of concept: Concept, in language: Language) throws -> Matches {
        let words = try need(concept.name(in: language), in: language, longest: 1).parts
        let kinds = words.flatMap(\.concepts).filter { $0.id != concept.id }
        guard words.count > 1, try kinds.contains(where: { try evidence.lexicon.concept(concept.id, isWithin: $0.id) })
        else { return [:] }
        return try scattered(words)
    }

    /// `vestidos de fiesta y de novia` has wedding dresses, though not the phrase.
    private func scattered(_ words: [Need.Part]) throws -> Matches {
        guard words.allSatisfy(\.isConcept) else { return [:] }
        let each = try words.map { word in
            try word.concepts.reduce(into: Matches()) { $0.keepBetter(of: try evidence.matches(of: $1)) }
        }
        return Matches.common(to: each.sorted { $0.count < $1.count }) { scores in
            ((scores.min() ?? 0) * (scores.max() ?? 0)).squareRoot()
        }
    }

    /// A place that is much about menswear is a `menswear shop`, whatever it calls itself.
    private func stockists(for part: Need.Part, in language: Language) throws -> Matches {
        guard part.has(.shops) else { return [:] }
        let withoutShop = language == .spanish ? part.words.dropFirst() : part.words.dropLast()
        let stock = try need(withoutShop.map(\.folded).joined(separator: " "), in: language).parts
        guard stock.count == 1 else { return [:] }
        return try stock[0].concepts.filter { $0.role == .goods }.reduce(into: Matches()) { shops, goods in
            shops.keepBetter(of: try evidence.concepts.mentions(of: goods).filter(\.value.isShop))
        }
    }

    /// The shops that have the very words of a phrase, less those such as `shop`.
    private func verbatim(_ words: Need) throws -> Matches {
        guard (words.isBuying && !words.namesNothing) || words.parts.contains(where: { !$0.isConcept }) else {
            return [:]
        }
        let each = try words.parts.map { try evidence.matches(ofWord: $0.words[0].folded).filter(\.value.isShop) }
        return Matches.common(to: each)
    }

    private func need(_ text: String, in language: Language, longest: Int = .max) throws -> Need {
        try Need(text, preferring: language, lexicon: evidence.lexicon, longest: longest)
    }
}
