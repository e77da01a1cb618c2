/// Where phrases are looked up: the lexicon itself in indexing, and the guide's copy of it in a search.
protocol PhraseBook {
    func phrases(startingWith stem: String, in language: Language) throws -> [Phrase]
}

extension PhraseBook {
    /// The phrases that some words go on with from a position, the longest first. None runs past a comma or full stop.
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
