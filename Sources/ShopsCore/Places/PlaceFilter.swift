import OpeningHours

/// Takes candidates one by one, keeps those that pass a query's filters, and gives them back ordered and limited.
struct PlaceFilter {
    /// Rows may pile up to this multiple of the limit before the farthest are dropped.
    private static let slack = 4
    private static let mostMapPoints = 5

    private let query: PlaceQuery
    private let notebook: Notebook?
    private let clock: OpeningClock
    private let order: RowOrder
    private let arrivesNearestFirst: Bool
    private let limit: Int
    private var kept = PlaceResults()
    /// The rows that a filter on hours left out because their hours are not known.
    private var unknown: [PlaceRow] = []

    init(_ query: PlaceQuery, notebook: Notebook?, arrivesNearestFirst: Bool = false) {
        self.arrivesNearestFirst = arrivesNearestFirst
        self.query = query
        self.notebook = notebook
        clock = OpeningClock(query.now)
        order = RowOrder(query)
        limit = query.limit ?? .max
    }

    var isOverLimit: Bool { kept.rows.count > limit }

    /// Whether a further candidate could change the answer.
    var wantsMore: Bool { !isOverLimit || !arrivesNearestFirst && (!order.isThatOfArrival || query.asksForHours) }

    var results: PlaceResults {
        var results = kept
        results.hasMore = kept.rows.count + kept.usuallyOpen.count > limit
        results.rows = order.first(limit, of: kept.rows)
        let mapPoints = missed(of: kept.mapPointsWithoutHours, beside: results.rows)
        results.mapPointsWithoutHours = order.first(min(limit, Self.mostMapPoints), of: mapPoints)
        results.mapPointsWithoutHoursCount = mapPoints.count
        results.unknownHours = missed(of: unknown, beside: results.rows).count
        results.usuallyOpen = order.first(limit - results.rows.count, of: kept.usuallyOpen)
        return results
    }

    /// Returns the left-out rows that could have been shown. When only the nearest few are shown, a place beyond the
    /// last of them would have been left out anyway.
    private func missed(of leftOut: [PlaceRow], beside shown: [PlaceRow]) -> [PlaceRow] {
        guard isOverLimit, query.order == .distance, let reach = shown.last?.metres else { return leftOut }
        return leftOut.filter { $0.metres ?? .infinity <= reach }
    }

    func row(for place: Place, match: Match? = nil) -> PlaceRow {
        PlaceRow(place, isFavorite: notebook?.isFavorite(place) ?? false, query: query, clock: clock, match: match)
    }

    mutating func add(_ place: Place, match: Match? = nil) {
        guard isOfWantedKind(place), !(place.isClosedDown && query.asksForHours) else { return }
        let row = row(for: place, match: match)
        guard isFavoriteIfWanted(row), isCloseEnough(row) else { return }
        if query.asksForHours, place.schedule == nil, place.isMapPoint {
            kept.mapPointsWithoutHours.append(row)
            return
        }
        let onDays = openingOnWantedDays(row)
        switch onDays == .open && query.isOpenOnly ? row.opening : onDays {
        case .open: keep(row)
        case .usuallyOpen: kept.usuallyOpen.append(row)
        case .unknown: unknown.append(row)
        case .closed, .usuallyClosed: break
        }
    }

    private mutating func keep(_ row: PlaceRow) {
        kept.rows.append(row)
        // Only the nearest rows will be shown. One extra is kept to tell that there are more.
        if query.order == .distance, kept.rows.count / Self.slack > limit {
            kept.rows = order.first(limit + 1, of: kept.rows)
        }
    }

    func isOfWantedKind(_ place: Place) -> Bool {
        if let list = query.scope.list, !place.lists.contains(list) { return false }
        if query.isHighlightOnly, !place.isHighlight { return false }
        return query.categories.isEmpty || place.categories.contains(where: query.categories.contains)
    }

    private func isFavoriteIfWanted(_ row: PlaceRow) -> Bool {
        let wantsFavorites = query.isFavoriteOnly || query.scope == .favorites
        return row.isFavorite || !wantsFavorites
    }

    private func isCloseEnough(_ row: PlaceRow) -> Bool {
        guard let within = query.withinMetres else { return true }
        guard let metres = row.metres else { return false }
        return metres <= within
    }

    /// Whether a row is open on the days asked for. If no days were asked for, only a past event counts as closed.
    private func openingOnWantedDays(_ row: PlaceRow) -> Opening {
        guard let days = query.days else {
            let isOver = row.place.dates != nil && row.nextDay == nil
            return isOver && query.scope.isDated && !query.includesPastEvents ? .closed : .open
        }
        if row.place.isDated { return row.nextDay.map(days.contains) == true ? .open : .closed }
        let opening = row.place.schedule?.opening(during: days) ?? .unknown
        return opening == .usuallyOpen && (!query.includesUsualDays || query.isOpenOnly) ? .unknown : opening
    }
}

/// Puts rows in the order that a query asks for. The sorts are stable, so ties stay as they arrived.
struct RowOrder {
    private enum Rule {
        case arrival, name, date, distance, category
    }

    private let query: PlaceQuery
    private let rule: Rule

    /// Rows arrive by relevance in a search, and otherwise by name.
    init(_ query: PlaceQuery) {
        self.query = query
        let isSearch = query.words != nil
        switch query.order {
        case .distance: rule = .distance
        case .category: rule = .category
        case .name: rule = isSearch || query.scope == .everything ? .name : .arrival
        case nil: rule = query.scope.isDated && !isSearch ? .date : .arrival
        }
    }

    var isThatOfArrival: Bool { rule == .arrival }

    /// Returns the first `count` rows in order, with the guesses last.
    func first(_ count: Int, of rows: [PlaceRow]) -> [PlaceRow] {
        guard rule != .arrival, rows.contains(where: \.isGuess) else { return ordered(count, of: rows) }
        let sure = ordered(count, of: rows.filter { !$0.isGuess })
        return sure + ordered(count - sure.count, of: rows.filter(\.isGuess))
    }

    private func ordered(_ count: Int, of rows: [PlaceRow]) -> [PlaceRow] {
        switch rule {
        case .arrival: rows.count <= count ? rows : Array(rows.prefix(count))
        case .name: Array(byName(rows).prefix(count))
        case .date: first(count, of: rows) { $0.nextDay ?? .distantFuture }
        case .distance: first(count, of: rows) { $0.metres ?? .infinity }
        case .category: firstByCategory(count, of: query.words == nil ? rows : byName(rows))
        }
    }

    private func byName(_ rows: [PlaceRow]) -> [PlaceRow] {
        rows.alphabetical { $0.place.name(in: query.language) }
    }

    /// Favourites lead, and places with no category come last.
    private func firstByCategory(_ count: Int, of rows: [PlaceRow]) -> [PlaceRow] {
        let categories = rows.compactMap(\.place.categories.first).uniqued()
        let sorted = categories.alphabetical { $0.name(in: query.language) }
        let ranks = Dictionary(uniqueKeysWithValues: zip(sorted, 0...))
        return first(count, of: rows) { row in
            if row.isFavorite, query.scope != .favorites { return Int.min }
            return row.place.categories.first.flatMap { ranks[$0] } ?? Int.max
        }
    }

    private func first<Key: Comparable>(_ count: Int, of rows: [PlaceRow], by key: (PlaceRow) -> Key) -> [PlaceRow] {
        let keys = rows.map(key)
        return rows.indices.sorted { keys[$0] < keys[$1] }.prefix(count).map { rows[$0] }
    }
}
