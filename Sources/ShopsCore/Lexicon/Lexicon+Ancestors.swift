import Platform

extension Lexicon {
    /// What a mention of something says of the next broader thing.
    private static let broaderShare = 0.55
    /// What being one kind of place says of being the next broader kind.
    private static let kindShare = 0.9
    /// No more steps than this are taken towards the broader.
    private static let depth = 3
    /// A range has at least this many sorts.
    private static let narrowestRange = 4

    /// The nearest first. A kind of place is wholly one of the broader kind, where a product is only part of a range.
    func ancestors(of id: Int) -> [(id: Int, share: Double)] {
        var found: [(id: Int, share: Double)] = []
        var generation = [(id: id, share: 1.0)]
        for _ in 0..<Self.depth {
            generation = generation.flatMap { child in
                let concept = concepts[child.id]
                return concept.broader.map { parent in
                    let isSameKind = concept.role.isKindOfPlace && concepts[parent].role == concept.role
                    return (parent, child.share * (isSameKind ? Self.kindShare : Self.broaderShare))
                }
            }
            found += generation
        }
        return found.count > 1 ? found.uniqued(by: \.id) : found
    }

    /// For each kind of shop that has one, the widest range of goods in which it is the specialist.
    var staples: [Int: Int] {
        let widths = Dictionary(concepts.flatMap(\.broader).map { ($0, 1) }, uniquingKeysWith: +)
        let ranges = concepts.filter { $0.role == .goods && widths[$0.id, default: 0] >= Self.narrowestRange }
        let widestFirst = ranges.sorted { widths[$0.id, default: 0] > widths[$1.id, default: 0] }
        let pairs = widestFirst.compactMap { range in range.sellers.first.map { ($0, range.id) } }
        return Dictionary(pairs) { widest, _ in widest }
    }
}

extension Lexicon {
    /// Whether a place of one of some kinds may well be a sort of this, or sell it.
    func fits(_ concept: Concept, kinds: Set<Int>) -> Bool {
        func lineage(of id: Int) -> [Int] { [id] + ancestors(of: id).map(\.id) }
        guard concept.role.isThing else { return concept.role == .qualities }
        let own = lineage(of: concept.id)
        let sellers = own.flatMap { concepts[$0].sellers }.flatMap(lineage)
        return !kinds.isDisjoint(with: own + sellers)
    }
}
