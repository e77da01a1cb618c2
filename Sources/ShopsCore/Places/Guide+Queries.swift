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
        var query = PlaceQuery(scope: .everything, language: .spanish)
        query.words = text
        query.limit = max(0, limit)
        return try PlaceFinder(guide: self).find(UnderstoodQuery(query, in: self).query).rows.map(\.place)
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
