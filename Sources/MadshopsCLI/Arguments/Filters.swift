import Platform
import ShopsCore

extension PlaceQuery.Scope {
    static let names = PlaceList.allCases.map(\.rawValue) + ["favorites"]

    /// From a LIST argument, in either language.
    init?(named text: String) {
        switch text.folded {
        case "shops", "tiendas": self = .list(.shops)
        case "activities", "actividades": self = .list(.activities)
        case "events", "eventos": self = .list(.events)
        case "services", "servicios": self = .list(.services)
        case "favorites", "favourites", "favoritos": self = .favorites
        default: return nil
        }
    }
}

extension Context {
    /// The scope that an optional LIST argument names.
    func scope(named text: String?, alsoAllowing others: [String] = []) throws -> PlaceQuery.Scope? {
        try text.map { text in
            guard let scope = PlaceQuery.Scope(named: text) else {
                let names =
                    PlaceList.allCases.map { words.argument(for: .list($0)) } + [words.argument(for: .favorites)]
                let hint: Option? =
                    ExportFormat(path: text) != nil
                    ? .output : Category(known: text) != nil ? .category : invocation.has(.near) ? .near : nil
                throw UsageError.unknownList(text, choices: names + others, hint: hint)
            }
            return scope
        }
    }

    /// The query that the filters on the command line ask for.
    func query(_ scope: PlaceQuery.Scope) throws -> PlaceQuery {
        var query = PlaceQuery(scope: scope, language: language, now: now)
        query.withinMetres = try invocation.value(of: .within, Self.metres)
        query.limit = try invocation.value(of: .limit) { Int($0).flatMap { $0 > 0 ? $0 : nil } }
        query.days = try invocation.value(of: .on) { Day.span(text: $0, today: now.day) }
        query.order = try invocation.value(of: .sort, PlaceQuery.Order.init(rawValue:))
        query.isOpenOnly = invocation.has(.open)
        _ = try notebook(required: scope == .favorites || scope == .annotated)

        query.origin = try invocation[.near].map(position) ?? settings.location
        if query.withinMetres != nil || query.order == .distance { query.origin = try query.origin ?? savedLocation() }
        if invocation.has(.near) || query.withinMetres != nil { query.order = query.order ?? .distance }
        for name in invocation.all(.category) {
            if PlaceQuery.Scope(named: name) == .favorites {
                query.isFavoriteOnly = true
            } else {
                query.categories += try categories(named: name)
            }
        }
        return query
    }

    /// Answers for a LIST argument. With none it means the first list that has places, which is usually the shops,
    /// or every list when that one has no such category.
    func find(in scope: PlaceQuery.Scope?) throws -> (query: PlaceQuery, results: PlaceResults) {
        var query = try query(scope ?? .list(.shops))
        if scope == nil, let first = try PlaceList.allCases.first(where: { try guide().count(of: $0) > 0 }) {
            query.scope = .list(first)
        }
        let finder = try finder()
        if scope == nil, invocation.has(.category) {
            var probe = PlaceQuery(scope: query.scope, language: language, now: now)
            (probe.categories, probe.limit) = (query.categories, 1)
            if try query.isFavoriteOnly || finder.find(probe).rows.isEmpty { query.scope = .everything }
        }
        return (query, try finder.find(query))
    }

    func finder() throws -> PlaceFinder {
        try PlaceFinder(guide: guide(), notebook: notebook())
    }

    private func categories(named name: String) throws -> [Category] {
        let found = try guide().categories(named: name)
        guard found.isEmpty else { return found }
        // A real category that this guide happens to lack is an empty result, not a mistake.
        if let known = Category(known: name) { return [known] }
        let names = try guide().categoryCounts().map { $0.category.name(in: language) }
        throw UsageError.unknownCategory(name, guess: nearest(to: name, among: names))
    }

    private static func metres(_ text: String) -> Double? {
        let number = text.prefix { $0.isNumber || $0 == "." || $0 == "," }
        guard let value = Double(String(number.map { $0 == "," ? "." : $0 })), value > 0, value < 1e8,
            let unit = ["": 1.0, "m": 1, "km": 1_000][text.dropFirst(number.count).filter { $0 != " " }.lowercased()]
        else { return nil }
        return value * unit
    }
}
