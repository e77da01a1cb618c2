import Platform

/// A kind of place.
public struct Category: Hashable, Sendable {
    /// The key is the same in every source and language, such as `fashion`.
    public let key: String
    let spanishName: String
    let englishName: String

    /// Users ask for the highlights as a category, but they cut across the real ones, so no place has this one.
    package static let highlights: Category = Category(
        key: "highlights", spanishName: "Imprescindibles", englishName: "Highlights")

    public func name(in language: Language) -> String {
        language == .spanish ? spanishName : englishName
    }
}

extension Category {
    /// Makes the known category that a feed's key or label means, or else a new category with that name.
    init?(label: String) {
        let folded = label.folded
        guard !folded.isEmpty else { return nil }
        self =
            KnownCategory.byLabel[folded]?.category
            ?? Category(key: String(folded.map { $0 == " " ? "-" : $0 }), spanishName: label, englishName: label)
    }

    /// Returns a tag's own category. An everyday word for a known category, such as `libros`, gives that one too.
    package static func all(tagged label: String) -> [Category] {
        guard let own = Category(label: label) else { return [] }
        guard !own.isKnown else { return [own] }
        let known = KnownCategory.bySynonym[label.folded]?.category ?? MapKind.named(label)?.category
        return [own, known].compactMap(\.self)
    }

    /// The known category with this key or name.
    package init?(known name: String) {
        guard let known = KnownCategory.byLabel[name.folded] else { return nil }
        self = known.category
    }

    /// The built-in entry for this category, or nil for a tag that somebody made up.
    var known: KnownCategory? { KnownCategory.with(key: key) }

    /// The category's key, its names and the everyday words for it, all folded.
    var terms: [String] {
        let names = [key, spanishName, englishName] + (known?.labels ?? [])
        return names.map(\.folded) + (known.map { $0.everydayWords + $0.eateryLabels } ?? [])
    }

    /// Whether any word of the category's `terms` starts with the typed text.
    package func answers(to typed: String) -> Bool {
        terms.contains { $0.hasWord(startingWith: typed) }
    }

    /// Whether this is a kind of shop that the map has far more of than any feed, such as a pharmacy.
    package var isLocal: Bool { known?.isLocal ?? false }

    /// Whether the category is built in, and not a tag that somebody made up.
    var isKnown: Bool { known != nil }
}

extension Place {
    /// The sort of place. Its list alone cannot tell: madrid-shops.com has restaurants, hotels and sights as shops.
    var trade: KnownCategory.Trade {
        let byCategory = categories.first?.known?.trade
        switch lists.first {
        case .shops where lists.contains(.activities) && byCategory == .other: return .other
        case .shops where byCategory == .eatery: return .eatery
        case .shops where byCategory == .lodging: return .lodging
        case .shops: return .shop
        case .restaurants, .nightlife: return .eatery
        case .hotels: return .lodging
        case .everyday, .mine: return byCategory ?? .shop
        case .activities, .events, .services, nil: return .other
        }
    }
}
