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
    /// A match for a sight or a subject is shown from this share of the best one's score, or with the nearest first
    /// from `Matches.goodShare`.
    private static let tailShare = 0.3
    private static let fewestLettersForBare = 3
    private static let fewRows = 50
    /// In metres.
    private static let neighbourhood = 800.0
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

    func row(for place: Place, query: PlaceQuery, match: Match) -> PlaceRow {
        PlaceSieve(query, notebook: notebook).row(for: place, match: match)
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

    func outcome(of words: String, _ query: PlaceQuery, reach: BareReach = .everywhere) throws -> SearchOutcome {
        let tables = guide.searchTables(reach: Self.needsBare(for: words, query) ? reach : .nowhere)
        var notes = NoteIndex(lexicon: guide.lexicon)
        for page in notebook?.writtenPages ?? [] {
            try notes.add(page.note.text, on: page.place, noteID: page.note.id)
        }
        for place in notebook?.gone ?? [] {
            try notes.add(place.name, on: place, noteID: nil)
        }
        return try PlaceSearch(tables: tables, notes: notes, language: query.language).search(
            words, isTyping: query.isTyping)
    }

    /// When only the nearest few are wanted, the neighbourhood is tried first.
    func search(_ words: String, _ query: PlaceQuery) throws -> PlaceResults {
        if let origin = query.origin, query.order == .distance, query.limit ?? .max <= Self.fewRows, !query.asksForHours
        {
            let near = try search(words, query, reach: .within(metres: Self.neighbourhood, of: origin))
            let isSettled = near.rows.allSatisfy {
                ![.likely, .mention].contains($0.fit) && $0.metres ?? .infinity <= Self.neighbourhood
            }
            if near.hasMore, isSettled, near.search == SearchReport(goods: near.search?.goods) { return near }
        }
        return try search(words, query, reach: .everywhere)
    }

    private func search(_ words: String, _ query: PlaceQuery, reach: BareReach) throws -> PlaceResults {
        let outcome = try outcome(of: words, query, reach: reach)
        let matches = try shortlist(of: outcome, query)
        var closedDown: String?
        let origin = query.order == .distance ? query.origin : nil
        var sieve = PlaceSieve(query, notebook: notebook, arrivesNearestFirst: origin != nil)
        for key in origin.map(matches.sureAndNearestFirst) ?? matches.bestFirst {
            guard sieve.wantsMore else { break }
            guard let place = try place(key: key) else { continue }
            if !place.isClosedDown {
                sieve.add(place, match: matches[key])
            } else if matches[key]?.fit == .named {
                closedDown = place.name
            }
        }
        var results = sieve.results
        results.search = outcome.report(for: results.all.map(\.place.key))
        results.search?.closedDown = closedDown
        return results
    }

    /// The matches that are worth showing.
    private func shortlist(of outcome: SearchOutcome, _ query: PlaceQuery) throws -> Matches {
        let isNearestFirst = query.order == .distance
        guard outcome.matches.hasAnswer else { return query.includesMentions ? outcome.matches : [:] }
        var answers = outcome.matches.filter { $0.value.fit != .mention }
        if !isNearestFirst {
            answers = answers.changing {
                if $0.place.isBare, [.related, .named].contains($0.fit) { $0.score *= Self.bareShare }
            }
        }
        let share = isNearestFirst ? Matches.goodShare : outcome.subject == .words ? 0 : Self.tailShare
        let least = try min(bestScore(among: answers, query), Matches.excellent) * share
        return answers.filter { $0.value.fit != .related || $0.value.score >= least }
    }

    /// That of the best match of the wanted list and category, so that no other filter can make a poor match good.
    private func bestScore(among matches: Matches, _ query: PlaceQuery) throws -> Double {
        // A place with no position is near nothing, and must not keep the others out.
        func counts(_ match: Match) -> Bool { query.order != .distance || match.place.coordinate != nil }
        guard query.scope.list != nil || !query.categories.isEmpty || query.isHighlightOnly else {
            return matches.values.lazy.filter(counts).map(\.score).max() ?? 0
        }
        let sieve = PlaceSieve(query, notebook: notebook)
        let best = try matches.filter { counts($0.value) }.bestFirst.first {
            try place(key: $0).map(sieve.isOfWantedKind) == true
        }
        return best.flatMap { matches[$0]?.score } ?? 0
    }

    private func place(key: Int) throws -> Place? {
        try key < 0 ? notebook?.gone.first { $0.key == key } : guide.directory.place(key: key)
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
