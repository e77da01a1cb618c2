import Platform
import ShopsCore

/// Reads PLACE and WHERE arguments. It tells the user how it understood them, and asks when they could mean several
/// things.
struct PlaceArguments {
    private static let hereWords = ["me", "mi", "yo", "aqui", "here"]

    let savedData: SavedData
    let words: Words
    let messages: Messages

    /// Returns the place that a PLACE argument means.
    func place(_ text: String) throws -> Place {
        try place(text, from: savedData.lookup().place(text))
    }

    /// Returns the place in a lookup's answer, asking the user if there are several.
    func place(_ text: String, from answer: Lookup.Answer) throws -> Place {
        guard answer != .none, case let reading = try reading(of: answer, to: text), let place = reading.meaning.place
        else { throw CommandError.noSuchPlace(text, guesses: try savedData.finder().guesses(for: text)) }
        if text == place.feedID || text == place.id {
            words.sharedID(text, others: reading.alternatives.compactMap(\.place)).forEach(messages.remark)
        } else if reading.isDoubtful {
            messages.remark(words.taken(text, as: reading))
        }
        return place
    }

    /// Looks up each argument with `place`, unless together they are one unquoted name, as in `museo del prado`.
    func places(_ texts: [String], else place: (String) throws -> Place) throws -> [Place] {
        let whole = texts.joined(separator: " ")
        let mayBeOneName = texts.count > 1 && !whole.contains(where: \.isNumber)
        let answer = try mayBeOneName ? savedData.lookup().place(whole) : .none
        return try answer.place == nil ? texts.map(place) : [self.place(whole, from: answer)]
    }

    /// The position that a WHERE argument means.
    func position(_ text: String) throws -> Coordinate {
        try spot(text).coordinate
    }

    /// Returns the spot that a WHERE argument means, with a remark when the meaning is not obvious. With
    /// `tellsOnlyDoubts`, only a doubtful match gets that remark.
    func spot(_ text: String, tellsOnlyDoubts: Bool = false) throws -> Spot {
        if Self.hereWords.contains(text.folded) { return Spot(try savedLocation()) }
        let answer = try Lookup.position(text) ?? savedData.lookup().spot(text)
        let reading = try reading(of: answer, to: text)
        guard let spot = Spot(reading.meaning) else {
            throw reading.meaning.place.map(CommandError.noPosition) ?? .noSuchSpot(text, guesses: [])
        }
        let isObvious = answer.reading == nil || tellsOnlyDoubts || isPlain(text, as: spot)
        if reading.isDoubtful || reading.isLoose || !isObvious { messages.remark(words.taken(text, as: reading)) }
        return spot
    }

    /// Reads one end of a journey. The result shows the end's name anyway, so only a doubtful match gets a remark.
    func end(_ text: String) throws -> Spot {
        try spot(text, tellsOnlyDoubts: true)
    }

    func end(at spot: Spot) -> PlanRequest.End {
        guard let saved = savedData.userFile.settings.savedLocation, spot == Spot(saved.coordinate) else {
            return words.end(at: spot)
        }
        return words.end(atSaved: saved)
    }

    /// What to call one end of a journey.
    func name(of spot: Spot) -> String {
        end(at: spot).name
    }

    func savedLocation() throws -> Coordinate {
        guard let location = savedData.userFile.settings.location else { throw UsageError.noLocation }
        return location
    }

    /// Settles an answer by asking on a terminal. In a script, the question becomes an error.
    private func reading(of answer: Lookup.Answer, to text: String) throws -> Lookup.Reading {
        switch answer {
        case .found(let reading):
            return reading
        case .several(let meanings):
            guard messages.canAsk else { throw CommandError.severalMeanings(text, meanings) }
            let question = words(
                en: "\(words.quoted(text)) could be several places:",
                es: "Hay varios lugares que coinciden con \(words.quoted(text)):")
            let prompt = words(en: "Which one? [1-\(meanings.count)]", es: "¿Cuál? [1-\(meanings.count)]")
            guard let index = try messages.choose(question, among: meanings.map(words.choice), prompt: prompt) else {
                throw CommandError.nothingChosen
            }
            return Lookup.Reading(meaning: meanings[index])
        case .lacksMinus(let meant):
            guard messages.canAsk else { throw UsageError.lacksMinus(text, meant: meant) }
            messages.warn(words.lacksMinus(text, meant: meant))
            let question = words(en: "Use that position? [Y/n]", es: "¿Usar esa posición? [S/n]")
            guard try messages.ask(question, byDefault: true) else { throw CommandError.nothingChosen }
            return Lookup.Reading(meaning: .position(meant))
        case .elsewhere(let town): throw CommandError.inAnotherTown(text, town: town)
        case .badPosition: throw UsageError.badPosition(text)
        case .noOwnPlace: throw CommandError.noOwnPlace(text)
        case .none: throw CommandError.noSuchSpot(text, guesses: try savedData.finder().guesses(for: text))
        }
    }

    /// Whether the text is a position, or every typed word is in the spot's name.
    private func isPlain(_ text: String, as spot: Spot) -> Bool {
        if case .position = spot.meaning { return true }
        return text.foldedWords.allSatisfy(words.title(of: spot).foldedWords.contains)
    }
}
