import Platform

/// A category that has a name in both languages and a key that every source shares.
struct KnownCategory: Sendable {
    /// The sort of place that a category describes. The raw values are the headings in `categories.txt`.
    enum Trade: String, Sendable {
        case shop, eatery, lodging, amenity, other
    }

    static let all: [KnownCategory] = Resource.table("categories").map(KnownCategory.init)

    /// Finds a category by its folded key, name or label.
    static let byLabel: [String: KnownCategory] = Dictionary(
        all.flatMap { known in
            let category = known.category
            return ([category.key, category.spanishName, category.englishName] + known.labels).map {
                ($0.folded, known)
            }
        }, uniquingKeysWith: { first, _ in first })

    /// Finds a category by a folded everyday word. A word that could mean several categories is left out.
    static let bySynonym: [String: KnownCategory] = {
        let pairs = all.flatMap { known in known.everydayWords.map { ($0, [known]) } }
        return Dictionary(pairs, uniquingKeysWith: +).compactMapValues { $0.count == 1 ? $0[0] : nil }
    }()

    private static let byKey = Dictionary(all.map { ($0.category.key, $0) }, uniquingKeysWith: { first, _ in first })

    let category: Category
    private let row: TableRow

    static func with(key: String) -> KnownCategory? {
        byKey[key]
    }

    var trade: Trade { isLocal ? .shop : Trade(rawValue: row.section) ?? .other }
    var isLocal: Bool { row.section == "local" }
    /// The words that people type when they look for this category, folded.
    var everydayWords: [String] { row.items(3).map(\.folded) }
    /// The labels that feeds use for this category, besides its key and names.
    var labels: [String] { row.items(4) }
    /// The labels that the city's restaurant and nightlife feeds use for this category, folded.
    var eateryLabels: [String] { row.items(5).map(\.folded) }

    private init(_ row: TableRow) {
        category = Category(key: row[0], spanishName: row[2], englishName: row[1])
        self.row = row
    }
}
