import Platform

/// The concepts that search knows, read from the files in `Sources/Resources/lexicon`. Only indexing reads it.
struct Lexicon: PhraseBook, Sendable {
    static let builtIn = Lexicon(text: files.map { Resource.text("lexicon/" + $0) }.joined(separator: "\n"))

    private static var files: [String] {
        ["asking.txt"] + Resource.names(in: "lexicon").filter { $0.hasPrefix("goods/") }
            + ["qualities.txt", "shops.txt", "sights.txt"]
    }

    /// The most steps from a concept to its broadest ancestor.
    static let depth = 4

    private(set) var concepts: [Concept] = []
    /// The concept of each category, by its key. A coarse category, such as fashion, holds shops of many finer kinds.
    private(set) var categoryConcepts: [String: (id: Int, isCoarse: Bool)] = [:]
    /// The folded words of all phrases, to which a typo may be corrected.
    private(set) var words: Set<String> = []
    /// The lines and names that break the format. A test checks that there are none.
    private(set) var faults: [String] = []
    /// The phrases of each language, by their first stem.
    private var spanish: [String: [Phrase]] = [:]
    private var english: [String: [Phrase]] = [:]
    private var ancestry: [[(id: Int, steps: Int)]] = []
    /// The id of each concept, by its English name in lower case.
    private var ids: [String: Int] = [:]

    init(text: String) {
        var rows: [TableRow] = []
        for row in TableRow.rows(in: text) {
            let heading = row.section.pieces(between: ":")
            let english = row.items(0)
            let spanish = row.items(1)
            guard let role = heading.first.flatMap(Concept.Role.init), row.count <= 5, !english.isEmpty,
                !spanish.isEmpty
            else {
                faults.append(row.text)
                continue
            }
            add(role: role, department: heading.dropFirst().joined().folded, english: english, spanish: spanish)
            rows.append(row)
        }
        link(rows)
    }

    /// Returns all the phrases of a language, by their first stem.
    func phrases(in language: Language) -> [String: [Phrase]] {
        language == .spanish ? spanish : english
    }

    func phrases(startingWith stem: String, in language: Language) -> [Phrase] {
        (language == .spanish ? spanish[stem] : english[stem]) ?? []
    }

    /// A concept's name is its first English phrase.
    func id(named name: String) -> Int? {
        ids[name.lowercased()]
    }

    /// The broader concepts, the nearest first, each with how many steps away it is.
    func ancestors(of id: Int) -> [(id: Int, steps: Int)] {
        ancestry[id]
    }

    private func findAncestors(of id: Int) -> [(id: Int, steps: Int)] {
        var found: [(id: Int, steps: Int)] = []
        var generation = concepts[id].broader
        for steps in 1...Self.depth where !generation.isEmpty {
            found += generation.map { ($0, steps) }
            generation = generation.flatMap { concepts[$0].broader }
        }
        return found.uniqued(by: \.id)
    }

    /// Returns a concept's id, followed by the ids of all broader concepts.
    func lineage(of id: Int) -> [Int] {
        [id] + ancestors(of: id).map(\.id)
    }

    private mutating func add(role: Concept.Role, department: String, english: [String], spanish: [String]) {
        func plain(_ phrase: String) -> String { String(phrase.drop { $0 == "?" || $0 == "~" }) }
        let concept = Concept(
            id: concepts.count, role: role, english: plain(english[0]), spanish: plain(spanish[0]),
            isVague: english[0].hasPrefix("~"), department: department)
        concepts.append(concept)
        for text in english {
            if text.hasPrefix("@") || text.hasPrefix("?@") {
                categoryConcepts[String(plain(text).dropFirst())] = (concept.id, text.hasPrefix("?"))
            } else {
                add(text, in: .english, to: concept)
            }
        }
        for text in spanish {
            add(text, in: .spanish, to: concept)
        }
    }

    private mutating func add(_ text: String, in language: Language, to concept: Concept) {
        let telling = Word.words(in: text).withoutSmallWords
        guard let first = telling.first else { return }
        for word in telling { words.insert(word.folded) }
        var phrase = Phrase(
            language: language, stems: telling.stems(in: language), concept: concept.id,
            isAmbiguous: text.hasPrefix("?"),
            isProper: telling.contains(where: \.isCapitalised))
        insert(phrase)
        // `de barro` is a noun, and has no feminine.
        let isAdjective = concept.role == .qualities && first.range.lowerBound <= "?".utf8.count
        if isAdjective, language == .spanish, let feminine = Self.feminine(of: first.folded) {
            phrase.stems[0] = Stem.of(feminine, in: .spanish)
            insert(phrase)
        }
    }

    private mutating func insert(_ phrase: Phrase) {
        func add(to known: inout [Phrase]) {
            // A concept's phrases are added together, so a repeat is among the last.
            let own = known.reversed().prefix { $0.concept == phrase.concept }
            if !own.contains(where: { $0.stems == phrase.stems }) { known.append(phrase) }
        }
        if phrase.language == .spanish {
            add(to: &spanish[phrase.stems[0], default: []])
        } else {
            add(to: &english[phrase.stems[0], default: []])
        }
    }

    private mutating func link(_ rows: [TableRow]) {
        for concept in concepts where concept.role.namesSomething {
            if ids.updateValue(concept.id, forKey: concept.english.lowercased()) != nil {
                faults.append(concept.english)
            }
        }
        for (id, row) in rows.enumerated() {
            concepts[id].broader = resolve(row.items(2))
            concepts[id].sellers = resolve(row.items(3))
            concepts[id].likelySellers = resolve(row.items(4))
        }
        ancestry = concepts.indices.map(findAncestors)
        let audiences = Audience.names.compactMap { name, audience in id(named: name).map { ($0, audience) } }
        for id in concepts.indices {
            let lineage = lineage(of: id)
            concepts[id].audience = Audience(audiences.filter { lineage.contains($0.0) }.map(\.1))
        }
    }

    private mutating func resolve(_ names: [String]) -> [Int] {
        names.compactMap { name in
            let id = id(named: name)
            if id == nil { faults.append(name) }
            return id
        }
    }

    /// Returns the feminine of a Spanish adjective. Short words have none: `ora` is not a form of `oro`.
    private static func feminine(of adjective: String) -> String? {
        guard adjective.utf8.count > 3 else { return nil }
        if adjective.hasSuffix("o") { return adjective.dropLast() + "a" }
        return adjective.hasSuffix("es") || adjective.hasSuffix("or") ? adjective + "a" : nil
    }
}

/// Where phrases are looked up: the lexicon itself in indexing, and the guide's copy of it in a search.
protocol PhraseBook {
    func phrases(startingWith stem: String, in language: Language) throws -> [Phrase]
}

extension PhraseBook {
    /// Returns the phrases that begin at `start`, the longest first. A phrase never runs past a comma or full stop.
    func phrases(at start: Int, in words: [Word], stems: [String], language: Language) throws -> [Phrase] {
        let candidates = try phrases(startingWith: stems[start], in: language)
        guard !candidates.isEmpty else { return [] }
        let fitting = candidates.filter { phrase in
            let end = start + phrase.stems.count
            guard end <= stems.count, stems[start..<end].elementsEqual(phrase.stems) else { return false }
            return words[(start + 1)..<end].allSatisfy { $0.gap == .space }
        }
        return fitting.count > 1 ? fitting.sorted { $0.stems.count > $1.stems.count } : fitting
    }
}
