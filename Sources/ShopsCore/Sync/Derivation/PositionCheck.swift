import Platform
import StreetMap

/// Finds the records whose position is far from their address. Feeds often update one and forget the other.
struct PositionCheck {
    /// A position farther than this from its street disagrees with it, in metres.
    private static let farthest = 500.0
    /// The map is taken to have all the streets round a position that is this close to one of them.
    private static let streetReach = 80.0
    /// Two records this close that name the same street show that it is there, even if the map lacks that stretch.
    private static let neighbourhood = 200.0

    private let grid: StreetGrid
    private let streets: StreetFinder
    private let doors: DoorFinder
    private let positionsByStreet: [String: [Coordinate]]

    init(of places: [Place], grid: StreetGrid, streets: StreetFinder, doors: DoorFinder) {
        self.grid = grid
        self.streets = streets
        self.doors = doors
        let pairs = places.compactMap { place in
            place.address.flatMap { address in
                place.coordinate.map { (street: StreetName(address: address).key, position: $0) }
            }
        }
        positionsByStreet = Dictionary(grouping: pairs, by: \.street).mapValues { $0.map(\.position) }
    }

    /// Moves a place to its address if the map is sure of that door, and otherwise marks its position as doubtful.
    func checked(_ place: Place) throws -> Place {
        // A park or a campus is larger than any address, so only shops, restaurants and hotels are judged.
        guard place.trade != .other, let position = place.coordinate, let address = place.address.flatMap(Self.door),
            isMisplaced(position, on: address.street)
        else { return place }
        var checked = place
        if let door = try doors.sureDoor(at: address),
            streets.nearest(address.street, to: door.coordinate, within: Self.streetReach) != nil
        {
            checked.coordinate = door.coordinate
        } else {
            checked.isPositionDoubtful = true
        }
        return checked
    }

    /// Outside the centre, a street may be a namesake in another town, so only central positions are judged.
    private func isMisplaced(_ position: Coordinate, on street: StreetName) -> Bool {
        guard Madrid.isCentral(position), streets.knows(street),
            streets.nearest(street, to: position, within: Self.farthest) == nil,
            grid.nearest(to: MapPoint(position), within: Self.streetReach) != nil
        else { return false }
        return !positionsByStreet[street.key, default: []].contains {
            $0 != position && $0.distance(to: position) <= Self.neighbourhood
        }
    }

    /// Reads the street that has the house number, which may follow the name of a building.
    private static func door(in address: String) -> TypedAddress? {
        let parts = address.split(separator: ",")
        let rests = parts.indices.lazy.map { parts[$0...].joined(separator: ",") }
        return rests.first { HouseNumbers.of(address: $0) != nil }.flatMap(TypedAddress.init)
    }
}
