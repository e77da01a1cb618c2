import Platform

/// A kind of place.
public struct Category: Hashable, Sendable {
    /// The same in every source and language, such as `fashion`.
    public let key: String
    let spanishName: String
    let englishName: String

    /// No place has it among its categories, since it cuts across them, but it is asked for as one.
    package static let highlights: Category = Category(
        key: "highlights", spanishName: "Imprescindibles", englishName: "Highlights")

    public func name(in language: Language) -> String {
        language == .spanish ? spanishName : englishName
    }
}

extension Category {
    /// The known category that a feed's key or label means, or else a new one of that name.
    init?(label: String) {
        let folded = label.folded
        guard !folded.isEmpty else { return nil }
        self =
            KnownCategory.byLabel[folded]?.category
            ?? Category(key: String(folded.map { $0 == " " ? "-" : $0 }), spanishName: label, englishName: label)
    }

    /// A tag that is an everyday word for a known category, such as `libros`, also puts its place in that one.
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

    /// Nil for a tag of somebody's own.
    var known: KnownCategory? { KnownCategory.with(key: key) }

    /// Its key, its names and the everyday words for it, folded.
    var terms: [String] {
        let names = [key, spanishName, englishName] + (known?.labels ?? [])
        return names.map(\.folded) + (known.map { $0.everydayWords + $0.eateryLabels } ?? [])
    }

    /// Whether a word of its names, or of the everyday words for it, starts with a text.
    package func answers(to typed: String) -> Bool {
        terms.contains { $0.hasWord(startingWith: typed) }
    }

    /// Whether it is a kind of shop that the map has far more of than any feed.
    package var isLocal: Bool { known?.isLocal ?? false }

    /// Whether it is built in, and not a tag of somebody's own.
    var isKnown: Bool { known != nil }
}

extension Place {
    /// What sort of place it is. The shops of madrid-shops.com include restaurants, hotels and sights.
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
