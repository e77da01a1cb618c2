import Platform
import StreetMap

/// The search index as a sync builds it, place by place.
struct SearchIndex {
    /// The place that a posting belongs to.
    private typealias Owner = (key: Int, facts: PlaceFacts)

    /// The share of a mention that passes to the next broader concept. Nearly all passes between kinds of place.
    private static let broaderShare = 0.55
    private static let broaderKindShare = 0.9
    /// Scales a sight that a business mentions or is named after: the `Museo Bar` is no museum.
    private static let otherTradeShare = 0.4
    /// The highest weight that a place gets for a kind of sight that it is not, however often its texts name that kind.
    private static let otherKindWeight = 0.4
    private static let looseKind = 0.5
    /// The weight of a chain's goods, too low for a specialist: a trainer chain has socks, but they are not its trade.
    private static let chainOffer = 0.4
    private static let branchShare = 0.2
    private static let nameWordCount = 1_000
    private static let longestJoinedName = 6
    private static let shortestSound = 4
    private static let mostGoods = 8

    /// The stored form of each term's postings.
    private(set) var postings: [IndexTerm: [Int32]] = [:]
    /// How often each word occurs. A word in a name counts as many occurrences, unless it names a map point.
    private(set) var vocabulary: [String: Int] = [:]
    private let shopKinds = ShopKinds.builtIn
    /// The trade of each kind of place that a category stands for.
    private let categoryTrades: [Int: KnownCategory.Trade]

    var lexicon: Lexicon { shopKinds.lexicon }

    init() {
        let pairs = shopKinds.lexicon.categoryConcepts.sorted { $0.key < $1.key }.compactMap { key, kind in
            KnownCategory.with(key: key).map { (kind.id, $0.trade) }
        }
        categoryTrades = Dictionary(pairs, uniquingKeysWith: { first, _ in first })
    }

    /// Gives every chain a row, so that a search can tell a chain with no branch in the guide from a typo.
    mutating func addChains() {
        for name in shopKinds.chainNames {
            postings[.chain(name)] = postings[.chain(name)] ?? []
        }
    }

    /// Indexes a place, and returns the goods that its own texts offer, the most important first.
    @discardableResult
    mutating func add(_ place: Place, details: PlaceDetails, notes: String? = nil) -> [Int] {
        let profile = PlaceProfile(place, details: details, notes: notes, lexicon: lexicon)
        let kinds = PlaceKinds(place, profile: profile, shopKinds: shopKinds)
        let facts = PlaceFacts(
            isShop: profile.isShop, isMapPoint: place.isMapPoint, hasHours: place.schedule != nil,
            isGeneral: kinds.isGeneral, audience: kinds.audience,
            coordinate: place.coordinate)
        let owner = (place.key, facts)
        for (stem, tally) in profile.stems {
            add(.stem(stem), tally, to: owner)
        }
        for word in profile.words {
            vocabulary[word, default: 0] += 1
        }
        let stated = profile.statedKinds.filter { !isOfOtherTrade($0, than: place) }
        let ownKinds = Set((profile.categoryKinds.map(\.id) + stated.map(\.id)).flatMap(lexicon.lineage))
        for (id, tally) in mentions(in: profile, of: place) {
            let isOtherKind = listedKind(of: id).map { !ownKinds.contains($0) } ?? false
            append(
                .concept(id), weight: min(tally.weight, isOtherKind ? Self.otherKindWeight : 1),
                tally.best(for: .spanish), english: tally.best(for: .english), to: owner)
        }
        add(kinds, to: owner)
        if !place.isNameless { addNames(of: place, to: owner) }
        addAddress(of: place, to: owner)
        return addOffers(in: profile, kinds: kinds, isOwn: place.source == Place.ownSource, to: owner)
    }

    /// Returns the most closely related kind of shop that the guide has, to suggest when no place answers a concept.
    func closest(to concept: Concept) -> Int? {
        guard concept.role.isStock || concept.role == .shops else { return nil }
        let ownGoods = concept.role == .shops ? lexicon.concepts.first { $0.sellers.first == concept.id } : nil
        let related = (lexicon.lineage(of: concept.id) + (ownGoods.map { [$0.id] } ?? [])).flatMap { id in
            [id] + lexicon.concepts[id].sellers + lexicon.concepts[id].likelySellers
        }
        let candidates = related + related.prefix(3).flatMap { lexicon.concepts[$0].broader }
        return candidates.first {
            $0 != concept.id && lexicon.concepts[$0].role == .shops && postings[.kind($0)] != nil
        }
    }

    /// Returns a tally for each concept that the place mentions, and for each broader concept.
    private func mentions(in profile: PlaceProfile, of place: Place) -> [Int: MentionTally] {
        var tallies: [Int: MentionTally] = [:]
        // The concepts are sorted so that sums of fractions come out the same on every run.
        for (id, tally) in profile.concepts.sorted(by: { $0.key < $1.key }) {
            let concept = lexicon.concepts[id]
            let own = isOfOtherTrade(concept, than: place) ? Self.otherTradeShare : 1
            for (broader, steps) in [(id, 0)] + lexicon.ancestors(of: id) {
                let isSameKind = concept.role.isKindOfPlace && lexicon.concepts[broader].role == concept.role
                let step = isSameKind ? Self.broaderKindShare : Self.broaderShare
                let share = repeatElement(step, count: steps).reduce(own, *)
                tallies[broader, default: MentionTally(tally.best)].add(tally, share: share)
            }
        }
        return tallies
    }

    private func isOfOtherTrade(_ concept: Concept, than place: Place) -> Bool {
        guard concept.role == .sights, [.shop, .eatery, .lodging].contains(place.trade) else { return false }
        return listedKind(of: concept.id).map { categoryTrades[$0] != place.trade } ?? (place.trade == .shop)
    }

    /// Returns the nearest kind of sight, this or broader, with a category: an art museum is listed under museums.
    private func listedKind(of id: Int) -> Int? {
        lexicon.concepts[id].role == .sights ? lexicon.lineage(of: id).first { categoryTrades[$0] != nil } : nil
    }

    private mutating func add(_ kinds: PlaceKinds, to owner: Owner) {
        var seen: Set<IndexTerm> = []
        func add(_ terms: [IndexTerm], as kind: Int, weight: Double) {
            guard lexicon.concepts[kind].role == .shops else { return }
            for term in terms where seen.insert(term).inserted {
                append(term, weight: weight, Mention(kind: kind), to: owner)
            }
        }
        let lexicon = lexicon
        func families(of kind: Int) -> [IndexTerm] {
            lexicon.lineage(of: kind).filter { lexicon.concepts[$0].role == .shops }.map(IndexTerm.kind)
        }
        for kind in kinds.firm + kinds.headings {
            add(families(of: kind), as: kind, weight: Posting.firm)
        }
        for (group, weight) in [(kinds.firm, Posting.firm), (kinds.loose + kinds.hosted, Self.looseKind)] {
            for kind in group {
                add(shopKinds.stocking(as: kind).map(IndexTerm.seller) + families(of: kind), as: kind, weight: weight)
            }
        }
        for kind in kinds.listed {
            add([.kind(kind)], as: kind, weight: Self.looseKind)
        }
        for name in kinds.chain?.names ?? [] {
            append(.chain(name), weight: 1, Mention(text: .chain, range: 0..<0), to: owner)
        }
    }

    /// Indexes the goods that a text plainly names, if the shop's kind could sell them. Goods in a note or a category
    /// always count. Returns a shop's main goods.
    private mutating func addOffers(in profile: PlaceProfile, kinds: PlaceKinds, isOwn: Bool, to owner: Owner) -> [Int]
    {
        let stocking = kinds.stocking
        let offered = profile.uses.filter { use in
            guard use.concept.role.isStock, use.isPlain else { return false }
            if shopKinds.isUsual(use.concept, at: stocking) || [.note, .category].contains(use.mention.text) {
                return true
            }
            guard !use.isAmbiguous else { return false }
            return isOwn || kinds.specialities.contains(use.concept.department)
                || shopKinds.isConceivable(use.concept, at: stocking, isShop: profile.isShop)
        }
        var tallies: [Int: MentionTally] = [:]
        for use in offered.uniqued(by: \.concept.id) {
            guard let tally = profile.concepts[use.concept.id] else { continue }
            tallies[use.concept.id, default: MentionTally(use.mention)].add(tally, share: 1)
            for range in shopKinds.ranges(including: use.concept) {
                tallies[range.id, default: MentionTally(use.mention)].add(tally, share: Self.broaderShare)
            }
        }
        // The chain's offer replaces a passing mention of the same goods, which is weaker evidence.
        let byChain = (kinds.chain.map(shopKinds.goods) ?? []).filter { tallies[$0]?.weight ?? 0 <= Self.chainOffer }
        for (id, tally) in tallies where !byChain.contains(id) {
            add(.offer(id), tally, to: owner)
        }
        for id in byChain {
            append(.offer(id), weight: Self.chainOffer, Mention(text: .chain, range: 0..<0), to: owner)
        }
        let goods = offered.map(\.concept).filter { !$0.isVague }.map(\.id).uniqued()
        let chiefFirst = goods.sorted { tallies[$0]?.strength ?? 0 > tallies[$1]?.strength ?? 0 }
        return profile.isShop ? Array(chiefFirst.prefix(Self.mostGoods)) : []
    }

    /// Indexes a place's names. A posting's weight is the share of the name that its words make up.
    private mutating func addNames(of place: Place, to owner: Owner) {
        var seen: Set<IndexTerm> = []
        func add(_ term: IndexTerm, _ mention: Mention, share: Double) {
            if seen.insert(term).inserted { append(term, weight: share, mention, to: owner) }
        }
        for (text, name) in [(Mention.Text.name, place.name), (.englishName, place.englishName ?? "")] {
            let words = Word.words(in: name)
            let ownLength = NameWords.ownLength(of: name)
            let wordShare = 1 / Double(max(1, words.count { !$0.isSmall && $0.range.lowerBound < ownLength }))
            for (word, range) in NameWords.indexed(in: name) {
                let share = range.lowerBound < ownLength ? wordShare : Self.branchShare
                add(.name(word), Mention(text: text, range: range), share: share)
                vocabulary[word, default: 0] += place.isMapPoint ? 1 : Self.nameWordCount
            }
            for run in Self.runs(of: words) {
                let joined = run.map(\.folded).joined()
                let share = min(1, wordShare * Double(run.count { !$0.isSmall }))
                let mention = Mention(text: text, range: run.byteRange)
                if run.count > 1 { add(.joinedName(joined), mention, share: share) }
                if joined.utf8.count >= Self.shortestSound { add(.sound(Sound.of(joined)), mention, share: share) }
            }
        }
    }

    /// Returns each single word, and each run of words that starts the name, with and without its article.
    private static func runs(of words: [Word]) -> [ArraySlice<Word>] {
        let starts = [0, words.firstIndex { !$0.isSmall } ?? 0].uniqued()
        let beginnings = starts.flatMap { start in
            words.indices.dropFirst(start + 1).prefix(longestJoinedName - 1).map { words[start...$0] }
        }
        return beginnings.reversed() + words.indices.map { words[$0...$0] }
    }

    private mutating func addAddress(of place: Place, to owner: Owner) {
        var words = NameWords.indexed(in: place.address ?? "")
        if let first = words.first, let type = StreetName.type(of: first.word) { words.append((type, first.range)) }
        for (word, range) in words.uniqued(by: \.word) {
            append(.address(word), weight: 1, Mention(text: .address, range: range), to: owner)
            vocabulary[word, default: 0] += 1
        }
    }

    private mutating func add(_ term: IndexTerm, _ tally: MentionTally, to owner: Owner) {
        append(term, weight: tally.weight, tally.best(for: .spanish), english: tally.best(for: .english), to: owner)
    }

    private mutating func append(
        _ term: IndexTerm, weight: Double, _ mention: Mention, english: Mention? = nil, to owner: Owner
    ) {
        let posting = Posting(
            key: owner.key, weight: weight, place: owner.facts, mention: mention,
            englishMention: english ?? mention)
        postings[term, default: []] += posting.code
    }
}
