import Platform

/// The sights and old shops not to miss, from `highlights.txt`.
enum Highlights {
    /// How far a place may be from its listed position, in metres. Sources put a park at different gates.
    private static let reach = 700.0
    private static let rows = Resource.table("highlights")

    /// Returns the minutes that a visit takes, for a highlight that differs from others of its kind. Otherwise nil.
    static func stay(at place: Place) -> Int? {
        guard place.isHighlight else { return nil }
        return stays[ComparedName.withoutBranch(place.name).folded]
    }

    /// Returns the names that sources give to the highlights that visitors know by another name.
    static func names(knownAs isMeant: (String) -> Bool) -> [String] {
        rows.filter { $0.items(3).contains(where: isMeant) }.flatMap { $0.items(0) }
    }

    private static let stays = Dictionary(
        rows.flatMap { row in row.items(0).map { ($0.folded, Int(row[2])) } },
        uniquingKeysWith: { first, _ in first }
    ).compactMapValues(\.self)

    /// Returns the indices of the highlights. When a source has several branches of a chain, only the one nearest to
    /// the listed position counts.
    static func positions(among places: [Place]) -> [Int] {
        let eligible = places.indices.filter { places[$0].isShopOrSight && !places[$0].isDated }
        let byName = Dictionary(grouping: eligible) { ComparedName.withoutBranch(places[$0].name).folded }
        return rows.flatMap { row -> [Int] in
            guard let spot = Coordinate(text: row[1]) else { return [] }
            func metres(to index: Int) -> Double { places[index].coordinate?.distance(to: spot) ?? .infinity }
            let near = row.items(0).flatMap { byName[$0.folded] ?? [] }.filter { metres(to: $0) <= reach }
            return near.sorted { metres(to: $0) < metres(to: $1) }.uniqued { places[$0].source }
        }
    }
}
