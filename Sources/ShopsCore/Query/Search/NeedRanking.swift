import Glibc

/// Scores places by how much of a need they meet, and how well.
struct NeedRanking {
    private enum Share {
        static let quality = 0.8
        /// For a word that names nothing, or usually means something else.
        static let doubtful = 0.5
        static let head = 1.3
        /// A qualifier that no place meets lowers all alike, and not so far that they seem to be no matches.
        static let unmet = 0.25
        static let lackingHead = 0.75
        /// For a sight when the query is about buying, and a shop when it is about seeing.
        static let otherSort = 0.5
        /// Of the gap to a perfect score, what is closed when a text says the parts together.
        static let together = 0.2
    }

    private(set) var matches = Matches()
    /// The parts that none of those places meets.
    private(set) var unmet: [Need.Part] = []
    /// The thing sought.
    let head: Term?

    init(_ terms: [Term], of need: Need, placeCount: Int) {
        let syntax = NeedSyntax(terms, in: need.language)
        head = syntax.map { terms[$0.head] }
        guard let syntax, !terms[syntax.head].matches.isEmpty else { return }
        if terms.count == 1 {
            matches = terms[0].matches
        } else {
            score(terms, syntax: syntax, placeCount: placeCount)
        }
        guard need.isBuying || need.isVisiting, !need.namesNothing else { return }
        for (key, match) in matches where match.isShop != need.isBuying { matches[key]?.score *= Share.otherSort }
    }

    private mutating func score(_ terms: [Term], syntax: NeedSyntax, placeCount: Int) {
        let isMet = terms.map { $0.part.isListed ? !$0.matches.isEmpty : $0.meets(terms[syntax.head]) }
        let lacking = terms.indices.filter { !isMet[$0] }
        guard !lacking.contains(where: syntax.definesHead) else { return }
        unmet = lacking.map { terms[$0].part }

        var importances = zip(terms, isMet).map { term, isMet in
            Self.importance(of: term, placeCount: placeCount) * (isMet || term.part.isSubject ? 1 : Share.unmet)
        }
        importances[syntax.head] *= Share.head
        let required = terms.indices.filter(syntax.isRequired)
        let sought = terms.indices.filter { $0 == syntax.head || (terms[$0].part.isSubject && isMet[$0]) }
        for key in Set(sought.flatMap { terms[$0].matches.keys })
        where required.allSatisfy({ terms[$0].matches[key] != nil }) {
            matches[key] = Self.match(of: key, in: terms, head: syntax.head, importances: importances)
        }
    }

    private static func match(of key: Int, in terms: [Term], head: Int, importances: [Double]) -> Match {
        let own = terms.map { $0.matches[key] }
        let met = terms.indices.filter { own[$0] != nil }.sorted { importances[$0] > importances[$1] }
        let heads = met.filter { $0 == head || terms[$0].part.isListed }.compactMap { own[$0] }

        let total = importances.reduce(0, +)
        let mean = met.reduce(0) { $0 + importances[$1] * (own[$1]?.score ?? 0) } / total
        let coverage = met.reduce(0) { $0 + importances[$1] } / total
        let score = mean * coverage.squareRoot() * (heads.isEmpty ? Share.lackingHead : 1)
        let isTogether = met.contains { $0 != head && own[$0]?.isBeside(own[head]) == true }
        return Match(
            score: isTogether ? score + (1 - score) * Share.together : score,
            standing: Standing(own.compactMap { $0?.standing }),
            mentions: met.flatMap { own[$0]?.mentions ?? [] },
            isInferred: heads.allSatisfy(\.isInferred),
            lacking: terms.indices.filter { own[$0] == nil }.map { terms[$0].part.text })
    }

    /// The rarer among the curated places, the more it tells. What no place has tells nothing about which is best.
    private static func importance(of term: Term, placeCount: Int) -> Double {
        guard !term.matches.isEmpty else { return 1 }
        let frequency = max(1, term.matches.values.reduce(0) { $0 + ($1.isBare ? 0 : $1.score) })
        let rarity = log(1 + Double(placeCount) / frequency)
        if term.part.isQuality { return rarity * Share.quality }
        return term.isPlainWord || term.part.isFaint ? rarity * Share.doubtful : rarity
    }
}
