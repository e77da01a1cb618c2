import OpeningHours
import Platform

/// Answers queries about the places of a guide, with the user's favourites and notes where there are any.
package struct PlaceFinder {
    /// Where the candidates for an answer come from.
    enum Strategy: Equatable {
        /// The matches of some words, the best first.
        case search(String)
        /// A few places that are known beforehand.
        case among([Place])
        /// Ever wider circles round a position, until one holds enough.
        case widening(around: Coordinate)
        /// Every place in the scope, by name.
        case scan
    }

    private static let firstRadius = 60.0
    /// Past this, looking at every place is as quick.
    private static let lastRadius = 50_000.0

    private let guide: Guide
    private let notebook: Notebook?

    package init(guide: Guide, notebook: Notebook? = nil) {
        self.guide = guide
        self.notebook = notebook
    }

    package func find(_ query: PlaceQuery) throws -> PlaceResults {
        switch strategy(for: query) {
        case .search(let words): try search(words, query)
        case .among(let places): choose(among: places, query)
        case .widening(let origin): try widen(around: origin, query) ?? scan(query)
        case .scan: try scan(query)
        }
    }

    /// One place as a query would answer with it, whatever the filters.
    package func row(for place: Place, query: PlaceQuery) -> PlaceRow {
        PlaceSieve(query, notebook: notebook).row(for: place)
    }

    func strategy(for query: PlaceQuery) -> Strategy {
        if let words = query.words { return .search(words) }
        if query.scope == .favorites { return .among(notebook?.favorites ?? []) }
        if query.scope == .annotated { return .among(notebook?.annotated ?? []) }
        if let places = query.places { return .among(places.uniqued(by: \.key)) }

        let isBounded = query.limit != nil || query.withinMetres != nil
        // These say how many places have no known hours, which takes seeing them all.
        let countsUnknownHours = query.isOpenOnly || query.days != nil
        if let origin = query.origin, query.order == .distance, isBounded, !countsUnknownHours {
            return .widening(around: origin)
        }
        return .scan
    }

    func search(_ words: String, _ query: PlaceQuery) throws -> PlaceResults {
        var sieve = PlaceSieve(query, notebook: notebook)
        let search = try PlaceSearch(words, in: guide, notebook: notebook)
        try search.scan { place, match in
            sieve.add(place, match: match)
            return sieve.wantsMore
        }
        var results = sieve.results
        results.pattern = search.pattern
        results.isCorrected = search.isCorrected
        return results
    }

    func choose(among places: [Place], _ query: PlaceQuery) -> PlaceResults {
        var sieve = PlaceSieve(query, notebook: notebook)
        for place in places.alphabetical(by: { $0.name(in: query.language) }) {
            sieve.add(place)
        }
        return sieve.results
    }

    /// Nil when no circle holds enough.
    func widen(around origin: Coordinate, _ query: PlaceQuery) throws -> PlaceResults? {
        let reach = query.withinMetres ?? .infinity
        var radius = query.limit == nil ? reach : Self.firstRadius
        while radius < Self.lastRadius {
            var circle = query
            circle.withinMetres = min(radius, reach)
            var sieve = PlaceSieve(circle, notebook: notebook)
            let places = try guide.placeDAO.places(in: query.scope.list, around: origin, metres: radius)
            for place in places.sorted(by: { $0.key < $1.key }) {
                sieve.add(place)
            }
            if sieve.isOverLimit || radius >= reach { return sieve.results }
            radius *= 2
        }
        return nil
    }

    func scan(_ query: PlaceQuery) throws -> PlaceResults {
        var sieve = PlaceSieve(query, notebook: notebook)
        try guide.placeDAO.scan(query.scope.list, language: query.language) { place in
            sieve.add(place)
            return sieve.wantsMore
        }
        return sieve.results
    }
}
