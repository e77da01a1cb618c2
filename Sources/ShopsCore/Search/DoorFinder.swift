import StreetMap

/// An address with a house number, and the best position that was found for it.
package struct PlacedAddress: Equatable, Sendable {
    package let street: String
    package let number: Int
    /// The house number at `coordinate`, which is `number` or one close to it. When nil, `coordinate` is the middle of
    /// the street.
    package let placedNumber: Int?
    package let coordinate: Coordinate
}

/// Finds the position of a house number. It never interpolates, since numbers are spread too unevenly along a street.
struct DoorFinder {
    private struct Street {
        let name: String
        var doors: [KnownDoor] = []
        /// The street's position on the map, or nil if the map lacks it.
        var middle: Coordinate?

        var isVague: Bool { middle == nil && StreetName(name).type == nil }
    }

    private static let widestGap = 20
    private static let widestSureGap = 6
    /// The two sides of a street drift apart, so a number on the other side counts as this many numbers farther.
    private static let crossing = 3
    /// People often leave out `calle` but seldom `plaza` or `paseo`, so those types count as this many numbers farther.
    private static let otherType = 8
    /// A door is confirmed by another with a close number within this many metres.
    private static let neighbourhood = 150.0
    /// How many metres from the middle of its street a door can be: `reach`, plus `reachPerNumber` times its number.
    private static let reach = 2_500.0
    private static let reachPerNumber = 15.0

    let database: Database

    /// Returns the addresses that a street and number could mean, the likeliest first.
    func addresses(on wanted: StreetName, number: Int) throws -> [PlacedAddress] {
        let addresses = try streets(named: wanted).compactMap { street -> PlacedAddress? in
            let doors = Self.ownDoors(of: street)
            let door = Self.door(number, among: doors)
            // A street that is not on the map takes the position of its middle door.
            let middle =
                street.middle ?? doors.sorted { $0.number < $1.number }.dropFirst(doors.count / 2).first?.coordinate
            return (door?.coordinate ?? middle).map {
                PlacedAddress(street: street.name, number: number, placedNumber: door?.number, coordinate: $0)
            }
        }
        return addresses.sorted { Self.doubt(of: $0) < Self.doubt(of: $1) }
    }

    /// Returns an address's position only if there is one street that it can mean, and that house or one a few doors
    /// away is known.
    func sureDoor(at address: TypedAddress) throws -> PlacedAddress? {
        guard let number = address.number else { return nil }
        let doors = try addresses(on: address.street, number: number)
        // People leave out only `calle`, so an address with no type means the calle, or the only street of that name.
        let streets = doors.filter { StreetName($0.street).type == "calle" }
        let meant = address.street.type == nil && !streets.isEmpty ? streets : doors
        guard meant.count == 1, let placed = meant[0].placedNumber else { return nil }
        let gap = abs(placed - number)
        return gap <= Self.widestSureGap && gap.isMultiple(of: 2) ? meant[0] : nil
    }

    /// Returns one street of each type (calle, plaza…) with this name, from the map or from known addresses.
    private func streets(named wanted: StreetName) throws -> [Street] {
        var found = try GazetteerDAO(database: database).streets(matching: wanted).map {
            Street(name: $0.name, middle: $0.coordinate)
        }
        found += try DoorDAO(database: database).streets(named: wanted).map {
            Street(name: $0.name, doors: $0.doors)
        }
        // `Goya 5` is not in `Francisco de Goya` if a street is called just Goya.
        if found.contains(where: { StreetName($0.name).key == wanted.key }) {
            found.removeAll { StreetName($0.name).key != wanted.key }
        }
        // An address with no street type joins the only street that it could mean.
        var streets: [Street] = []
        for street in found.filter({ !$0.isVague }) + found.filter(\.isVague) {
            let same = streets.indices.filter { StreetName(street.name).couldMean(StreetName(streets[$0].name)) }
            if same.count == 1 { streets[same[0]].doors += street.doors } else { streets.append(street) }
        }
        return streets
    }

    /// Returns a street's doors, without those on distant streets of the same name: every town has a Calle Mayor.
    private static func ownDoors(of street: Street) -> [KnownDoor] {
        let mostCentral = street.doors.map(\.coordinate).min {
            $0.distance(to: Madrid.center) < $1.distance(to: Madrid.center)
        }
        guard let anchor = street.middle ?? mostCentral else { return [] }
        return street.doors.filter { $0.coordinate.distance(to: anchor) <= reach + reachPerNumber * Double($0.number) }
    }

    /// Returns the door with the closest number. In a tie it prefers one that its neighbours confirm, then a feed's.
    private static func door(_ number: Int, among doors: [KnownDoor]) -> KnownDoor? {
        let close = doors.filter { abs($0.number - number) <= widestGap }
        let least = close.map { gap(from: number, to: $0.number) }.min()
        let claimants = close.filter { gap(from: number, to: $0.number) == least }
        let borneOut = claimants.filter { door in
            close.contains { $0.number != door.number && $0.coordinate.distance(to: door.coordinate) <= neighbourhood }
        }
        let likeliest = borneOut.isEmpty ? claimants : borneOut
        return likeliest.first(where: \.isFromFeed) ?? likeliest.first
    }

    private static func doubt(of address: PlacedAddress) -> Int {
        let gap = address.placedNumber.map { Self.gap(from: address.number, to: $0) } ?? widestGap + crossing + 1
        return gap + (["calle", nil].contains(StreetName(address.street).type) ? 0 : otherType)
    }

    private static func gap(from number: Int, to other: Int) -> Int {
        let difference = abs(other - number)
        return difference.isMultiple(of: 2) ? difference : difference + crossing
    }
}
