import Platform

/// A kind of place.
public struct Category: Hashable, Sendable {
    /// The same in every source and language, such as `fashion`.
    public let key: String
    let spanishName: String
    let englishName: String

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

    /// The known category with this key or name.
    package init?(known name: String) {
        guard let known = KnownCategory.byLabel[name.folded] else { return nil }
        self = known.category
    }

    /// Its key, its names and the everyday words for it, folded.
    var terms: [String] {
        let known = KnownCategory.with(key: key)
        let names = [key, spanishName, englishName] + (known?.labels ?? [])
        return names.map(\.folded) + (known?.everydayWords ?? [])
    }

    /// Whether it is built in, and not a tag of somebody's own.
    var isKnown: Bool { KnownCategory.with(key: key) != nil }
}
