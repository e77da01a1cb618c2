import ShopsCore
import TerminalKit

/// The categories of the places that pass the filters, each with its count. Favourites come first, as if a category.
struct CategoryList {
    private struct Item {
        let key: String
        let name: String
        let count: Int
    }

    private let words: Words
    private let screen: Screen
    private let items: [Item]

    init(_ context: Context) throws {
        words = context.words
        screen = context.screen
        var query = try context.filters.query(.everything)
        let limit = query.limit ?? .max
        query.limit = nil

        var counts = try context.savedData.guide().categoryCounts()
        var favorites = try context.savedData.notebook().favorites.count
        var highlights = try context.savedData.guide().highlightCount()
        if Option.filters.contains(where: { $0 != .limit && context.invocation.has($0) }) {
            let rows = try context.savedData.finder().find(query).rows
            let groups = Dictionary(grouping: rows.flatMap(\.place.categories)) { $0 }
            counts = groups.map { category, members in (category, members.count) }
            favorites = rows.count(where: \.isFavorite)
            highlights = rows.count(where: \.place.isHighlight)
        }
        if highlights > 0 { counts.append((.highlights, highlights)) }
        let named = counts.map {
            Item(key: $0.category.key, name: $0.category.name(in: context.language), count: $0.count)
        }
        let leading = Item(key: "favorites", name: words.title(of: .favorites), count: favorites)
        let all = (favorites > 0 ? [leading] : []) + named.alphabetical(by: \.name)
        items = Array(all.prefix(limit))
    }

    var result: CommandResult {
        CommandResult(
            text: { printout },
            json: { items.map { MergedObject(["key": $0.key, "name": $0.name], ["count": $0.count]) } },
            rows: { items.map { [$0.key, $0.name, String($0.count)] } })
    }

    private var printout: Printout {
        guard !items.isEmpty else {
            return Printout(remarks: [
                words(en: "There are no categories to show.", es: "No hay categorías que mostrar.")
            ])
        }
        let columns = [
            Table.Column(Line(words(en: "CATEGORY", es: "CATEGORÍA"), Theme.muted), minimumWidth: 12),
            Table.Column(Line(words(en: "PLACES", es: "LUGARES"), Theme.muted), isRightAligned: true),
            Table.Column(Line(words(en: "KEY", es: "CLAVE"), Theme.muted), .extra(rank: 0)),
        ]
        let rows = items.map { [Line($0.name), Line(String($0.count)), Line($0.key, Theme.accent)] }
        let table = Table(columns: columns, rows: rows)
        guard screen.isTerminal else { return Printout(.lines(Array(table.lines(width: nil).dropFirst()))) }
        return Printout(.page(table.lines(width: screen.size.columns)))
    }
}
