import Platform

extension Lookup {
    /// The user's own places with this id or name or, failing any, with these words in their names.
    package func ownPlaces(_ text: String) throws -> [Place] {
        guard let own = guide.own else { return [] }
        if let identified = try guide.place(id: text) { return identified.isMine ? [identified] : [] }
        let exact = try own.places.places(foldedName: text.folded)
        guard exact.isEmpty, !text.utf8.allSatisfy(\.isASCIIDigit) else { return exact }
        let keys = try NameSearch(tables: guide.searchTables).withWords(text, beginnings: true).bestFirst
        return try keys.filter(own.holds).compactMap(own.places.place(key:))
    }

    /// The door, or the nearest known one, at an address in Madrid. A square or a station needs no number.
    package func door(_ address: String) throws -> Spot? {
        guard try AddressPlacer(guide: guide).isInMadrid(address), let spot = try spot(address) else { return nil }
        return switch spot.meaning {
        case .address(let door): door.placedNumber == nil ? nil : spot
        case .mapName(let name): name.kind == .square || name.kind == .metro ? spot : nil
        case .position, .place: spot
        }
    }
}
