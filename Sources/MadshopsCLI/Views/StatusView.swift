import OpeningHours
import Platform
import ShopsCore
import TerminalKit

/// What a data folder holds, for people and for programs.
struct StatusView {
    /// The lists that JSON counts even when they are empty.
    private static let alwaysCounted: [PlaceList] = [.shops, .activities]

    let words: Words
    let folder: DataFolder
    /// Nil with no guide.
    let summary: GuideSummary?
    /// Nil when the user's data cannot be read.
    let notebook: Notebook?
    let copies: [ReplacedGuides.Copy]
    let today: Day

    private var noteCount: Int? { try? notebook?.noteCount() }

    func lines(width: Int) -> [Line] {
        var lines: [Line] = []
        if summary == nil {
            let complaint = words.complaint(about: GuideError.notSaved)
            lines += [Line(complaint.message, Theme.title)] + complaint.advice + [Line()]
        }
        lines += FieldList(fields).lines(width: width)
        return lines + caveats.flatMap { [Line()] + Line($0, Theme.warning).wrapped(to: width) }
    }

    var plainRows: [[String?]] {
        fields.flatMap { label, values in values.map { [label, $0.text] } }
    }

    var json: JSON {
        let counts = PlaceList.allCases.compactMap { list in
            let count = summary?.counts[list] ?? 0
            return count > 0 || Self.alwaysCounted.contains(list) ? (list.rawValue, JSON(count)) : nil
        }
        return .object([
            ("saved", JSON(summary != nil)),
            ("saved_at", JSON(summary?.savedMoment.iso)),
            ("sources", JSON(summary?.sources.map(\.text) ?? [])),
            ("counts", .object(counts)),
            ("pictures", json(of: summary?.pictures)),
            ("pictures_left_out", JSON(summary?.picturesLeftOut ?? 0)),
            ("documents", json(of: summary?.documents)),
            ("map_files", json(of: summary?.mapParts)),
            ("map_credit", JSON(summary.flatMap { words.credit(for: $0.mapCredit) })),
            ("credits", JSON(summary?.credits ?? [])),
            ("favorites", JSON(notebook?.favorites.count)),
            ("notes", JSON(noteCount)),
            ("size_bytes", JSON(Files.size(of: folder.guidePath))),
            ("data_dir", JSON(folder.path)),
            ("guide_path", JSON(folder.guidePath)),
            ("user_path", JSON(folder.userPath)),
            ("version", JSON(Release.version)),
            ("unread", JSON(summary?.unread.map(\.location) ?? [])),
            ("holidays_known_until", JSON(Holiday.lastKnownYear)),
            ("old_guides", .array(copies.map(json))),
        ])
    }

    private func json(of tally: FileTally?) -> JSON {
        .object([("saved", JSON(tally?.saved ?? 0)), ("missing", JSON(tally?.missing ?? 0))])
    }

    private func json(of copy: ReplacedGuides.Copy) -> JSON {
        .object([
            ("saved_at", JSON(copy.savedAt.iso)),
            ("sources", JSON(copy.sources.map(\.text))),
            ("places", JSON(copy.places)),
            ("size_bytes", JSON(copy.size)),
            ("path", JSON(copy.path)),
        ])
    }

    private var oldGuides: [Line] {
        guard !copies.isEmpty else { return [] }
        let hint = words(en: "To bring it back: madshops sync --undo", es: "Para recuperarla: madshops sync --undo")
        var lines = copies.map { Line(words.describe($0)) }
        lines.insert(Line(hint, Theme.muted), at: 1)
        return lines
    }

    private var fields: [(String, [Line])] {
        let own = notebook.map { words.list([words.favorites($0.favorites.count), words.notes(noteCount ?? 0)]) }
        return (summary.map(guideFields) ?? []) + [
            (words(en: "Old guide", es: "Anterior"), oldGuides),
            (words(en: "Yours", es: "Tus datos"), [Line(own ?? words(en: "cannot be read", es: "no se puede leer"))]),
            (words(en: "Files", es: "Archivos"), [Line(folder.guidePath), Line(folder.userPath)]),
        ]
    }

    private func guideFields(_ summary: GuideSummary) -> [(String, [Line])] {
        let age = words.age(since: summary.savedMoment.day, today: today)
        let size = words.bytes(Files.size(of: folder.guidePath) ?? 0)
        var fields = [
            (words(en: "Source", es: "Fuente"), summary.sources.map { Line(words.name(of: $0)) }),
            (words(en: "Saved", es: "Guardada"), [Line("\(words.date(summary.savedMoment)) (\(age))")]),
            (words(en: "Places", es: "Lugares"), [Line(words.contents(of: summary))]),
            (words(en: "Credit", es: "Créditos"), summary.credits.map { Line($0) }),
        ]
        fields += GuideView(words: words, summary: summary).files
        fields.append((words(en: "Size", es: "Tamaño"), [Line(size)]))
        return fields
    }

    private var caveats: [String] {
        var caveats = summary?.unread.map(words.sentence) ?? []
        if today.parts.year > Holiday.lastKnownYear {
            let year = Holiday.lastKnownYear
            caveats.append(
                words(
                    en: """
                        This version knows Madrid's holidays until \(year). Those that change from year to year may be \
                        missed.
                        """,
                    es: """
                        Esta versión conoce los festivos de Madrid hasta \(year). Pueden faltar los que cambian cada \
                        año.
                        """))
        }
        if summary?.isSample == true { caveats.append(words.sampleCaveat) }
        if Files.kind(of: folder.draftPath) != nil {
            caveats.append(
                words(
                    en: "A download is unfinished. Run the same sync again to go on with it.",
                    es: "Hay una descarga sin terminar. Repite el mismo sync para continuarla."))
        }
        return caveats
    }
}
