import Platform
import ShopsCore

enum ListCommand: Command {
    static let name = "list"
    static let group = CommandGroup.finding
    static let options = Option.filters + [.sort, .map, .noMap, .style, .center, .zoom, .size] + Option.phone
    private static let categoriesWord = "categories"

    static func help(_ words: Words, _ places: ExamplePlaces) -> CommandHelp {
        let categories = words.keyword(categoriesWord)
        let titles = PlaceQuery.Scope.named.map { words.title(of: $0).lowercased() } + [categories]
        let arguments = PlaceQuery.Scope.named.map(words.argument) + [categories]
        return CommandHelp(
            summary: words(en: "List ", es: "Lista ") + words.list(titles, or: true),
            arguments: ["[\(arguments.joined(separator: "|"))]"],
            examples: [
                words(en: "list shops", es: "list tiendas"), "list --near sol --open --limit 10",
                words(
                    en: "list --category books --within 1km --near chueca",
                    es: "list --category librerías --within 1km --near chueca"),
                words(en: "list events --on fri..sun", es: "list eventos --on vie..dom"),
            ])
    }

    static func completions(after arguments: [String]) -> [ArgumentKind] {
        arguments.isEmpty ? [.list, .keywords([categoriesWord])] : []
    }

    static func run(_ context: Context) throws -> CommandResult {
        let invocation = context.invocation
        let name = try listName(invocation)
        try invocation.refuse(.map, with: .noMap)
        if name.flatMap({ Keyword.meant(by: $0, among: [categoriesWord]) }) != nil {
            try invocation.allow(only: Option.filters + [.noMap], with: context.words.keyword(categoriesWord))
            return try CategoryList(context).result
        }

        return try list(
            context.filters.scope(named: name, alsoAllowing: [context.words.keyword(categoriesWord)]), context)
    }

    /// The menu writes `ocio nocturno` with a space, so that names the list too.
    private static func listName(_ invocation: Invocation) throws -> String? {
        let whole = invocation.arguments.joined(separator: "-")
        return try PlaceList(named: whole) == nil ? invocation.arguments(0...1).first : whole
    }

    static func list(_ scope: PlaceQuery.Scope?, _ context: Context) throws -> CommandResult {
        let invocation = context.invocation
        var query = try context.filters.query(in: scope)
        query.includesUsualDays = invocation.form == .text
        let answer = try Answer(to: query, context)
        let hasMap = invocation.has(.map) || (context.screen.isTerminal && !invocation.has(.noMap))
        return try ResultsPage(answer: answer, hasMap: hasMap).result()
    }
}
