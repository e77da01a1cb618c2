import Platform

/// A category that has a name in both languages and a key that every source shares.
struct KnownCategory: Sendable {
    /// The sort of place that has it. The raw values are the headings in `categories.txt`.
    enum Trade: String, Sendable {
        case shop, eatery, lodging, amenity, other
    }

    static let all: [KnownCategory] = Resource.table("categories").map(KnownCategory.init)

    /// By folded key, name or label.
    static let byLabel: [String: KnownCategory] = Dictionary(
        all.flatMap { known in
            let category = known.category
            return ([category.key, category.spanishName, category.englishName] + known.labels).map {
                ($0.folded, known)
            }
        }, uniquingKeysWith: { first, _ in first })

    /// By each folded everyday word that can mean only one of them.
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
    /// What people type when they look for it, folded.
    var everydayWords: [String] { row.items(3).map(\.folded) }
    /// What feeds call it, besides its key and names.
    var labels: [String] { row.items(4) }
    /// What the city's restaurants and nightlife call it, folded.
    var eateryLabels: [String] { row.items(5).map(\.folded) }

    private init(_ row: TableRow) {
        category = Category(key: row[0], spanishName: row[2], englishName: row[1])
        self.row = row
    }
}
