import ShopsCore
import StreetMap
import TerminalKit

/// How a PLACE or WHERE argument was understood.
extension Words {
    private static let mostAlternatives = 3

    /// Says how typed words were understood, and what else they could have meant.
    func taken(_ text: String, as reading: Lookup.Reading) -> String {
        if case .position(let swapped) = reading.meaning, reading.isCorrected {
            return self(
                en: "Taking that as \(swapped.text): latitude comes first.",
                es: "Se interpreta como \(swapped.text): primero va la latitud.")
        }
        let taken = self(
            en: "Taking \(quoted(text)) as \(name(of: reading.meaning))",
            es: "\(quoted(text)) se interpreta como \(name(of: reading.meaning))")
        guard !reading.alternatives.isEmpty else { return taken + "." }
        let others = list(reading.alternatives.prefix(Self.mostAlternatives).map(name), or: true)
        return self(en: "\(taken); it could also be \(others).", es: "\(taken); también podría ser \(others).")
    }

    func lacksMinus(_ text: String, meant: Coordinate) -> String {
        self(
            en: "\(quoted(text)) is far from Madrid, whose longitude has a minus. Did you mean \(meant.text)?",
            es: "\(quoted(text)) queda lejos de Madrid: aquí la longitud es negativa. ¿Querías decir \(meant.text)?")
    }

    var doubtfulPosition: String {
        self(
            en: "The address and the map position disagree: check before you go",
            es: "La dirección y la posición en el mapa no coinciden: compruébalo antes de ir")
    }

    /// Returns the cells of one row in a list of choices. The first is what to type for that choice.
    func choice(_ meaning: Spot.Meaning) -> [Line] {
        if let place = meaning.place {
            return [
                Line(place.id, Theme.accent), Line(place.name(in: language)), Line(place.address ?? "", Theme.muted),
            ]
        }
        let distance = meaning.coordinate.map { stride(Int($0.distance(to: Madrid.center))) } ?? ""
        let whereabouts = self(en: "\(distance) from Sol", es: "a \(distance) de Sol")
        return [Line(title(of: meaning), Theme.accent), Line(), Line(whereabouts, Theme.muted)]
    }

    func name(of meaning: Spot.Meaning) -> String {
        switch meaning {
        case .place(let place): label(place)
        case .mapName(let name) where name.kind == .metro:
            self(en: "\(name.name) metro station", es: "la estación de metro \(name.name)")
        case .mapName(let name) where name.kind == .neighbourhood:
            self(en: "the \(name.name) neighbourhood", es: "el barrio de \(name.name)")
        case .mapName(let name) where name.kind == .street && StreetName(name.name).type == nil:
            self(en: "the street \(name.name)", es: "la calle \(name.name)")
        case .address(let address): name(of: address)
        case .position, .mapName, .hub, .corner: title(of: meaning)
        }
    }

    /// Returns a spot's short name for a heading, such as `Metro Sol`.
    func title(of spot: Spot) -> String {
        title(of: spot.meaning)
    }

    private func title(of meaning: Spot.Meaning) -> String {
        switch meaning {
        case .position(let coordinate): coordinate.text
        case .place(let place): place.name(in: language)
        case .hub(let hub): hub.name(in: language)
        case .mapName(let name): name.kind == .metro ? "Metro \(name.name)" : name.name
        case .address(let address): address.street + (address.placedNumber.map { ", \($0)" } ?? "")
        case .corner(let corner): corner.streets.joined(separator: self(en: " at ", es: " con "))
        }
    }

    private func name(of address: PlacedAddress) -> String {
        let number = address.number
        guard let placed = address.placedNumber else {
            return address.street
                + self(en: " (number \(number) is not known)", es: " (no consta el número \(number))")
        }
        let caveat = self(
            en: " (the closest known number to \(number))", es: " (el más cercano al \(number) que hay en la guía)")
        return "\(address.street), \(placed)" + (placed == number ? "" : caveat)
    }
}
