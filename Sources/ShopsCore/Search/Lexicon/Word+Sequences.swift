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
