/// The one answer to "does this place sell that?", for search and for plans.
///
/// The answer is sure when every shop of the place's kind or chain has the thing, when its own text offers the thing
/// and its kind could sell it, or when the user said so. It is likely when shops of its kind often have the thing. Any
/// other place does not sell it, whatever its text mentions.
struct Stock {
    /// The share of a seller's score that comes from its texts. The rest comes from its kind.
    private static let textShare = 0.65
    /// At the weight `prominent`, texts mention a thing more than in passing. At `speciality`, it is their subject.
    private static let prominent = 0.45
    private static let speciality = 0.55
    /// Scales a map point's score, since less is known of it than of a shop with a text and hours.
    private static let mapPointShare = 0.6

    let tables: SearchTables
    let notes: NoteIndex
    /// The reader's language.
    let language: Language

    /// Finds the places that sell some goods, do a service, cater for an interest, or are a kind of shop. A match's
    /// score says only how much the place is about that, until `ranked` takes the fit into account.
    func sellers(of thing: Concept, for wearers: Audience) throws -> Matches {
        let mentions = try Matches(tables.index.postings(of: .concept(thing.id)), for: language)
        var sellers = try thing.role == .shops ? shops(ofKind: thing) : stockists(of: thing, mentions: mentions)
        for (key, match) in mentions {
            sellers[key]?.score += Self.textShare * match.score
        }
        sellers.keepBetter(of: try byParts(of: thing, for: wearers))
        if thing.isWorn { sellers = sellers.filter { $0.value.place.audience.suits(thing.audience.union(wearers)) } }
        for (key, var noted) in try notes.matches(of: thing) where thing.role != .shops {
            noted.fit = .sure
            noted.place = sellers[key]?.place ?? noted.place
            sellers.keepBetter(noted, at: key)
        }
        return sellers
    }

    /// Rescales the scores to put sure matches before likely ones, and specialists before general shops.
    static func ranked(_ matches: Matches) -> Matches {
        matches.changing { match in
            let band: ClosedRange<Double>? =
                switch match.fit {
                case .sure: match.place.isGeneral && !match.isSpecialist ? 0.5...0.64 : 0.65...0.95
                case .likely: match.place.isGeneral && !match.isSpecialist ? 0.25...0.29 : 0.3...0.49
                case .mention: 0...0.2
                case .related, .named: nil
                }
            guard let band else { return }
            let share = min(1, match.score) * (match.place.isMapPoint ? mapPointShare : 1)
            match.score = band.lowerBound + share * (band.upperBound - band.lowerBound)
        }
    }

    private func shops(ofKind kind: Concept) throws -> Matches {
        var shops = Matches()
        // A food market has a greengrocer in it, but a real greengrocer comes first.
        for (term, isOwnTrade) in [(IndexTerm.kind(kind.id), true), (.seller(kind.id), false)] {
            for posting in try tables.index.postings(of: term) {
                let fit: Fit = posting.weight == Posting.firm ? .sure : .likely
                shops.keepBetter(match(of: posting, fit: fit, isOwnTrade: isOwnTrade), at: posting.key)
            }
        }
        return shops
    }

    private func stockists(of thing: Concept, mentions: Matches) throws -> Matches {
        var sellers = Matches()
        for (kinds, fit) in [(thing.sellers, Fit.sure), (thing.likelySellers, .likely)] {
            for kind in try kinds.compactMap(tables.lexicon.concept) {
                for posting in try places(ofKind: kind) {
                    let isFirm = posting.weight == Posting.firm
                    guard isFirm || fit == .sure else { continue }
                    let isOwnTrade = kind.id == (thing.sellers.first ?? thing.likelySellers.first) && !kind.isGeneral
                    var match = match(of: posting, fit: isFirm ? fit : .likely, isOwnTrade: isOwnTrade)
                    match.isStaple = match.fit == .sure && posting.place.isGeneral
                    sellers.keepBetter(match, at: posting.key)
                }
            }
        }
        for (key, offer) in try offers(of: thing, mentions: mentions) {
            var match = offer
            let isProminent = offer.score >= Self.speciality && !offer.place.isGeneral
            match.isSpecialist = sellers[key]?.isSpecialist == true || isProminent
            match.isStaple = sellers[key]?.isStaple == true || offer.mention.text == .chain
            match.score = sellers[key]?.score ?? Self.kindScore(isOwnTrade: false)
            match.fit = max(offer.fit, sellers[key]?.fit ?? offer.fit)
            sellers[key] = match
        }
        return sellers
    }

    /// Finds the shops that offer a thing. For an interest, a shop named after it is sure, and one about it is likely.
    private func offers(of thing: Concept, mentions: Matches) throws -> Matches {
        guard thing.role == .interests else {
            return try Matches(tables.index.postings(of: .offer(thing.id)), for: language).changing { $0.fit = .sure }
        }
        let shops = mentions.filter { $0.value.place.isShop && $0.value.score >= Self.prominent }
        return shops.changing { $0.fit = $0.mention.field == .name ? .sure : .likely }
    }

    /// Returns the places of a kind. A café or a ticket office is no shop, so it is found by its category or name.
    private func places(ofKind kind: Concept) throws -> [Posting] {
        guard kind.role == .sights else { return try tables.index.postings(of: .seller(kind.id)) }
        return try tables.index.postings(of: .concept(kind.id)).filter { $0.weight >= Self.prominent }.map {
            Posting(
                key: $0.key, weight: $0.mention.field <= .category ? Posting.firm : 0, place: $0.place,
                mention: Mention(kind: kind.id), englishMention: Mention(kind: kind.id))
        }
    }

    /// A shop that sells jackets and speaks of leather probably has leather jackets. One that is for children surely
    /// has children's jackets, and one that is all about running and sells trainers surely has running shoes.
    private func byParts(of thing: Concept, for wearers: Audience) throws -> Matches {
        let broader = try thing.broader.compactMap(tables.lexicon.concept)
        let qualifiers = broader.filter { !$0.role.isThing }
        guard let range = broader.first(where: { $0.role == thing.role && !$0.isVague }), !qualifiers.isEmpty else {
            return [:]
        }
        let byQualifier = try qualifiers.map { Matches(try tables.index.postings(of: .concept($0.id)), for: language) }
        let isOnlyForWhom = range.isWorn && qualifiers.allSatisfy { !$0.audience.isEmpty }
        let isForInterest = thing.role.isStock && qualifiers.allSatisfy { $0.role == .interests }
        var found = Matches()
        for (key, var match) in try sellers(of: range, for: thing.audience.union(wearers)) {
            let isFor = isOnlyForWhom && match.fit == .sure && match.place.audience.contains(thing.audience)
            let mentions = byQualifier.compactMap { $0[key] }
            guard isFor || (mentions.count == qualifiers.count && !match.place.isGeneral) else { continue }
            let support = mentions.map { match.isBeside($0) ? 1 : min(match.score, $0.score) }.min() ?? match.score
            let isItsSubject = isForInterest && mentions.allSatisfy { $0.score >= Self.speciality }
            if !isFor, !isItsSubject { match.fit = .likely }
            match.score = Self.kindScore(isOwnTrade: true) + Self.textShare * support
            match.otherMentions += mentions.map(\.mention)
            found[key] = match
        }
        return found
    }

    private func match(of posting: Posting, fit: Fit, isOwnTrade: Bool) -> Match {
        Match(
            score: Self.kindScore(isOwnTrade: isOwnTrade), fit: fit, place: posting.place, mention: posting.mention,
            isSpecialist: isOwnTrade)
    }

    private static func kindScore(isOwnTrade: Bool) -> Double {
        (1 - textShare) * (isOwnTrade ? 1 : 0.6)
    }
}
