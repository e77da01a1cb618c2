import Platform
import StreetMap

/// Gives a written address a position, if that house or one a few doors away is known.
final class AddressPlacer {
    /// The most by which a known house number on the same side of the street may differ.
    private static let widestGap = 6
    /// The postcodes of the city of Madrid, without the other towns of its region.
    private static let postcodes = 28_001...28_055
    /// The city's districts. Addresses name them, but the map has only neighbourhoods.
    private static let districts: Set<String> = [
        "arganzuela", "retiro", "salamanca", "chamartin", "tetuan", "chamberi", "fuencarral el pardo",
        "moncloa aravaca", "moncloa", "latina", "carabanchel", "usera", "puente de vallecas", "moratalaz",
        "ciudad lineal", "hortaleza", "villaverde", "villa de vallecas", "vicalvaro", "san blas canillejas", "barajas",
    ]

    private let guide: Guide
    private var known: [String: PlacedAddress?] = [:]

    init(guide: Guide) {
        self.guide = guide
    }

    /// Returns the record with the position of its address, unless it has a position or the user removed it.
    func placed(_ record: OwnPlace) throws -> OwnPlace {
        guard record.place.coordinate == nil, !record.edited.contains(.position) else { return record }
        var placed = record
        placed.place.coordinate = try record.place.address.flatMap(door)?.coordinate
        return placed
    }

    func door(at address: String) throws -> PlacedAddress? {
        if let door = known[address] { return door }
        let door = try findDoor(at: address)
        known[address] = .some(door)
        return door
    }

    private func findDoor(at text: String) throws -> PlacedAddress? {
        guard let address = TypedAddress(text), let number = address.number, try isInMadrid(text) else { return nil }
        let doors = try DoorFinder(database: guide.database).addresses(on: address.street, number: number)
        // People leave out only `calle`, so an address with no type means the calle, or the only street of that name.
        let streets = doors.filter { StreetName($0.street).type == "calle" }
        let meant = address.street.type == nil && !streets.isEmpty ? streets : doors
        guard meant.count == 1, let placed = meant[0].placedNumber else { return nil }
        let gap = abs(placed - number)
        return gap <= Self.widestGap && gap.isMultiple(of: 2) ? meant[0] : nil
    }

    /// Every town has a Calle Mayor, so an address is in Madrid only if it names no other town or postcode.
    func isInMadrid(_ text: String) throws -> Bool {
        let postcode = text.foldedWords.first { $0.utf8.count == 5 && $0.utf8.allSatisfy(\.isASCIIDigit) }
        if let postcode = postcode.flatMap({ Int($0) }) { return Self.postcodes.contains(postcode) }
        let parts = text.drop { !$0.isNumber }.split { ",()".contains($0) }.dropFirst().map(String.init)
        return try parts.allSatisfy { part in
            if part.foldedWords.allSatisfy(TypedAddress.isTail) || Self.districts.contains(part.folded) { return true }
            let names = try GazetteerDAO(database: guide.database).names(matching: part)
            return names.contains { $0.kind == .neighbourhood }
        }
    }
}
