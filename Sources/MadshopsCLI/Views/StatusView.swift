import OpeningHours
import Platform
import Routing
import ShopsCore
import TerminalKit

/// What a data folder holds, for people and for programs.
struct StatusView {
    let words: Words
    let folder: DataFolder
    /// The guide's summary, or nil when no guide is saved.
    let summary: GuideSummary?
    /// The user's favourites and notes, or nil when they cannot be read.
    let notebook: Notebook?
    let copies: [ReplacedGuides.Copy]
    let today: Day

    var noteCount: Int? { try? notebook?.noteCount() }

    func lines(width: Int) -> [Line] {
        var lines: [Line] = []
        if summary == nil {
            let errorMessage = words.errorMessage(about: GuideError.notSaved)
            lines += [Line(errorMessage.message, Theme.title)] + errorMessage.advice + [Line()]
        }
        lines += FieldList(fields).lines(width: width)
        return lines + caveats.flatMap { [Line()] + Line($0, Theme.warning).wrapped(to: width) }
    }

    var plainRows: [[String?]] {
        fields.flatMap { label, values in values.map { [label, $0.text] } }
    }

    var json: StatusJSON { StatusJSON(self) }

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
        fields.append(("Metro", [Line(metroFacts)]))
        fields.append((words(en: "Size", es: "Tamaño"), [Line(size)]))
        return fields
    }

    private var metroFacts: String {
        let access = MetroNetwork.madrid.access
        let date = Day(iso: access.date).map(words.date) ?? access.date
        return words(
            en: "Stations and step-free access as of \(date). \(access.credit)",
            es: "Estaciones y accesibilidad a \(date). \(access.credit)")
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
        caveats += summary.map(words.caveats) ?? []
        if Files.kind(of: folder.draftPath) != nil {
            caveats.append(
                words(
                    en: "A download is unfinished. Run the same sync again to go on with it.",
                    es: "Hay una descarga sin terminar. Repite el mismo sync para continuarla."))
        }
        return caveats
    }
}

/// A status for other programs. Keys may be added, never changed.
struct StatusJSON: Encodable {
    struct OldGuide: Encodable {
        let savedAt, path: String
        let sources: [String]
        let places, sizeBytes: Int
    }

    let saved: Bool
    let sources, credits, unread: [String]
    let counts, pictures, documents, mapFiles: [String: Int]
    let picturesLeftOut: Int
    let dataDir, guidePath, userPath: String
    let oldGuides: [OldGuide]
    let version = Release.version
    let holidaysKnownUntil = Holiday.lastKnownYear
    let metroAsOf = MetroNetwork.madrid.access.date
    @Nullable var savedAt: String?
    @Nullable var mapCredit: String?
    @Nullable var favorites: Int?
    @Nullable var notes: Int?
    @Nullable var sizeBytes: Int?

    init(_ view: StatusView) {
        func tally(_ files: FileTally?) -> [String: Int] {
            ["saved": files?.saved ?? 0, "missing": files?.missing ?? 0]
        }
        let summary = view.summary
        let lists = (summary?.counts ?? [:]).filter { $0.value > 0 }.map { ($0.key.rawValue, $0.value) }
        saved = summary != nil
        sources = summary?.sources.map(\.text) ?? []
        credits = summary?.credits ?? []
        unread = summary?.unread ?? []
        // Shops and activities are counted even when there are none.
        counts = Dictionary(lists + [("shops", 0), ("activities", 0)], uniquingKeysWith: +)
        pictures = tally(summary?.pictures)
        documents = tally(summary?.documents)
        mapFiles = tally(summary?.mapParts)
        picturesLeftOut = summary?.picturesLeftOut ?? 0
        dataDir = view.folder.path
        guidePath = view.folder.guidePath
        userPath = view.folder.userPath
        oldGuides = view.copies.map {
            OldGuide(
                savedAt: $0.savedAt.iso, path: $0.path, sources: $0.sources.map(\.text), places: $0.places,
                sizeBytes: $0.size)
        }
        savedAt = summary?.savedMoment.iso
        mapCredit = summary.flatMap { view.words.credit(for: $0.mapCredit) }
        favorites = view.notebook?.favorites.count
        notes = view.noteCount
        sizeBytes = Files.size(of: view.folder.guidePath)
    }
}
