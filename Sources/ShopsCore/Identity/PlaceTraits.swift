import Platform
import StreetMap

/// What can tell one place from another, in the forms in which it is compared.
struct PlaceTraits: Hashable {
    let source: String
    let id: String
    /// Folded.
    let name: String
    /// The folded name less a branch in brackets or after a dash: `zara` for `ZARA (Preciados)`.
    let mainName: String
    /// Folded.
    let address: String?
    let coordinate: Coordinate?
    /// Folded.
    let authors: String?
    let door: WrittenDoor?

    init(source: String, id: String, name: String, address: String?, coordinate: Coordinate?, authors: String?) {
        self.source = source
        self.id = id
        self.name = name.folded
        mainName = Self.withoutBranch(name).folded
        self.address = address?.folded
        self.coordinate = coordinate
        self.authors = authors?.folded
        door = address.map(WrittenDoor.init)
    }

    init(_ place: Place, authors: String?) {
        self.init(
            source: place.source, id: place.feedID, name: place.name, address: place.address,
            coordinate: place.coordinate, authors: authors)
    }

    static func withoutBranch(_ name: String) -> String {
        let words = name.split(separator: " ")
        let end = words.dropFirst().firstIndex { $0.hasPrefix("(") || ["-", "–", "|", "·"].contains($0) }
        return words[..<(end ?? words.endIndex)].joined(separator: " ")
    }
}

/// An address less the ways of writing it: `C/ Preciados 14` and `Calle de Preciados, 14, Madrid` are one door.
struct WrittenDoor: Hashable {
    let street: String
    let number: String?

    init(address: String) {
        let street = StreetName.street(in: address)
        self.street = StreetName(String(street)).key
        number = String(address[street.endIndex...]).foldedWords.first { $0.utf8.first?.isASCIIDigit == true }
    }
}
