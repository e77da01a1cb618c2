import Platform
import StreetMap

/// The places that could meet one need, as search finds them.
struct NeedOptions {
    /// With `near WHERE`, a place may be at most this many metres farther from WHERE than the nearest match is.
    private static let neighbourhood = 600.0
    /// In metres.
    private static let mealReach = 600.0
    private static let enoughEateries = 24

    let text: String
    let meal: Meal?
    let report: SearchReport
    /// The sure matches, and then the guesses, which are used when no sure match fits. An empty tier is left out.
    private(set) var tiers: [Matches]
    /// Whether the need is for something to buy. An unknown brand counts as that.
    let isForGoods: Bool
    /// The key of the place that was chosen before. Another is taken only if that one does not fit.
    var kept: Int?
    /// The keys of the restaurants of other days' meals.
    var eatenAt: Set<Int> = []

    /// `anchors` are the positions that the day is sure to pass.
    init(_ text: String, near anchors: [Coordinate], guide: Guide, finder: PlaceFinder, language: Language) throws {
        var asked = PlaceQuery(scope: .everything, language: language)
        asked.words = Meal.spelledOut(text)
        let query = try UnderstoodQuery(asked, in: guide).query
        let words = query.words ?? ""
        let centers = query.origin.map { [$0] } ?? anchors
        let reach = MapReach.within(centers.map { Circle(around: $0, metres: Self.mealReach) })
        let nearby = try Self.isSoughtNearby(text) ? finder.outcome(of: words, query, reach: reach) : nil
        let isMeal = nearby.map { $0.subject != .goods(isToTakeAway: true) } ?? false
        let hasChoice = isMeal && nearby?.matches.count ?? 0 >= Self.enoughEateries
        let outcome = try (hasChoice ? nearby : nil) ?? finder.outcome(of: words, query)
        self.text = text
        meal = isMeal ? Meal(need: text) : nil
        report = outcome.report
        let answers = try Self.tiers(in: outcome, words: words, isMeal: isMeal, guide: guide)
        let isBrand = !outcome.isForShops && answers.joined().contains { $0.value.fit == .likely }
        isForGoods = meal == nil && (report.goods != nil || isBrand)
        tiers = answers.filter { !$0.isEmpty }.map { tier in query.origin.map { Self.matches(tier, near: $0) } ?? tier }
    }

    /// Whether a need's places depend on where the day goes. The map has thousands of places to eat, so a meal is first
    /// sought along the way.
    static func isSoughtNearby(_ text: String) -> Bool { Meal(need: text) != nil }

    var withNoPlaces: NeedOptions {
        var options = self
        options.tiers = []
        return options
    }

    mutating func exclude(_ places: [Place]) {
        for place in places {
            for tier in tiers.indices { tiers[tier][place.key] = nil }
        }
        tiers.removeAll(where: \.isEmpty)
    }

    private static func tiers(in outcome: SearchOutcome, words: String, isMeal: Bool, guide: Guide) throws -> [Matches]
    {
        func matches(_ fit: Fit) -> Matches { outcome.matches.filter { $0.value.fit == fit && $0.key > 0 } }
        let named = matches(.named)
        if outcome.isForShops, !isMeal {
            // Only a chain wins by its name: `mango` means the chain, but `sal` does not mean a bar called Sal.
            let chain = named.filter { $0.value.mention.text == .chain }
            let sellers = chain.isEmpty ? [matches(.sure), matches(.likely)] : [chain]
            return sellers.allSatisfy(\.isEmpty) && outcome.report.goods == nil
                ? [named.filter(\.value.place.isShop)] : sellers
        }
        var good = matches(.related).good
        if isMeal { return [good.merging(matches(.sure)) { own, _ in own }] }
        // After a spelling correction only shops count: a near miss of a bar's name is more likely an unknown thing.
        guard named.isEmpty else {
            return [named.good.filter { outcome.report.correction == nil || $0.value.place.isShop }]
        }
        func hasUnknownWord(_ text: String) throws -> Bool {
            try Word.words(in: text).withoutSmallWords.contains { try !guide.searchTables.spelling.isReal($0.folded) }
        }
        guard outcome.subject != .sight else {
            // A sight may lack a plain word such as `quiet`. An unknown word that it lacks may be the very thing wanted.
            return [
                try good.filter { try isWorthAVisit($0.value) && !$0.value.lacking.contains(where: hasUnknownWord) }
            ]
        }
        // A word that no dictionary has may be a brand. A shop whose text mentions it probably sells it.
        guard try hasUnknownWord(words) else { return [] }
        good = good.filter { $0.value.place.isShop && $0.value.lacking.isEmpty && $0.value.mention.field != .address }
        return [good.changing { $0.fit = .likely }]
    }

    /// Rejects chance matches. A shop must match every word: a saddler mentions horses but has no `horse manure`. Any
    /// other map point must match by more than its name: the bar `El Jardinero` is of no use to a gardener.
    private static func isWorthAVisit(_ match: Match) -> Bool {
        match.place.isShop ? match.lacking.isEmpty : !match.place.isMapPoint || match.mention.field != .name
    }

    private static func matches(_ all: Matches, near spot: Coordinate) -> Matches {
        let distances = all.compactMapValues { $0.place.coordinate?.distance(to: spot) }
        guard let nearest = distances.values.min() else { return all }
        return all.filter { distances[$0.key] ?? .infinity <= nearest + neighbourhood }
    }
}
