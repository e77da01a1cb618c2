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

extension Guide {
    private static let farthestMetro = 1_500.0

    package func router() -> Router {
        Router(graph: WalkGraphDAO(database: database).graph)
    }

    /// Returns the nearest station within walking distance, as the map names it. If the map has none, the station comes
    /// from the metro network.
    package func nearestMetro(to coordinate: Coordinate) throws -> MetroNetwork.Station? {
        let known = try StationDAO(database: database).stations(
            near: coordinate, within: Self.farthestMetro + MetroNetwork.stationSpan)
        let nearest = known.first { $0.coordinate.distance(to: coordinate) <= Self.farthestMetro }
        guard let mapped = try GazetteerDAO(database: database).nearestMetro(to: coordinate, within: Self.farthestMetro)
        else { return nearest }

        // A station may have been renamed, so one of the same position will do if none has the same name.
        let beside = known.filter { $0.coordinate.distance(to: mapped.coordinate) <= MetroNetwork.stationSpan }
        let same =
            known.first { $0.name == mapped.name }
            ?? beside.min {
                $0.coordinate.distance(to: mapped.coordinate) < $1.coordinate.distance(to: mapped.coordinate)
            }
        return MetroNetwork.Station(name: mapped.name, coordinate: mapped.coordinate, lines: same?.lines ?? [])
    }
}

extension Lookup.Spot {
    /// Whether the spot is one door, and not a whole street or square.
    package var hasDoor: Bool {
        switch meaning {
        case .place, .position: true
        case .address(let address): address.placedNumber == address.number
        case .mapName: false
        }
    }

    package var door: Door {
        switch meaning {
        case .place(let place): place.door ?? Door(coordinate)
        case .address(let address): Door(coordinate, street: StreetName(address.street))
        case .mapName(let name): Door(coordinate, isStation: name.kind == .metro)
        case .position: Door(coordinate)
        }
    }
}
