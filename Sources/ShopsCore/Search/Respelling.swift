import Platform

/// Reads a query that found too little as misspelt. A real word of either language is never changed by itself.
struct Respelling {
    private static let mostTypos = 4
    /// A word this long that is nearly a name is corrected to that name, even if the rest of the query is not met.
    private static let shortestName = 6

    let finder: TermFinder

    private var tables: SearchTables { finder.tables }

    /// Finds the names that the whole text sounds like.
    func asSound(_ text: String) throws -> SearchOutcome? {
        let words = Word.words(in: text).withoutSmallWords
        guard try words.count > 1 || !typos(among: words).isEmpty else {
            return nil
        }
        return try corrected(to: NameSearch(tables: tables).soundingLike(text))
    }

    /// Finds a name that the text nearly sounds like, if the text has an unknown word.
    func asNearSound(_ need: NeedSearch) throws -> SearchOutcome? {
        guard try !typos(among: need.unknownWords).isEmpty else { return nil }
        return try corrected(to: NameSearch(tables: tables).soundingNearly(need.text))
    }

    /// Corrects each unknown word, preferring a guess with which `search` meets the whole query.
    func asTypos(_ need: NeedSearch, search: (String) throws -> SearchOutcome) throws -> SearchOutcome? {
        let typos = try typos(among: need.unknownWords)
        var mended = need.text
        var likeliest: SearchOutcome?
        // Replacing from the end keeps the earlier ranges valid.
        for typo in typos.suffix(Self.mostTypos).reversed() {
            let written = mended
            for (rank, guess) in try guesses(for: typo.folded).enumerated() {
                let respelt = written.replacingBytes(typo.range, with: guess)
                var outcome = try search(respelt)
                outcome.report.correction = respelt
                let isName = outcome.matches.values.contains { $0.mention.field == .name }
                let isOnlySlip = typos.count == 1 && typo.folded.utf8.count >= Self.shortestName
                if outcome.meetsWholeQuery || (rank == 0 && isName && isOnlySlip) {
                    return outcome
                }
                guard rank == 0 else { continue }
                likeliest = outcome
                mended = respelt
            }
        }
        // If several corrections still do not meet the query, it is more likely a name that the guide lacks.
        return typos.count == 1 ? likeliest : nil
    }

    private func typos(among words: [Word]) throws -> [Word] {
        try words.filter { try !tables.spelling.isReal($0.folded) }
    }

    private func guesses(for typo: String) throws -> [String] {
        let heard = try writtenName(in: finder.matches(soundingLike: typo))
        let corrections = try tables.spelling.corrections(for: typo)
        // `shoos` is likelier to be `shoes` than `shops`, which asks for nothing.
        let idle = try corrections.filter {
            try Need($0, preferring: finder.language, lexicon: tables.lexicon).namesNothing
        }
        return (heard.map { [$0] } ?? []) + corrections.filter { !idle.contains($0) } + idle
    }

    private func corrected(to names: Matches) throws -> SearchOutcome? {
        try writtenName(in: names).map { SearchOutcome(matches: names, report: SearchReport(correction: $0)) }
    }

    /// Returns the folded words that matched in the name of the best match.
    private func writtenName(in matches: Matches) throws -> String? {
        guard let key = matches.bestFirst.first, let mention = matches[key]?.mention else { return nil }
        guard let place = try tables.directory.place(key: key) else { return nil }
        return place.name(in: mention.text == .englishName ? .english : .spanish).slice(mention.range).folded
    }
}
