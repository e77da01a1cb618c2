/// A sight that is seen only on tours, whose text gives their starting times and nothing else.
enum SightTours {
    private static let longestTour = 120

    /// The text as hours that run from each line's first tour to the end of its last. Nil for any other text.
    static func hours(in sections: [SightSection]) -> [HoursToken]? {
        let lines = sections.flatMap { [$0.heading] + $0.lines }.filter { !$0.isEmpty }
        guard let first = lines.first, Array(first.prefix(1)).has(SightLexicon.visits),
            lines.contains(where: \.hasTime),
            !lines.contains(where: { $0.hasHours || $0.has(SightLexicon.doubtsOfTours) })
        else { return nil }
        return lines.flatMap { statement(of: $0) + [.stop] }
    }

    private static func statement(of line: [HoursToken]) -> [HoursToken] {
        let starts = line.compactMap { if case .time(let minute) = $0 { minute } else { nil } }
        guard let first = starts.min(), let last = starts.max() else { return line.words.isEmpty ? line : [] }
        let days = line.prefix { !$0.isTime && !$0.isDayPart }.filter { !$0.isWord }
        let isPlain = !line.withoutBrackets().prefix { !$0.isTime }.contains(where: \.isWord)
        // A tour of some other kind, as on the first Saturday of the month, may be on any of the days named.
        let named = isPlain ? Array(days) : line.days.flatMap { [$0, .and] }
        return named + [.time(first), .to, .time(min(last + longestTour, Day.minutes))]
    }
}
