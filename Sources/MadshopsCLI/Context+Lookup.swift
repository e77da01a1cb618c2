import Platform
import ShopsCore

extension Context {
    /// The place that a PLACE argument means. It says so when another place has the same id.
    func place(_ text: String) throws -> Place {
        let guide = try guide()
        switch try Lookup(guide: guide, notebook: notebook()).place(text) {
        case .found(let place, let others):
            for other in others { console.remark(words.sharedID(text, other: other)) }
            return place
        case .several(let places):
            throw CommandError.severalPlaces(text, places)
        case .none(let guesses):
            throw CommandError.noSuchPlace(text, guesses: guesses)
        }
    }

    /// The places that several PLACE arguments mean, unless together they are one place's name with no quotes.
    func places(_ texts: [String], else place: (String) throws -> Place) throws -> [Place] {
        guard texts.count > 1, texts.allSatisfy({ !$0.contains(where: \.isNumber) }),
            case .found(let whole, _) = try Lookup(guide: guide(), notebook: notebook()).place(
                texts.joined(separator: " "))
        else { return try texts.map(place) }
        return [whole]
    }

    /// The position that a WHERE argument means. It says what it took a name for.
    func position(_ text: String) throws -> Coordinate {
        if let coordinate = Coordinate(text: text) {
            guard let swapped = coordinate.swappedIntoMadrid else { return coordinate }
            console.remark(
                words(
                    en: "Taking that as \(swapped.text): latitude comes first.",
                    es: "Se entiende como \(swapped.text): primero va la latitud."))
            return swapped
        }
        if ["me", "yo", "aqui", "here"].contains(text.folded) { return try savedLocation() }
        if text.hasPrefix("geo:") || (text.contains(",") && !text.contains(where: \.isLetter)) {
            throw UsageError.badPosition(text)
        }
        let lookup = try Lookup(guide: guide(), notebook: notebook())
        guard let spot = try lookup.spot(text) else {
            switch try lookup.place(text) {
            case .found(let place, _): throw CommandError.noPosition(place)
            case .several(let places): throw CommandError.severalPlaces(text, places)
            case .none: throw CommandError.noSuchSpot(text)
            }
        }
        console.remark(words.taken(text, as: spot))
        return spot.coordinate
    }

    func savedLocation() throws -> Coordinate {
        guard let location = settings.location else { throw UsageError.noLocation }
        return location
    }
}
