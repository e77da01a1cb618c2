import Platform
import ShopsCore

/// Reads PLACE and WHERE arguments, and tells the user how it understood them.
struct PlaceArguments {
    let savedData: SavedData
    let words: Words
    let messages: Messages

    /// Returns the place that a PLACE argument means, with a remark when another place has the same id.
    func place(_ text: String) throws -> Place {
        switch try savedData.lookup().place(text) {
        case .found(let place, let others):
            words.sharedID(text, others: others).forEach(messages.remark)
            return place
        case .several(let places):
            throw CommandError.severalPlaces(text, places)
        case .none(let guesses):
            throw CommandError.noSuchPlace(text, guesses: guesses)
        }
    }

    /// Looks up each argument with `place`, unless together they are one unquoted name, as in `museo del prado`.
    func places(_ texts: [String], else place: (String) throws -> Place) throws -> [Place] {
        let whole = texts.joined(separator: " ")
        let mayBeOneName = texts.count > 1 && !whole.contains(where: \.isNumber)
        if mayBeOneName, case .found(let named, _) = try savedData.lookup().place(whole) { return [named] }
        return try texts.map(place)
    }

    /// The position that a WHERE argument means.
    func position(_ text: String) throws -> Coordinate {
        try spot(text).coordinate
    }

    /// Returns the spot that a WHERE argument means, with a remark when the meaning is not obvious. With
    /// `tellsOnlyDoubts`, only a doubtful match gets that remark.
    func spot(_ text: String, tellsOnlyDoubts: Bool = false) throws -> Lookup.Spot {
        if let coordinate = Coordinate(text: text) { return Lookup.Spot(latitudeFirst(coordinate)) }
        if ["me", "mi", "yo", "aqui", "here"].contains(text.folded) { return Lookup.Spot(try savedLocation()) }
        let isNumbers = text.contains(",") && !text.contains(where: \.isLetter)
        if isNumbers || text.hasPrefix("geo:") { throw UsageError.badPosition(text) }

        let lookup = try savedData.lookup()
        guard let spot = try lookup.spot(text) else {
            switch try lookup.place(text) {
            case .found(let place, _): throw CommandError.noPosition(place)
            case .several(let places): throw CommandError.severalPlaces(text, places)
            case .none: throw CommandError.noSuchSpot(text)
            }
        }
        if case .mapName(let name) = spot.meaning, let ignored = Lookup.partIgnored(in: text) {
            // `Calle de Fuencarral, Malasaña` is an address, and `Chueca, Malasaña` is two places.
            let isAddress = name.kind == .street || name.kind == .square
            if !isAddress, try lookup.spot(ignored) != nil { throw UsageError.severalSpots(text) }
            messages.warn(words.ignoring(ignored, in: text))
        }
        let isWorthTelling = spot.isDoubtful || !(tellsOnlyDoubts || isPlain(text, as: spot))
        if isWorthTelling { messages.remark(words.taken(text, as: spot)) }
        return spot
    }

    /// Whether every typed word is in the spot's name, and the text could mean no other spot.
    private func isPlain(_ text: String, as spot: Lookup.Spot) -> Bool {
        let name = words.title(of: spot).foldedWords
        return spot.alternatives.isEmpty && text.foldedWords.allSatisfy(name.contains)
    }

    /// Reads one end of a journey. The result shows the end's name anyway, so only a doubtful match gets a remark.
    func end(_ text: String) throws -> Lookup.Spot {
        do {
            return try spot(text, tellsOnlyDoubts: true)
        } catch let error as CommandError {
            guard let sight = try sight(text), let coordinate = sight.coordinate else { throw error }
            return Lookup.Spot(coordinate, meaning: .place(sight))
        }
    }

    func end(at spot: Lookup.Spot) -> PlanRequest.End {
        let isSaved = spot.meaning == .position && spot.coordinate == savedData.userFile.settings.location
        return isSaved ? words.end(atSaved: spot.coordinate) : words.end(at: spot)
    }

    /// What to call one end of a journey.
    func name(of spot: Lookup.Spot) -> String {
        end(at: spot).name
    }

    /// Finds a place to visit. When the name does not settle on one place, a famous sight wins over, say, its shop.
    func destination(_ text: String) throws -> Place {
        do {
            return try place(text)
        } catch let error as CommandError {
            guard let sight = try sight(text) else { throw error }
            return sight
        }
    }

    private func sight(_ text: String) throws -> Place? {
        guard let sight = try savedData.lookup().sight(text), let coordinate = sight.coordinate else { return nil }
        messages.remark(words.taken(text, as: Lookup.Spot(coordinate, meaning: .place(sight))))
        return sight
    }

    func savedLocation() throws -> Coordinate {
        guard let location = savedData.userFile.settings.location else { throw UsageError.noLocation }
        return location
    }

    private func latitudeFirst(_ coordinate: Coordinate) -> Coordinate {
        guard let swapped = coordinate.swappedIntoMadrid else { return coordinate }
        messages.remark(
            words(
                en: "Taking that as \(swapped.text): latitude comes first.",
                es: "Se interpreta como \(swapped.text): primero va la latitud."))
        return swapped
    }
}
