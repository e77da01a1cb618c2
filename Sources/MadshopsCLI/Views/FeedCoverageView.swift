import Platform
import ShopsCore
import TerminalKit

/// Describes how well a file of places was read, for the summaries of a sync and an import.
struct FeedCoverageView {
    private static let mostKeys = 15
    private static let mostRecords = 3

    let words: Words

    /// Returns counts such as `12 with a position, 9 with an address, 4 with hours`.
    func facts(_ coverage: FeedCoverage) -> String {
        let facts = [
            (coverage.withPosition, words(en: "with a position", es: "con posición")),
            (coverage.withAddress, words(en: "with an address", es: "con dirección")),
            (coverage.withHours, words(en: "with hours", es: "con horario")),
        ]
        let dated = coverage.withDates > 0 ? [(coverage.withDates, words(en: "with dates", es: "con fechas"))] : []
        return (facts + dated).map { "\(words.number($0)) \($1)" }.joined(separator: ", ")
    }

    /// Says which columns were kept as details or not used, and which sheets or files held a list.
    func leftovers(_ coverage: FeedCoverage) -> [(String, [Line])] {
        [
            (words(en: "Details", es: "Otros datos"), lines(naming: coverage.keptKeys)),
            (words(en: "Not used", es: "Sin usar"), lines(naming: coverage.unusedKeys)),
            (words(en: "Lists in", es: "Con lugares"), lines(naming: coverage.readParts)),
            (words(en: "No list in", es: "Sin lugares"), lines(naming: coverage.skippedParts)),
        ]
    }

    func lines(naming keys: [String]) -> [Line] {
        let rest = keys.count - Self.mostKeys
        let more = rest > 0 ? words(en: " and \(rest) more", es: " y \(rest) más") : ""
        return keys.isEmpty ? [] : [Line(keys.prefix(Self.mostKeys).joined(separator: ", ") + more)]
    }

    /// A line for each kind of fault, with the first few records that had it.
    func faults(_ problems: [RecordProblem], namesFeed: Bool) -> [(String, [Line])] {
        func lines(skipped: Bool) -> [Line] {
            RecordProblem.Kind.allCases.filter { $0.skipsRecord == skipped }.compactMap { kind in
                line(for: problems.filter { $0.kind == kind }, namesFeed: namesFeed)
            }
        }
        return [
            (words(en: "Skipped", es: "Omitidos"), lines(skipped: true)),
            (words(en: "Repaired", es: "Corregidos"), lines(skipped: false)),
        ]
    }

    private func line(for problems: [RecordProblem], namesFeed: Bool) -> Line? {
        guard let first = problems.first else { return nil }
        let shown = problems.prefix(Self.mostRecords).prefix { $0.feed == first.feed }
        let records = shown.map(name).joined(separator: ", ") + (shown.count < problems.count ? "…" : "")
        let examples = " (\(namesFeed ? first.feed + ": " : "")\(records))"
        return Line("\(words.number(problems.count)): \(words.reason(first.kind))") + Line(examples, Theme.muted)
    }

    private func name(ofRecord note: RecordProblem) -> String {
        let line = note.line.map { words(en: "line \($0)", es: "línea \($0)") }
        let position = words(en: "record \(note.position)", es: "registro \(note.position)")
        let part = note.part.map { words(en: " of ", es: " de ") + words.quoted($0) }
        return (line ?? note.id.map { "id \($0)" } ?? position) + (part ?? "")
    }
}
