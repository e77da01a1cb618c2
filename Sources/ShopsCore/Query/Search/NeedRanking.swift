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
        static let notAShop = 0.5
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
        if need.isBuying {
            for (key, match) in matches where !match.isShop { matches[key]?.score *= Share.notAShop }
        }
    }

    private mutating func score(_ terms: [Term], syntax: NeedSyntax, placeCount: Int) {
        let heads = terms[syntax.head].matches
        let isMet = terms.map { term in term.matches.keys.contains { term.part.isListed || heads[$0] != nil } }
        let lacking = terms.indices.filter { !isMet[$0] }
        guard !lacking.contains(where: syntax.definesHead) else { return }
        unmet = lacking.map { terms[$0].part }

        var importances = zip(terms, isMet).map { term, isMet in
            Self.importance(of: term, placeCount: placeCount) * (isMet || term.part.isSubject ? 1 : Share.unmet)
        }
        importances[syntax.head] *= Share.head
        let total = importances.reduce(0, +)
        let required = terms.indices.filter(syntax.isRequired)
        let sought = terms.indices.filter { $0 == syntax.head || (terms[$0].part.isSubject && isMet[$0]) }
        for key in Set(sought.flatMap { terms[$0].matches.keys }) {
            guard required.allSatisfy({ terms[$0].matches[key] != nil }) else { continue }
            let found = terms.indices.compactMap { index in terms[index].matches[key].map { (index: index, match: $0) }
            }
            let hasHead = found.contains { $0.index == syntax.head || terms[$0.index].part.isListed }

            let mean = found.reduce(0) { $0 + importances[$1.index] * $1.match.score } / total
            let coverage = found.reduce(0) { $0 + importances[$1.index] } / total
            let score = mean * coverage.squareRoot() * (hasHead ? 1 : Share.lackingHead)
            let tellingFirst = found.sorted { importances[$0.index] > importances[$1.index] }
            matches[key] = Match(
                score: score, isShop: found[0].match.isShop, mentions: tellingFirst.flatMap(\.match.mentions))
        }
    }

    /// The rarer, the more it tells. What no place has tells nothing about which is best.
    private static func importance(of term: Term, placeCount: Int) -> Double {
        guard !term.matches.isEmpty else { return 1 }
        let frequency = max(1, term.matches.values.reduce(0) { $0 + $1.score })
        let rarity = log(1 + Double(placeCount) / frequency)
        return rarity
            * (term.part.isQuality ? Share.quality : term.isPlainWord || term.part.isFaint ? Share.doubtful : 1)
    }
}
