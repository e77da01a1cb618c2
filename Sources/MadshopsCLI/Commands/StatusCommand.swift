import ShopsCore
import TerminalKit

enum StatusCommand: Command {
    static let name = "status"
    static let group = CommandGroup.guide
    static let options: [Option] = [.missing]

    static func help(_ words: Words, _ places: ExamplePlaces) -> CommandHelp {
        CommandHelp(
            summary: words(
                en: "Say what is saved, since when and where", es: "Indica qué hay guardado, desde cuándo y dónde"),
            examples: ["status", "status --json", "status --missing"])
    }

    static func run(_ context: Context) throws -> CommandResult {
        try context.invocation.arguments(0...0)
        if context.invocation.has(.missing) { return try missingFiles(context) }
        let view = try view(context)
        return CommandResult(
            text: { Printout(.lines(view.lines(width: context.screen.textWidth))) },
            json: { view.json },
            rows: { view.plainRows })
    }

    static func view(_ context: Context) throws -> StatusView {
        let savedData = context.savedData
        let guide = try savedData.guide(orEmpty: .ifNoneIsSaved)
        return try StatusView(
            words: context.words, folder: savedData.folder(), summary: guide.isSaved ? guide.summary() : nil,
            notebook: savedData.notebookOrWarning(on: guide),
            copies: ReplacedGuides(folder: savedData.folder()).copies, today: context.now.day)
    }

    private static func missingFiles(_ context: Context) throws -> CommandResult {
        let files = try context.savedData.guide().missingFiles()
        let rows = files.map { [$0.place.id, $0.place.name(in: context.language), $0.location] }
        let nothing = context.words(
            en: "No picture or document is missing.", es: "No falta ninguna imagen ni documento.")
        func printout() -> Printout {
            guard !files.isEmpty else { return Printout(remarks: [nothing]) }
            let cells = rows.map { [Line($0[0], Theme.accent), Line($0[1]), Line($0[2], Theme.muted)] }
            return Printout(.page(Table.untitledLines(cells)))
        }
        let keys = ["place", "place_name", "location"]
        return CommandResult(
            text: printout,
            json: { rows.map { Dictionary(uniqueKeysWithValues: zip(keys, $0)) } },
            rows: { rows })
    }
}
