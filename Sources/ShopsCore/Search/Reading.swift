/// What a query's words can mean in one language.
struct Reading {
    struct Sense {
        let concept: Concept
        /// In words.
        let length: Int
        let isFaint: Bool
    }

    /// For each word, the phrases that start there, the longest first.
    private(set) var senses: [[Sense]] = []
    /// How many words are in some phrase as they are written.
    private(set) var knownWords = 0
    private let words: [Word]
    private let language: Language
    private let lexicon: LexiconDAO

    init(_ words: [Word], in language: Language, lexicon: LexiconDAO) throws {
        self.words = words
        self.language = language
        self.lexicon = lexicon
        let written = words.stems(in: language)
        senses = try senses(of: written)
        let known = Set(senses.enumerated().flatMap { start, found in start..<start + (found.first?.length ?? 0) })
        knownWords = known.count
        let related = try words.indices.map {
            known.contains($0) ? written[$0] : try relative(of: words[$0]) ?? written[$0]
        }
        if related != written { senses = try senses(of: related) }
    }

    private func senses(of stems: [String]) throws -> [[Sense]] {
        try words.indices.map { start in
            try lexicon.phrases(at: start, in: words, stems: stems, language: language).compactMap { phrase in
                guard let concept = try lexicon.concept(phrase.concept) else { return nil }
                return Sense(concept: concept, length: phrase.stems.count, isFaint: phrase.isFaint)
            }
        }
    }

    /// The stem of `repair` for `repaired`, unless the word means something as it is in the other language.
    private func relative(of word: Word) throws -> String? {
        guard try !startsPhrase(Stem.of(word.folded, in: language.other), in: language.other) else { return nil }
        let stems = Stem.relatives(of: word.folded, in: language).map { Stem.of($0, in: language) }
        return try stems.first { try startsPhrase($0, in: language) }
    }

    private func startsPhrase(_ stem: String, in language: Language) throws -> Bool {
        try !lexicon.phrases(startingWith: stem, in: language).isEmpty
    }
}
