import OpeningHours

/// What a refresh drops of the old guide, when that is enough for the old guide to be worth keeping.
package struct GuideLoss: Equatable, Sendable {
    /// More than one place in this many is a loss.
    private static let tolerated = 5
    private static let mostExamples = 3

    package let sources: [Source]
    /// The places that are gone, out of `total`. Those of the sample, and events that are over, count in neither.
    package private(set) var places = 0
    package private(set) var total = 0
    package private(set) var examples: [String] = []
    package let includesMap: Bool

    /// Nil when no source goes, and at most a fifth of the places.
    init?(from old: Guide, to catalog: Catalog, feeds: [FeedOrigin], hasMap: Bool) throws {
        let summary = try old.summary()
        let staying = Set(feeds.map { Source($0.source) })
        sources = summary.sources.filter { $0 != .sample && !staying.contains($0) }
        includesMap = summary.mapCredit != .sketch && !hasMap

        // A place stays if it keeps its id, in its own source or, when its file has only moved, under its own name.
        let inSource = Set(catalog.entries.map { [$0.place.feedID, $0.place.source] })
        let underName = Set(catalog.entries.map { [$0.place.feedID, $0.place.name] })
        let today = Moment.now.day
        try old.placeDAO.scan(nil, language: .spanish) { place in
            let isOver = place.dates != nil && place.dates?.next(from: today) == nil
            guard place.source != Source.sample.text, !isOver else { return true }
            total += 1
            let stays =
                inSource.contains([place.feedID, place.source]) || underName.contains([place.feedID, place.name])
            if !stays { count(place) }
            return true
        }
        guard !sources.isEmpty || places * Self.tolerated > total else { return nil }
    }

    private mutating func count(_ gone: Place) {
        places += 1
        if examples.count < Self.mostExamples { examples.append(gone.name) }
    }
}
