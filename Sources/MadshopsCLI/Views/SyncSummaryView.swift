import ShopsCore
import TerminalKit

/// What a sync saved, repaired and left out, and what to try next.
struct SyncSummaryView {
    let words: Words
    let report: SyncReport
    let exampleID: String?

    func lines(width: Int) -> [Line] {
        let summary = report.summary
        let contents = words.contents(of: summary)
        let sources = words.names(of: summary.sources)
        guard report.didDownload else {
            let date = words.date(summary.savedMoment)
            let saved = words(
                en: "The guide was saved on \(date), from \(sources): \(contents).",
                es: "La guía se guardó el \(date), con \(contents). Fuente: \(sources).")
            return Line(saved).wrapped(to: width)
                + words.step(
                    words(
                        en: "It needs no network. To download it again:",
                        es: "No necesita red. Para descargarla de nuevo:"), "sync --refresh")
        }
        let fields =
            GuideView(words: words, summary: summary).files + [
                (words(en: "Skipped", es: "Omitidos"), notes { $0.skipsRecord }),
                (words(en: "Repaired", es: "Corregidos"), notes { !$0.skipsRecord }),
            ]
        let list = PlaceList.allCases.first { summary.counts[$0, default: 0] > 0 } ?? .shops
        let next = words.step(
            words(en: "It needs no network from now on. Try:", es: "Desde ahora no necesita red. Prueba:"),
            "list \(words.argument(for: .list(list)))")
        return Line(words.saved(summary), Theme.title).wrapped(to: width)
            + FieldList(fields).lines(width: width - 2).map { Line("  ") + $0 }
            + (summary.isSample ? Line(words.sampleCaveat, Theme.muted).wrapped(to: width) : [])
            + next + (exampleID.map { [Line("  madshops show \(shellQuoted($0))", Theme.command)] } ?? [])
    }

    /// A line for each kind of fault, with the first few records that had it.
    private func notes(where isDue: (RecordNote.Kind) -> Bool) -> [Line] {
        RecordNote.Kind.allCases.filter(isDue).compactMap { kind in
            let notes = report.notes.filter { $0.kind == kind }
            guard let feed = notes.first?.feed else { return nil }
            let shown = notes.prefix(3).prefix { $0.feed == feed }
            let records = shown.map { note in
                note.id.map { "id \($0)" } ?? words(en: "record \(note.position)", es: "registro \(note.position)")
            }
            let examples = " (\(feed): \(records.joined(separator: ", "))\(shown.count < notes.count ? "…" : ""))"
            return Line("\(words.number(notes.count)): \(words.reason(kind))") + Line(examples, Theme.muted)
        }
    }
}
