import Platform
import StreetMap

/// The facts that tell one place from another, normalised for comparison.
struct PlaceTraits: Hashable {
    var source: String
    /// The record's id in its source, or empty if it has none.
    let id: String
    var name: ComparedName
    /// The address, folded.
    let address: String?
    let coordinate: Coordinate?
    /// The authors, folded.
    let authors: String?
    let door: WrittenDoor?
    /// The sort of place, or nil if the record does not say.
    var trade: KnownCategory.Trade?
    var isEvent = false
    /// Texts that two different places would hardly share, such as a phone number or a list owner's note.
    var clues: Set<String> = []

    init(
        source: String = "", id: String = "", name: String, address: String?, coordinate: Coordinate?,
        authors: String? = nil
    ) {
        self.source = source
        self.id = id
        self.name = ComparedName(name)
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

    /// Also takes the sort of place. The name is left empty if the place is only named after its kind or its file.
    init(describing place: Place) {
        self.init(place, authors: nil)
        if place.isNameless || place.hasBorrowedName { name = ComparedName("") }
        trade = place.trade
        isEvent = place.isDated || place.dates != nil
    }

    var isOnlyAName: Bool { address == nil && coordinate == nil }
}

/// A normalised street and number: `C/ Preciados 14` and `Calle de Preciados, 14, Madrid` are the same door.
struct WrittenDoor: Hashable {
    let street: String
    let number: String?

    init(address: String) {
        let street = StreetName.street(in: address)
        self.street = StreetName(String(street)).key
        number = String(address[street.endIndex...]).foldedWords.first { $0.utf8.first?.isASCIIDigit == true }
    }
}
