import Platform
import StreetMap

/// Works out which place or position a user's words mean.
package struct Lookup {
    package enum PlaceAnswer: Equatable {
        /// `others` are the places that have the same id in other feeds.
        case found(Place, others: [Place] = [])
        case several([Place])
        /// `guesses` match once a typo is corrected, or by something other than their names.
        case none(guesses: [Place])
    }

    /// A position, with what the user's words were taken to mean.
    package struct Spot: Equatable, Sendable {
        package enum Meaning: Equatable, Sendable {
            case position
            case place(Place)
            case mapName(MapName)
            case address(PlacedAddress)

            fileprivate var coordinate: Coordinate? {
                switch self {
                case .position: nil
                case .place(let place): place.coordinate
                case .mapName(let name): name.coordinate
                case .address(let address): address.coordinate
                }
            }
        }

        package let coordinate: Coordinate
        package let meaning: Meaning
        /// What else the words could have meant.
        package var alternatives: [Meaning] = []

        package init(_ coordinate: Coordinate, meaning: Meaning = .position) {
            self.coordinate = coordinate
            self.meaning = meaning
        }

        /// Whether the words may have meant somewhere else.
        package var isDoubtful: Bool {
            if case .address(let address) = meaning, address.placedNumber != address.number { return true }
            if case .mapName(let name) = meaning, name.kind == .metro { return false }
            return !alternatives.isEmpty
        }
    }

    private static let stationWords: Set<String> = ["station", "estacion", "metro", "train", "tren", "renfe", "subway"]
    private static let mostGuesses = 5
    /// In metres. To someone on foot, a square and its station are the same place when they are this close.
    private static let sameSpot = 150.0

    let guide: Guide
    private let notebook: Notebook?
    private var gazetteer: GazetteerDAO { GazetteerDAO(database: guide.database) }

    package init(guide: Guide, notebook: Notebook? = nil) {
        self.guide = guide
        self.notebook = notebook
    }

    /// Finds a place by id, or else by name. An exact name beats a partial one.
    package func place(_ text: String) throws -> PlaceAnswer {
        let identified = try places(id: text)
        if let first = identified.first { return .found(first, others: Array(identified.dropFirst())) }
        let places = try named(text).best()
        if places.isEmpty { return .none(guesses: try guesses(for: text)) }
        return places.count == 1 ? .found(places[0]) : .several(places)
    }

    /// Returns the famous sight that a name most likely means, such as `reina sofía` or `royal palace`. Returns nil if
    /// the name already identifies one place.
    package func sight(_ text: String) throws -> Place? {
        func isFamous(_ place: Place) -> Bool { place.isHighlight && place.lists.contains(.activities) }
        switch try place(text) {
        case .found: return nil
        case .several(let places): return places.count(where: isFamous) == 1 ? places.first(where: isFamous) : nil
        case .none(let guesses): return guesses.prefix(1).first(where: isFamous)
        }
    }

    /// Finds the position that a text means. It tries `lat,lon`, a `geo:` URI, a place's id or exact name, an address,
    /// a name on the map, the only shop or sight with such a name, and a name on the map with one typo. Restaurants,
    /// hotels and map points come last, since many are named after a street.
    package func spot(_ text: String) throws -> Spot? {
        if let coordinate = Coordinate(text: text) { return Spot(coordinate) }
        let readings = [
            asID, asDoor, asExactName, asMetro, asStreet, asPartOfName, asUnmappedStation, asTypo, asStation,
            asAnyName, asPartOfStation,
        ]
        for reading in readings {
            let meanings = try reading(text)
            guard !meanings.isEmpty else { continue }
            // `barajas` is a square on the map, but may well mean the station that lies off the map.
            let isStation = meanings.contains { if case .mapName(let name) = $0 { name.kind == .metro } else { false } }
            return Self.spot(among: meanings + (isStation ? [] : try asUnmappedStation(text)))
        }
        return nil
    }

    /// Returns the part after the street that `spot` ignores when it takes the street as a name on the map. The usual
    /// endings of an address, such as a floor or `Madrid`, do not count.
    package static func partIgnored(in text: String) -> String? {
        let rest = text[StreetName.street(in: text).endIndex...]
        let parts = rest.split { ",()".contains($0) }.map { CleanText.line(String($0)) }
        return parts.first { part in
            !part.foldedWords.allSatisfy(TypedAddress.isTail)
        }
    }

    private func asID(_ text: String) throws -> [Spot.Meaning] {
        try places(id: text).prefix(1).map(Spot.Meaning.place)
    }

    /// Reads a text with a house number as an address, unless the whole text is the name of a shop or sight.
    private func asDoor(_ text: String) throws -> [Spot.Meaning] {
        guard let address = TypedAddress(text), let number = address.number,
            try !named(text).exactly().contains(where: \.isShopOrSight)
        else { return [] }
        return try DoorFinder(database: guide.database).addresses(on: address.street, number: number).map(
            Spot.Meaning.address)
    }

    private func asExactName(_ text: String) throws -> [Spot.Meaning] {
        let places = try named(text).exactly().filter(\.isShopOrSight)
        return try places.map(Spot.Meaning.place) + gazetteer.names(matching: text).map(Spot.Meaning.mapName)
    }

    /// Reads a text such as `metro ópera`.
    private func asMetro(_ text: String) throws -> [Spot.Meaning] {
        let words = text.foldedWords
        guard words.first == "metro" else { return [] }
        let names = try gazetteer.names(matching: words.dropFirst().joined(separator: " "))
        return names.filter { $0.kind == .metro }.map(Spot.Meaning.mapName)
    }

    /// Reads the street of an address, in any form that search accepts: `34 Calle de Atocha`.
    private func asStreet(_ text: String) throws -> [Spot.Meaning] {
        guard let street = TypedAddress(text)?.street else { return [] }
        return try gazetteer.names(matching: street.folded).map(Spot.Meaning.mapName)
    }

    private func asPartOfName(_ text: String) throws -> [Spot.Meaning] {
        Self.ifAlone(try named(text).best().filter { $0.isShopOrSight || $0.isMine })
    }

    /// Reads a text such as `atocha station` or `estación de Atocha`.
    private func asStation(_ text: String) throws -> [Spot.Meaning] {
        let words = text.foldedWords
        let rest = words.filter { !Self.stationWords.contains($0) }
        guard rest.count < words.count, !rest.isEmpty else { return [] }
        let name = rest.joined(separator: " ")
        let names = try [name, name + " renfe", "estacion " + name].flatMap(gazetteer.names(matching:))
        return names.filter { $0.kind == .metro }.map(Spot.Meaning.mapName)
    }

    private func asAnyName(_ text: String) throws -> [Spot.Meaning] {
        Self.ifAlone(try named(text).best())
    }

    /// Reads the name of a station, which may lie outside the guide's map.
    private func asUnmappedStation(_ text: String) throws -> [Spot.Meaning] {
        try stations(named: text, isWhole: true)
    }

    /// Reads part of a station's name, such as `bernabéu`, if no place has it in its name.
    private func asPartOfStation(_ text: String) throws -> [Spot.Meaning] {
        let stations = try stations(named: text, isWhole: false)
        return try stations.count <= 2 && named(text).best().isEmpty ? stations : []
    }

    private func stations(named text: String, isWhole: Bool) throws -> [Spot.Meaning] {
        let words = text.foldedWords.filter { !Self.stationWords.contains($0) }
        let name = words == ["airport"] ? "aeropuerto" : words.joined(separator: " ")
        return try StationDAO(database: guide.database).stations(named: name, isWhole: isWhole).map {
            .mapName(MapName(kind: .metro, name: $0.name, coordinate: $0.coordinate))
        }
    }

    private func asTypo(_ text: String) throws -> [Spot.Meaning] {
        try gazetteer.names(resembling: text).map(Spot.Meaning.mapName)
    }

    /// The first meaning that has a position, with the others that are somewhere else.
    private static func spot(among meanings: [Spot.Meaning]) -> Spot? {
        let spots = meanings.compactMap { meaning in meaning.coordinate.map { Spot($0, meaning: meaning) } }
        guard var spot = spots.first else { return nil }
        let elsewhere = spots.filter { $0.coordinate.distance(to: spot.coordinate) > sameSpot }
        spot.alternatives = elsewhere.map(\.meaning)
        return spot
    }

    private static func ifAlone(_ places: [Place]) -> [Spot.Meaning] {
        places.count == 1 ? [.place(places[0])] : []
    }

    private func named(_ text: String) -> NamedPlaces {
        NamedPlaces(text: text, guide: guide, gone: notebook?.gone ?? [])
    }

    private func places(id: String) throws -> [Place] {
        let places = try guide.directory.places(id: id) + [notebook?.gonePlace(id: id)].compactMap(\.self)
        guard places.isEmpty, let list = PlaceList.allCases.first(where: { id.hasPrefix($0.traits.idPrefix + "/") })
        else {
            return places
        }
        // `shop/1` works whether or not the id is shared.
        return try guide.directory.places(id: String(id.dropFirst(list.traits.idPrefix.count + 1))).filter {
            $0.lists.contains(list)
        }
    }

    /// Returns the best places that a search finds by name, category or keyword.
    private func guesses(for text: String) throws -> [Place] {
        guard !named(text).isFigure else { return [] }
        let query = PlaceQuery(scope: .everything, language: .english)
        let likely = try PlaceFinder(guide: guide).outcome(of: text, query).matches.filter { _, match in
            match.fit != .likely && match.mention.text != .kind && match.mentions.contains { $0.field <= .keywords }
        }
        return Array(try named(text).places(of: likely).prefix(Self.mostGuesses))
    }
}
