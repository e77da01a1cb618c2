import Platform

/// Where in a place a search found its words, the best first.
package enum MatchField: Comparable, Sendable {
    case name, category, keywords, note, address, description
}

/// Finds the places that match some words, the best first.
struct PlaceSearch {
    private static let everywhere = "name category keywords address description"
    /// Each tier looks in one more column than the last, so a name match outranks the rest.
    /// A letter or two may be the start of a name, but would start some word of every description.
    private static let tiers: [(field: MatchField, columns: String, shortestPrefix: Int)] = [
        (.name, "name", .max), (.name, "name", 1), (.category, "name category", 3),
        (.keywords, "name category keywords", 3), (.note, "", 3),
        (.address, "name category keywords address", 3), (.description, everywhere, 3),
    ]

    let pattern: SearchPattern
    /// Whether `pattern` is a guess at what was meant.
    let isCorrected: Bool
    private let typed: String
    private let guide: Guide
    private let notebook: Notebook?

    init(_ text: String, in guide: Guide, notebook: Notebook?, corrects: Bool = true) throws {
        let index = SearchDAO(database: guide.database)
        func finds(_ pattern: SearchPattern) throws -> Bool {
            try pattern.isEmpty || index.hasMatch(for: pattern.expression(columns: Self.everywhere))
                || notebook?.places(withNoteMatching: pattern).isEmpty == false
        }
        var pattern = SearchPattern(text)
        // "shoe shop" asks for a category, which most of its places do not spell out.
        let plainer = pattern.withoutGenericWords
        if plainer != pattern, try !finds(pattern) || index.hasMatch(for: plainer.expression(columns: "category")) {
            pattern = plainer
        }
        let isCorrectable = corrects && pattern.words.contains { $0.forms[0].utf8.count >= SearchDAO.shortestTypo }
        let guess = try isCorrectable && !finds(pattern) ? Self.corrected(pattern, index: index, finds: finds) : nil
        self.pattern = guess ?? pattern
        isCorrected = guess != nil
        typed = text.folded
        self.guide = guide
        self.notebook = notebook
    }

    /// Replaces each word that is nowhere in the guide, preferring a guess with which the whole search finds something.
    private static func corrected(
        _ typed: SearchPattern, index: SearchDAO, finds: (SearchPattern) throws -> Bool
    ) throws -> SearchPattern? {
        var pattern = typed
        let unknown = try typed.words.indices.filter {
            try !index.hasMatch(for: typed.expression(columns: everywhere, only: $0))
        }
        for position in unknown.isEmpty ? Array(typed.words.indices) : unknown {
            let guesses = try index.corrections(for: typed.words[position].forms[0]).map {
                pattern.replacing(position, with: $0)
            }
            if let found = try guesses.first(where: finds) { return found }
            if !unknown.isEmpty { pattern = guesses.first ?? pattern }
        }
        return nil
    }

    /// Visits each match once, down to the `last` field, until `visit` returns false.
    func scan(through last: MatchField = .description, _ visit: (Place, MatchField) throws -> Bool) throws {
        var seen: Set<Int> = []
        var isDone = false
        func offer(_ key: Int, _ field: MatchField, place: () throws -> Place?) throws -> Bool {
            if !isDone, seen.insert(key).inserted, let place = try place() { isDone = try !visit(place, field) }
            return !isDone
        }
        for place in typed.isEmpty ? [] : try guide.placeDAO.places(foldedName: isCorrected ? pattern.text : typed) {
            _ = try offer(place.key, .name) { place }
        }
        for tier in (pattern.namesStreet ? [(.address, "address", 3)] : []) + Self.tiers
        where !pattern.isEmpty && tier.field <= last && !isDone {
            guard tier.field != .note else {
                for place in notebook?.places(withNoteMatching: pattern) ?? [] {
                    _ = try offer(place.key, .note) { place }
                }
                continue
            }
            let expression = pattern.expression(columns: tier.columns, shortestPrefix: tier.shortestPrefix)
            try SearchDAO(database: guide.database).scan(matching: expression, byRelevance: tier.field == .description)
            { key in
                try offer(key, tier.field) { try guide.placeDAO.place(key: key) }
            }
        }
    }
}
