import Platform
import StreetMap

/// The search index as a sync builds it, place by place.
struct SearchIndex {
    /// The place that some postings are of.
    private struct Owner {
        let key: Int
        let standing: Standing
    }

    /// What a mention of something says of the kind of shop that is known by it.
    private static let signShare = 0.4
    private static let branchShare = 0.2
    private static let nameWordCount = 1_000
    private static let longestJoinedName = 6
    private static let shortestSound = 4
    private static let mostGoods = 8
    /// A good with less than this was mentioned only faintly, or in a name.
    private static let leastStrengthSold = 0.35

    let lexicon: Lexicon
    /// The stored form of each term's postings.
    private(set) var postings: [IndexTerm: [Int32]] = [:]
    /// How often each word occurs, one in a name counting for many.
    private(set) var vocabulary: [String: Int] = [:]
    private let staples: [Int: Int]
    private let stockBySeller: [Int: [Concept]]

    init(lexicon: Lexicon) {
        self.lexicon = lexicon
        staples = lexicon.staples
        let sales = lexicon.concepts.flatMap { concept in concept.sellers.map { ($0, [concept]) } }
        stockBySeller = Dictionary(sales, uniquingKeysWith: +)
    }

    /// Returns the goods that the place's own texts say that it sells, the chief first.
    @discardableResult
    mutating func add(_ place: Place, details: PlaceDetails, notes: String? = nil) -> [Int] {
        let owner = Owner(key: place.key, standing: Standing(of: place))
        var profile = PlaceProfile(place, details: details, lexicon: lexicon)
        if let notes { profile.addNotes(notes) }
        for (stem, tally) in profile.stems {
            add(.stem(stem), tally, to: owner)
        }
        for word in profile.words {
            vocabulary[word, default: 0] += 1
        }
        // In order, so that sums of fractions come out the same on every run.
        let concepts = profile.concepts.sorted { $0.key < $1.key }
        for (term, tally) in terms(for: concepts, withSigns: !place.isBare) {
            add(term, tally, to: owner)
        }
        if !place.isNameless { addNames(of: place, to: owner) }
        addAddress(of: place, to: owner)

        return place.lists.contains(.shops) ? stock(among: concepts) : []
    }

    /// A market that tells of its fishmongers sells fish.
    private func stock(among concepts: [(key: Int, value: Tally)]) -> [Int] {
        let stated = concepts.filter { $0.value.strength >= Self.leastStrengthSold && $0.value.best.field != .name }
        let goods = stated.sorted { $0.value.strength > $1.value.strength }.compactMap { id, tally -> Int? in
            let concept = lexicon.concepts[id]
            if concept.role == .shops { return tally.best.field == .description ? staples[id] : nil }
            return concept.role == .goods || (concept.role == .services && !concept.isVague) ? id : nil
        }
        return Array(goods.uniqued().prefix(Self.mostGoods))
    }

    /// For a concept that no place has, the nearest that some place has.
    func closest(to concept: Concept) -> Int? {
        guard postings[.concept(concept.id)] == nil else { return nil }
        var candidates = concept.sellers + lexicon.ancestors(of: concept.id).map(\.id)
        if concept.role == .shops {
            let stock = stockBySeller[concept.id] ?? []
            candidates += stock.flatMap(\.sellers) + stock.flatMap(\.broader)
        }
        return candidates.first { postings[.concept($0)] != nil }
    }

    /// Each concept, those broader than it, and the kind of shop of which it is a sign.
    private func terms(for concepts: [(key: Int, value: Tally)], withSigns: Bool) -> [IndexTerm: Tally] {
        var terms: [IndexTerm: Tally] = [:]
        func add(_ tally: Tally, to term: IndexTerm, share: Double) {
            terms[term, default: Tally(tally.best)].add(tally, share: share)
        }
        for (id, tally) in concepts {
            add(tally, to: .concept(id), share: 1)
            for ancestor in lexicon.ancestors(of: id) {
                add(tally, to: .concept(ancestor.id), share: ancestor.share)
            }
            if let kind = lexicon.concepts[id].sellers.first, withSigns {
                add(tally, to: .signs(ofKind: kind), share: Self.signShare)
            }
        }
        return terms
    }

    /// A name's postings weigh by the share of the name that their words are.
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
                vocabulary[word, default: 0] += place.isBare ? 1 : Self.nameWordCount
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

    /// Each word, and each beginning of the name, with its article and without.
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

    private mutating func add(_ term: IndexTerm, _ tally: Tally, to owner: Owner) {
        append(term, weight: tally.weight, tally.best(for: .spanish), english: tally.best(for: .english), to: owner)
    }

    private mutating func append(
        _ term: IndexTerm, weight: Double, _ mention: Mention, english: Mention? = nil, to owner: Owner
    ) {
        let posting = Posting(
            key: owner.key, weight: weight, standing: owner.standing, mention: mention,
            englishMention: english ?? mention)
        postings[term, default: []] += posting.code
    }
}
