/// A place that the user imported or added, as their file holds it.
struct OwnPlace: Equatable {
    /// What the user can change. The raw values are stored.
    struct Parts: OptionSet {
        static let name = Parts(rawValue: 1)
        static let address = Parts(rawValue: 2)
        static let position = Parts(rawValue: 4)
        static let hours = Parts(rawValue: 8)
        static let categories = Parts(rawValue: 16)

        let rawValue: Int
    }

    /// How its file last gave it, by which it is known there again whatever the user has changed.
    struct Given: Equatable {
        var name = ""
        var address: String?
        var coordinate: Coordinate?
        var notes: [String] = []
    }

    var place = Place(id: "", source: Place.ownSource, lists: [.mine], name: "")
    var details = PlaceDetails()
    var isSight = false
    /// Its row of `saved_place`. An imported place that the user removed has none, and is kept only to stay out.
    var savedID: Int?
    /// The name of the file that it came from, without its folder.
    var file: String?
    /// Where that file last was. Nil for a pipe.
    var path: String?
    var idInFile: String?
    var given = Given()
    var edited: Parts = []
    /// A random mark for each edit, in order, as a note has.
    var edits = ""

    /// Takes some parts from another.
    mutating func take(_ parts: Parts, from other: OwnPlace) {
        if parts.contains(.name) {
            place.name = other.place.name
            place.englishName = other.place.englishName
            place.hasBorrowedName = other.place.hasBorrowedName
        }
        if parts.contains(.address) { place.address = other.place.address }
        if parts.contains(.position) { place.coordinate = other.place.coordinate }
        if parts.contains(.hours) { details.hours = other.details.hours }
        if parts.contains(.categories) { place.categories = other.place.categories }
        edited.formUnion(parts)
    }

    /// The same on any machine that is given the same file, so that backups merge. `number` tells equals apart.
    func madeUpID(number: Int) -> String {
        let traits = [file, given.name, given.address, given.coordinate?.text, String(number)]
        return MadeUpID.of(foldedName: traits.map { $0 ?? "" }.joined(separator: "|"))
    }
}

extension OwnPlace {
    /// With no id yet. Pictures and documents stay behind, since nothing may be downloaded.
    init(_ entry: Entry, file: String, path: String?) {
        let read = entry.place
        place.name = read.name
        place.englishName = read.englishName
        place.hasBorrowedName = read.hasBorrowedName
        place.address = read.address
        place.coordinate = read.coordinate
        place.categories = read.categories
        place.venue = read.venue
        place.dates = read.dates
        details = entry.details
        details.logo = nil
        details.pictures = []
        details.document = nil
        isSight = entry.hoursStyle.isOfSight
        self.file = file
        self.path = path
        idInFile = entry.hasMadeUpID ? nil : read.feedID
        given = Given(name: read.name, address: read.address, coordinate: read.coordinate, notes: entry.notes)
    }
}
