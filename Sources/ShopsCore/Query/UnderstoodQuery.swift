/// A query with the filters that its words give, such as `open now`, taken out of them and applied.
package struct UnderstoodQuery {
    package var query: PlaceQuery
    package private(set) var filters: [SpokenFilter] = []

    /// With `keepsOrigin`, the query's origin was asked for, and no words replace it.
    package init(_ asked: PlaceQuery, in guide: Guide, keepsOrigin: Bool = false) throws {
        query = asked
        guard let typed = asked.words else { return }
        let spoken = try SpokenFilters(PlaceSearch.bounded(typed), guide: guide, today: asked.now.day)
        query.words = spoken.rest
        filters = spoken.filters
        for filter in filters {
            apply(filter.meaning, keepsOrigin: keepsOrigin)
        }
        if !filters.isEmpty { try dropAskingWords(of: spoken.rest, guide: guide) }
    }

    private mutating func apply(_ meaning: SpokenFilter.Meaning, keepsOrigin: Bool) {
        switch meaning {
        case .openNow:
            query.isOpenOnly = true
        case .openOn(let days):
            query.days = days
        case .nearMe:
            if query.origin != nil { query.order = query.order ?? .distance }
        case .near(let spot):
            if !keepsOrigin { query.origin = spot.coordinate }
            query.order = query.order ?? .distance
        case .nearUnknown:
            break
        }
    }

    /// `what is near Sol` is a list, and `shops near Sol` a list of shops.
    private mutating func dropAskingWords(of rest: String, guide: Guide) throws {
        let need = try Need(rest, preferring: query.language, lexicon: guide.lexicon)
        guard need.namesNothing else { return }
        query.words = nil
        if need.isBuying, query.scope == .everything { query.scope = .list(.shops) }
    }
}
