import Routing
import StreetMap

extension Guide {
    /// The places of a list, in Spanish alphabetical order of their names in a language.
    public func places(in list: PlaceList, language: Language = .spanish) throws -> [Place] {
        var query = PlaceQuery(scope: .list(list), language: language)
        query.order = .name
        query.includesPastEvents = true
        return try PlaceFinder(guide: self).find(query).rows.map(\.place)
    }

    /// Searches all lists in both languages, and returns the best matches first. Any text is a valid query.
    public func search(_ text: String, limit: Int = 50) throws -> [Place] {
        try results(for: text, limit: limit).rows.map(\.place)
    }

    /// Returns the places that sell a thing, the sure ones first. It is empty when the words name no goods or service.
    public func sellers(of thing: String, limit: Int = 50) throws -> [Seller] {
        // Places that are only named after the thing may come first, so the limit is applied last.
        let results = try results(for: thing, limit: .max)
        let sellers = results.rows.compactMap { row in
            StockVerdict(of: row, isForGoods: results.search?.goods != nil).map { Seller(place: row.place, stock: $0) }
        }
        return Array(sellers.prefix(max(0, limit)))
    }

    private func results(for text: String, limit: Int) throws -> PlaceResults {
        var query = PlaceQuery(scope: .everything, language: .spanish)
        query.words = text
        query.limit = max(0, limit)
        return try PlaceFinder(guide: self).find(UnderstoodQuery(query, in: self).query)
    }

    /// Returns places from all lists, the nearest first.
    public func places(near coordinate: Coordinate, limit: Int = 50) throws -> [Place] {
        var query = PlaceQuery(scope: .everything, language: .spanish)
        query.origin = coordinate
        query.order = .distance
        query.limit = max(0, limit)
        return try PlaceFinder(guide: self).find(query).rows.map(\.place)
    }
}
