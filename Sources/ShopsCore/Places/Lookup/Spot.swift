import Routing
import StreetMap

/// A position, with what the user's words were taken to mean.
package struct Spot: Equatable, Sendable {
    package let coordinate: Coordinate
    package let meaning: Meaning

    package init(_ coordinate: Coordinate) {
        self.coordinate = coordinate
        meaning = .position(coordinate)
    }

    /// Fails for a place with no position.
    package init?(_ meaning: Meaning) {
        guard let coordinate = meaning.coordinate else { return nil }
        self.coordinate = coordinate
        self.meaning = meaning
    }

    /// Whether the spot is one door, and not a whole street or square.
    package var hasDoor: Bool {
        switch meaning {
        case .place, .position, .corner: true
        case .address(let address): address.placedNumber == address.number
        case .mapName, .hub: false
        }
    }

    package var door: Door {
        switch meaning {
        case .place(let place): place.door ?? Door(coordinate)
        case .address(let address): Door(coordinate, street: StreetName(address.street))
        case .mapName(let name): Door(coordinate, isStation: name.kind == .metro)
        case .position, .corner, .hub: Door(coordinate)
        }
    }
}

extension Spot {
    /// Something that a PLACE or WHERE argument can mean.
    package enum Meaning: Equatable, Sendable {
        case position(Coordinate)
        case place(Place)
        case hub(Hub)
        case mapName(MapName)
        case address(PlacedAddress)
        case corner(Corner)

        package var place: Place? {
            if case .place(let place) = self { place } else { nil }
        }

        package var coordinate: Coordinate? {
            switch self {
            case .position(let coordinate): coordinate
            case .place(let place): place.coordinate
            case .hub(let hub): hub.coordinate
            case .mapName(let name): name.coordinate
            case .address(let address): address.coordinate
            case .corner(let corner): corner.coordinate
            }
        }
    }
}
