import Platform

/// Finds the places that some words name. An exact name comes before a partial one. Among equals, the user's own places
/// come first, then shops, then the other lists, and then map points.
struct NamedPlaces {
    private enum Rank: Comparable {
        case own, shop, otherList, mapPoint

        init(_ place: Place) {
            self =
                place.isMine ? .own : place.lists.contains(.shops) ? .shop : place.isMapPoint ? .mapPoint : .otherList
        }
    }

    private static let mostCandidates = 20
    /// How many partial matches are read before they are ranked.
    private static let mostRead = 200
    private static let lodgingWords: Set<String> = ["hotel", "hostal", "hostel", "pension", "albergue"]
    private static let eateryWords: Set<String> = ["restaurant", "restaurante", "bar", "cafe", "taberna"]

    let text: String
    let guide: Guide
    /// The saved places that have left the guide.
    var gone: [Place] = []

    /// Whether the text is all digits. A mistyped id must not match a place with that number in its name.
    var isFigure: Bool { text.utf8.allSatisfy(\.isASCIIDigit) }

    /// Returns one place if the words identify it, and otherwise the places to choose from.
    func best() throws -> [Place] {
        let exact = Self.highestRanked(of: try exactly())
        if let first = exact.first, first.isMine || first.isShopOrSight { return exact }
        let saved = gone.filter { $0.name.folded == text.folded || $0.feedID == text }
        guard saved.isEmpty else { return saved }

        let partial = try partly()
        // `Zara (Serrano)` is a better match for `Zara` than a map point is.
        let branches = partial.filter {
            exact.allSatisfy(\.isMapPoint) && ComparedName.withoutBranch($0.name).folded == text.folded
        }
        let whole = Self.highestRanked(of: exact.isEmpty ? try afterTheirKind() : exact + branches)
        // `prado` more likely means the museum than a bar called Prado, so a famous sight is offered too.
        let choices =
            whole.isEmpty
            ? Self.likeliest(ofPartial: partial) : partial.filter { $0.isHighlight && Rank($0) == .otherList } + whole
        return Array(choices.uniqued(by: \.key).prefix(Self.mostCandidates))
    }

    /// Shops and hotels are named after sights and stations, so a part of a name never chooses between a shop and a
    /// sight, and means either before a hotel.
    private static func likeliest(ofPartial places: [Place]) -> [Place] {
        let rivals = places.filter { $0.isMine || $0.isShopOrSight }
        return rivals.isEmpty ? highestRanked(of: places) : rivals.filter(\.isMine) + rivals
    }

    func exactly() throws -> [Place] {
        try guide.directory.keys(foldedName: text.folded).compactMap(guide.directory.place(key:))
    }

    /// Returns the matched places with the best match first, and the map's points after all the others.
    func places(of matches: Matches) throws -> [Place] {
        let keys = matches.bestFirst
        let mapPointsLast =
            keys.filter { matches[$0]?.place.isMapPoint == false }
            + keys.filter { matches[$0]?.place.isMapPoint == true }
        return try mapPointsLast.prefix(Self.mostRead).compactMap(guide.directory.place(key:))
    }

    private static func highestRanked(of places: [Place]) -> [Place] {
        let highest = places.map(Rank.init).min()
        return places.filter { Rank($0) == highest }
    }

    private func partly() throws -> [Place] {
        guard !isFigure else { return [] }
        let names = NameSearch(tables: guide.searchTables)
        let written = try places(of: names.withWords(text, beginnings: true))
        return try written.allSatisfy(\.isMapPoint) ? places(of: names.translating(text)) + written : written
    }

    /// Looks for the name without its word for the kind: people say `Hotel Regina`, where the feed has `Regina`.
    private func afterTheirKind() throws -> [Place] {
        let words = text.foldedWords
        let rest = words.filter { !Self.lodgingWords.contains($0) && !Self.eateryWords.contains($0) }
        guard rest.count == words.count - 1, !rest.isEmpty else { return [] }
        let trade: KnownCategory.Trade = words.contains(where: Self.lodgingWords.contains) ? .lodging : .eatery
        let named = NamedPlaces(text: rest.joined(separator: " "), guide: guide)
        let attempts = try [named.exactly(), partly(), named.partly()]
        return attempts.map { $0.filter { $0.trade == trade && !$0.isMapPoint } }.first { !$0.isEmpty } ?? []
    }
}
