import Platform
import StreetMap

/// Gives a written address a position, if that house or one a few doors away is known.
final class AddressPlacer {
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
        let gazetteer = GazetteerDAO(database: guide.database)
        guard let address = TypedAddress(text), try WrittenAddress(text).otherTown(in: gazetteer) == nil else {
            return nil
        }
        return try DoorFinder(database: guide.database).sureDoor(at: address)
    }
}
