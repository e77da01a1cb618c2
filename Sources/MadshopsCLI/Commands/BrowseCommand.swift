enum BrowseCommand: Command {
    static let name = "browse"
    static let group = CommandGroup.finding
    static let options: [Option] = [.mirror]

    static func help(_ words: Words, _ places: ExamplePlaces) -> CommandHelp {
        CommandHelp(
            summary: words(
                en: "Browse the guide full screen, with map and pictures",
                es: "Explora la guía a pantalla completa, con mapa e imágenes"),
            examples: ["browse"],
            details: words(
                en: "madshops alone does the same on a terminal. Press ? there for the keys.",
                es: "En un terminal, madshops a secas hace lo mismo. Una vez dentro, pulsa ? para ver las teclas."))
    }

    static func run(_ context: Context) throws -> CommandResult {
        try context.invocation.arguments(0...0)
        guard context.screen.isInteractive else { throw UsageError.needsTerminal }
        guard try BrowserSession(context: context).run() else { throw Interruption() }
        return .nothing
    }
}
