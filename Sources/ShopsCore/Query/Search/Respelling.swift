import Platform

/// Reads a query that found too little as misspelt. A real word of either language is never changed by itself.
struct Respelling {
    private static let mostTypos = 4
    /// A word of this length that is nearly a name is that name, whatever stands beside it.
    private static let shortestName = 6

    let guide: Guide
    let evidence: Evidence

    /// The names that the whole text sounds like.
    func asSound(_ text: String) throws -> SearchOutcome? {
        let words = Word.words(in: text).telling
        guard try words.count > 1 || words.contains(where: { try !guide.spellingDAO.isReal($0.folded) }) else {
            return nil
        }
        let matches = try NameSearch(guide: guide).soundingLike(text)
        return try writtenName(in: matches).map {
            SearchOutcome(matches: matches, report: SearchReport(correction: $0))
        }
    }

    /// Replaces each word that is nowhere, preferring a guess with which `search` meets the whole.
    func asTypos(_ need: NeedSearch, search: (String) throws -> SearchOutcome) throws -> SearchOutcome? {
        let typos = try need.strangers.filter { try !guide.spellingDAO.isReal($0.folded) }
        var corrected = need.text
        var likeliest: SearchOutcome?
        // From the end, so that the earlier words stay where they are.
        for typo in typos.suffix(Self.mostTypos).reversed() {
            let written = corrected
            for (rank, guess) in try guesses(for: typo.folded).enumerated() {
                let respelt = written.replacingBytes(typo.range, with: guess)
                var outcome = try search(respelt)
                outcome.report.correction = respelt
                let isName = outcome.matches.values.contains { $0.mentions.first?.field == .name }
                if outcome.isWhole || (rank == 0 && isName && typo.folded.utf8.count >= Self.shortestName) {
                    return outcome
                }
                guard rank == 0 else { continue }
                likeliest = outcome
                corrected = respelt
            }
        }
        return likeliest
    }

    private func guesses(for typo: String) throws -> [String] {
        let heard = try writtenName(in: evidence.matches(soundingLike: typo))
        let corrections = try guide.spellingDAO.corrections(for: typo)
        // `shoos` is likelier to be `shoes` than `shops`, which asks for nothing.
        let idle = try corrections.filter {
            try Need($0, preferring: evidence.language, lexicon: evidence.lexicon).namesNothing
        }
        return (heard.map { [$0] } ?? []) + corrections.filter { !idle.contains($0) } + idle
    }

    /// The folded words of the best of some matches in names.
    private func writtenName(in matches: Matches) throws -> String? {
        guard let key = matches.bestFirst.first, let mention = matches[key]?.mentions.first else { return nil }
        guard let place = try guide.placeDAO.place(key: key) else { return nil }
        return place.name(in: mention.text == .englishName ? .english : .spanish).slice(mention.range).folded
    }
}
