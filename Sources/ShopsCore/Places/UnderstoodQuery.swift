import OpeningHours
import Platform
import StreetMap

/// A query in which phrases such as `open now` have been taken out of the words and applied as filters.
package struct UnderstoodQuery {
    package var query: PlaceQuery
    package private(set) var filters: [SpokenFilter] = []

    /// With `keepsOrigin`, the user chose the query's origin, so a phrase such as `near Sol` does not replace it.
    package init(_ asked: PlaceQuery, in guide: Guide, keepsOrigin: Bool = false) throws {
        query = asked
        guard let typed = asked.words else { return }
        let spoken = try SpokenFilters(PlaceSearch.bounded(typed), guide: guide, today: asked.now.day)
        query.words = spoken.rest
        filters = spoken.filters
        for filter in filters {
            apply(filter.meaning, keepsOrigin: keepsOrigin)
        }
        if !filters.isEmpty { try dropAskingWords(of: spoken.rest, guide: guide) }
    }

    private mutating func apply(_ meaning: SpokenFilter.Meaning, keepsOrigin: Bool) {
        switch meaning {
        case .openNow:
            query.isOpenOnly = true
        case .openOn(let days):
            query.days = days
        case .nearMe:
            if query.origin != nil { query.order = query.order ?? .distance }
        case .near(let spot):
            if !keepsOrigin { query.origin = spot.coordinate }
            query.order = query.order ?? .distance
        case .nearUnknown:
            break
        }
    }

    /// Turns a search that names nothing into a listing: `what is near Sol` lists all places, `shops near Sol` shops.
    private mutating func dropAskingWords(of rest: String, guide: Guide) throws {
        let need = try Need(rest, preferring: query.language, lexicon: guide.lexicon)
        guard need.namesNothing else { return }
        query.words = nil
        if need.isBuying, query.scope == .everything { query.scope = .list(.shops) }
    }
}

/// A filter that a query gave in words.
package struct SpokenFilter: Equatable, Sendable {
    package enum Meaning: Equatable, Sendable {
        case openNow
        case openOn(ClosedRange<Day>)
        case nearMe
        case near(Spot)
        /// The query asks for places near something that is not on the map.
        case nearUnknown
    }

    package let meaning: Meaning
    /// The words of the filter, as they were typed.
    package let words: String
}

/// Takes `open now`, `near me`, `in Chueca` and their like out of a query.
struct SpokenFilters {
    private static let open = [
        "open", "opens", "abierto", "abierta", "abiertos", "abiertas", "abre", "abra", "abren", "abran",
    ]
    private static let now = ["right now", "now", "ahora mismo", "ahora"]
    private static let weekend = ["weekend", "weekends", "finde", "fin de semana", "fines de semana"].flatMap {
        [$0, "this " + $0, "este " + $0]
    }
    private static let nearMe = [
        "near me", "near here", "close to me", "around me", "around here", "close by", "nearby", "near my hotel",
        "cerca de mi hotel", "cerca de mi casa", "cerca de mi", "cerca de aqui", "cerca mio", "aqui cerca", "por aqui",
    ]
    private static let nearest = ["nearest", "closest", "mas cercano", "mas cercana", "mas cercanos", "mas cercanas"]
    private static let nearMeAtEnd = ["cerca", "cercano", "cercana", "cercanos", "cercanas"]
    private static let near = [
        "near", "close to", "next to", "cerca de", "cerca del", "junto a", "junto al", "al lado de", "al lado del",
    ]
    /// These words often precede a material or a language, so what follows must be the exact name of an area.
    private static let within = ["in", "around", "en", "por"]
    /// The name of a place ends before any of these words.
    private static let afterName: Set<String> = ["for", "with", "that", "which", "para", "con", "que", "donde"]

    private(set) var filters: [SpokenFilter] = []
    private var text: PhraseCutter
    private let guide: Guide

    /// The query without the words of its filters.
    var rest: String { text.rest }

    init(_ query: String, guide: Guide, today: Day) throws {
        text = PhraseCutter(query)
        self.guide = guide
        guard try guide.directory.keys(foldedName: query.folded).isEmpty else { return }
        takeOpening(today: today)
        if let words = text.find(Self.nearMe).first {
            take(words, as: .nearMe)
        } else {
            try takeWhere()
        }
    }

    /// By itself, `open` counts only at the end or before `near`: `open air` and `abierto al público` are not filters.
    private mutating func takeOpening(today: Day) {
        for opener in text.find(Self.open) {
            let next = text.words[opener.upperBound...].firstIndex { !$0.isSmall }
            if let now = text.find(Self.now).first(where: { $0.lowerBound == opener.upperBound }) {
                return take(opener.lowerBound..<now.upperBound, as: .openNow)
            }
            // `mañana` is tomorrow, but `la mañana` is the morning.
            if let next, text.words[next - 1].folded != "la",
                let day = Self.day(named: text.words[next].folded, today: today)
            {
                return take(opener.lowerBound..<next + 1, as: .openOn(day...day))
            }
            if let named = text.find(Self.weekend).first(where: { $0.lowerBound == next }) {
                return take(opener.lowerBound..<named.upperBound, as: .openOn(today.weekend))
            }
            let wheres = text.find(Self.nearMe + Self.near + Self.nearMeAtEnd)
            let isBeforeWhere = wheres.contains { $0.lowerBound == opener.upperBound }
            if text.isAtEnd(opener) || isBeforeWhere { return take(opener, as: .openNow) }
        }
    }

    /// Reads the name of a day. Abbreviations are refused, since `mar` and `sun` are also words.
    private static func day(named word: String, today: Day) -> Day? {
        guard word == "hoy" || word.utf8.count > 4, !word.utf8.contains(where: \.isASCIIDigit) else {
            return nil
        }
        return Day(text: word, today: today) ?? Day(text: word.dropLast(), today: today)
    }

    private mutating func takeWhere() throws {
        let superlative = text.find(Self.nearest).first.map { text.cut($0) }
        try takePlace(after: Self.near + (superlative == nil ? [] : ["to", "a", "al"]))
        try takeArea()
        guard !filters.contains(where: \.isAboutWhere) else { return }
        if let superlative {
            filters.append(SpokenFilter(meaning: .nearMe, words: superlative))
        } else if let words = text.find(Self.nearMeAtEnd).first(where: text.isAtEnd) {
            take(words, as: .nearMe)
        }
    }

    private mutating func takePlace(after openers: [String]) throws {
        guard let opener = text.find(openers).first, let name = name(after: opener) else { return }
        let words = opener.lowerBound..<name.upperBound
        guard text[name].folded != "madrid" else {
            text.cut(words)
            return
        }
        let withoutArticle = name.count > 1 && text.words[name.lowerBound].isSmall ? text[name.dropFirst()] : nil
        if let spot = try spot(named: text[name]) ?? withoutArticle.flatMap(spot(named:)) {
            take(words, as: .near(spot))
        } else if opener.lowerBound > 0, Self.near.contains(text[opener].folded) {
            take(words, as: .nearUnknown)
        }
    }

    /// A phrase has no way to ask, so of several streets or stations it takes the most central. The results name it.
    private func spot(named name: String) throws -> Spot? {
        let answer = try Lookup(guide: guide).spot(name)
        guard case .several(let meanings) = answer else { return answer.spot }
        let spots = meanings.filter { $0.place == nil }.compactMap(Spot.init)
        return spots.min { $0.coordinate.distance(to: Madrid.center) < $1.coordinate.distance(to: Madrid.center) }
    }

    private mutating func takeArea() throws {
        guard !filters.contains(where: \.isAboutWhere) else { return }
        for opener in text.find(Self.within) {
            let previous = text.words[..<opener.lowerBound].last?.folded
            let isOrigin = ["made", "hecho", "hecha", "hechos", "hechas"].contains(previous)
            guard !isOrigin, let name = name(after: opener), let spot = try area(named: text[name]) else { continue }
            return take(opener.lowerBound..<name.upperBound, as: .near(spot))
        }
    }

    private func name(after opener: Range<Int>) -> Range<Int>? {
        let rest = text.words[opener.upperBound...]
        var end = rest.firstIndex { Self.afterName.contains($0.folded) } ?? rest.endIndex
        // Cutting `open now` out of `near sol and open now` leaves the `and` behind.
        if ["and", "y"].contains(rest[..<end].last?.folded) { end -= 1 }
        return end > rest.startIndex ? rest.startIndex..<end : nil
    }

    private func area(named name: String) throws -> Spot? {
        let bare = name.foldedWords.drop { ["the", "el", "barrio", "zona"].contains($0) }.joined(separator: " ")
        let wanted = StreetName(bare)
        let isAddress = wanted.type != nil
        let names = try GazetteerDAO(database: guide.database).names(of: wanted)
        guard wanted.key != "madrid" else { return nil }
        return names.first { $0.kind != .street || isAddress }.flatMap { Spot(.mapName($0)) }
    }

    private mutating func take(_ words: Range<Int>, as meaning: SpokenFilter.Meaning) {
        filters.append(SpokenFilter(meaning: meaning, words: text.cut(words)))
    }
}

extension SpokenFilter {
    fileprivate var isAboutWhere: Bool {
        switch meaning {
        case .openNow, .openOn: false
        case .nearMe, .near, .nearUnknown: true
        }
    }
}

/// A text from which phrases are cut, one by one. Its ranges are indices into `words`, so a cut invalidates them.
struct PhraseCutter {
    private(set) var rest: String
    private(set) var words: [Word]

    init(_ text: String) {
        rest = text
        words = Word.words(in: text)
    }

    /// Returns the words in a range, as they were typed.
    subscript(range: Range<Int>) -> String {
        rest.slice(words[range].byteRange)
    }

    /// Returns the range of each occurrence of the folded phrases, from left to right.
    func find(_ phrases: [String]) -> [Range<Int>] {
        words.indices.flatMap { start in
            phrases.filter { $0.hasPrefix(words[start].folded) }.compactMap { phrase in
                let wanted = phrase.foldedWords
                let run = words[start...].prefix(wanted.count)
                return run.map(\.folded) == wanted ? run.indices : nil
            }
        }
    }

    /// Whether a range of words ends the text without being the whole text.
    func isAtEnd(_ range: Range<Int>) -> Bool {
        range.upperBound == words.count && range.lowerBound > 0
    }

    /// Returns what was cut, as it was typed.
    @discardableResult
    mutating func cut(_ range: Range<Int>) -> String {
        let typed = self[range]
        self = PhraseCutter(CleanText.line(rest.replacingBytes(words[range].byteRange, with: "")))
        return typed
    }
}
