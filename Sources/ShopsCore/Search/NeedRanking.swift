import Foundation

/// Combines a need's terms: it ranks the places that have the thing sought by how well they meet the other terms.
struct NeedRanking {
    private enum Share {
        static let quality = 0.8
        /// Scales a word that names nothing, or usually means something else.
        static let doubtful = 0.5
        static let head = 1.3
        static let lackingHead = 0.75
        /// Scales a sight when the query is about buying, and a shop when it is about seeing.
        static let otherSort = 0.5
        /// The share of the gap to a perfect score that is closed when a text has the parts side by side.
        static let together = 0.2
    }

    private(set) var matches = Matches()
    /// The thing sought.
    let head: Term?

    init(_ terms: [Term], of need: Need, placeCount: Int) {
        let syntax = NeedSyntax(terms, in: need.language)
        head = syntax.map { terms[$0.head] }
        guard let syntax, let head, !head.matches.isEmpty else { return }
        if terms.count == 1 {
            matches = head.matches
        } else if head.isSoughtInShops {
            qualifySellers(terms, syntax: syntax)
        } else {
            score(terms, syntax: syntax, placeCount: placeCount)
        }
        if head.isSoughtInShops {
            matches = Stock.ranked(matches)
        } else if need.isBuying || need.isVisiting, !need.namesNothing {
            matches = matches.changing { if $0.place.isShop != need.isBuying { $0.score *= Share.otherSort } }
        }
    }

    /// Ranks the sellers. One that does not meet a qualifier is only likely. One that lacks a defining term, such as
    /// the motorbike of a `motorbike helmet`, does not sell the thing at all.
    private mutating func qualifySellers(_ terms: [Term], syntax: NeedSyntax) {
        let sought = terms.indices.filter {
            $0 == syntax.head || (terms[$0].part.isListed && terms[$0].isSoughtInShops)
        }
        let others = terms.indices.filter { !sought.contains($0) }
        let defining = others.filter(syntax.definesHead)
        let qualifying = others.filter(syntax.qualifiesHead)
        let isWorn = terms[syntax.head].part.concepts.contains(where: \.isWorn)
        let wearers = isWorn ? Audience(qualifying.map { terms[$0].part.audience }) : []
        for index in sought {
            for (key, var match) in terms[index].matches {
                let found = others.map { terms[$0].matches[key] }
                let lacking = zip(others, found).filter { index, found in
                    let audience = terms[index].part.audience
                    return isWorn && !audience.isEmpty ? !match.place.audience.contains(audience) : found == nil
                }.map(\.0)
                let guessed = zip(others, found).filter { $0.1?.fit == .likely && terms[$0.0].part.audience.isEmpty }
                let doubtful = lacking + guessed.map(\.0)
                if doubtful.contains(where: qualifying.contains), match.fit == .sure { match.fit = .likely }
                if lacking.contains(where: defining.contains)
                    || (!wearers.isEmpty && !match.place.audience.suits(wearers))
                {
                    match.fit = .mention
                }
                let scores = found.map { $0.map { match.isBeside($0) ? 1 : $0.score } ?? 0 }
                match.score = (match.score + scores.reduce(0, +)) / Double(1 + scores.count)
                match.otherMentions += found.compactMap { $0?.mention }
                match.lacking = lacking.filter(qualifying.contains).map { terms[$0].part.text }
                matches.keepBetter(match, at: key)
            }
        }
        // When some terms define the thing, a shop is kept only if it at least mentions all of them.
        if !defining.isEmpty {
            matches = matches.filter { key, _ in defining.allSatisfy { terms[$0].matches[key] != nil } }
        }
    }

    private mutating func score(_ terms: [Term], syntax: NeedSyntax, placeCount: Int) {
        let isMet = terms.map { $0.part.isListed ? !$0.matches.isEmpty : $0.meets(terms[syntax.head]) }
        guard !terms.indices.contains(where: { !isMet[$0] && syntax.definesHead($0) }) else { return }

        var importances = terms.map { Self.importance(of: $0, placeCount: placeCount) }
        importances[syntax.head] *= Share.head
        let required = terms.indices.filter(syntax.isRequired)
        let sought = terms.indices.filter { $0 == syntax.head || (terms[$0].part.isSubject && isMet[$0]) }
        for key in Set(sought.flatMap { terms[$0].matches.keys })
        where required.allSatisfy({ terms[$0].matches[key] != nil }) {
            matches[key] = Self.match(of: key, in: terms, head: syntax.head, importances: importances)
        }
    }

    private static func match(of key: Int, in terms: [Term], head: Int, importances: [Double]) -> Match? {
        let own = terms.map { $0.matches[key] }
        let met = terms.indices.filter { own[$0] != nil }.sorted { importances[$0] > importances[$1] }
        guard var match = met.first.flatMap({ own[$0] }) else { return nil }

        let total = importances.reduce(0, +)
        let mean = met.reduce(0) { $0 + importances[$1] * (own[$1]?.score ?? 0) } / total
        let coverage = met.reduce(0) { $0 + importances[$1] } / total
        let hasHead = met.contains { $0 == head || terms[$0].part.isListed }
        let score = mean * coverage.squareRoot() * (hasHead ? 1 : Share.lackingHead)
        let isTogether = met.contains { $0 != head && own[$0]?.isBeside(own[head]) == true }
        match.score = isTogether ? score + (1 - score) * Share.together : score
        match.fit = .related
        match.otherMentions += met.dropFirst().flatMap { own[$0]?.mentions ?? [] }
        match.lacking = terms.indices.filter { own[$0] == nil }.map { terms[$0].part.text }
        return match
    }

    /// A term matters more the rarer it is among places with a description. A term that no place has matters little.
    private static func importance(of term: Term, placeCount: Int) -> Double {
        guard !term.matches.isEmpty else { return Share.doubtful }
        let frequency = max(1, term.matches.values.reduce(0) { $0 + ($1.place.isMapPoint ? 0 : $1.score) })
        let rarity = log(1 + Double(placeCount) / frequency)
        if term.part.isQuality { return rarity * Share.quality }
        return term.isPlainWord || term.part.isAmbiguous ? rarity * Share.doubtful : rarity
    }
}
