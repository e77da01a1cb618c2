import Routing
import StreetMap

extension Guide {
    private static let farthestMetro = 1_500.0

    package func router() -> Router {
        Router(graph: WalkGraphDAO(database: database).graph)
    }

    /// The nearest station within walking distance, as the map names it. Where the map has none, the network's.
    package func nearestMetro(to coordinate: Coordinate) throws -> MetroNetwork.Station? {
        let known = try StationDAO(database: database).stations(
            near: coordinate, within: Self.farthestMetro + MetroNetwork.stationSpan)
        let nearest = known.first { $0.coordinate.distance(to: coordinate) <= Self.farthestMetro }
        guard let mapped = try GazetteerDAO(database: database).nearestMetro(to: coordinate, within: Self.farthestMetro)
        else { return nearest }

        // A station keeps its place when it is renamed.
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
    /// Whether it is one door, and not a whole street or square.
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
