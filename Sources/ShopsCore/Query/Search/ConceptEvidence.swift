import Glibc

/// Finds the places that have a concept: those that mention it, and those of a kind that can be counted on for it.
struct ConceptEvidence {
    /// What each sort of evidence is worth, beside a mention of the concept itself.
    private enum Share {
        static let seller = 0.45
        static let sellerBySigns = 0.8
        /// A shop for golf has golf clubs, though it does not say so.
        static let pursuit = 0.6
        /// A mention is surer in a place that speaks of other things of its sort.
        static let company = 0.45
        static let sign = 0.6
        static let range = 0.3
        static let sellerOfRange = 0.65
    }

    /// Below this is one doubtful word that nothing else bears out.
    private static let leastScore = 0.16
    /// A mention of something is also one of its broader concept, which up to this share of it says nothing new.
    private static let echo = 0.75
    private static let mostInferred = 0.45
    private static let fewShops = 25.0
    /// Less than this, and a place is not known to be of a kind.
    private static let sureKind = 0.45

    let guide: Guide
    /// The reader's.
    let language: Language

    private var index: SearchDAO { guide.searchDAO }

    func mentions(of concept: Concept) throws -> Matches {
        Matches(try index.postings(of: .concept(concept.id)), for: language).weighed(for: concept.role)
    }

    func matches(of concept: Concept) throws -> Matches {
        var matches = try mentions(of: concept)
        // A toy shop is sure to have dolls, but not any one brand.
        guard !concept.isProper || !matches.isEmpty else { return [:] }
        if concept.role == .shops {
            let signs = try index.postings(of: .signs(ofKind: concept.id)).filter(\.isShop)
            matches.reinforce(with: Matches(signs, for: language) { $0.weight * Share.sign })
        }
        matches.reinforce(with: try sellers(of: concept, by: IndexTerm.concept))
        // Its own mentions are among a shop's signs, and must not count twice.
        matches.keepBetter(of: try sellers(of: concept, by: IndexTerm.signs), share: Share.sellerBySigns)
        for parent in try concept.broader.compactMap(guide.lexicon.concept) where concept.role == .goods {
            matches.reinforce(with: try support(from: parent, for: matches))
            if parent.role == .goods, !matches.isEmpty { matches.keepBetter(of: try suppliers(of: parent)) }
        }
        // However many reasons there are to expect it, they say less than a shop's own word.
        let capped = matches.changing {
            if $0.isInferred { $0.score = Self.mostInferred * tanh($0.score / Self.mostInferred) }
        }
        return capped.filter { $0.value.score >= Self.leastScore }
    }

    /// The places of the kinds that can be counted on to have something. `term` is how a place is known to be of one.
    private func sellers(of concept: Concept, by term: (Int) -> IndexTerm) throws -> Matches {
        var sellers = Matches()
        for kind in try concept.sellers.compactMap(guide.lexicon.concept) {
            let places = try index.postings(of: term(kind.id))
            let sure = Self.worthGuessing(
                places.filter { $0.weight >= Self.sureKind && ($0.isShop || $0.isBare || kind.role == .sights) })
            let share = Share.seller * Self.telling(among: sure)
            sellers.keepBetter(of: Matches(sure, for: language) { $0.weight * share })
        }
        return sellers.inferred
    }

    /// What the shops that speak of a broader concept add. Only a pursuit brings in shops that were not found already.
    private func support(from parent: Concept, for found: Matches) throws -> Matches {
        let shops = try index.postings(of: .concept(parent.id)).filter { $0.isShop && !$0.isBare }
        guard parent.role == .interests else {
            return Matches(
                shops.filter { shop in found[shop.key].map { shop.weight > $0.score * Self.echo } == true },
                for: language
            ) { $0.weight * Share.company }.inferred
        }
        let share = Share.pursuit * Self.telling(among: shops)
        return Matches(shops, for: language) { $0.weight * share }.inferred
    }

    /// The shops that have a whole range, if it is a narrow one: where there are spirits there is probably gin.
    private func suppliers(of range: Concept) throws -> Matches {
        var shops = try mentions(of: range).filter { $1.isShop && !$1.isBare && $1.score >= Self.sureKind }
        if Double(shops.count) > Self.fewShops { shops = [:] }
        shops = shops.scaled(by: Share.range)
        shops.keepBetter(of: try sellers(of: range, by: IndexTerm.concept), share: Share.sellerOfRange)
        return shops.inferred
    }

    /// The map's shops of a kind are guessed at only when the guide has few of its own.
    private static func worthGuessing(_ shops: [Posting]) -> [Posting] {
        let curated = shops.filter { !$0.isBare }
        return Double(curated.count) > fewShops ? curated : shops
    }

    /// The more shops there are of a kind, the less it says of each one's stock.
    private static func telling(among shops: [Posting]) -> Double {
        min(1, (fewShops / Double(max(1, shops.count { !$0.isBare }))).squareRoot().squareRoot())
    }
}

extension Matches {
    private static let goodsOutsideShops = 0.4
    private static let goodsInEateries = 0.65
    private static let sightsInShops = 0.55
    /// From this score a place is a kind of business, whatever list it is in.
    private static let ownKind = 0.45

    /// With less for the goods that a museum mentions, and the sights that a shop does.
    func weighed(for role: Concept.Role) -> Matches {
        guard role == .goods || role.isKindOfPlace else { return self }
        return changing { match in
            let isOfTheKind = role == .shops && match.score >= Self.ownKind
            let share = match.standing.contains(.eatery) ? Self.goodsInEateries : Self.goodsOutsideShops
            if role != .sights, !match.isShop, !isOfTheKind { match.score *= share }
            if role == .sights, match.isShop, !match.standing.contains(.eatery) { match.score *= Self.sightsInShops }
        }
    }
}
