import Platform
import ShopsCore
import TerminalKit

/// The answer to a query as aligned rows, under headings where it is grouped.
struct PlaceTable {
    let words: Words
    let query: PlaceQuery
    let results: PlaceResults
    /// The letter of each place's pin, by key.
    var letters: [Int: String] = [:]
    /// Why each place matched a search, by key.
    var reasons: [Int: Line] = [:]

    /// With no `width`, rows are whole and there are no column titles.
    func lines(width: Int?) -> [Line] {
        let rows = results.rows + results.usuallyOpen
        guard !rows.isEmpty else { return [] }
        let table = Table(columns: columns, rows: rows.map(cells)).lines(width: width)
        var lines = width == nil ? [] : [table[0]]
        var lastHeading: String?
        for (index, row) in rows.enumerated() {
            if let heading = index < results.rows.count ? heading(of: row) : usuallyOpenHeading, heading != lastHeading
            {
                lines += (index > 0 ? [Line()] : []) + [Line(heading, Theme.title)]
                lastHeading = heading
            }
            lines.append(table[index + 1])
        }
        return lines
    }

    private var usuallyOpenHeading: String {
        words(en: "Usually open now", es: "Suelen estar abiertos ahora") + words.holidayClause(on: query.now.day)
    }

    private func heading(of row: PlaceRow) -> String? {
        guard query.order == .category else { return nil }
        if row.isFavorite, query.scope != .favorites { return words.title(of: .favorites) }
        return row.place.categories.first?.name(in: words.language) ?? words(en: "No category", es: "Sin categoría")
    }

    private var columns: [Table.Column] {
        func title(_ english: String, _ spanish: String) -> Line { Line(words(en: english, es: spanish), Theme.muted) }
        let isEvents = query.scope == .list(.events)
        let isByDistance = query.order == .distance
        return [
            Table.Column(Line()),
            Table.Column(title("ID", "ID"), isRightAligned: true),
            Table.Column(Line()),
            Table.Column(title("NAME", "NOMBRE"), minimumWidth: 18),
            Table.Column(
                title("CATEGORY", "CATEGORÍA"), minimumWidth: 10,
                dropOrder: isEvents || query.order == .category ? 0 : 3),
            Table.Column(title("NEXT", "PRÓXIMA")),
            Table.Column(
                isEvents ? title("VENUE", "LUGAR") : title("ADDRESS", "DIRECCIÓN"), minimumWidth: 14,
                dropOrder: reasons.isEmpty ? 5 : 1),
            Table.Column(title("DISTANCE", "DISTANCIA"), isRightAligned: true, dropOrder: isByDistance ? 7 : 2),
            Table.Column(title("NOW", "AHORA"), dropOrder: 4),
            Table.Column(title("MATCH", "COINCIDE"), minimumWidth: 20, dropOrder: 6),
        ]
    }

    private func cells(of row: PlaceRow) -> [Line] {
        let place = row.place
        let name = place.name(in: words.language)
        let isOver = place.dates != nil && row.nextDay == nil
        let next =
            row.nextDay.map { words.shortDate($0, today: query.now.day) }
            ?? (isOver ? words(en: "over", es: "terminado") : "")
        let way = query.origin.flatMap { origin in place.coordinate.map { words.way(from: origin, to: $0) } }
        return [
            Line(letters[place.key] ?? "", Style(Theme.red, isBold: true)),
            Line(place.id, Theme.accent),
            row.isFavorite ? Theme.star : Line(),
            row.match == .name ? results.pattern.map { MatchView.highlighted(name, $0) } ?? Line(name) : Line(name),
            place.isGone
                ? Line(words(en: "(gone)", es: "(ya no está)"), Theme.warning)
                : Line(place.categories.first?.name(in: words.language) ?? "", Theme.muted),
            Line(next),
            Line(place.venue ?? place.address ?? ""),
            Line(way ?? ""),
            Line(words.state(row.opening), Theme.style(of: row.opening)),
            reasons[place.key] ?? Line(),
        ]
    }
}
