import Platform
import StreetMap

/// What can tell one place from another, in the forms in which it is compared.
struct PlaceTraits: Hashable {
    var source: String
    /// Empty for a record that has none.
    let id: String
    var name: ComparedName
    /// Folded.
    let address: String?
    let coordinate: Coordinate?
    /// Folded.
    let authors: String?
    let door: WrittenDoor?
    /// Nil when the record does not say what sort of place it is.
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

    /// With the sort of place that it is, and with no name if it only goes by its kind or its file.
    init(describing place: Place) {
        self.init(place, authors: nil)
        if place.isNameless || place.hasBorrowedName { name = ComparedName("") }
        trade = place.trade
        isEvent = place.isDated || place.dates != nil
    }

    var isOnlyAName: Bool { address == nil && coordinate == nil }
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
