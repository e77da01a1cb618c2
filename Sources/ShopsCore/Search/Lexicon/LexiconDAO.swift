/// The guide's copy of the lexicon, from which a search reads only the few rows that it needs.
final class LexiconDAO: PhraseBook {
    private struct Key: Hashable {
        let first: String
        let language: Language
    }

    private static let mostCompletions = 12

    private static let table = RecordTable<(concept: Concept, closest: Int?)>(
        "concept",
        columns: [
            .init("id", write: { $0.concept.id }, read: { $0.concept.id = $1.int }),
            .init(
                "role", write: { $0.concept.role.rawValue },
                read: { $0.concept.role = Concept.Role(rawValue: $1.text) ?? .goods }),
            .init("english", write: { $0.concept.english }, read: { $0.concept.english = $1.text }),
            .init("spanish", write: { $0.concept.spanish }, read: { $0.concept.spanish = $1.text }),
            .init("is_vague", write: { $0.concept.isVague ? 1 : 0 }, read: { $0.concept.isVague = $1.int != 0 }),
            .init("broader", write: { $0.concept.broader }, read: { $0.concept.broader = $1.blob(of: Int.self) ?? [] }),
            .init("sellers", write: { $0.concept.sellers }, read: { $0.concept.sellers = $1.blob(of: Int.self) ?? [] }),
            .init(
                "likely_sellers", write: { $0.concept.likelySellers },
                read: { $0.concept.likelySellers = $1.blob(of: Int.self) ?? [] }),
            .init("department", write: { $0.concept.department }, read: { $0.concept.department = $1.text }),
            .init(
                "audience", write: { $0.concept.audience.rawValue },
                read: { $0.concept.audience = Audience(rawValue: $1.int) }),
            .init("closest", write: { $0.closest }),
        ])

    private let database: Database
    private var knownPhrases: [Key: [Phrase]] = [:]
    private var knownConcepts: [Int: Concept] = [:]

    init(database: Database) {
        self.database = database
    }

    func insert(_ index: SearchIndex) throws {
        for concept in index.lexicon.concepts {
            try Self.table.insert((concept, index.closest(to: concept)), in: database)
        }
        for language in Language.allCases {
            for (first, phrases) in index.lexicon.phrases(in: language) {
                let lines = phrases.map(Self.line).joined(separator: "\n")
                try database.run("INSERT INTO phrase VALUES (?, ?, ?)", [first, language.rawValue, lines])
            }
        }
    }

    func insert(goods: [Int], key: Int) throws {
        if !goods.isEmpty { try database.run("INSERT INTO place_goods VALUES (?, ?)", [key, goods]) }
    }

    func concept(_ id: Int) throws -> Concept? {
        if let known = knownConcepts[id] { return known }
        knownConcepts[id] = try database.first(Self.table.select + " WHERE id = ?", [id]) {
            Self.table.read($0, into: (Concept(), nil)).concept
        }
        return knownConcepts[id]
    }

    /// Returns the most closely related kind of shop that the guide has, to suggest when no place answers a concept.
    func closest(to concept: Concept) throws -> Concept? {
        let id = try database.first("SELECT closest FROM concept WHERE id = ?", [concept.id]) { $0.optionalInt(0) }
        return try id.flatMap(self.concept)
    }

    /// Whether a concept is `other`, or a narrower sort of it.
    func concept(_ id: Int, isWithin other: Int, steps: Int = Lexicon.depth) throws -> Bool {
        guard id != other else { return true }
        guard steps > 0, let broader = try concept(id)?.broader else { return false }
        return try broader.contains { try concept($0, isWithin: other, steps: steps - 1) }
    }

    func goods(key: Int) throws -> [Concept] {
        let ids = try database.first("SELECT concepts FROM place_goods WHERE key = ?", [key]) {
            $0.blob(0, of: Int.self)
        }
        return try (ids ?? []).compactMap(concept)
    }

    func phrases(startingWith stem: String, in language: Language) throws -> [Phrase] {
        let key = Key(first: stem, language: language)
        if let known = knownPhrases[key] { return known }
        let sql = "SELECT first, phrases FROM phrase WHERE first = ? AND language = ?"
        let phrases = try database.first(sql, [stem, language.rawValue]) { Self.phrases(in: $0, language: language) }
        knownPhrases[key] = phrases ?? []
        return phrases ?? []
    }

    /// Returns the concept that a whole text names in a language.
    func concept(named text: String, in language: Language) throws -> Concept? {
        let stems = Word.words(in: text).withoutSmallWords.stems(in: language)
        let phrase = try stems.first.flatMap { try phrases(startingWith: $0, in: language).first { $0.stems == stems } }
        return try phrase.flatMap { try concept($0.concept) }
    }

    /// Returns the one-word phrases that start with these letters and are longer, the shortest first.
    func phrases(completing letters: String, in language: Language) throws -> [Phrase] {
        let sql = """
            SELECT first, phrases FROM phrase WHERE first > ?1 AND first < ?1 || '~' AND language = ?2
            ORDER BY length(first) LIMIT ?3
            """
        let rows = try database.rows(sql, [letters, language.rawValue, Self.mostCompletions]) {
            Self.phrases(in: $0, language: language)
        }
        return rows.joined().filter { $0.stems.count == 1 }
    }

    /// The stored form is the concept's id, negative if the phrase is ambiguous, then the stems after the first.
    private static func line(for phrase: Phrase) -> String {
        let concept = (phrase.isAmbiguous ? "-" : "") + String(phrase.concept)
        return ([concept] + phrase.stems.dropFirst()).joined(separator: " ")
    }

    private static func phrases(in row: SQLRow, language: Language) -> [Phrase] {
        guard let first = row.text(0), let lines = row.text(1) else { return [] }
        return lines.utf8.split(separator: UInt8(ascii: "\n")).compactMap { line in
            let fields = line.split(separator: UInt8(ascii: " ")).map { String(Substring($0)) }
            guard let concept = fields.first.flatMap({ Int32($0) }).map(Int.init) else { return nil }
            return Phrase(
                language: language, stems: [first] + fields.dropFirst(), concept: abs(concept), isAmbiguous: concept < 0
            )
        }
    }
}
