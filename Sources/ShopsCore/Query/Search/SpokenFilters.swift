import Platform
import StreetMap

/// A filter that a query gave in words.
package enum SpokenFilter: Equatable, Sendable {
    case open(words: String)
    case nearMe(words: String)
    case near(Lookup.Spot, words: String)
}

/// Takes `open now`, `near me`, `in Chueca` and their like out of a query.
struct SpokenFilters {
    private static let open = [
        "open right now", "open now", "open today", "currently open", "abierto ahora", "abierta ahora",
        "abiertos ahora",
        "abiertas ahora", "abierto hoy", "abierta hoy", "abiertos hoy", "abiertas hoy",
    ]
    /// Only at the end: `open air` and `mercado abierto al público` are no filters.
    private static let openAtEnd = ["open", "abierto", "abierta", "abiertos", "abiertas"]
    private static let nearMe = [
        "near me", "near here", "close to me", "around me", "around here", "close by", "nearby", "nearest", "closest",
        "cerca de mi", "cerca de aqui", "cerca mio", "aqui cerca", "por aqui", "mas cercano", "mas cercana",
        "mas cercanos",
        "mas cercanas",
    ]
    private static let nearMeAtEnd = ["cerca", "cercano", "cercana", "cercanos", "cercanas"]
    private static let near = [
        "near", "close to", "next to", "around", "cerca de", "cerca del", "junto a", "junto al", "al lado de",
        "al lado del",
    ]
    /// What follows these is as often a material or a language, so it must be the very name of an area.
    private static let within = ["in", "en", "por"]

    private(set) var filters: [SpokenFilter] = []
    /// The query without them.
    private(set) var rest: String

    init(_ text: String, guide: Guide) throws {
        rest = text
        guard try guide.placeDAO.keys(foldedName: text.folded).isEmpty else { return }
        if let words = take(Self.open) { filters.append(.open(words: words)) }
        if let words = take(Self.nearMe) ?? take(Self.nearMeAtEnd, onlyAtEnd: true) {
            filters.append(.nearMe(words: words))
        } else {
            try takePlace(guide: guide)
        }
        if let words = take(Self.openAtEnd, onlyAtEnd: true) { filters.append(.open(words: words)) }
    }

    /// Returns the first of some phrases that is there, as it was typed.
    private mutating func take(_ phrases: [String], onlyAtEnd: Bool = false) -> String? {
        let words = Word.words(in: rest)
        let found = occurrences(of: phrases, in: words).first {
            !onlyAtEnd || ($0.endIndex == words.count && $0.startIndex > 0)
        }
        return found.map { remove($0) }
    }

    private mutating func takePlace(guide: Guide) throws {
        let words = Word.words(in: rest)
        for opener in occurrences(of: Self.near + Self.within, in: words) where opener.endIndex < words.count {
            let name = rest.slice(words[opener.endIndex].range.lowerBound..<Int.max)
            let isLoose = Self.within.contains(opener[opener.startIndex].folded)
            let isOrigin = ["made", "hecho", "hecha", "hechos", "hechas"].contains(
                words[..<opener.startIndex].last?.folded)
            guard !isOrigin, let spot = try isLoose ? area(named: name, in: guide) : spot(named: name, in: guide) else {
                continue
            }
            filters.append(.near(spot, words: remove(words[opener.startIndex...])))
            return
        }
    }

    private func spot(named name: String, in guide: Guide) throws -> Lookup.Spot? {
        let words = Word.words(in: name)
        let withoutArticle = words.count > 1 && words[0].isSmall ? name.slice(words[1].range.lowerBound..<Int.max) : nil
        let lookup = Lookup(guide: guide)
        return try lookup.spot(name) ?? withoutArticle.flatMap(lookup.spot)
    }

    private func area(named name: String, in guide: Guide) throws -> Lookup.Spot? {
        let bare = name.foldedWords.drop { ["the", "el", "barrio", "zona"].contains($0) }.joined(separator: " ")
        let wanted = StreetName(bare)
        let isAddress = wanted.type != nil
        let names = try GazetteerDAO(database: guide.database).names(matching: bare)
        let area = names.first { StreetName($0.name).key == wanted.key && ($0.kind != .street || isAddress) }
        guard wanted.key != "madrid", let area else { return nil }
        return Lookup.Spot(area.coordinate, meaning: .mapName(area))
    }

    private func occurrences(of phrases: [String], in words: [Word]) -> [ArraySlice<Word>] {
        words.indices.flatMap { start in
            phrases.filter { $0.hasPrefix(words[start].folded) }.compactMap { phrase in
                let wanted = phrase.foldedWords
                let run = words[start...].prefix(wanted.count)
                return run.map(\.folded) == wanted ? run : nil
            }
        }
    }

    private mutating func remove(_ words: ArraySlice<Word>) -> String {
        let range = words[words.startIndex].range.lowerBound..<words[words.endIndex - 1].range.upperBound
        let removed = rest.slice(range)
        rest = CleanText.line(rest.replacingBytes(range, with: ""))
        return removed
    }
}
