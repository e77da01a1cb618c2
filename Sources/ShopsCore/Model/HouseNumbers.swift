import Platform
import StreetMap

/// Reads house numbers as addresses and maps write them.
enum HouseNumbers {
    static let numberSigns: Set<String> = ["n", "no", "num", "numero", "number"]
    private static let mostDigits = 4
    private static let longestRun = 20

    static func of(address: String) -> ClosedRange<Int>? {
        leading(address[StreetName.street(in: address).endIndex...])
    }

    /// Returns the house numbers at the start of what follows a street's name, as in `, nº 10`.
    static func leading(_ rest: Substring) -> ClosedRange<Int>? {
        let lead = rest.prefix { !$0.isNumber }
        // In `s/n, planta 2`, the figure is no house number.
        guard String(lead).foldedWords.allSatisfy(numberSigns.contains) else { return nil }
        return first(in: rest[lead.endIndex...])
    }

    /// Returns the house numbers that a text starts with. `22 - 24` is a range of doors on one side of the street, and
    /// so is the `7–9` of a tile.
    static func first(in text: Substring) -> ClosedRange<Int>? {
        let run = text.prefix { $0.isNumber || " -–—;".contains($0) }
        let figures = run.split { !$0.isNumber }.compactMap { $0.count <= mostDigits ? Int($0) : nil }
        guard let first = figures.first else { return nil }
        let last = figures.dropFirst().first.flatMap { $0 > first && $0 - first <= longestRun ? $0 : nil }
        return first...(last ?? first)
    }
}

/// The position of one house number in a street.
struct KnownDoor: Equatable {
    let number: Int
    let coordinate: Coordinate
    /// Whether a feed gave the number. The map's numbers name no street, so each is assigned to the nearest street.
    let isFromFeed: Bool
}
