import Platform

extension Lookup {
    private static let mostSuggestions = 12
    private static let landmarks = ["Sol", "Gran Vía", "Plaza Mayor", "Atocha", "Chueca", "Plaza de España", "Retiro"]

    /// Suggests positions for a partly typed WHERE: usually what it means as it stands, then what it could become. For
    /// an empty text, it suggests the user's own places, if they are few, and some landmarks.
    package func suggestions(for text: String) throws -> [Spot] {
        func spots(of places: [Place]) -> [Spot] { places.compactMap { Spot(.place($0)) } }
        guard !text.folded.isEmpty else {
            let keys = try guide.own?.keys(alphabeticalIn: .spanish) ?? []
            let own = try keys.count <= Self.mostSuggestions ? keys.compactMap(guide.directory.place(key:)) : []
            return try spots(of: own) + Self.landmarks.compactMap { try spot($0).spot }
        }
        let bounded = PlaceSearch.bounded(text)
        let names = try GazetteerDAO(database: guide.database).names(beginning: bounded, limit: Self.mostSuggestions)
        let matches = try NameSearch(tables: guide.searchTables).withWords(bounded, beginnings: true)
        let places = try matches.filter { !$0.value.place.isMapPoint }.bestFirst.prefix(Self.mostSuggestions)
            .compactMap(
                guide.directory.place(key:))
        let mapped = names.compactMap { Spot(.mapName($0)) }
        let all = spots(of: places.filter(\.isMine)) + mapped + spots(of: places)
        // A few letters are more likely the start of a name than a mistyped one, or an id.
        let whole = try all.isEmpty || bounded.count > 3 ? spot(text).choices.compactMap(Spot.init) : []
        let isExact = names.isEmpty || names.contains { $0.name.folded.hasSuffix(bounded.folded) }
        return (isExact ? whole + all : all + whole).uniqued(by: \.coordinate.text)
    }
}

extension Lookup {
    /// Returns the user's own places with this id or name or, failing that, with these words in their names.
    package func ownPlaces(_ text: String) throws -> [Place] {
        guard let own = guide.own else { return [] }
        if let identified = try guide.place(id: text) { return identified.isMine ? [identified] : [] }
        let exact = try own.places.places(foldedName: text.folded)
        guard exact.isEmpty, !text.utf8.allSatisfy(\.isASCIIDigit) else { return exact }
        let keys = try NameSearch(tables: guide.searchTables).withWords(text, beginnings: true).bestFirst
        return try keys.filter(own.holds).compactMap(own.places.place(key:))
    }
}

extension Lookup.Answer {
    /// The door, or the nearest known door, that an address in Madrid was taken for. A square or a station needs no
    /// number.
    package var door: Lookup.Reading? {
        guard let reading else { return nil }
        return switch reading.meaning {
        case .address(let door): door.placedNumber == nil ? nil : reading
        case .mapName(let name): name.kind == .square || name.kind == .metro ? reading : nil
        case .place(let place): place.coordinate == nil || reading.isLoose ? nil : reading
        case .position, .hub, .corner: reading
        }
    }

    /// Everything that the words may mean, the likeliest first.
    fileprivate var choices: [Spot.Meaning] {
        switch self {
        case .found(let reading): [reading.meaning] + reading.alternatives
        case .several(let meanings): meanings
        case .lacksMinus(let meant): [.position(meant)]
        case .elsewhere, .badPosition, .noOwnPlace, .none: []
        }
    }
}

extension Lookup: NameSource {
    /// Returns the places that a name in a list means. Nobody is there to confirm a guess, so a part of a name counts
    /// only if it is several whole words.
    package func surePlaces(named name: String) throws -> [Place] {
        guard name.contains(where: \.isLetter) else { return [] }
        let typed = name.foldedWords
        func hasTypedWords(_ place: Place) -> Bool {
            let words = place.name.foldedWords
            return !place.isNameless && (words == typed || (typed.count > 1 && Set(words).isSuperset(of: typed)))
        }
        switch try place(name) {
        case .found(let reading):
            return [reading.meaning.place].compactMap(\.self).filter { !reading.isLoose || hasTypedWords($0) }
        case .several(let meanings):
            return meanings.compactMap(\.place)
        default:
            return []
        }
    }

    /// A remark in small letters, such as `flores`, is not the street of that name.
    package func position(ofArea text: String) throws -> Coordinate? {
        guard text.first?.isLowercase == false, let reading = try spot(text).reading, !reading.isLoose,
            !reading.isCorrected, reading.meaning.place == nil
        else { return nil }
        return reading.meaning.coordinate
    }
}
