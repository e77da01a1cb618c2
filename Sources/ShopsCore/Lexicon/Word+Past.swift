extension [Word] {
    private static let pastMarks: Set<String> = [
        "fue", "fueron", "era", "eran", "vendia", "vendian", "comenzo", "comenzaron", "empezo", "empezaron", "tenia",
        "habia", "albergo", "albergaba", "ocupo", "ocupaba", "dedicaba", "antiguamente", "originalmente",
        "inicialmente", "antano", "inicios", "origenes", "was", "were", "began", "formerly", "originally",
    ]

    /// The bytes that tell of the past: from each word such as `vendía` or `formerly` to the end of its sentence.
    var history: [Range<Int>] {
        var stretches: [Range<Int>] = []
        var start: Int?
        for word in self {
            if word.gap == .sentence, let open = start {
                stretches.append(open..<word.range.lowerBound)
                start = nil
            }
            if start == nil, Self.pastMarks.contains(word.folded) { start = word.range.lowerBound }
        }
        return stretches + (start.map { [$0..<Int.max] } ?? [])
    }
}
