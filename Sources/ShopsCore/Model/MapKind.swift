import Platform

/// A kind of point on the map that a person goes to, from `map-kinds.txt`.
struct MapKind: Sendable {
    static let all: [MapKind] = Resource.table("map-kinds").map(MapKind.init)

    private static let byTag = Dictionary(
        all.flatMap { kind in kind.tags.map { ($0, kind) } }, uniquingKeysWith: { first, _ in first })
    private static let byName = Dictionary(
        all.filter { !$0.isCatchAll }.flatMap { [($0.spanishName.folded, $0), ($0.englishName.folded, $0)] },
        uniquingKeysWith: { first, _ in first })
    private static let names = Set(all.map(\.spanishName))
    /// OpenStreetMap's values for an empty shop.
    static let vacant: Set<String> = ["vacant", "no", "disused", "closed"]

    let tags: [String]
    let category: Category?
    let englishName: String
    let spanishName: String

    /// Whether this is the fallback for shops of no listed kind.
    var isCatchAll: Bool { tags.contains("shop/*") }

    /// Returns the kind for a tile's `class` and `subclass`, or nil for a vacant shop or an unlisted kind.
    static func of(type: String, subtype: String) -> MapKind? {
        guard !vacant.contains(subtype) else { return nil }
        return byTag["\(type)/\(subtype)"] ?? byTag[subtype.isEmpty ? type : subtype] ?? byTag["\(type)/*"]
    }

    /// Returns the kind that a name starts with: a pharmacy for `Farmacia Cea`.
    static func starting(_ name: String) -> MapKind? {
        let word = name.prefix { $0 != " " }
        return all.first { $0.spanishName == word && !$0.isCatchAll }
    }

    /// Returns the kind with this name in either language, singular or plural.
    static func named(_ text: String) -> MapKind? {
        let folded = text.folded
        return byName[folded] ?? (folded.hasSuffix("s") ? byName[String(folded.dropLast())] : nil)
    }

    static func isName(_ text: String) -> Bool {
        names.contains(text)
    }

    private init(_ row: TableRow) {
        tags = row.items(0)
        category = KnownCategory.with(key: row[1])?.category
        englishName = row[2]
        spanishName = row[3]
    }
}

extension Place {
    /// The `source` of the places that come from the map's tiles.
    package static let mapSource: String = "map"

    /// Whether this map point is named only after its kind, as in `Farmacia`. Such a name does not identify it.
    var isNameless: Bool { isMapPoint && MapKind.isName(name) }
}
