import Platform

/// Answers queries about the places of a guide, with the user's favourites and notes where there are any.
package struct PlaceFinder {
    private let guide: Guide
    private let notebook: Notebook?

    package init(guide: Guide, notebook: Notebook? = nil) {
        self.guide = guide
        self.notebook = notebook
    }

    package func find(_ query: PlaceQuery) throws -> PlaceResults {
        let clock = OpeningClock(query.now)
        var results = PlaceResults()
        let isByDate = query.order == nil && query.words == nil && query.scope == .list(.events)
        // Places arrive by name, or by relevance in a search, so in that order there is no need to see them all.
        let arrivesInOrder = query.words != nil ? query.order == nil : !isByDate && (query.order ?? .name) == .name
        let enough = arrivesInOrder && !query.isOpenOnly ? query.limit ?? .max : .max
        func consider(_ place: Place, match: MatchField? = nil) -> Bool {
            add(place, match: match, to: &results, query: query, clock: clock)
            // Only the nearest will be shown, so there is no need to carry the rest along.
            if query.order == .distance, let limit = query.limit, results.rows.count / 4 > limit {
                results.rows = sorted(results.rows, query: query, isByDate: false)
            }
            return results.rows.count <= enough
        }

        if let words = query.words {
            let search = try PlaceSearch(words, in: guide, notebook: notebook)
            try search.scan { consider($0, match: $1) }
            (results.pattern, results.isCorrected) = (search.pattern, search.isCorrected)
        } else if let places = chosenPlaces(for: query) {
            for place in places.alphabetical(by: { $0.name(in: query.language) }) { _ = consider(place) }
        } else if query.order == .distance, !query.isOpenOnly, let nearest = try nearest(query, clock: clock) {
            results = nearest
        } else {
            try guide.placeDAO.scan(query.scope.list, language: query.language) { consider($0) }
        }

        if !arrivesInOrder {
            results.rows = sorted(results.rows, query: query, isByDate: isByDate)
            results.usuallyOpen = sorted(results.usuallyOpen, query: query, isByDate: isByDate)
        }
        if let limit = query.limit {
            results.hasMore = results.rows.count + results.usuallyOpen.count > limit
            results.rows = Array(results.rows.prefix(limit))
            results.usuallyOpen = Array(results.usuallyOpen.prefix(limit - results.rows.count))
        }
        return results
    }

    /// One place as a query would answer with it, whatever the filters.
    package func row(for place: Place, query: PlaceQuery) -> PlaceRow {
        row(for: place, match: nil, query: query, clock: OpeningClock(query.now))
    }

    private func chosenPlaces(for query: PlaceQuery) -> [Place]? {
        switch query.scope {
        case .favorites: notebook?.favorites ?? []
        case .annotated: notebook?.annotated ?? []
        case .everything, .list: query.places?.uniqued(by: \.key)
        }
    }

    private func row(for place: Place, match: MatchField?, query: PlaceQuery, clock: OpeningClock) -> PlaceRow {
        PlaceRow(
            place: place, isFavorite: notebook?.isFavorite(place) ?? false,
            metres: query.origin.flatMap { place.coordinate?.distance(to: $0) },
            opening: place.schedule?.opening(at: clock) ?? .unknown,
            nextDay: place.dates?.next(from: query.days?.lowerBound ?? clock.today.day), match: match)
    }

    private func add(
        _ place: Place, match: MatchField?, to results: inout PlaceResults, query: PlaceQuery, clock: OpeningClock
    ) {
        guard query.scope.list.map(place.lists.contains) ?? true,
            query.categories.isEmpty || place.categories.contains(where: query.categories.contains)
        else { return }
        let row = row(for: place, match: match, query: query, clock: clock)
        guard row.isFavorite || !(query.isFavoriteOnly || query.scope == .favorites) else { return }
        if let within = query.withinMetres, row.metres ?? .infinity > within { return }
        if let days = query.days {
            if place.lists.contains(.events) {
                guard row.nextDay.map(days.contains) == true else { return }
            } else if case let opens = place.schedule?.opens(during: days), opens != true {
                results.unknownHours += opens == nil ? 1 : 0
                return
            }
        } else if query.scope == .list(.events), !query.includesPastEvents, place.dates != nil, row.nextDay == nil {
            return
        }
        switch query.isOpenOnly ? row.opening : .open {
        case .open: results.rows.append(row)
        case .usuallyOpen: results.usuallyOpen.append(row)
        case .unknown: results.unknownHours += 1
        case .closed, .usuallyClosed: break
        }
    }

    /// Looks in ever wider circles until one holds enough places. Nil when that would not be quicker than seeing all.
    private func nearest(_ query: PlaceQuery, clock: OpeningClock) throws -> PlaceResults? {
        guard let origin = query.origin, query.days == nil, query.limit != nil || query.withinMetres != nil else {
            return nil
        }
        var circle = query
        var radius = query.limit == nil ? query.withinMetres ?? 0 : 60
        while radius < 50_000 {
            circle.withinMetres = min(radius, query.withinMetres ?? .infinity)
            var results = PlaceResults()
            for place in try guide.placeDAO.places(in: query.scope.list, around: origin, metres: radius).sorted(by: {
                $0.key < $1.key
            }) {
                add(place, match: nil, to: &results, query: circle, clock: clock)
            }
            if results.rows.count > query.limit ?? .max || circle.withinMetres == query.withinMetres { return results }
            radius *= 2
        }
        return nil
    }

    /// The sorts are stable, so ties stay as they arrived.
    private func sorted(_ rows: [PlaceRow], query: PlaceQuery, isByDate: Bool) -> [PlaceRow] {
        switch query.order {
        case .distance:
            return Self.ordered(rows, limit: query.limit.map { $0 < .max ? $0 + 1 : $0 } ?? .max) {
                $0.metres ?? .infinity
            }
        case .category:
            let named = query.words == nil ? rows : rows.alphabetical { $0.place.name(in: query.language) }
            let categories = rows.compactMap(\.place.categories.first).uniqued().alphabetical {
                $0.name(in: query.language)
            }
            let ranks = Dictionary(uniqueKeysWithValues: zip(categories, 0...))
            return Self.ordered(named) { row in
                row.isFavorite && query.scope != .favorites
                    ? -1 : row.place.categories.first.flatMap { ranks[$0] } ?? .max
            }
        case .name, nil:
            guard isByDate else { return rows.alphabetical { $0.place.name(in: query.language) } }
            return Self.ordered(rows) { $0.nextDay ?? .distantFuture }
        }
    }

    /// Sorts indices, since moving whole rows costs more than comparing them.
    private static func ordered<Key: Comparable>(_ rows: [PlaceRow], limit: Int = .max, by key: (PlaceRow) -> Key)
        -> [PlaceRow]
    {
        let keys = rows.map(key)
        return rows.indices.sorted { keys[$0] < keys[$1] }.prefix(limit).map { rows[$0] }
    }
}

extension PlaceQuery.Scope {
    package var list: PlaceList? {
        if case .list(let list) = self { list } else { nil }
    }
}
