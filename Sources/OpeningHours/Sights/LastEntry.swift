import Platform

/// When a sight stops letting people in, according to the text of its hours.
package struct LastEntry: Equatable, Sendable {
    private static let cues = [
        "ultimo acceso", "ultima entrada", "ultimo pase", "ultima visita", "ultima admision", "acceso hasta",
        "entrada hasta", "cierre de taquilla", "taquilla cierra", "taquillas cierran", "last entry", "last admission",
    ]
    /// The most minutes that a last entry can come before closing. A text may give a time for each season, and an
    /// earlier time is taken to belong to another season.
    private static let longestLead = 120
    private static let spelledNumbers = [
        "dos": 2, "two": 2, "tres": 3, "three": 3, "quince": 15, "fifteen": 15, "veinte": 20, "twenty": 20,
        "treinta": 30,
        "thirty": 30,
    ]

    /// The times of last entry that the text gives, in minutes from midnight.
    private var times: [Int] = []
    /// How many minutes before closing the text puts the last entry.
    private var lead = 0

    package init(text: String) {
        let clauses = text.split { "\n();".contains($0) }.map { String($0).folded }
        for clause in clauses {
            guard let cue = Self.cues.first(where: { clause.contains($0) }) else { continue }
            let start = cue.pieces(between: " ")[0]
            let words = Array(clause.pieces(between: " ").drop { $0 != start })
            if let before = words.firstIndex(where: ["antes", "before"].contains) {
                lead = max(lead, Self.minutes(in: words[..<before]))
            } else if let hour = words.firstIndex(where: { Int($0).map((0...24).contains) == true }) {
                let minute = words.dropFirst(hour + 1).first.flatMap { Int($0) }.flatMap { $0 < 60 ? $0 : nil }
                times.append((Int(words[hour]) ?? 0) * 60 + (minute ?? 0))
            }
        }
    }

    /// The last minute at which one may go in, for an opening that ends at `closing`.
    package func minute(closing: Int) -> Int {
        let stated = times.filter { $0 < closing && closing - $0 <= Self.longestLead }.max()
        return min(stated ?? closing, closing - lead)
    }

    /// Parses a length of time such as `45 minutos`, `media hora` or `1 hora y media`.
    private static func minutes(in words: ArraySlice<String>) -> Int {
        func number(in words: ArraySlice<String>) -> Int? {
            words.compactMap { Int($0) ?? spelledNumbers[$0] }.last.map { min($0, longestLead) }
        }
        guard let hour = words.firstIndex(where: ["hora", "horas", "hour", "hours"].contains) else {
            return number(in: words) ?? 0
        }
        let (before, after) = (words[..<hour], words[hour...])
        let count = number(in: before) ?? 1
        if before.contains(where: ["media", "half"].contains) { return 30 }
        if before.contains(where: ["cuarto", "cuartos", "quarter", "quarters"].contains) {
            return min(longestLead, 15 * count)
        }
        return min(longestLead, 60 * count + (after.contains("media") ? 30 : number(in: after) ?? 0))
    }
}
