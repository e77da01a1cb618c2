import Platform
import StreetMap

/// Works out what a PLACE or WHERE argument means. `CandidateSources` gathers the candidates, and `NameCandidate.Rank`
/// orders them.
package struct Lookup {
    package struct Reading: Equatable {
        package let meaning: Spot.Meaning
        /// The weaker claims to the same name that are somewhere else.
        package let alternatives: [Spot.Meaning]
        /// Whether the words had to be changed: a typo was corrected, or latitude and longitude exchanged.
        package fileprivate(set) var isCorrected: Bool

        package init(meaning: Spot.Meaning, alternatives: [Spot.Meaning] = [], isCorrected: Bool = false) {
            self.meaning = meaning
            self.alternatives = alternatives
            self.isCorrected = isCorrected
        }

        /// Whether the user should hear how the words were taken, even where the result shows it anyway.
        package var isDoubtful: Bool {
            if case .address(let address) = meaning, address.placedNumber != address.number { return true }
            return isCorrected || !alternatives.isEmpty
        }
    }

    package enum Answer: Equatable {
        case found(Reading)
        /// The user must choose.
        case several([Spot.Meaning])
        /// The position is far away, and would be in Madrid with a minus before its longitude.
        case lacksMinus(meant: Coordinate)
        /// The address ends with a town or a postcode that is not Madrid's.
        case elsewhere(String)
        /// The text is written as a position or a link, but holds no position.
        case badPosition
        /// The text is a word such as `casa`, and the user has no place of that name.
        case noOwnPlace
        case none

        package var reading: Reading? {
            if case .found(let reading) = self { reading } else { nil }
        }

        fileprivate var isAddress: Bool {
            if case .address? = reading?.meaning { true } else { false }
        }

        package var place: Place? { reading?.meaning.place }
        package var spot: Spot? { reading.flatMap { Spot($0.meaning) } }
    }

    private static let mostChoices = 20

    let guide: Guide
    private let notebook: Notebook?

    package init(guide: Guide, notebook: Notebook? = nil) {
        self.guide = guide
        self.notebook = notebook
    }

    /// Finds a place by its id or name. The alternatives to an id are the places that have it in other feeds.
    package func place(_ text: String) throws -> Answer {
        let identified = try places(id: text).map(Spot.Meaning.place)
        guard let first = identified.first else { return try named(PlaceSearch.bounded(text), isForPlace: true) }
        return .found(Reading(meaning: first, alternatives: Array(identified.dropFirst())))
    }

    /// Finds anything that has a position: a place, a station, a name on the map, a door, a corner or a link.
    package func spot(_ text: String) throws -> Answer {
        if let answer = Self.position(text) { return answer }
        if let place = try places(id: text).first { return .found(Reading(meaning: .place(place))) }
        let name = PlaceSearch.bounded(MapLink(text)?.searchedText ?? text)
        let answer = try named(name, isForPlace: false)
        if answer.place != nil { return answer }
        if answer == .none, TypedName(text: name, sort: nil).isHomeWord { return .noOwnPlace }
        return try addressed(name, whole: answer)
    }

    /// Checks what follows a name or an address. A floor, a part of Madrid or the city changes nothing.
    private func addressed(_ text: String, whole: Answer) throws -> Answer {
        // The figure in `Hospital 12 de Octubre` is no house number, so what follows it is no town.
        guard whole == .none || whole.isAddress || text.contains(where: ",(".contains) else { return whole }
        let address = WrittenAddress(text)
        let answer = try whole == .none && address.street != text ? named(address.street, isForPlace: false) : whole
        guard answer != .none else { return .none }
        let gazetteer = GazetteerDAO(database: guide.database)
        if let town = try address.otherTown(in: gazetteer) { return .elsewhere(town) }
        // `Calle de Fuencarral, Malasaña` is an address, and `Chueca, Malasaña` is two places.
        guard case .mapName(let name)? = answer.reading?.meaning, name.kind == .metro || name.kind == .neighbourhood
        else { return answer }
        let others = try address.neighbourhoods(in: gazetteer)
        return others.isEmpty ? answer : .several(([name] + others).map(Spot.Meaning.mapName))
    }

    /// Reads a text that is written as a position, which needs no guide. Returns nil for any other text.
    package static func position(_ text: String) -> Answer? {
        let link = MapLink(text)
        guard let typed = link?.coordinate ?? Coordinate(text: text) else {
            let isFigures = text.contains(",") && !text.contains(where: \.isLetter)
            return isFigures || (link != nil && link?.searchedText == nil) ? .badPosition : nil
        }
        // Programs write 0,0 where they have no position.
        if typed.latitude == 0, typed.longitude == 0 { return link?.searchedText == nil ? .badPosition : nil }
        if let meant = typed.mirroredIntoMadrid { return .lacksMinus(meant: meant) }
        let swapped = typed.swappedIntoMadrid
        return .found(Reading(meaning: .position(swapped ?? typed), isCorrected: swapped != nil))
    }

    private func named(_ text: String, isForPlace: Bool) throws -> Answer {
        let found = try candidates(for: text, isForPlace: isForPlace)
        guard found.isEmpty else { return Self.choose(among: found, isForPlace: isForPlace) }
        // A typo and a missing word together would be two guesses, so a correction must give a whole name.
        let corrected = try sources(TypedName(text: text, sort: nil), isForPlace: isForPlace).corrections().flatMap {
            try candidates(for: $0, isForPlace: isForPlace).filter { $0.rank <= .mapPoint }
        }
        guard case .found(var reading) = Self.choose(among: corrected, isForPlace: isForPlace) else {
            return Self.choose(among: corrected, isForPlace: isForPlace)
        }
        reading.isCorrected = true
        return .found(reading)
    }

    private func candidates(for text: String, isForPlace: Bool) throws -> [NameCandidate] {
        let readings = TypedName.readings(of: text)
        let all = readings.map { sources($0, isForPlace: isForPlace) }
        var found = try all.flatMap { try $0.named() }
        // No part of a name can outrank these, so the slower search is skipped.
        if !found.contains(where: { $0.rank < .listed }) { found += try all.flatMap { try $0.partlyNamed() } }
        guard !isForPlace, readings[0].isHomeWord else { return found }
        return found.filter { $0.meaning.place?.isMine == true && $0.rank <= .partOfOwn }
    }

    private func sources(_ name: TypedName, isForPlace: Bool) -> CandidateSources {
        CandidateSources(name: name, guide: guide, gone: notebook?.gone ?? [], isForPlace: isForPlace)
    }

    private static func choose(among candidates: [NameCandidate], isForPlace: Bool) -> Answer {
        func isSame(_ one: NameCandidate, _ other: NameCandidate) -> Bool {
            one.meaning == other.meaning || (!isForPlace && one.isSameSpot(as: other))
        }
        let ranked = candidates.sorted { $0.rank < $1.rank }
        guard let best = ranked.first else { return .none }
        var distinct = [best]
        for candidate in ranked
        where distinct.count < mostChoices && !distinct.contains(where: { isSame($0, candidate) }) {
            distinct.append(candidate)
        }
        let others = distinct.dropFirst()
        let rivals = others.filter(best.isClose)
        guard rivals.isEmpty else { return .several(([best] + rivals).map(\.meaning)) }
        return .found(Reading(meaning: best.meaning, alternatives: others.filter(best.isWorthNaming).map(\.meaning)))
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
}
