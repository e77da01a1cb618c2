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
        /// Whether this is a weak match: part of a name, a street in the suburbs, or a point that only the map knows.
        package let isLoose: Bool

        package init(
            meaning: Spot.Meaning, alternatives: [Spot.Meaning] = [], isCorrected: Bool = false, isLoose: Bool = false
        ) {
            self.isLoose = isLoose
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
        guard let link = MapLink(text) else { return try spot(named: PlaceSearch.bounded(text)) }
        let answer = try spot(named: PlaceSearch.bounded(link.searchedText ?? ""))
        guard answer.reading == nil, let center = link.coordinate, Madrid.isNear(center) else { return answer }
        return .found(Reading(meaning: .position(center), isLoose: true))
    }

    private func spot(named text: String) throws -> Answer {
        let answer = try named(text, isForPlace: false)
        switch answer.reading?.meaning {
        case .place, .hub:
            return answer
        case .address:
            return try checkingEnding(of: text, answer)
        default:
            if answer == .none, TypedName(text: text, sort: nil).isHomeWord { return .noOwnPlace }
            // In `Templo de Debod, Calle de Ferraz`, the sight says more than its street does.
            let labelled = try TypedAddress.label(in: text).map { try named($0, isForPlace: false) }
            if let labelled, labelled.place != nil, labelled.reading?.isLoose == false { return labelled }
            // A whole name, such as `Hospital 12 de Octubre`, has no ending unless a comma or bracket starts one.
            return try answer == .none || text.contains(where: ",(".contains)
                ? checkingEnding(of: text, answer) : answer
        }
    }

    /// Checks what follows a name or an address. A floor, a part of Madrid or the city changes nothing. `whole` is the
    /// answer for the text with its ending.
    private func checkingEnding(of text: String, _ whole: Answer) throws -> Answer {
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
        if link?.pin == nil, link?.searchedText != nil { return nil }
        guard let typed = link?.coordinate ?? Coordinate(text: text) else {
            let isFigures = text.contains(",") && !text.contains(where: \.isLetter)
            return isFigures || link != nil ? .badPosition : nil
        }
        // Programs write 0,0 where they have no position.
        if typed.latitude == 0, typed.longitude == 0 { return .badPosition }
        if let meant = typed.mirroredIntoMadrid { return .lacksMinus(meant: meant) }
        let swapped = typed.swappedIntoMadrid
        return .found(Reading(meaning: .position(swapped ?? typed), isCorrected: swapped != nil))
    }

    private func named(_ text: String, isForPlace: Bool) throws -> Answer {
        let found = try candidates(for: text, isForPlace: isForPlace)
        // `hotel` is part of many names, and gives no reason to prefer a sight's to a hotel's.
        if found.count > 1, found.allSatisfy({ $0.rank > .partOfOwn }), TypedName(text: text, sort: nil).isHomeWord {
            return .several(Array(found.uniqued(by: \.meaning.place?.key).map(\.meaning).prefix(Self.mostChoices)))
        }
        guard found.isEmpty else { return Self.choose(among: found, isForPlace: isForPlace) }
        let corrected = try sources(TypedName(text: text, sort: nil), isForPlace: isForPlace).corrections().flatMap {
            try candidates(for: $0, isForPlace: isForPlace).filter { $0.rank <= .partOfName }
        }
        let answer = Self.choose(among: corrected, isForPlace: isForPlace)
        guard var reading = answer.reading else { return answer }
        reading.isCorrected = true
        return .found(reading)
    }

    private func candidates(for text: String, isForPlace: Bool) throws -> [NameCandidate] {
        var found = try candidates(for: TypedName.readings(of: text), isForPlace: isForPlace)
        // `Sol, Madrid` is Sol, but `Casa de Madrid` is not any name with Casa in it.
        if let name = TypedName.withoutCity(text) {
            found += try candidates(for: TypedName.readings(of: name), isForPlace: isForPlace).filter {
                $0.rank <= .shortName
            }
        }
        // A suffix, as in `prado=2h`, must not be read as a house number or as part of a name.
        guard let sign = text.first(where: "=@".contains) else { return found }
        return found.filter { $0.meaning.place?.name.contains(sign) == true }
    }

    private func candidates(for readings: [TypedName], isForPlace: Bool) throws -> [NameCandidate] {
        let all = readings.map { sources($0, isForPlace: isForPlace) }
        var found = try all.flatMap { try $0.named() }
        // No part of a name can outrank these, so the slower search is skipped.
        if !found.contains(where: { $0.rank < .famousOrListed }) { found += try all.flatMap { try $0.partlyNamed() } }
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
        return .found(
            Reading(
                meaning: best.meaning, alternatives: others.filter(best.isWorthNaming).map(\.meaning),
                isLoose: best.rank > .shortName))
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
