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
    /// In words.
    private static let longestFounding = 12
    private static let neighbourMarks: Set<String> = ["junto", "frente", "cerca", "near", "opposite", "beside"]

    /// The bytes that tell of the past: from each word such as `vendía`, or the `como` of `fundada en 1918 como`, to
    /// the end of its sentence.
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

    /// The bytes that tell of what stands near a place: from each word such as `junto` to the end of its clause.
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
