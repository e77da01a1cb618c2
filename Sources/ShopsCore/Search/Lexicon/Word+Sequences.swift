extension BidirectionalCollection<Word> {
    /// The bytes from the start of the first word to the end of the last.
    var byteRange: Range<Int> {
        guard let first, let last else { return 0..<0 }
        return first.range.lowerBound..<last.range.upperBound
    }
}

extension [Word] {
    /// The words without the small ones. A break before a small word passes to the next word, as a clause gap.
    var withoutSmallWords: [Word] {
        var kept: [Word] = []
        kept.reserveCapacity(count)
        var gap = Word.Gap.space
        for var word in self {
            if word.isSmall {
                // The word after `El` or `The` does not start its sentence.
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

extension [Word] {
    private static let denials: Set<String> = ["no", "nada", "not", "dont", "doesnt", "nothing"]
    /// A denial counts only before these verbs, since `no solo`, `no faltan` and `not only` deny nothing.
    private static let having: Set<String> = [
        "vende", "venden", "vendemos", "tiene", "tienen", "tenemos", "hay", "lleva", "quedan", "sell", "sells", "have",
        "has", "stock", "takes", "needs",
    ]

    /// The words without any denial, such as `no vendemos` or `does not sell`, and the rest of its clause.
    var affirmed: [Word] {
        guard contains(where: { Self.denials.contains($0.folded) }) else { return self }
        var isDenied = false
        return indices.compactMap { index in
            if self[index].gap != .space { isDenied = false }
            if Self.denials.contains(self[index].folded) {
                let verb = self[(index + 1)...].first { $0.folded != "se" }
                isDenied = isDenied || Self.having.contains(verb?.folded ?? "")
            }
            return isDenied ? nil : self[index]
        }
    }
}

extension [Word] {
    private static let pastMarks: Set<String> = [
        "fue", "fueron", "era", "eran", "vendia", "vendian", "comenzo", "comenzaron", "comienza", "empezo", "empezaron",
        "empieza", "tenia", "habia", "albergo", "albergaba", "ocupo", "ocupaba", "dedicaba", "antiguamente",
        "originalmente", "inicialmente", "antano", "inicios", "origenes", "was", "were", "began", "formerly",
        "originally",
    ]
    private static let foundingMarks: Set<String> = [
        "fundada", "fundado", "inaugurada", "inaugurado", "nacio", "nace", "abrio", "founded", "opened",
    ]
    /// How many words back from `como` or `as` to look for a word such as `fundada`.
    private static let longestFounding = 12
    private static let neighbourMarks: Set<String> = ["junto", "frente", "cerca", "near", "opposite", "beside"]

    /// The byte ranges that tell of the past. Each runs from a word such as `vendía`, or the `como` of `fundada en 1918
    /// como`, to the end of its sentence.
    var history: [Range<Int>] {
        stretches(until: .sentence) { index in
            guard ["como", "as"].contains(self[index].folded) else {
                return Self.pastMarks.contains(self[index].folded)
            }
            let recent = self[...index].suffix(Self.longestFounding)
            let clauseStart = recent.lastIndex { $0.gap != .space } ?? recent.startIndex
            return self[clauseStart..<index].contains { Self.foundingMarks.contains($0.folded) }
        }
    }

    /// The byte ranges that tell what is nearby. Each runs from a word such as `junto` to the end of its clause.
    var surroundings: [Range<Int>] {
        stretches(until: .clause) { Self.neighbourMarks.contains(self[$0].folded) }
    }

    private func stretches(until end: Word.Gap, startingAt isMark: (Int) -> Bool) -> [Range<Int>] {
        var stretches: [Range<Int>] = []
        var start: Int?
        for (index, word) in enumerated() {
            if word.gap >= end, let open = start {
                stretches.append(open..<word.range.lowerBound)
                start = nil
            }
            if start == nil, isMark(index) { start = word.range.lowerBound }
        }
        return stretches + (start.map { [$0..<Int.max] } ?? [])
    }
}
