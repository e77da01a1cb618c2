import Platform
import StreetMap

/// An airport terminal, or a railway or bus station, from `hubs.txt`.
package struct Hub: Equatable, Sendable {
    enum Kind: String {
        case airport, railway, bus
    }

    static let all: [Hub] = Resource.table("hubs").compactMap { row in
        guard let kind = Kind(rawValue: row.section), let coordinate = Coordinate(text: row[2]) else { return nil }
        let keys = ([row[0], row[1]] + row.items(3)).map(TypedName.key)
        return Hub(kind: kind, spanish: row[0], english: row[1], coordinate: coordinate, keys: keys)
    }

    let kind: Kind
    let spanish: String
    let english: String
    package let coordinate: Coordinate
    /// Each of the hub's names, including those on tickets, as `TypedName.key(of:)` gives it.
    let keys: [[String]]

    static func isAt(_ coordinate: Coordinate) -> Bool {
        all.contains { $0.coordinate.distance(to: coordinate) < 1 }
    }

    package func name(in language: Language) -> String {
        language == .english ? english : spanish
    }
}
