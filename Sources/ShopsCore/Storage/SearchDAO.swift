import Platform

/// The full-text index of a guide's places. It holds folded words, so FTS5's plainest tokenizer will do.
struct SearchDAO {
    /// A row's id is the words in its name times this, plus the place's key. FTS5 gives matches in order of id, so the
    /// shortest names come first with no ranking to compute, and a search can stop as soon as it has enough.
    private static let idsPerLength = 1 << 24

    /// A shorter word is one letter away from too many others.
    static let shortestTypo = 4

    let database: Database

    static func id(of place: Place) -> Int {
        min(30, place.name.utf8.count { $0 == UInt8(ascii: " ") }) * idsPerLength + place.key
    }

    /// `categoryWords` are the indexed words of the place's categories.
    func insert(_ place: Place, details: PlaceDetails, categoryWords: String) throws {
        func words(_ texts: String?...) -> String {
            texts.compactMap { $0.map(SearchPattern.indexedWords) }.joined(separator: " ")
        }

        try database.run(
            "INSERT INTO search(rowid, name, category, keywords, address, description) VALUES (?, ?, ?, ?, ?, ?)",
            [
                Self.id(of: place), words(place.name, place.englishName), categoryWords,
                words(details.keywords, details.authors, place.venue), place.address.map(SearchPattern.indexedAddress),
                words(details.description.spanish, details.description.english),
            ])
    }

    /// Packs the index and lists its words by length, those of names first and then the commonest, for `correction`.
    func finish() throws {
        try database.execute(
            """
            INSERT INTO search(search) VALUES ('optimize');
            CREATE VIRTUAL TABLE temp.search_words USING fts5vocab(main, search, col);
            INSERT INTO vocabulary SELECT length(CAST(term AS BLOB)) AS length, CAST(group_concat(term, '') AS BLOB) FROM (
                SELECT term FROM temp.search_words WHERE length(term) BETWEEN 3 AND 24 AND term NOT GLOB '*[0-9]*'
                GROUP BY term ORDER BY max(col IN ('name', 'category')) DESC, sum(doc) DESC, term
            ) GROUP BY length;
            DROP TABLE temp.search_words;
            """)
    }

    /// Visits the keys of the places that match an FTS5 expression, until `visit` returns false.
    func scan(matching expression: String, byRelevance: Bool, _ visit: (Int) throws -> Bool) throws {
        let order = byRelevance ? "rank" : "rowid"
        try database.scan("SELECT rowid FROM search WHERE search MATCH ? ORDER BY \(order)", [expression]) {
            try visit($0.int(0) % Self.idsPerLength)
        }
    }

    func hasMatch(for expression: String) throws -> Bool {
        try database.number("SELECT 1 FROM search WHERE search MATCH ? LIMIT 1", [expression]) == 1
    }

    /// The indexed words nearest to a mistyped one, the likeliest first.
    func corrections(for word: String) throws -> [String] {
        let typed = Array(word.utf8)
        guard typed.count >= Self.shortestTypo, !typed.contains(where: \.isASCIIDigit) else { return [] }
        let limit = typed.count >= 8 ? 2 : 1
        var found: [(word: String, distance: Int, standing: Double)] = []
        try database.scan(
            "SELECT length, words FROM vocabulary WHERE length BETWEEN ? AND ?",
            [typed.count - limit, typed.count + limit]
        ) { row in
            let length = row.int(0)
            let words = row.blob(1) ?? []
            for start in stride(from: 0, through: words.count - length, by: length) {
                // One slip cannot change both ends of a word.
                guard limit > 1 || words[start] == typed[0] || words[start + length - 1] == typed[typed.count - 1]
                else { continue }
                let candidate = words[start..<start + length]
                guard let distance = editDistance(typed, candidate, limit: limit), distance > 0 else { continue }
                found.append(
                    (String(decoding: candidate, as: UTF8.self), distance, Double(start) / Double(words.count)))
            }
            return true
        }
        return found.sorted { ($0.distance, $0.standing) < ($1.distance, $1.standing) }.prefix(5).map(\.word)
    }
}
