import Platform

extension Lexicon {
    /// What a mention of something says of the next broader thing.
    private static let broaderShare = 0.55
    /// What being one kind of place says of being the next broader kind.
    private static let kindShare = 0.9
    /// No more steps than this are taken towards the broader.
    private static let depth = 3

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
}
