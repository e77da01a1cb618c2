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
        // `Zara (Serrano)` counts as an exact match for `Zara`.
        let branches = partial.filter { ComparedName.withoutBranch($0.name).folded == text.folded }
        let whole = Self.highestRanked(of: exact.isEmpty ? try afterTheirKind() : exact + branches)
        // People shorten a sight's name, as in `prado`, so sights are offered beside a shop or bar of that name.
        let sights = partial.filter { $0.lists.contains(.activities) && (whole.isEmpty || $0.isHighlight) }
        let found = whole.isEmpty ? Self.highestRanked(of: partial) : whole
        return Array((found.prefix(Self.mostCandidates) + sights.prefix(Self.mostCandidates)).uniqued(by: \.key))
    }

    func exactly() throws -> [Place] {
        try guide.directory.keys(foldedName: text.folded).compactMap(guide.directory.place(key:))
    }

    /// Returns the matched places in order of rank, and within a rank the best match first.
    func ranked(_ matches: Matches) throws -> [Place] {
        let keys = matches.bestFirst
        let mapPointsLast =
            keys.filter { matches[$0]?.place.isMapPoint == false }
            + keys.filter { matches[$0]?.place.isMapPoint == true }
        let places = try mapPointsLast.prefix(Self.mostRead).compactMap(guide.directory.place(key:))
        return places.sorted { Rank($0) < Rank($1) }
    }

    private static func highestRanked(of places: [Place]) -> [Place] {
        let highest = places.map(Rank.init).min()
        return places.filter { Rank($0) == highest }
    }

    private func partly() throws -> [Place] {
        guard !isFigure else { return [] }
        let names = NameSearch(tables: guide.searchTables)
        let written = try ranked(names.withWords(text, beginnings: true))
        return try written.allSatisfy(\.isMapPoint) ? ranked(names.translating(text)) + written : written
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
