import OpeningHours

/// What a refresh drops of the old guide, when that is enough for the old guide to be worth keeping.
package struct GuideLoss: Equatable, Sendable {
    /// More than one place in this many is a loss.
    private static let tolerated = 5
    private static let mostExamples = 3

    package let sources: [Source]
    /// How many are gone, bar those of the sample and events that are over.
    package let places: Int
    package let examples: [String]
    package let includesMap: Bool

    /// Nil when no source goes, and at most a fifth of the places.
    init?(from old: PlaceDAO, to catalog: Catalog, feeds: [FeedOrigin], hasMap: Bool) throws {
        let summary = try GuideSummary(of: old.database)
        let staying = Set(feeds.map { Source($0.source) })
        sources = summary.sources.filter { $0 != .sample && !staying.contains($0) }
        includesMap = summary.mapCredit != .sketch && !hasMap

        let today = Moment.now.day
        let counted = try old.allFromFeeds().filter { place in
            let isOver = place.dates != nil && place.dates?.next(from: today) == nil
            return place.source != Source.sample.text && !isOver
        }
        let matcher = PlaceMatcher(.successor, among: catalog.placesAndTwins.map(Self.traits))
        let successors = matcher.pairs(for: counted.map(Self.traits))
        let gone = counted.indices.filter { successors[$0] == nil }.map { counted[$0] }
        places = gone.count
        examples = gone.prefix(Self.mostExamples).map(\.name)
        guard !sources.isEmpty || gone.count * Self.tolerated > counted.count else { return nil }
    }

    /// With no source, so that a list that has only moved to another address has lost nothing.
    private static func traits(of place: Place) -> PlaceTraits {
        PlaceTraits(id: place.feedID, name: place.name, address: place.address, coordinate: place.coordinate)
    }
}
