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
    /// All that tickets and people call it, in the form that names are compared in.
    let keys: [[String]]

    package func name(in language: Language) -> String {
        language == .english ? english : spanish
    }
}
