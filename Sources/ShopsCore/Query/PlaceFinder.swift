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

    /// A curated place outranks a bare point, except when it is the nearest that is wanted.
    private static let bareShare = 0.6
    private static let fewestLettersForBare = 3
    private static let firstRadius = 60.0
    /// Past this, looking at every place is as quick.
    private static let lastRadius = 50_000.0
    /// With so few open this near, it is likely to be night, when no circle will hold enough.
    private static let lastRadiusForHours = 1_000.0

    private let guide: Guide
    private let notebook: Notebook?

    package init(guide: Guide, notebook: Notebook? = nil) {
        self.guide = guide
        self.notebook = notebook
    }

    package func find(_ query: PlaceQuery) throws -> PlaceResults {
        switch try strategy(for: query) {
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

    func strategy(for query: PlaceQuery) throws -> Strategy {
        if let words = query.words { return .search(words) }
        if query.scope == .favorites { return .among(notebook?.favorites ?? []) }
        if query.scope == .annotated { return .among(try notebook?.annotated() ?? []) }
        if let places = query.places { return .among(places.uniqued(by: \.key)) }

        let isBounded = query.limit != nil || query.withinMetres != nil
        if let origin = query.origin, query.order == .distance, isBounded {
            return .widening(around: origin)
        }
        return .scan
    }

    /// The weak tail is cut by the best match of the wanted kind, so that no other filter can make a poor match good.
    func search(_ words: String, _ query: PlaceQuery) throws -> PlaceResults {
        let searched = Self.needsBare(for: words, query) ? guide : Guide(searchingCurated: guide)
        let search = try PlaceSearch(guide: searched, notebook: notebook, language: query.language)
        var outcome = try search.search(words, isTyping: query.isTyping)
        if query.order != .distance {
            let isBare = try guide.directory.bareness()
            for key in outcome.matches.keys where isBare(key) { outcome.matches[key]?.score *= Self.bareShare }
        }
        var bar = MatchBar(isNearestFirst: query.order == .distance, hasTail: outcome.hasTail)
        var sieve = PlaceSieve(query, notebook: notebook)
        for key in outcome.matches.bestFirst {
            guard sieve.wantsMore, let match = outcome.matches[key], bar.isWithinReach(match) else { break }
            let place = try key < 0 ? notebook?.gone.first { $0.key == key } : guide.directory.place(key: key)
            guard let place, !place.isClosedDown, sieve.isOfWantedKind(place), bar.admits(match, at: place) else {
                continue
            }
            sieve.add(place, match: match)
        }
        var results = sieve.results
        results.search = outcome.report(for: results.all.map(\.place.key))
        return results
    }

    /// While the user types, those that could not be shown are not weighed, nor the thousands that a letter or two begin.
    private static func needsBare(for words: String, _ query: PlaceQuery) -> Bool {
        guard query.isTyping else { return true }
        return switch query.scope {
        case .list(let list): list == .everyday
        case .everything: words.count >= fewestLettersForBare
        case .favorites, .annotated: true
        }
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
        while radius < (query.asksForHours ? Self.lastRadiusForHours : Self.lastRadius) {
            var circle = query
            circle.withinMetres = min(radius, reach)
            var sieve = PlaceSieve(circle, notebook: notebook)
            let places = try guide.directory.places(in: query.scope.list, around: origin, metres: radius)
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
        let withBare = [nil, .everyday].contains(query.scope.list) && !query.isHighlightOnly
        try guide.directory.scan(query.scope.list, language: query.language, withBare: withBare) { place in
            sieve.add(place)
            return sieve.wantsMore
        }
        return sieve.results
    }
}
