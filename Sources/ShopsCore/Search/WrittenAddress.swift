import Platform
import StreetMap

/// An address split into its street with any house number, and the parts that follow: a floor, a postcode, a town.
struct WrittenAddress {
    /// The city's districts. Addresses name them, but the map has only neighbourhoods.
    private static let districts: Set<String> = [
        "arganzuela", "retiro", "salamanca", "chamartin", "tetuan", "chamberi", "fuencarral el pardo",
        "moncloa aravaca", "moncloa", "latina", "carabanchel", "usera", "puente de vallecas", "moratalaz",
        "ciudad lineal", "hortaleza", "villaverde", "villa de vallecas", "vicalvaro", "san blas canillejas", "barajas",
    ]

    let street: String
    private let endings: [String]

    init(_ pasted: String) {
        let text = TypedAddress.withoutLabel(pasted)
        let parts = text.split { ",()".contains($0) }.map { CleanText.line(String($0)) }
        // The number may be the second part, as in `Calle Mayor, 10`.
        let hasNumberApart = parts.count > 1 && HouseNumbers.leading(TypedAddress.speltOut(parts[1])[...]) != nil
        let count = hasNumberApart && !parts[1].foldedWords.contains(where: Self.isPostcode) ? 2 : 1
        let words = parts.prefix(count).joined(separator: " ").pieces(between: " ")
        let number = words.indices.dropFirst().first { words[$0].contains(where: \.isNumber) }
        let end = number.map { Self.isPostcode(words[$0]) ? $0 : $0 + 1 } ?? words.count
        street = words[..<end].joined(separator: " ")
        endings = [words[end...].joined(separator: " ")] + parts.dropFirst(count)
    }

    /// Every town has a Calle Mayor. Returns the ending that places this address outside the city, if there is one.
    func otherTown(in gazetteer: GazetteerDAO) throws -> String? {
        if let ending = endings.first(where: { $0.foldedWords.contains(where: Self.isPostcode) }) {
            let postcode = ending.foldedWords.first(where: Self.isPostcode).flatMap { Int($0) }
            return postcode.map(Madrid.postcodes.contains) == true ? nil : ending
        }
        return try endings.first { ending in
            let name = Self.name(in: ending)
            return try !name.isEmpty && !Self.districts.contains(name) && Self.neighbourhood(name, gazetteer) == nil
        }
    }

    /// Returns the neighbourhoods that the endings name.
    func neighbourhoods(in gazetteer: GazetteerDAO) throws -> [MapName] {
        try endings.compactMap { try Self.neighbourhood(Self.name(in: $0), gazetteer) }
    }

    /// Returns an ending without its floor, its corner and the city's name.
    private static func name(in ending: String) -> String {
        let words = ending.foldedWords.drop(while: TypedAddress.isTail)
        return words.prefix { !TypedAddress.isCorner($0) && $0 != "madrid" }.joined(separator: " ")
    }

    private static func neighbourhood(_ name: String, _ gazetteer: GazetteerDAO) throws -> MapName? {
        try gazetteer.names(of: StreetName(name)).first { $0.kind == .neighbourhood }
    }

    private static func isPostcode(_ word: String) -> Bool {
        word.utf8.count == 5 && word.utf8.allSatisfy(\.isASCIIDigit)
    }
}
