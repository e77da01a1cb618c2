import Platform
import ShopsCore
import TerminalKit

enum ListCommand: Command {
    static let name = "list"
    static let options = Option.filters + [.sort, .map, .noMap, .style, .center, .zoom, .size]
    static let keywords = PlaceQuery.Scope.names + ["categories"]

    static func help(_ words: Words) -> CommandHelp {
        CommandHelp(
            summary: words(
                en: "List shops, activities, events, services, favourites or categories",
                es: "Lista tiendas, actividades, eventos, servicios, favoritos o categorías"),
            arguments: [
                words(
                    en: "[shops|activities|events|services|favorites|categories]",
                    es: "[tiendas|actividades|eventos|servicios|favoritos|categorías]")
            ],
            examples: [
                words(en: "list shops", es: "list tiendas"), "list --near sol --open --limit 10",
                words(
                    en: "list --category books --within 1km --near chueca",
                    es: "list --category librerías --within 1km --near chueca"),
                words(en: "list events --on fri..sun", es: "list eventos --on vie..dom"),
            ])
    }

    static func run(_ context: Context) throws {
        let name = try context.invocation.arguments(0...1).first
        try context.invocation.refuse(.map, with: .noMap)
        if ["categories", "categorias"].contains(name?.folded) { return try listCategories(context) }
        let (query, results) = try context.find(in: context.scope(named: name, alsoAllowing: ["categories"]))
        let hasMap = context.invocation.has(.map) || (context.console.isTerminal && !context.invocation.has(.noMap))
        try ResultsPage(context: context, query: query, results: results).print(withMap: hasMap)
    }

    private static func listCategories(_ context: Context) throws {
        let (words, language) = (context.words, context.language)
        var query = try context.query(.everything)
        let limit = query.limit ?? .max
        query.limit = nil
        var counts = try context.guide().categoryCounts()
        var favorites = try context.notebook().favorites.count
        if Option.filters.contains(where: { $0 != .limit && context.invocation.has($0) }) {
            let rows = try context.finder().find(query).rows
            counts = Dictionary(rows.flatMap(\.place.categories).map { ($0, 1) }, uniquingKeysWith: +).map { ($0, $1) }
            favorites = rows.count(where: \.isFavorite)
        }
        let named = counts.alphabetical { $0.category.name(in: language) }
            .map { (key: $0.category.key, name: $0.category.name(in: language), count: $0.count) }
        let all =
            ((favorites > 0 ? [(key: "favorites", name: words.title(of: .favorites), count: favorites)] : []) + named)
            .prefix(limit)

        if context.wantsJSON {
            return try context.console.write(
                .array(
                    all.map { .object([("key", JSON($0.key)), ("name", JSON($0.name)), ("count", JSON($0.count))]) }))
        }
        if context.wantsPlain {
            return try context.console.write(rows: all.map { [$0.key, $0.name, String($0.count)] })
        }
        guard !all.isEmpty else {
            return context.console.remark(
                words(en: "There are no categories to show.", es: "No hay categorías que mostrar."))
        }
        let columns = [
            Table.Column(Line(words(en: "CATEGORY", es: "CATEGORÍA"), Theme.muted), minimumWidth: 12),
            Table.Column(Line(words(en: "PLACES", es: "LUGARES"), Theme.muted), isRightAligned: true),
            Table.Column(Line(words(en: "KEY", es: "CLAVE"), Theme.muted), dropOrder: 0),
        ]
        let table = Table(
            columns: columns, rows: all.map { [Line($0.name), Line(String($0.count)), Line($0.key, Theme.accent)] })
        let console = context.console
        try console.page(
            console.isTerminal ? table.lines(width: console.size.columns) : Array(table.lines(width: nil).dropFirst()))
    }
}
