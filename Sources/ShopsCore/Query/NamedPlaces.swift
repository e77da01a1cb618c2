import Platform

/// The places that some words name. The newer lists have only the names that the older leave.
struct NamedPlaces {
    typealias Seniority = PlaceList.Traits.Seniority

    private static let mostCandidates = 20
    private static let lodgingWords: Set<String> = ["hotel", "hostal", "hostel", "pension", "albergue"]
    private static let eateryWords: Set<String> = ["restaurant", "restaurante", "bar", "cafe", "taberna"]

    let text: String
    let guide: Guide
    /// The saved places that have left the guide.
    var gone: [Place] = []

    /// A mistyped id should not become whatever has that number in its name.
    var isFigure: Bool { text.utf8.allSatisfy(\.isASCIIDigit) }

    func inAnyList() throws -> [Place] {
        let original = try inFirstLists()
        guard original.isEmpty else {
            // A whole name says more than a part of several.
            let isPartOfSeveral = original.count > 1 && original[0].name.folded != text.folded
            let whole = isPartOfSeveral ? try exactly(in: .added) : []
            return whole.count == 1 ? whole : original
        }
        let readings: [() throws -> [Place]] = [
            { try exactly(in: .added) }, afterTheirKind, { Array(try exactly(in: .map).prefix(Self.mostCandidates)) },
            { try partly(in: .added) }, { try partly(in: .map) },
        ]
        for reading in readings {
            let places = try reading()
            if !places.isEmpty { return places }
        }
        return []
    }

    func inFirstLists() throws -> [Place] {
        let exact = try exactly(in: .original)
        guard exact.isEmpty else { return exact }
        let own = try ownExactly()
        guard own.isEmpty else { return own }
        let saved = gone.filter { $0.name.folded == text.folded || $0.feedID == text }
        return try saved.isEmpty ? partly(in: .original) : saved
    }

    func exactly(in seniority: Seniority) throws -> [Place] {
        let found = try places(withKeys: guide.directory.keys(foldedName: text.folded), in: seniority, limit: .max)
        // Among the newer lists, a name means the user's own place first.
        return seniority == .added && found.contains(where: \.isMine) ? found.filter(\.isMine) : found
    }

    /// The whole name of a place of the user's says more than a part of any other's.
    func ownExactly() throws -> [Place] {
        try guide.own == nil ? [] : exactly(in: .added).filter(\.isMine)
    }

    /// Those of one seniority among some keys, in their order.
    func places(withKeys keys: [Int], in seniority: Seniority, limit: Int = mostCandidates) throws -> [Place] {
        let isBare = try guide.directory.bareness()
        var places: [Place] = []
        for key in keys where places.count < limit && isBare(key) == (seniority == .map) {
            if let place = try guide.directory.place(key: key), place.seniority == seniority { places.append(place) }
        }
        return places
    }

    private func partly(in seniority: Seniority) throws -> [Place] {
        guard !isFigure else { return [] }
        let names = NameSearch(tables: guide.searchTables)
        let written = try places(withKeys: names.withWords(text, beginnings: true).bestFirst, in: seniority)
        return try written.isEmpty ? places(withKeys: names.translating(text).bestFirst, in: seniority) : written
    }

    /// People say `Hotel Regina`, where the feed has only `Regina`.
    private func afterTheirKind() throws -> [Place] {
        let words = text.foldedWords
        let rest = words.filter { !Self.lodgingWords.contains($0) && !Self.eateryWords.contains($0) }
        guard rest.count == words.count - 1, !rest.isEmpty else { return [] }
        let trade: KnownCategory.Trade = words.contains(where: Self.lodgingWords.contains) ? .lodging : .eatery
        let named = NamedPlaces(text: rest.joined(separator: " "), guide: guide)
        let attempts = try [named.exactly(in: .added), partly(in: .added), named.partly(in: .added)]
        return attempts.map { $0.filter { $0.trade == trade } }.first { !$0.isEmpty } ?? []
    }
}
