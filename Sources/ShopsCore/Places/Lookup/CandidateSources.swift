import Platform
import StreetMap

/// Gathers what one reading of a name could mean from every source: places, hubs, stations, the map, doors and corners.
struct CandidateSources {
    /// How many places with part of the name are read.
    private static let mostRead = 200
    /// Words that are in more listed places' names than this are too common to mean a famous sight.
    private static let mostForFame = 25
    private static let fewestLettersForTypo = 4
    /// A name may have a few words that no dictionary has, of which one is the typo.
    private static let mostUnknownWords = 3

    let name: TypedName
    let guide: Guide
    /// The saved places that have left the guide.
    let gone: [Place]
    /// Whether only places are wanted, and not stations, streets or doors.
    let isForPlace: Bool

    private var gazetteer: GazetteerDAO { GazetteerDAO(database: guide.database) }
    private var key: [String] { name.key }

    /// Returns the things whose whole name was typed.
    func named() throws -> [NameCandidate] {
        let folded = name.text.folded
        let places =
            try guide.directory.keys(foldedName: folded).compactMap(guide.directory.place(key:))
            + gone.filter { $0.name.folded == folded || $0.feedID == name.text }
        let others = isForPlace ? [] : try hubs() + mapNames() + stations() + doors() + corners()
        return allowed(others + places.map { NameCandidate($0, fit: .exact) })
    }

    /// Returns the things whose names have the typed words, or begin with them.
    func partlyNamed() throws -> [NameCandidate] {
        // A mistyped id must not match a place with that number in its name.
        guard !name.text.utf8.allSatisfy(\.isASCIIDigit) else { return [] }
        return try allowed(
            (isForPlace ? [] : partsOfStations() + endsOfMapNames()) + famousSights() + placesWithWords())
    }

    /// Returns the texts that this one would be without a plain typo. A real word is never taken for one.
    func corrections() throws -> [String] {
        let spelling = guide.searchTables.spelling
        let words = name.text.foldedWords
        let mapped = Set(isForPlace ? [] : try gazetteer.words() + StationDAO(database: guide.database).words())
        let unknown = try words.indices.filter {
            try words[$0].utf8.count >= Self.fewestLettersForTypo && !mapped.contains(words[$0])
                && !spelling.isReal(words[$0])
        }
        guard unknown.count <= Self.mostUnknownWords else { return [] }
        return try unknown.flatMap { index in
            let guesses = try mapped.union(spelling.corrections(for: words[index]))
            return guesses.filter { SpellingDAO.isPlainTypo(words[index], for: $0) }.sorted().map { guess in
                (words[..<index] + [guess] + words[(index + 1)...]).joined(separator: " ")
            }
        }
    }

    private func allowed(_ candidates: [NameCandidate]) -> [NameCandidate] {
        candidates.filter { name.allows($0.meaning) }
    }

    private func hubs() throws -> [NameCandidate] {
        // Tickets put the city first: `Madrid-Chamartín`.
        let wanted = name.sort == nil ? Array(key.drop { $0 == "madrid" }) : key.filter { $0 != "madrid" }
        let named = Hub.all.filter { $0.keys.contains(wanted) }
        let isStationName = try !named.isEmpty && name.sort == nil && !stations().isEmpty && wanted == key
        return named.map { NameCandidate(.hub($0), rank: isStationName ? .hubByStationName : .hub) }
    }

    /// The network has the stations that lie beyond the guide's map.
    private func stations() throws -> [NameCandidate] {
        try stationsWithLastWord().filter { stationKey(of: $0) == key }.map(candidate(station:))
    }

    /// A station in the suburbs needs its very name: Parque Oeste is in Alcorcón, and `Parque del Oeste` is not.
    private func candidate(station: MapName) -> NameCandidate {
        let isExact =
            name.sort != nil || station.name.folded == name.text.folded || Madrid.isCentral(station.coordinate)
        return NameCandidate(station, fit: isExact ? .exact : .short)
    }

    /// A station also stands in for the square that it is named after, which the map may lack.
    private func partsOfStations() throws -> [NameCandidate] {
        let isSquare = StreetName(name.text).isSquare && key.count > 1 && key[0] != "puerta"
        return try stationsWithLastWord().filter { station in
            isSquare ? stationKey(of: station) == Array(key.dropFirst()) : stationKey(of: station).contains(key)
        }.map { NameCandidate($0, fit: .part) }
    }

    private func stationsWithLastWord() throws -> [MapName] {
        guard let last = key.last else { return [] }
        return try StationDAO(database: guide.database).stations(withWord: last).map {
            MapName(kind: .metro, name: $0.name, coordinate: $0.coordinate)
        }
    }

    /// Reading `metro estación del arte` drops `estación` as a word for the sort, so the station's key drops it too.
    private func stationKey(of station: MapName) -> [String] {
        TypedName.key(of: station.name).filter { name.sort == nil || $0 != "estacion" }
    }

    private func mapNames() throws -> [NameCandidate] {
        let street = TypedAddress.street(in: name.text)
        return try gazetteer.names(of: street).map { found in
            let isExact = street.type != nil || StreetName(found.name).type == nil
            return found.kind == .metro && isExact
                ? candidate(station: found) : NameCandidate(found, fit: isExact ? .exact : .short)
        }
    }

    private func endsOfMapNames() throws -> [NameCandidate] {
        try gazetteer.names(endingIn: TypedAddress.street(in: name.text)).map { NameCandidate($0, fit: .part) }
    }

    /// Of the doors with one number on a calle and a plaza of the same name, the first is much the likelier.
    private func doors() throws -> [NameCandidate] {
        guard let address = TypedAddress(name.text), let number = address.number else { return [] }
        let doors = try DoorFinder(database: guide.database).addresses(on: address.street, number: number)
        return doors.prefix(1).map { NameCandidate(.address($0), rank: .door) }
            + doors.dropFirst().filter { $0.placedNumber == number }.map {
                NameCandidate(.address($0), rank: .shortName)
            }
    }

    private func corners() throws -> [NameCandidate] {
        try Corner.all(in: name.text, guide: guide).map { NameCandidate(.corner($0), rank: .door) }
    }

    private func famousSights() throws -> [NameCandidate] {
        let names = Highlights.names { TypedName.key(of: $0) == key }
        let places = try names.flatMap { try guide.directory.keys(foldedName: $0.folded) }
        return try places.compactMap(guide.directory.place(key:)).filter(\.isHighlight).map {
            NameCandidate(.place($0), rank: .famousOrListed)
        }
    }

    private func placesWithWords() throws -> [NameCandidate] {
        let search = NameSearch(tables: guide.searchTables)
        var whole = try search.withWords(name.text, beginnings: false)
        whole.keepBetter(of: try search.translating(name.text, beginnings: false))
        var begun = try search.withWords(name.text, beginnings: true)
        if begun.values.allSatisfy(\.place.isMapPoint) {
            begun.keepBetter(of: try search.translating(name.text, beginnings: true))
        }
        let areWordsRare = whole.values.count { !$0.place.isMapPoint } <= Self.mostForFame
        let candidates =
            try places(of: whole).map { place in
                let isShort = TypedName.key(of: ComparedName.withoutBranch(place.name)) == key
                // A name's first word, such as `casa` or `palacio`, only says what sort of thing it is.
                let isFirstWordOnly = !isShort && key == [place.name.foldedWords.first]
                return NameCandidate(
                    place, fit: isShort ? .short : .part, favoursFamous: areWordsRare && !isFirstWordOnly)
            } + places(of: begun.filter { whole[$0.key] == nil }).map { NameCandidate($0, fit: .start) }
        guard !isForPlace, let type = TypedAddress(name.text)?.street.type, name.sort == nil else { return candidates }
        // `Calle de Serrano` is never a shop with Serrano in its name, but `plaza de toros` is a sight.
        return candidates.filter { candidate in
            candidate.meaning.place.map { $0.trade == .other && $0.name.foldedWords.contains(type) } == true
        }
    }

    /// Returns the best matches, with the map's points after all the others.
    private func places(of matches: Matches) throws -> [Place] {
        let keys = matches.bestFirst
        let listed = keys.filter { matches[$0]?.place.isMapPoint == false }
        let mapPoints = keys.filter { matches[$0]?.place.isMapPoint == true }
        return try (listed + mapPoints).prefix(Self.mostRead).compactMap(guide.directory.place(key:))
    }
}
