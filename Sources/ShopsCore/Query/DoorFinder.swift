import StreetMap

/// An address with a house number, as far as it could be placed.
package struct PlacedAddress: Equatable, Sendable {
    package let street: String
    package let number: Int
    /// The number that is at `coordinate`: that one or a close one. With none, it is the middle of the street.
    package let placedNumber: Int?
    package let coordinate: Coordinate
}

/// Places a house number. It never interpolates, since numbers are spread too unevenly along a street.
struct DoorFinder {
    private static let widestGap = 20
    /// The two sides of a street drift apart, so a number across it counts as this much farther.
    private static let crossing = 3
    /// In metres: a door this near to one with a close number bears it out.
    private static let neighbourhood = 150.0

    let guide: Guide

    /// What a street and number could mean, the likeliest first. With no type, a `calle` comes before a `plaza`.
    func addresses(on wanted: StreetName, number: Int) throws -> [PlacedAddress] {
        let name = [wanted.type, wanted.key].compactMap(\.self).joined(separator: " ")
        let mapped = try GazetteerDAO(database: guide.database).names(matching: name).filter {
            $0.kind == .street || $0.kind == .square
        }
        // `Goya 5` is not in `Francisco de Goya` where there is a Goya.
        let hasWholeName = mapped.contains { StreetName($0.name).key == wanted.key }
        let streets = try DoorDAO(database: guide.database).streets(named: wanted).filter {
            !hasWholeName || StreetName($0.name).key == wanted.key
        }
        let placed = streets.compactMap { street in
            Self.door(number, among: street.doors).map {
                PlacedAddress(street: street.name, number: number, placedNumber: $0.number, coordinate: $0.coordinate)
            }
        }
        guard placed.isEmpty else { return placed.sorted { Self.rank(of: $0) < Self.rank(of: $1) } }

        // A street that is not on the map is where its places are.
        let middles =
            mapped.isEmpty
            ? streets.compactMap { street in Self.middle(of: street.doors).map { (street.name, $0) } }
            : mapped.map { ($0.name, $0.coordinate) }
        let unplaced = middles.map { PlacedAddress(street: $0, number: number, placedNumber: nil, coordinate: $1) }
        return unplaced.sorted { Self.rank(of: $0) < Self.rank(of: $1) }
    }

    private static func rank(of address: PlacedAddress) -> (Int, Int) {
        (address.placedNumber == address.number ? 0 : 1, StreetName(address.street).type == "calle" ? 0 : 1)
    }

    /// The closest number. Among doors that claim it, one that its neighbours bear out, then a feed's, then the most
    /// central: every town has a Calle Mayor.
    private static func door(_ number: Int, among doors: [KnownDoor]) -> KnownDoor? {
        func gap(of door: KnownDoor) -> Int {
            let difference = abs(door.number - number)
            return difference.isMultiple(of: 2) ? difference : difference + crossing
        }
        let close = doors.filter { abs($0.number - number) <= widestGap }
        guard let least = close.map(gap).min() else { return nil }
        let ranked = close.filter { gap(of: $0) == least }.map { door in
            let isBorneOut = close.contains {
                $0.number != door.number && $0.coordinate.distance(to: door.coordinate) <= neighbourhood
            }
            return (door, (isBorneOut ? 0 : 1, door.isFromFeed ? 0 : 1, door.coordinate.distance(to: Madrid.center)))
        }
        return ranked.min { $0.1 < $1.1 }?.0
    }

    private static func middle(of doors: [KnownDoor]) -> Coordinate? {
        doors.sorted { $0.number < $1.number }.dropFirst(doors.count / 2).first?.coordinate
    }
}
