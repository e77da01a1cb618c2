import Platform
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
                        es: "Funciona sin conexión. Para descargarla de nuevo:"), "sync --refresh")
        }
        let fields =
            GuideView(words: words, summary: summary).files + coverage
            + FeedCoverageView(words: words).faults(report.problems, namesFeed: true)
        let list = PlaceList.allCases.first { summary.counts[$0, default: 0] > 0 } ?? .shops
        let next = words.step(
            words(en: "It needs no network from now on. Try:", es: "Ya funciona sin conexión. Prueba:"),
            "list \(words.argument(for: .list(list)))")
        return Line(words.saved(summary), Theme.title).wrapped(to: width)
            + FieldList(fields).lines(width: width - 2).map { Line("  ") + $0 }
            + words.caveats(about: summary).flatMap { Line($0, Theme.muted).wrapped(to: width) }
            + next + (exampleID.map { [Line("  madshops show \(shellQuoted($0))", Theme.command)] } ?? [])
    }

    /// The fields that say how well each of the user's own lists was read.
    private var coverage: [(String, [Line])] {
        let reading = FeedCoverageView(words: words)
        return report.coverage.flatMap { coverage in
            let facts =
                "\(Path.name(of: coverage.location)), \(words.places(coverage.places)): \(reading.facts(coverage))"
            return [(words(en: "Read", es: "Leído"), [Line(facts)])] + reading.leftovers(coverage)
        }
    }
}
