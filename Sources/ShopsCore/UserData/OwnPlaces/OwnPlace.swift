/// A place that the user imported or added, or their corrections to one of the guide's, as their file holds it.
struct OwnPlace {
    /// How its file or the guide last gave it, by which it is known there again whatever the user has changed.
    struct Given: Hashable {
        var name = ""
        var address: String?
        var coordinate: Coordinate?
        var notes: [String] = []
    }

    /// A file that was imported. Two of one name are told apart by their paths.
    struct File: Hashable {
        /// Without its folder. Lists that came through a pipe are `stdin`, `stdin-2` and so on.
        let name: String
        /// Where it last was. Nil for a pipe.
        var path: String?
    }

    var place = Place(id: "", source: Place.ownSource, lists: [.mine], name: "")
    var details = PlaceDetails()
    var isSight = false
    /// Its row of `saved_place`. An imported place or a correction that the user removed has none, and is kept only
    /// to stay out.
    var savedID: Int?
    var file: File?
    /// Its id in its file or, for a correction, in the guide's source.
    var idInFile: String?
    /// For a correction, the source of the place that it corrects.
    var correctedSource: String?
    var given = Given()
    var history = History()

    var isCorrection: Bool { correctedSource != nil }

    /// The parts that the user has set, which no file or guide overrides.
    var edited: [PlacePart] { PlacePart.allCases.filter { !history[$0].isEmpty } }

    /// As it was given, to be found again by.
    var givenTraits: PlaceTraits {
        var traits = PlaceTraits(
            source: correctedSource ?? "", id: idInFile ?? "", name: place.hasBorrowedName ? "" : given.name,
            address: given.address, coordinate: given.coordinate, authors: details.authors)
        if !isCorrection { traits.clues = Set(given.notes + [details.phone].compactMap(\.self)) }
        return traits
    }

    /// As it is where the guide lacks it.
    var shown: Place {
        var shown = place
        shown.feedID = idInFile ?? place.id
        shown.lists = place.dates == nil ? [.mine] : [.events, .mine]
        return shown
    }

    mutating func take(_ parts: [PlacePart], from other: OwnPlace) {
        for part in parts {
            switch part {
            case .name:
                place.name = other.place.name
                place.englishName = other.place.englishName
                place.hasBorrowedName = other.place.hasBorrowedName
            case .address: place.address = other.place.address
            case .position: place.coordinate = other.place.coordinate
            case .hours: details.hours = other.details.hours
            case .categories: place.categories = other.place.categories
            case .closure: place.isClosedDown = other.place.isClosedDown
            }
        }
    }

    /// Takes all that a file gives from another record, and keeps the user's edits.
    mutating func takeGiven(from other: OwnPlace) {
        var updated = other
        updated.place.id = place.id
        updated.savedID = savedID
        updated.file = file
        updated.history = history
        updated.take(edited, from: self)
        self = updated
    }

    /// The same on any machine that is given the same file, so that backups merge. `number` tells equals apart.
    func madeUpID(number: Int) -> String {
        let traits = [file?.name ?? correctedSource, given.name, given.address, given.coordinate?.text, String(number)]
        return MadeUpID.of(foldedName: traits.map { $0 ?? "" }.joined(separator: "|"))
    }
}

extension OwnPlace: Versioned {
    /// Each part that the user can edit, and all that the file gives as one more.
    enum Field: String, CaseIterable {
        case name, address, position, hours, categories, closure, given
    }

    mutating func take(_ field: Field, from other: OwnPlace) {
        guard let part = PlacePart(rawValue: field.rawValue) else { return takeGiven(from: other) }
        // A part that the other has not edited is its file's, and goes with the rest of that.
        if other.edited.contains(part) { take([part], from: other) }
    }
}

extension OwnPlace {
    /// With no id yet. Pictures and documents stay behind, since nothing may be downloaded.
    init(_ entry: Entry) {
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
        idInFile = entry.hasMadeUpID ? nil : read.feedID
        given = Given(name: read.name, address: read.address, coordinate: read.coordinate, notes: entry.notes)
    }

    /// With no id, and nothing corrected yet.
    init(correcting known: Place, authors: String?) {
        place.name = known.name
        place.address = known.address
        place.coordinate = known.coordinate
        details.authors = authors
        isSight = known.lists.first == .activities
        idInFile = known.feedID
        correctedSource = known.source
        given = Given(name: known.name, address: known.address, coordinate: known.coordinate)
    }

    /// The same for two records that a file gave alike.
    var content: String {
        let texts = [
            idInFile, given.name, given.address, given.coordinate?.text, details.description.spanish,
            details.hours.spanish, details.phone, details.website, place.dates.map { "\($0.code)" },
        ]
        return (texts.map { $0 ?? "" } + given.notes + place.categories.map(\.key)).joined(separator: "\n")
    }
}
