import Platform
import StreetMap

/// Works out which place or position a user's words mean.
package struct Lookup {
    package enum PlaceAnswer: Equatable {
        /// `others` share its id in their own feeds.
        case found(Place, others: [Place] = [])
        case several([Place])
        /// `guesses` match once a typo is corrected, or by something other than their names.
        case none(guesses: [Place])
    }

    /// A position, and what its words were taken for.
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
    }

    private typealias Seniority = PlaceList.Traits.Seniority

    private static let stationWords: Set<String> = ["station", "estacion", "metro", "train", "tren", "renfe", "subway"]
    private static let mostCandidates = 20
    private static let mostGuesses = 5
    /// Within these metres, the square and the station named after it are the same place to someone on foot.
    private static let sameSpot = 150.0

    private let guide: Guide
    private let notebook: Notebook?
    private var gazetteer: GazetteerDAO { GazetteerDAO(database: guide.database) }

    package init(guide: Guide, notebook: Notebook? = nil) {
        self.guide = guide
        self.notebook = notebook
    }

    /// By id, else by name, where an exact one wins. The newer lists have only the names that the older leave.
    package func place(_ text: String) throws -> PlaceAnswer {
        let identified = try places(id: text)
        if let first = identified.first { return .found(first, others: Array(identified.dropFirst())) }
        var named = try places(named: text, of: .original)
        // A whole name says more than a part of several.
        if named.count > 1, named[0].name.folded != text.folded, case let exact = try exactly(text, of: .added),
            exact.count == 1
        {
            named = exact
        }
        for seniority in [Seniority.added, .map] where named.isEmpty {
            named = try exactly(text, of: seniority)
        }
        for seniority in [Seniority.added, .map] where named.isEmpty {
            named = try places(named: text, of: seniority)
        }
        guard named.isEmpty else {
            return named.count == 1 ? .found(named[0]) : .several(Array(named.prefix(Self.mostCandidates)))
        }
        return .none(guesses: Self.isFigure(text) ? [] : try guesses(for: text))
    }

    /// By `lat,lon`, a `geo:` URI, a place's id or exact name, an address, a name on the map, the only place with such
    /// a name, or a name on the map with one typo. Only then by the names in the newer lists.
    package func spot(_ text: String) throws -> Spot? {
        if let coordinate = Coordinate(text: text) { return Spot(coordinate) }
        let readings = [asID, asDoor, asExactName, asMetro, asStreet, asPartOfName, asTypo, asStation, asNewerName]
        for reading in readings {
            let meanings = try reading(text)
            if !meanings.isEmpty { return Self.spot(among: meanings) }
        }
        return nil
    }

    /// The part of a text that `spot` passes over to take the rest as a name on the map, unless it is only the usual
    /// end of an address.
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

    /// A number means the street, unless the whole is a place's name.
    private func asDoor(_ text: String) throws -> [Spot.Meaning] {
        guard let address = TypedAddress(text), let number = address.number, try exactly(text, of: .original).isEmpty
        else { return [] }
        return try DoorFinder(guide: guide).addresses(on: address.street, number: number).map(Spot.Meaning.address)
    }

    private func asExactName(_ text: String) throws -> [Spot.Meaning] {
        let places = try exactly(text, of: .original)
        return try places.map(Spot.Meaning.place) + gazetteer.names(matching: text).map(Spot.Meaning.mapName)
    }

    /// `metro ópera`.
    private func asMetro(_ text: String) throws -> [Spot.Meaning] {
        let words = text.foldedWords
        guard words.first == "metro" else { return [] }
        let names = try gazetteer.names(matching: words.dropFirst().joined(separator: " "))
        return names.filter { $0.kind == .metro }.map(Spot.Meaning.mapName)
    }

    /// The street of an address in any of the forms that search reads: `34 Calle de Atocha`.
    private func asStreet(_ text: String) throws -> [Spot.Meaning] {
        guard let street = TypedAddress(text)?.street else { return [] }
        let name = [street.type, street.key].compactMap(\.self).joined(separator: " ")
        return try gazetteer.names(matching: name).map(Spot.Meaning.mapName)
    }

    private func asPartOfName(_ text: String) throws -> [Spot.Meaning] {
        let places = try places(named: text, of: .original)
        return places.count == 1 ? [.place(places[0])] : []
    }

    /// `atocha station`, `estación de Atocha`.
    private func asStation(_ text: String) throws -> [Spot.Meaning] {
        let words = text.foldedWords
        let rest = words.filter { !Self.stationWords.contains($0) }
        guard rest.count < words.count, !rest.isEmpty else { return [] }
        let name = rest.joined(separator: " ")
        let names = try [name, name + " renfe", "estacion " + name].flatMap(gazetteer.names(matching:))
        return names.filter { $0.kind == .metro }.map(Spot.Meaning.mapName)
    }

    private func asNewerName(_ text: String) throws -> [Spot.Meaning] {
        guard case .found(let place, _) = try place(text) else { return [] }
        return [.place(place)]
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

    private func exactly(_ text: String, of seniority: Seniority) throws -> [Place] {
        try places(withKeys: guide.placeDAO.keys(foldedName: text.folded), of: seniority, limit: .max)
    }

    private func places(named text: String, of seniority: Seniority) throws -> [Place] {
        var named = try exactly(text, of: seniority)
        if named.isEmpty, seniority == .original {
            named = notebook?.gone.filter { $0.name.folded == text.folded || $0.feedID == text } ?? []
        }
        guard named.isEmpty, !Self.isFigure(text) else { return named }
        let names = NameSearch(guide: guide)
        named = try places(withKeys: names.withWords(text, beginnings: true).bestFirst, of: seniority)
        return try named.isEmpty ? places(withKeys: names.translating(text).bestFirst, of: seniority) : named
    }

    /// A mistyped id should not become whatever has that number in its name.
    private static func isFigure(_ text: String) -> Bool {
        text.utf8.allSatisfy(\.isASCIIDigit)
    }

    private func places(id: String) throws -> [Place] {
        let places = try guide.placeDAO.places(id: id) + (notebook?.gone.filter { $0.id == id } ?? [])
        guard places.isEmpty, let list = PlaceList.allCases.first(where: { id.hasPrefix($0.traits.idPrefix + "/") })
        else {
            return places
        }
        // `shop/1` works whether or not the id is shared.
        return try guide.placeDAO.places(id: String(id.dropFirst(list.traits.idPrefix.count + 1))).filter {
            $0.lists.contains(list)
        }
    }

    /// What a search finds by name, category or keyword.
    private func guesses(for text: String) throws -> [Place] {
        let matches = try PlaceSearch(guide: guide, notebook: nil, language: .english).search(text).matches
        let likely = matches.filter { _, match in
            !match.isInferred && match.mentions.contains { $0.field <= .keywords }
        }
        let keys = likely.bestFirst
        let bySeniority = try Seniority.allCases.flatMap { try places(withKeys: keys, of: $0, limit: Self.mostGuesses) }
        return Array(bySeniority.prefix(Self.mostGuesses))
    }

    private func places(withKeys keys: [Int], of seniority: Seniority, limit: Int = mostCandidates) throws -> [Place] {
        let lastCurated = try guide.placeDAO.curatedCount()
        var places: [Place] = []
        for key in keys where places.count < limit && (key > lastCurated) == (seniority == .map) {
            if let place = try guide.placeDAO.place(key: key), place.seniority == seniority { places.append(place) }
        }
        return places
    }
}
