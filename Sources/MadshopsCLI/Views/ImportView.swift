import Platform
import ShopsCore
import TerminalKit

/// What an import brought in and what it did not, file by file.
struct ImportView {
    private static let mostShown = 5
    private static let mostNamed = 10

    let words: Words
    let report: ImportReport
    let isDryRun: Bool

    func lines(width: Int) -> [Line] {
        let files = report.files.flatMap { lines(of: $0, width: width) }
        guard isDryRun else {
            return files
                + words.step(words(en: "To see them:", es: "Para verlos:"), "list \(words.argument(for: .list(.mine)))")
        }
        let ending = words(
            en: "Nothing was changed. To import, run it again without --dry-run.",
            es: "No se ha cambiado nada. Para importar, repítelo sin --dry-run.")
        return files + Line(ending).wrapped(to: width)
    }

    /// Lines on the records that were skipped or repaired, for when `--quiet` hides the summary.
    var faults: [String] {
        let fields = FeedCoverageView(words: words).faults(report.files.flatMap(\.problems), namesFeed: true)
        let unmatched = report.files.flatMap(\.unusedLines.unmatched).map {
            words(en: "Not matched: ", es: "No se ha encontrado: ") + text(of: $0)
        }
        return fields.flatMap { label, lines in lines.map { "\(label) \($0.text)" } } + unmatched
    }

    private func lines(of file: ImportReport.File, width: Int) -> [Line] {
        var lines = Line(heading(of: file), Theme.title).wrapped(to: width)
        lines += FieldList(fields(of: file)).lines(width: width - 2).map { Line("  ") + $0 }
        if isDryRun { lines += [Line()] + firstPlaces(of: file, width: width) }
        return lines + [Line()]
    }

    private func heading(of file: ImportReport.File) -> String {
        let isShared = report.files.count { $0.name == file.name } > 1
        let name = isShared ? file.coverage.location : file.name
        let places = words.places(file.places.count)
        let changes = [
            (file.added, words.count(file.added, en: ("new", "new"), es: ("nuevo", "nuevos"))),
            (file.updated, words.count(file.updated, en: ("updated", "updated"), es: ("actualizado", "actualizados"))),
            (file.unchanged, words.number(file.unchanged) + words(en: " unchanged", es: " sin cambios")),
        ]
        let detail =
            file.added == file.places.count ? "" : ": " + changes.filter { $0.0 > 0 }.map(\.1).joined(separator: ", ")
        return isDryRun
            ? words(
                en: "Would import \(places) from \(name)\(detail).",
                es: "Se \(file.places.count == 1 ? "importaría" : "importarían") \(places) de \(name)\(detail).")
            : words(en: "Imported \(places) from \(name)\(detail).", es: "Has importado \(places) de \(name)\(detail).")
    }

    private func fields(of file: ImportReport.File) -> [(String, [Line])] {
        let reading = FeedCoverageView(words: words)
        func tally(_ count: Int, _ text: String) -> [Line] { count > 0 ? [Line(text)] : [] }
        func tally(_ count: Int, en: (String, String), es: (String, String)) -> [Line] {
            tally(count, words.count(count, en: en, es: es))
        }
        let newNotes = tally(file.notes, en: ("new", "new"), es: ("nueva", "nuevas"))
        let oldNotes = tally(
            file.removedNotes,
            en: ("removed, since the file no longer has it", "removed, since the file no longer has them"),
            es: ("quitada, porque ya no está en el archivo", "quitadas, porque ya no están en el archivo"))
        let inGuide = tally(
            file.inGuide, en: ("is there already, and is not doubled", "are there already, and are not doubled"),
            es: ("ya estaba, y no se duplica", "ya estaban, y no se duplican"))
        let byAddress = tally(
            file.placedByAddress, en: ("by its address", "by their addresses"),
            es: ("por su dirección", "por su dirección"))
        let nearby = tally(
            file.placedNearby, en: ("of them at a close number", "of them at a close number"),
            es: ("de ellos en un número cercano", "de ellos en un número cercano"))
        let byName = named(file.matchedByName, after: words(en: "By name alone", es: "Solo por el nombre"))
        let far = tally(
            file.coverage.farFromMadrid, en: ("is far from Madrid", "are far from Madrid"),
            es: ("está lejos de Madrid", "están lejos de Madrid"))
        let leftOut = tally(
            file.leftOut, en: ("that you had removed", "that you had removed"),
            es: ("que habías quitado", "que habías quitado"))
        return [
            (words(en: "Places", es: "Lugares"), [Line(reading.facts(file.coverage))]),
            (words(en: "Renamed", es: "Renombrados"), file.renamed.map { Line("\($0.from) → \($0.to)") }),
            (words(en: "Moved", es: "Trasladados"), file.moved.map { Line("\($0.place.name): \($0.from) → \($0.to)") }),
            (words(en: "Notes", es: "Notas"), newNotes + oldNotes),
            (words(en: "In the guide", es: "En la guía"), inGuide + byName),
            (words(en: "Placed", es: "Situados"), byAddress + nearby + far),
            (words(en: "Not placed", es: "Sin situar"), unplaced(in: file)),
            (words(en: "Hours", es: "Horarios"), hours(in: file)),
            (words(en: "Left out", es: "Excluidos"), leftOut),
            (words(en: "Kept", es: "Conservados"), absent(from: file)),
            (words(en: "Not matched", es: "No encontrados"), unmatched(in: file)),
            (words(en: "Headings", es: "Títulos"), reading.lines(naming: file.unusedLines.headings)),
        ] + reading.leftovers(file.coverage) + reading.faults(file.problems, namesFeed: false)
    }

    private func unplaced(in file: ImportReport.File) -> [Line] {
        let places = file.unplaced
        let lines = places.prefix(Self.mostNamed).map { place in
            Line(isDryRun ? "" : place.id + " ", Theme.muted) + Line(names(of: [place]), Theme.warning)
        }
        guard !lines.isEmpty else { return [] }
        let rest = words.number(places.count - lines.count)
        let more = places.count > lines.count ? [Line(words(en: "and \(rest) more", es: "y \(rest) más"))] : []
        let advice = words(
            en: "To place one: madshops place edit ID --location WHERE",
            es: "Para situar uno: madshops place edit ID --location DÓNDE")
        let cause = words(
            en: "An address is placed only if the guide knows that number, or a close one on its side.",
            es: "Una dirección solo se sitúa si la guía conoce ese número o uno cercano de la misma acera.")
        let notes = (places.contains { $0.address != nil } ? [cause] : []) + (isDryRun ? [] : [advice])
        return lines + more + notes.map { Line($0, Theme.muted) }
    }

    private func unmatched(in file: ImportReport.File) -> [Line] {
        guard !file.unusedLines.unmatched.isEmpty else { return [] }
        let advice = words(
            en: "These were not imported. Give a fuller name or a street, or use: madshops place add NAME",
            es: "No se han importado. Completa el nombre, añade la calle o usa: madshops place add NOMBRE")
        return file.unusedLines.unmatched.map { Line(text(of: $0), Theme.warning) } + [Line(advice, Theme.muted)]
    }

    private func text(of line: UnusedLines.Unmatched) -> String {
        let several = words(en: " (could be several places)", es: " (puede ser más de un lugar)")
        return words(en: "line ", es: "línea ") + "\(line.number): \(line.text)" + (line.candidates > 1 ? several : "")
    }

    private func hours(in file: ImportReport.File) -> [Line] {
        let notTaken = words(en: "Kept those it had", es: "Se conserva el anterior")
        let notUnderstood = words(en: "Not understood", es: "No se entienden")
        let lines = named(file.hoursNotTaken, after: notTaken) + named(file.hoursNotUnderstood, after: notUnderstood)
        let advice = words(
            en: "To set them: madshops place edit NAME --hours \"Mon-Sat 10-20\"",
            es: "Para indicarlos: madshops place edit NOMBRE --hours \"L-S 10-20\"")
        return lines.isEmpty || isDryRun ? lines : lines + [Line(advice, Theme.muted)]
    }

    private func named(_ places: [Place], after label: String) -> [Line] {
        places.isEmpty ? [] : [Line("\(label): \(names(of: places))")]
    }

    private func absent(from file: ImportReport.File) -> [Line] {
        guard let first = file.absent.first else { return [] }
        let command = "madshops place remove \(first.id)"
        return [
            Line(words(en: "No longer in the file: ", es: "Ya no están en el archivo: ") + names(of: file.absent)),
            Line(words(en: "To remove one: \(command)", es: "Para quitar uno: \(command)"), Theme.muted),
        ]
    }

    private func names(of places: [Place]) -> String {
        let names = places.prefix(Self.mostNamed).map {
            $0.name(in: words.language) + ($0.address.map { " (\($0))" } ?? "")
        }
        let rest = words.number(places.count - names.count)
        return names.joined(separator: "; ")
            + (places.count > names.count ? words(en: " and \(rest) more", es: " y \(rest) más") : "")
    }

    private func firstPlaces(of file: ImportReport.File, width: Int) -> [Line] {
        func title(_ english: String, _ spanish: String) -> Line { Line(words(en: english, es: spanish), Theme.muted) }
        let columns = [
            Table.Column(title("NAME", "NOMBRE"), minimumWidth: 16),
            Table.Column(title("CATEGORY", "CATEGORÍA"), .extra(rank: 0), minimumWidth: 10),
            Table.Column(title("ADDRESS", "DIRECCIÓN"), .extra(rank: 3), minimumWidth: 14),
            Table.Column(title("POSITION", "POSICIÓN"), .extra(rank: 2)),
            Table.Column(title("HOURS", "HORARIO"), .extra(rank: 1), minimumWidth: 12),
        ]
        let rows = file.places.prefix(Self.mostShown).map { place, details in
            let cells = [
                place.name(in: words.language), place.categories.first?.name(in: words.language), place.address,
                place.coordinate?.text, details.hours[words.language].map(CleanText.line),
            ]
            return cells.map { Line($0 ?? "") }
        }
        return Table(columns: columns, rows: rows).lines(width: width - 2).map { Line("  ") + $0 }
    }
}
