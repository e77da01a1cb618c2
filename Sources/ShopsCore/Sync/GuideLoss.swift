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
    init?(from old: Guide, to catalog: Catalog, feeds: [FeedOrigin], hasMap: Bool) throws {
        let summary = try old.summary()
        let staying = Set(feeds.map { Source($0.source) })
        sources = summary.sources.filter { $0 != .sample && !staying.contains($0) }
        includesMap = summary.mapCredit != .sketch && !hasMap

        let present = Set(catalog.placesAndTwins.flatMap(Self.marks))
        let today = Moment.now.day
        let counted = try old.placeDAO.allFromFeeds().filter { place in
            let isOver = place.dates != nil && place.dates?.next(from: today) == nil
            return place.source != Source.sample.text && !isOver
        }
        let gone = counted.filter { !Self.marks(of: $0).contains(where: present.contains) }
        places = gone.count
        examples = gone.prefix(Self.mostExamples).map(\.name)
        guard !sources.isEmpty || gone.count * Self.tolerated > counted.count else { return nil }
    }

    /// A place stays if its id does, with its name or its position: an id alone may have been reused.
    private static func marks(of place: Place) -> [String] {
        [place.name, place.coordinate?.text].compactMap { $0 }.map { "\(place.feedID)\n\($0)" }
    }
}
