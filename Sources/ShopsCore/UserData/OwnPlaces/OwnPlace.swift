/// A place that the user imported or added, or their corrections to a place of the guide, as `user.sqlite` holds it.
struct OwnPlace {
    /// The values that the file or the guide last gave. They identify the place there, whatever the user has changed.
    struct Given: Hashable {
        var name = ""
        var address: String?
        var coordinate: Coordinate?
        var notes: [String] = []
    }

    /// A file that was imported. Two of one name are told apart by their paths.
    struct File: Hashable {
        /// The file's name without its folder. Lists that came through a pipe are `stdin`, `stdin-2` and so on.
        let name: String
        /// The file's last known path, or nil for a pipe.
        var path: String?
    }

    var place = Place(id: "", source: Place.ownSource, lists: [.mine], name: "")
    var details = PlaceDetails()
    var isSight = false
    /// Whether the file said where the place is in a way that was not understood. Its name alone then matches nothing.
    var hasUnreadLocation = false
    /// The id of the place's `saved_place` row. It is nil once the user removes an imported place or a correction: the
    /// record is then kept only so that an import or a restore does not bring it back.
    var savedID: Int?
    var file: File?
    /// The place's id in its file or, for a correction, in the guide's source.
    var idInFile: String?
    /// For a correction, the source of the place that it corrects.
    var correctedSource: String?
    var given = Given()
    var history = History()

    var isCorrection: Bool { correctedSource != nil }

    /// The parts that the user has set, which no file or guide overrides.
    var edited: [PlacePart] { PlacePart.allCases.filter { !history[$0].isEmpty } }

    /// The traits of the place as it was given, by which it is matched again.
    var givenTraits: PlaceTraits {
        var traits = PlaceTraits(
            source: correctedSource ?? "", id: idInFile ?? "", name: place.hasBorrowedName ? "" : given.name,
            address: given.address, coordinate: given.coordinate, authors: details.authors)
        if !isCorrection { traits.clues = Set(given.notes + [details.phone].compactMap(\.self)) }
        return traits
    }

    /// The place to show when the guide does not have it.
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
            case .position:
                place.coordinate = other.place.coordinate
                place.isPositionDoubtful = false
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

    /// Returns an id that is the same on any machine that imports the same file, so that backups merge. `number` tells
    /// identical records apart.
    func madeUpID(number: Int) -> String {
        let traits = [file?.name ?? correctedSource, given.name, given.address, given.coordinate?.text, String(number)]
        return MadeUpID.of(foldedName: traits.map { $0 ?? "" }.joined(separator: "|"))
    }
}

extension OwnPlace: Versioned {
    /// Each part that the user can edit, plus `given` for everything that comes from the file.
    enum Field: String, CaseIterable {
        case name, address, position, hours, categories, closure, given
    }

    mutating func take(_ field: Field, from other: OwnPlace) {
        guard let part = PlacePart(rawValue: field.rawValue) else { return takeGiven(from: other) }
        // A part that `other` has not edited comes from its file, and is merged with `given`.
        if other.edited.contains(part) { take([part], from: other) }
    }
}

extension OwnPlace {
    /// Makes a record with no id yet. Pictures and documents are dropped, since an import downloads nothing.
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
        hasUnreadLocation = entry.hasUnreadLocation
        idInFile = entry.hasMadeUpID ? nil : read.feedID
        given = Given(name: read.name, address: read.address, coordinate: read.coordinate, notes: entry.notes)
    }

    /// Makes an empty correction to a place of the guide, with no id yet.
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

    /// A text that is equal for two records when their files gave the same values.
    var content: String {
        let texts = [
            idInFile, given.name, given.address, given.coordinate?.text, details.description.spanish,
            details.hours.spanish, details.phone, details.website, place.dates.map { "\($0.code)" },
        ]
        let lists = given.notes + place.categories.map(\.key) + details.labelled.map(\.text)
        return (texts.map { $0 ?? "" } + lists).joined(separator: "\n")
    }
}
