/// Decides which matches of a search are good enough to show. It is given them from the best down.
struct MatchBar {
    /// A match is in the weak tail below this share of the best one's score, and is good from this other share.
    private static let tailShare = 0.3
    private static let goodShare = 0.65
    /// A score above this raises neither bar.
    private static let excellent = 0.8
    /// Every shop of such a kind has the same things, so a greengrocer's need not say that it has fruit.
    private static let stapleCategories: Set<String> = ["fresh-food", "bakery", "pharmacy"]
    /// From this score, a guess rests on the shop's own kind.
    private static let sureGuess = 0.25

    private let isNearestFirst: Bool
    private let share: Double
    private var best: Match?

    /// In any order but the best first, the weak would stand among the good.
    init(isNearestFirst: Bool, hasTail: Bool) {
        self.isNearestFirst = isNearestFirst
        share = isNearestFirst ? Self.goodShare : hasTail ? Self.tailShare : 0
    }

    private var leastScore: Double { min(best?.score ?? 0, Self.excellent) * share }

    /// Whether this match, or any that is worse, could be let in.
    func isWithinReach(_ match: Match) -> Bool {
        match.score >= leastScore || (isNearestFirst && match.score >= Self.sureGuess)
    }

    mutating func admits(_ match: Match, at place: Place) -> Bool {
        // A place with no position is near nothing, and must not keep the others out.
        if best == nil, !isNearestFirst || place.coordinate != nil { best = match }
        guard isNearestFirst, let best else { return match.score >= leastScore }
        if match.isInferred, match.score >= Self.sureGuess, Self.hasStaples(place) { return true }
        // A shop that probably has it must not come before one that says it has.
        return match.score >= leastScore && (best.isInferred || !match.isInferred)
    }

    private static func hasStaples(_ place: Place) -> Bool {
        place.categories.contains { stapleCategories.contains($0.key) }
    }
}
