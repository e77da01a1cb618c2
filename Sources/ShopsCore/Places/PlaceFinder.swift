import OpeningHours
import Platform
import StreetMap

/// Answers queries about the places of a guide, with the user's favourites and notes where there are any.
package struct PlaceFinder {
    /// Scales a map point's score so that a place with a description outranks it, except when sorting by distance.
    private static let mapPointShare = 0.6
    /// A match for a sight or a subject is shown if it has this share of the best score. When sorting by distance,
    /// `Matches.goodShare` applies instead.
    private static let tailShare = 0.3
    static let fewestLettersForMapPoints = 3
    private static let fewRows = 50
    private static let mostGuesses = 5
    /// The radius, in metres, in which a search for the nearest few first looks for map points.
    private static let neighbourhood = 800.0
    private static let firstRadius = 60.0
    /// Beyond this radius, a scan of every place is as quick.
    private static let lastRadius = 50_000.0
    /// If too few places are open within this radius, it is probably night, and no wider circle would hold enough.
    private static let lastRadiusForHours = 1_000.0

    private let guide: Guide
    private let notebook: Notebook?

    package init(guide: Guide, notebook: Notebook? = nil) {
        self.guide = guide
        self.notebook = notebook
    }

    package func find(_ query: PlaceQuery) throws -> PlaceResults {
        if let words = query.words { return try search(words, query) }
        if query.scope == .favorites { return choose(among: notebook?.favorites ?? [], query) }
        if query.scope == .annotated { return choose(among: try notebook?.annotated() ?? [], query) }
        if let places = query.places { return choose(among: places.uniqued(by: \.key), query) }

        let isBounded = query.limit != nil || query.withinMetres != nil
        guard let origin = query.origin, query.order == .distance, isBounded else { return try scan(query) }
        return try widen(around: origin, query) ?? scan(query)
    }

    /// Returns the row that a query would give for a place, ignoring the query's filters.
    package func row(for place: Place, query: PlaceQuery) -> PlaceRow {
        PlaceFilter(query, notebook: notebook).row(for: place)
    }

    /// Returns the best few places that a search finds by name, category or keyword, to offer when a name is unknown.
    package func guesses(for text: String) throws -> [Place] {
        guard !text.utf8.allSatisfy(\.isASCIIDigit) else { return [] }
        let likely = try outcome(of: text, PlaceQuery(scope: .everything, language: .english)).matches.filter {
            _, match in
            match.fit != .likely && match.mention.text != .kind && match.mentions.contains { $0.field <= .keywords }
        }
        let listed = likely.filter { !$0.value.place.isMapPoint }
        return try (listed.isEmpty ? likely : listed).bestFirst.prefix(Self.mostGuesses).compactMap(place(key:))
    }

    func row(for place: Place, query: PlaceQuery, match: Match) -> PlaceRow {
        PlaceFilter(query, notebook: notebook).row(for: place, match: match)
    }

    func outcome(of words: String, _ query: PlaceQuery, reach: MapReach = .everywhere) throws -> SearchOutcome {
        let tables = guide.searchTables(reach: Self.needsMapPoints(for: words, query) ? reach : .nowhere)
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
    private func search(_ words: String, _ query: PlaceQuery) throws -> PlaceResults {
        if let origin = query.origin, query.order == .distance, query.limit ?? .max <= Self.fewRows, !query.asksForHours
        {
            let near = try search(words, query, reach: .within([Circle(around: origin, metres: Self.neighbourhood)]))
            let isSettled = near.rows.allSatisfy {
                ![.likely, .mention].contains($0.fit) && $0.metres ?? .infinity <= Self.neighbourhood
            }
            if near.hasMore, isSettled, near.search == SearchReport(goods: near.search?.goods) { return near }
        }
        return try search(words, query, reach: .everywhere)
    }

    private func search(_ words: String, _ query: PlaceQuery, reach: MapReach) throws -> PlaceResults {
        let outcome = try outcome(of: words, query, reach: reach)
        let matches = try shortlist(of: outcome, query)
        var closedDown: String?
        let origin = query.order == .distance ? query.origin : nil
        var filter = PlaceFilter(query, notebook: notebook, arrivesNearestFirst: origin != nil)
        let keys =
            origin.map(matches.sureAndNearestFirst) ?? query.origin.map(matches.bestFirst(from:)) ?? matches.bestFirst
        for key in keys {
            guard filter.wantsMore else { break }
            guard let place = try place(key: key) else { continue }
            if !place.isClosedDown {
                filter.add(place, match: matches[key])
            } else if matches[key]?.fit == .named {
                closedDown = place.name
            }
        }
        var results = filter.results
        results.search = outcome.report(for: results.all.map(\.place.key))
        results.search?.closedDown = closedDown
        return results
    }

    /// Returns the matches that are worth showing.
    private func shortlist(of outcome: SearchOutcome, _ query: PlaceQuery) throws -> Matches {
        let isNearestFirst = query.order == .distance
        guard outcome.matches.hasAnswer else { return query.includesMentions ? outcome.matches : [:] }
        var answers = outcome.matches.filter { $0.value.fit != .mention }
        if !isNearestFirst {
            answers = answers.changing {
                if $0.place.isMapPoint, [.related, .named].contains($0.fit) { $0.score *= Self.mapPointShare }
            }
        }
        let share = isNearestFirst ? Matches.goodShare : outcome.subject == .words ? 0 : Self.tailShare
        let least = try min(bestScore(among: answers, query), Matches.excellent) * share
        return answers.filter { $0.value.fit != .related || $0.value.score >= least }
    }

    /// Returns the best score in the wanted list and category. The other filters are ignored, so that they cannot make
    /// a poor match look good.
    private func bestScore(among matches: Matches, _ query: PlaceQuery) throws -> Double {
        // When sorting by distance, a place with no position must not set the score that the others have to reach.
        func counts(_ match: Match) -> Bool { query.order != .distance || match.place.coordinate != nil }
        guard query.scope.list != nil || !query.categories.isEmpty || query.isHighlightOnly else {
            return matches.values.lazy.filter(counts).map(\.score).max() ?? 0
        }
        let filter = PlaceFilter(query, notebook: notebook)
        let best = try matches.filter { counts($0.value) }.bestFirst.first {
            try place(key: $0).map(filter.isOfWantedKind) == true
        }
        return best.flatMap { matches[$0]?.score } ?? 0
    }

    private func place(key: Int) throws -> Place? {
        try key < 0 ? notebook?.gone.first { $0.key == key } : guide.directory.place(key: key)
    }

    /// Whether the search should include map points. While the user types, they are skipped if the list cannot show
    /// them, or if there are only a letter or two, which would match thousands.
    private static func needsMapPoints(for words: String, _ query: PlaceQuery) -> Bool {
        guard query.isTyping else { return true }
        return switch query.scope {
        case .list(let list): list == .everyday
        case .everything: words.count >= fewestLettersForMapPoints
        case .favorites, .annotated: true
        }
    }

    private func choose(among places: [Place], _ query: PlaceQuery) -> PlaceResults {
        var filter = PlaceFilter(query, notebook: notebook)
        for place in places.alphabetical(by: { $0.name(in: query.language) }) {
            filter.add(place)
        }
        return filter.results
    }

    /// Looks in ever wider circles until one holds enough places. Returns nil when none does.
    private func widen(around origin: Coordinate, _ query: PlaceQuery) throws -> PlaceResults? {
        let reach = query.withinMetres ?? .infinity
        var radius = query.limit == nil ? reach : Self.firstRadius
        while radius < (query.asksForHours ? Self.lastRadiusForHours : Self.lastRadius) {
            var circle = query
            circle.withinMetres = min(radius, reach)
            var filter = PlaceFilter(circle, notebook: notebook)
            let places = try guide.directory.places(in: query.scope.list, around: origin, metres: radius)
            for place in places.sorted(by: { $0.key < $1.key }) {
                filter.add(place)
            }
            if filter.isOverLimit || radius >= reach { return filter.results }
            radius *= 2
        }
        return nil
    }

    private func scan(_ query: PlaceQuery) throws -> PlaceResults {
        var filter = PlaceFilter(query, notebook: notebook)
        try guide.directory.scan(query.scope.list, language: query.language, inOutline: query.canUseOutlines) { place in
            filter.add(place)
            // Map points come last and are never highlights, so a scan for highlights can stop at the first.
            return filter.wantsMore && !(query.isHighlightOnly && place.isMapPoint)
        }
        return filter.results
    }
}
