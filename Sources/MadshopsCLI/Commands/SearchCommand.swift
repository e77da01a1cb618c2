import ShopsCore

enum SearchCommand: Command {
    static let name = "search"
    static let options = ListCommand.options
    /// More than the whole of the city's guide, and few enough to answer at once in a far larger one.
    private static let defaultLimit = 2_000

    static func help(_ words: Words) -> CommandHelp {
        CommandHelp(
            summary: words(
                en: "Find places by name, kind, street or description",
                es: "Busca lugares por nombre, tipo, calle o descripción"),
            arguments: [words(en: "WORDS...", es: "PALABRAS...")],
            examples: [
                words(en: "search shoes --near sol --open", es: "search zapatos --near sol --open"),
                "search museo prado", "search c/ serrano --map",
            ],
            details: words(
                en:
                    "It looks in both languages and in your notes, whatever the case and accents, and corrects a typo when nothing matches.",
                es:
                    "Busca en los dos idiomas y en tus notas, sin distinguir mayúsculas ni tildes, y corrige una errata si no encuentra nada."
            ))
    }

    static func run(_ context: Context) throws -> CommandResult {
        let words = try context.invocation.arguments(1...Int.max)
        try context.invocation.refuse(.map, with: .noMap)
        var query = try context.filters.query(.everything)
        query.words = words.joined(separator: " ")
        query.limit = query.limit ?? defaultLimit
        return ResultsPage(answer: try Answer(to: query, context), hasMap: context.invocation.has(.map)).result
    }
}
