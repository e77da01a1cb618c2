import Platform
import StreetMap

/// Reads a record's position and address.
extension RecordReader {
    private typealias Written = (north: String?, east: String?)

    private static let townWords: Set<String> = ["municipio", "localidad", "pueblo", "provincia", "town", "province"]
    private static let postcodeWords: Set<String> = ["cp", "postal", "postcode", "zip"]
    private static let positionWords: Set<String> = ["utm", "ed50", "coordenada", "coordenadas", "gps", "plus"]

    /// Returns the first valid position among: the shape, latitude and longitude, one text with both, and a map link.
    mutating func coordinate() -> Coordinate? {
        var fault: RecordProblem.Kind?
        for (north, east) in writtenPositions() {
            guard let north, let east else {
                if north != nil || east != nil { fault = fault ?? .halfPosition }
                continue
            }
            if isOnUsualGrid, let projected = UTM.coordinate(east, north) { return projected }
            guard let latitude = Degrees(north), let longitude = Degrees(east),
                let coordinate = Coordinate(latitude: latitude.value, longitude: longitude.value),
                latitude.value != 0 || longitude.value != 0
            else {
                fault = fault ?? .badPosition
                continue
            }
            if latitude.wasRepaired || longitude.wasRepaired { note(.strayCoordinate) }
            guard let swapped = coordinate.swappedIntoMadrid else { return coordinate }
            note(.swappedCoordinates)
            return swapped
        }
        if let fault { note(fault) }
        return nil
    }

    /// Returns the whole address, else its parts put together, else any words in the position field. A town other than
    /// Madrid is appended.
    mutating func address() -> String? {
        let number = line(.houseNumber)
        let parts = [line(.streetType), line(.street)].compactMap(\.self)
        let hasStreet = record.has(.street) || parts.first?.contains(" ") == true
        let street = hasStreet && !parts.isEmpty ? (parts + [number].compactMap(\.self)).joined(separator: " ") : nil
        let whole = line(.address).map { address in
            let lacksNumber = !address.contains(where: \.isNumber) && street == nil
            return ([address] + (lacksNumber ? [number] : [])).compactMap(\.self).joined(separator: " ")
        }
        guard let address = whole ?? street ?? positionInWords() else { return nil }
        guard let town = otherTown(), !address.folded.contains(town.folded) else {
            return Address.tidied(address)
        }
        return Address.tidied("\(address), \(town)")
    }

    /// Whether a record with no position seems to have one, or to be in another town, in words that were not read.
    mutating func hasUnreadLocation() -> Bool {
        faults.contains(.badPosition) || faults.contains(.halfPosition) || faults.contains(.unreadableValue)
            || otherTown() != nil || record.has(.houseNumber) || !details(about: Self.positionWords).isEmpty
            || record.details.contains { Address.isOne($0.text) || Self.looksMeasured($0.text) }
    }

    /// Returns the record's town, province or postcode, if that is not Madrid's.
    private mutating func otherTown() -> String? {
        if let town = line(.town) { return town.folded == "madrid" ? nil : town }
        let places = details(about: Self.townWords).filter {
            $0.contains(where: \.isLetter) && !$0.foldedWords.contains("madrid")
        }
        let postcodes = details(about: Self.postcodeWords).filter { Int($0).map(Madrid.postcodes.contains) == false }
        return (places + postcodes).first.map { CleanText.line(String($0.prefix(Limits.labelLength))) }
    }

    /// Whether no column says that the record's metres are in another zone or on the old datum.
    private var isOnUsualGrid: Bool {
        details(about: ["huso"]).allSatisfy { $0.hasPrefix("30") }
            && !details(about: ["datum", "srs", "crs", "epsg"]).contains { $0.contains("ED50") || $0.contains("23030") }
    }

    /// Returns the values of the unknown columns whose headings have one of some words.
    private func details(about words: Set<String>) -> [String] {
        record.details.filter { !words.isDisjoint(with: $0.label.foldedWords) }.map(\.text)
    }

    /// Whether a text starts with a number that has the many digits and the decimals of a coordinate.
    private static func looksMeasured(_ text: String) -> Bool {
        let figures = text.prefix(40).prefix { $0.isNumber || "-+.,".contains($0) }
        let digits = figures.count(where: \.isNumber)
        return figures.contains(where: ".,".contains) ? digits >= 6 : (6...7).contains(digits)
    }

    private mutating func writtenPositions() -> [Written] {
        let shape = record.texts(.geometry).first.map { Geometry(wellKnownText: $0)?.text ?? $0 }
        var positions: [Written] = [Self.halves(of: shape), (code(.latitude), code(.longitude))]
        let pair = texts(.position).joined(separator: ",")
        if !pair.isEmpty, positionInWords() == nil, MapLink(pair) == nil {
            let text =
                (Coordinate(text: pair) ?? UTM.coordinate(pair: pair)).map(Self.text)
                ?? Geometry(wellKnownText: pair)?.text
            if text == nil { note(.badPosition) }
            positions.append(Self.halves(of: text))
        }
        guard positions.allSatisfy({ Self.isBlank($0.north) }) else { return positions }
        let links = [Field.position, .mapLink, .website].flatMap(record.texts)
        let linked = links.lazy.compactMap { MapLink($0)?.coordinate ?? Coordinate(text: $0) }.first
        return positions + [Self.halves(of: linked.map(Self.text))]
    }

    /// Returns the position field if it holds words. A column such as `Location` is as often an address as a position.
    private mutating func positionInWords() -> String? {
        guard let text = line(.position), text.count(where: \.isLetter) > 3 else { return nil }
        let isPosition = Coordinate(text: text) != nil || Geometry(wellKnownText: text) != nil || MapLink(text) != nil
        return isPosition ? nil : text
    }

    /// Zero counts as blank, because Google writes 0,0 when the position is only in the link.
    private static func isBlank(_ degrees: String?) -> Bool {
        degrees.map { Degrees($0)?.value == 0 } ?? true
    }

    private static func text(of coordinate: Coordinate) -> String {
        "\(coordinate.latitude),\(coordinate.longitude)"
    }

    private static func halves(of text: String?) -> Written {
        let parts = text?.split(separator: ",", maxSplits: 1).map(String.init) ?? []
        return (parts.first, parts.dropFirst().first)
    }
}

/// Street addresses as feeds write them.
enum Address {
    /// Whether a text is plainly an address: it starts with a type of street, and has a number.
    static func isOne(_ text: String) -> Bool {
        text.utf8.contains(where: \.isASCIIDigit) && StreetName(address: text).type != nil
    }

    /// Tidies the spaces around commas, and drops empty parts such as a trailing comma leaves.
    static func tidied(_ address: String) -> String? {
        let parts = address.utf8.split(separator: UInt8(ascii: ","))
        guard parts.count > 1 || address.utf8.last == UInt8(ascii: ",") else { return address }
        let kept = parts.map { CleanText.line(String(Substring($0))) }.filter { !$0.isEmpty }
        return kept.isEmpty ? nil : kept.joined(separator: ", ")
    }

    /// Adds the street's full name when the address lacks a street type and the map has that street nearby. Failing
    /// that, it drops a leading `de` or `del`: `del Prado, s/n` becomes `Prado, s/n`.
    static func completed(_ address: String, nearestStreet: (StreetName) -> String?) -> String {
        let street = StreetName(address: address)
        guard street.type == nil else { return address }
        if let full = nearestStreet(street), StreetName(full).type != nil {
            return full + address[StreetName.street(in: address).endIndex...]
        }
        var words = address.split(separator: " ")[...]
        guard words.count > 1, let first = words.popFirst(), first == "de" || first == "del" else { return address }
        return words.joined(separator: " ").capitalizedFirst
    }
}
