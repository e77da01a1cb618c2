import Platform
import ShopsCore

/// Reads the arguments and options with which `place` adds, edits or removes one of the user's own places.
struct OwnPlaceArguments {
    let invocation: Invocation
    let places: PlaceArguments

    private var savedData: SavedData { places.savedData }

    func editor() throws -> OwnPlaceEditor {
        try OwnPlaceEditor(folder: savedData.folder(), guide: savedData.guide())
    }

    /// Finds a place, trying the user's own places first, so that a name need only be unique among those.
    func place(_ text: String) throws -> Place {
        let own = try savedData.lookup().ownPlaces(text)
        guard own.count <= 1 else { return try places.place(text, from: .several(own.map(Spot.Meaning.place))) }
        return try own.first ?? places.place(text)
    }

    /// Finds a place to edit. A guide place's whole name wins over a partial match among the user's own places.
    func placeToEdit(_ text: String) throws -> Place {
        guard let found = try savedData.lookup().place(text).place, found.name.folded == text.folded,
            try !savedData.lookup().ownPlaces(text).contains(where: { $0.name.folded == text.folded })
        else { return try place(text) }
        return found
    }

    func change() throws -> PlaceChange {
        var change = PlaceChange()
        change.name = invocation[.name]
        change.address = invocation[.address]
        change.hours = invocation[.hours]
        if invocation.has(.category) { change.categories = invocation.all(.category).flatMap(Category.all(typed:)) }
        try invocation.refuse(.closed, with: .reopen)
        if invocation.has(.closed) || invocation.has(.reopen) { change.isClosedDown = invocation.has(.closed) }
        if let text = invocation[.location] {
            change.coordinate = .some(["", "none"].contains(text) ? nil : try places.position(text))
        } else if let address = change.address, !address.isEmpty {
            if let position = try position(of: address) { change.coordinate = position }
        }
        return change
    }

    /// Returns an address's position. A nearby number will do, with a remark, but the middle of a street will not.
    private func position(of address: String) throws -> Coordinate? {
        let answer = try savedData.lookup().spot(address)
        if case .elsewhere(let town) = answer {
            places.messages.warn(
                places.words.errorMessage(about: CommandError.inAnotherTown(address, town: town)).message)
        }
        guard let reading = answer.door else { return nil }
        if reading.isDoubtful { places.messages.remark(places.words.taken(address, as: reading)) }
        return reading.meaning.coordinate
    }
}

extension Category {
    /// Reads categories separated by commas. A name that is not a known category becomes a tag of the user's.
    static func all(typed text: String) -> [Category] {
        text.split(separator: ",").flatMap { all(tagged: CleanText.line(String($0.prefix(100)))) }
    }
}
