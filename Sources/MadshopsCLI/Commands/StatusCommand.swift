import Platform
import ShopsCore
import TerminalKit

enum StatusCommand: Command {
    static let name = "status"

    static func help(_ words: Words) -> CommandHelp {
        CommandHelp(
            summary: words(
                en: "Say what is saved, since when and where", es: "Indica qué hay guardado, desde cuándo y dónde"),
            examples: ["status", "status --json"])
    }

    static func run(_ context: Context) throws {
        try context.invocation.arguments(0...0)
        if context.wantsJSON { return try context.console.write(json(context)) }
        let (words, folder) = (context.words, try context.folder())
        let (summary, notebook) = try survey(context)
        var fields: [(String, [Line])] = []
        if let summary {
            let saved =
                "\(words.date(summary.savedMoment)) (\(words.age(since: summary.savedMoment.day, today: context.now.day)))"
            fields = [
                (words(en: "Source", es: "Fuente"), summary.sources.map { Line(words.name(of: $0)) }),
                (words(en: "Saved", es: "Guardada"), [Line(saved)]),
                (words(en: "Places", es: "Lugares"), [Line(words.contents(of: summary))]),
                (words(en: "Credit", es: "Créditos"), summary.credits.map { Line($0) }),
            ]
            fields += GuideView(words: words, summary: summary).files
            fields.append((words(en: "Size", es: "Tamaño"), [Line(words.bytes(Files.size(of: folder.guidePath) ?? 0))]))
        }
        let own = notebook.map { words.list([words.favorites($0.favorites.count), words.notes($0.pages.count)]) }
        fields += [
            (words(en: "Yours", es: "Lo tuyo"), [Line(own ?? words(en: "cannot be read", es: "no se puede leer"))]),
            (words(en: "Files", es: "Archivos"), [Line(folder.guidePath), Line(folder.userPath)]),
        ]
        if context.wantsPlain {
            return try context.console.write(rows: fields.flatMap { label, values in values.map { [label, $0.text] } })
        }

        let width = context.console.isTerminal ? context.console.size.columns : .max
        var lines = FieldList(fields).lines(width: width)
        if summary == nil {
            let complaint = context.complaint(about: GuideError.notSaved)
            lines = [Line(complaint.message, Theme.title)] + complaint.advice + [Line()] + lines
        }
        let remarks = [
            summary?.isSample == true ? words.sampleCaveat : nil,
            Files.kind(of: folder.draftPath) == nil
                ? nil
                : words(
                    en: "A download is unfinished. Run the same sync again to go on with it.",
                    es: "Hay una descarga sin terminar. Repite el mismo sync para continuarla."),
        ]
        try context.console.write(
            lines + remarks.compactMap { $0 }.flatMap { [Line()] + Line($0, Theme.warning).wrapped(to: width) })
    }

    static func json(_ context: Context) throws -> JSON {
        let folder = try context.folder()
        let (summary, notebook) = try survey(context)
        func tally(_ tally: FileTally?) -> JSON {
            .object([("saved", JSON(tally?.saved ?? 0)), ("missing", JSON(tally?.missing ?? 0))])
        }
        let counts = PlaceList.allCases.map { ($0, summary?.counts[$0] ?? 0) }.filter {
            $1 > 0 || $0 == .shops || $0 == .activities
        }
        return .object([
            ("saved", JSON(summary != nil)), ("saved_at", JSON(summary?.savedMoment.iso)),
            ("sources", JSON(summary?.sources.map(\.text) ?? [])),
            ("counts", .object(counts.map { ($0.rawValue, JSON($1)) })), ("pictures", tally(summary?.pictures)),
            ("pictures_left_out", JSON(summary?.picturesLeftOut ?? 0)), ("documents", tally(summary?.documents)),
            ("map_files", tally(summary?.mapParts)),
            ("map_credit", JSON(summary.flatMap { context.words.credit(for: $0.mapCredit) })),
            ("credits", JSON(summary?.credits ?? [])), ("favorites", JSON(notebook?.favorites.count)),
            ("notes", JSON(notebook?.pages.count)),
            ("size_bytes", JSON(Files.size(of: folder.guidePath))), ("data_dir", JSON(folder.path)),
            ("guide_path", JSON(folder.guidePath)), ("user_path", JSON(folder.userPath)),
            ("version", JSON(Release.version)),
        ])
    }

    /// The summary is nil with no guide, and the notebook when the user's data cannot be read.
    private static func survey(_ context: Context) throws -> (GuideSummary?, Notebook?) {
        let guide = try context.guideIfSaved()
        let summary = try guide?.summary()
        do {
            return (
                summary, try context.userStore().map { try Notebook(store: $0, guide: guide ?? .empty()) } ?? Notebook()
            )
        } catch {
            context.warnOfUserData(error)
            return (summary, nil)
        }
    }
}
