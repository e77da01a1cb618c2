import OpeningHours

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

    /// In any order, guesses come last.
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
