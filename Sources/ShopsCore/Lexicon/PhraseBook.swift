/// Where phrases are looked up: the lexicon itself at a sync, and the guide's copy of it in a search.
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

extension BidirectionalCollection<Word> {
    /// From the first of them to the last.
    var byteRange: Range<Int> {
        guard let first, let last else { return 0..<0 }
        return first.range.lowerBound..<last.range.upperBound
    }
}

extension [Word] {
    /// Without the small words, each of which leaves its gap to the next.
    var telling: [Word] {
        var kept: [Word] = []
        kept.reserveCapacity(count)
        var gap = Word.Gap.space
        for var word in self {
            if word.isSmall {
                // What follows `El` or `The` no longer starts its sentence.
                if word.gap != .space { gap = .clause }
                continue
            }
            word.gap = Swift.max(word.gap, gap)
            gap = .space
            kept.append(word)
        }
        return kept
    }

    func stems(in language: Language) -> [String] {
        map { Stem.of($0.folded, in: language) }
    }
}
