import OpeningHours
import Platform
import ShopsCore

/// Reads a LIST argument and the filters into a query.
struct FilterArguments {
    private static let probeLength = 20

    let invocation: Invocation
    let places: PlaceArguments
    let now: Moment

    private var savedData: SavedData { places.savedData }
    private var words: Words { places.words }

    /// The scope that an optional LIST argument names.
    func scope(named text: String?, alsoAllowing others: [String] = []) throws -> PlaceQuery.Scope? {
        guard let text else { return nil }
        if let scope = PlaceQuery.Scope(named: text) { return scope }
        let names = PlaceQuery.Scope.named.map(words.argument)
        throw UsageError.unknownList(text, choices: names + others, hint: option(likelyMeantBy: text))
    }

    /// The query that the filters on the command line ask for.
    func query(_ scope: PlaceQuery.Scope) throws -> PlaceQuery {
        try located(unlocated(scope))
    }

    /// Returns the query for a search. Its words may add filters to those of the command line, as "open now" does.
    func search(_ text: String) throws -> UnderstoodQuery {
        var query = try unlocated(.everything)
        query.words = text
        var understood = try UnderstoodQuery(query, in: savedData.guide(), keepsOrigin: invocation.has(.near))
        understood.query = try located(understood.query)
        return understood
    }

    /// Returns the query, or throws when it needs distances and has neither `--near` nor a saved location.
    private func located(_ query: PlaceQuery) throws -> PlaceQuery {
        guard query.origin == nil, query.withinMetres != nil || query.order == .distance else { return query }
        throw UsageError.noLocation
    }

    private func unlocated(_ scope: PlaceQuery.Scope) throws -> PlaceQuery {
        var query = PlaceQuery(scope: scope, language: words.language, now: now)
        query.pace = savedData.userFile.settings.mobility.pace
        query.withinMetres = try invocation.value(of: .within, Distance.metres)
        query.limit = try invocation.value(of: .limit) { Int($0).flatMap { $0 > 0 ? $0 : nil } }
        query.days = try invocation.value(of: .on) { Day.span(text: $0, today: now.day) }
        query.order = try invocation.value(of: .sort, PlaceQuery.Order.init(rawValue:))
        query.isOpenOnly = invocation.has(.open)
        _ = try savedData.notebook(required: [.favorites, .annotated, .list(.mine)].contains(scope))

        query.origin = try invocation[.near].map(places.position) ?? savedData.userFile.settings.location
        if invocation.has(.near) || query.withinMetres != nil {
            query.order = query.order ?? .distance
        }
        for name in invocation.all(.category) {
            if PlaceQuery.Scope(named: name) == .favorites {
                query.isFavoriteOnly = true
            } else if try isHighlights(name) {
                query.isHighlightOnly = true
            } else {
                query.categories += try categories(named: name, in: scope.list)
            }
        }
        return query
    }

    /// Returns the query for an optional LIST argument, using `usualScope` when there was none.
    func query(in scope: PlaceQuery.Scope?) throws -> PlaceQuery {
        var query = try query(scope ?? .everything)
        query.scope = try scope ?? usualScope(for: query)
        return query
    }

    /// Returns the first list that has places, usually the shops, or every list when `--category` asks for something
    /// that this list lacks.
    private func usualScope(for query: PlaceQuery) throws -> PlaceQuery.Scope {
        let guide = try savedData.guide()
        let list = try PlaceList.allCases.first { try guide.count(of: $0) > 0 } ?? .shops
        guard invocation.has(.category) else { return .list(list) }
        guard !query.isFavoriteOnly, !query.isHighlightOnly else { return .everything }

        let named = invocation.all(.category).compactMap(Category.init(known:))
        if query.categories.allSatisfy(\.isLocal)
            || query.categories.contains(where: { $0.isLocal && named.contains($0) })
        {
            return .everything
        }

        var probe = PlaceQuery(scope: .list(list), language: words.language, now: now)
        probe.categories = query.categories
        probe.limit = Self.probeLength
        // Only a place that is in no other list counts. Otherwise one gallery that is also a shop would make
        // `--category galleries` search only the shops.
        return try savedData.finder().find(probe).rows.contains { $0.place.lists == [list] } ? .list(list) : .everything
    }

    private func option(likelyMeantBy text: String) -> Option? {
        if ExportFormat(path: text) != nil { return .output }
        if Category(known: text) != nil { return .category }
        return invocation.has(.near) ? .near : nil
    }

    /// Whether a `--category` value means the highlights. It does not when the user has a tag of that name.
    private func isHighlights(_ name: String) throws -> Bool {
        let names = Language.allCases.map(Category.highlights.name).flatMap {
            [$0.folded, String($0.folded.dropLast())]
        }
        guard names.contains(name.folded) else { return false }
        return try !savedData.guide().categoryCounts().contains { $0.category.key == name.folded }
    }

    private func categories(named name: String, in list: PlaceList?) throws -> [Category] {
        let guide = try savedData.guide()
        let found = try guide.categories(named: name, in: list)
        guard found.isEmpty else { return found }
        // A real category that this guide happens to lack is an empty result, not a mistake.
        if let known = Category(known: name) { return [known] }
        let names = try guide.categoryCounts().map { $0.category.name(in: words.language) }
        throw UsageError.unknownCategory(name, guess: nearest(to: name, among: names))
    }
}
