import ShopsCore

enum SearchCommand: Command {
    static let name = "search"
    static let group = CommandGroup.finding
    static let options = ListCommand.options
    /// This limit is more than the city's whole guide, yet small enough to answer at once in a far larger guide.
    private static let defaultLimit = 2_000

    static func help(_ words: Words, _ places: ExamplePlaces) -> CommandHelp {
        CommandHelp(
            summary: words(
                en: "Find where to get something, or a place by name or street",
                es: "Busca dónde conseguir algo, o un lugar por su nombre o su calle"),
            arguments: [words(en: "WORDS...", es: "PALABRAS...")],
            examples: [
                words(en: "search where can I buy espadrilles", es: "search dónde comprar alpargatas"),
                words(en: "search shoes near sol open now", es: "search zapatos cerca de sol abierto ahora"),
                "search museo prado", "search c/ serrano --map",
            ],
            details: words(
                en: """
                    Ask in either language, whatever the guide's texts are in. It also looks in your notes, corrects a \
                    typo when nothing matches, and says which part of the question it could not meet.
                    """,
                es: """
                    Pregunta en español o en inglés, sea cual sea el idioma de la guía. También busca \
                    en tus notas, corrige erratas si no hay resultados y te avisa de lo que no ha encontrado.
                    """))
    }

    static func completions(after arguments: [String]) -> [ArgumentKind] {
        arguments.isEmpty ? [.category] : []
    }

    static func run(_ context: Context) throws -> CommandResult {
        let words = try context.invocation.arguments(1...Int.max)
        try context.invocation.refuse(.map, with: .noMap)
        let understood = try context.filters.search(words.joined(separator: " "))
        var query = understood.query
        query.limit = query.limit ?? defaultLimit
        query.includesUsualDays = context.invocation.form == .text
        query.includesMentions = context.screen.isTerminal
        let answer = try Answer(to: query, context)
        return try ResultsPage(answer: answer, hasMap: context.invocation.has(.map), spokenFilters: understood.filters)
            .result()
    }
}
