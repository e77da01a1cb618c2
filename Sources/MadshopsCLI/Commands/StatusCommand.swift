import ShopsCore

enum StatusCommand: Command {
    static let name = "status"

    static func help(_ words: Words) -> CommandHelp {
        CommandHelp(
            summary: words(
                en: "Say what is saved, since when and where", es: "Indica qué hay guardado, desde cuándo y dónde"),
            examples: ["status", "status --json"])
    }

    static func run(_ context: Context) throws -> CommandResult {
        try context.invocation.arguments(0...0)
        let view = try view(context)
        return CommandResult(
            text: { Printout(.lines(view.lines(width: context.screen.textWidth))) },
            json: { view.json },
            rows: { view.plainRows })
    }

    static func view(_ context: Context) throws -> StatusView {
        let library = context.library
        let guide = try library.guideIfSaved()
        return try StatusView(
            words: context.words, folder: library.folder(), summary: guide?.summary(),
            notebook: library.notebookOrWarning(on: guide ?? .empty()), today: context.now.day)
    }
}
