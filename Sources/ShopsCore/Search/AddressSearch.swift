import Platform
import StreetMap

/// Finds the places at an address or, if there are none, the places on its street, the nearest first.
struct AddressSearch {
    private enum Score {
        static let door = 0.95
        static let street = 0.75
        /// A bonus for a close house number, which shrinks as the number gets farther away.
        static let nearness = 0.15
    }

    private(set) var matches = Matches()
    /// Whether the address has a house number that no place has.
    private(set) var lacksNumber = false

    init(_ address: TypedAddress, in tables: SearchTables) throws {
        let index = tables.index
        let words = try address.street.key.foldedWords.map {
            Matches(try index.postings(of: .address($0)), for: .spanish)
        }
        let candidates = Matches.common(to: words) { _ in Score.street }
        var onStreet: [(key: Int, isWholeName: Bool, numbers: ClosedRange<Int>?)] = []
        for key in candidates.keys {
            guard let written = try tables.directory.address(key: key) else { continue }
            let street = StreetName(address: written)
            guard address.street.couldMean(street) else { continue }
            onStreet.append((key, street.key == address.street.key, HouseNumbers.of(address: written)))
        }
        // `Goya` does not mean `Francisco de Goya` if a street is called just Goya.
        if onStreet.contains(where: \.isWholeName) { onStreet.removeAll { !$0.isWholeName } }

        let atDoor = onStreet.filter { place in
            address.number.map { Self.distance(from: $0, to: place.numbers) == 0 } == true
        }
        lacksNumber = address.number != nil && atDoor.isEmpty
        for place in atDoor.isEmpty ? onStreet : atDoor {
            let distance = address.number.flatMap { Self.distance(from: $0, to: place.numbers) }
            let nearness = distance.map { Score.nearness / Double(1 + $0) } ?? 0
            matches[place.key] = candidates[place.key]
            matches[place.key]?.score = atDoor.isEmpty ? Score.street + nearness : Score.door
        }
    }

    private static func distance(from number: Int, to numbers: ClosedRange<Int>?) -> Int? {
        guard let numbers else { return nil }
        let isSameSide = number.isMultiple(of: 2) == numbers.lowerBound.isMultiple(of: 2)
        if numbers.contains(number) { return isSameSide || number == numbers.upperBound ? 0 : 1 }
        return min(abs(number - numbers.lowerBound), abs(number - numbers.upperBound))
    }
}
