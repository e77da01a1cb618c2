import Platform

/// The categories that a guide's places have.
final class CategoryDAO {
    private let database: Database
    /// A cache, keyed by the stored form of a place's categories. A few combinations recur over many places.
    private var known: [String: [Category]] = [:]

    init(database: Database) {
        self.database = database
    }

    /// Stores each category with its number of places. `counted` are the guide's versions of any places that the guide
    /// has counted already, and are subtracted.
    func insert(for places: [Place], less counted: [Place] = []) throws {
        var uses: [String: (category: Category, count: Int, lists: Int)] = [:]
        for place in places {
            for category in place.categories {
                let use = uses[category.key] ?? (category, 0, 0)
                uses[category.key] = (use.category, use.count + 1, use.lists | place.lists.bits)
            }
        }
        for category in counted.flatMap(\.categories) {
            uses[category.key, default: (category, 0, 0)].count -= 1
        }
        for (key, use) in uses.sorted(by: { $0.key < $1.key }) {
            let category = use.category
            let terms = category.terms.joined(separator: "|")
            try database.run(
                "INSERT INTO category VALUES (?, ?, ?, ?, ?, ?)",
                [key, category.spanishName, category.englishName, terms, use.count, use.lists])
        }
    }

    static func stored(_ categories: [Category]) -> String? {
        categories.isEmpty ? nil : categories.map(\.key).joined(separator: " ")
    }

    func categories(stored: String?) throws -> [Category] {
        guard let stored else { return [] }
        if let categories = known[stored] { return categories }
        let keys = stored.pieces(between: " ")
        let categories =
            try keys.count > 1
            ? keys.flatMap(categories(stored:))
            : database.rows("SELECT key, spanish, english FROM category WHERE key = ?", [stored], Self.category)
        known[stored] = categories
        return categories
    }

    func counts() throws -> [(category: Category, count: Int)] {
        try database.rows("SELECT key, spanish, english, count FROM category") { (Self.category($0), $0.int(3)) }
    }

    /// Returns the categories of `lists` that a user's word means. It tries keys and names first, then everyday words,
    /// then the start of any of their words.
    func categories(named text: String, in lists: [PlaceList], with own: CategoryDAO? = nil) throws -> [Category] {
        let forms = NameWords.forms(of: text.folded)
        let all = try (terms(in: lists) + (own?.terms(in: lists) ?? [])).uniqued(by: \.category)
        let tests: [([String]) -> Bool] = [
            { $0.prefix(3).contains(forms[0]) },
            { $0.contains(where: forms.contains) },
            { terms in forms[0].count >= 3 && terms.contains { " \($0)".contains(" \(forms[0])") } },
        ]
        func firstMatches(among candidates: [(category: Category, terms: [String])]) -> [Category] {
            let matches = tests.lazy.map { test in candidates.filter { test($0.terms) } }.first { !$0.isEmpty }
            return matches?.map(\.category) ?? []
        }
        let found = firstMatches(among: all)
        guard !found.isEmpty, !found.contains(where: \.isKnown) else { return found }
        // A user's tag must not hide the built-in categories that the word would otherwise mean.
        return found + firstMatches(among: all.filter(\.category.isKnown))
    }

    private func terms(in lists: [PlaceList]) throws -> [(category: Category, terms: [String])] {
        try database.rows("SELECT key, spanish, english, terms FROM category WHERE lists & ?", [lists.bits]) { row in
            (Self.category(row), row.text(3)?.pieces(between: "|") ?? [])
        }
    }

    private static func category(_ row: SQLRow) -> Category {
        Category(key: row.text(0) ?? "", spanishName: row.text(1) ?? "", englishName: row.text(2) ?? "")
    }
}
