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
        let rows = results.all.isEmpty ? results.bare : results.all
        guard !rows.isEmpty else { return [] }
        var hours = HoursColumn(words: words, query: query)
        let table = Table(
            columns: columns(hoursTitle: hours.title),
            rows: rows.map {
                cells(of: $0) + [hours.cell(for: $0), width == nil ? reasons[$0.place.key] ?? Line() : Line()]
            }
        ).lines(width: width)
        let indent = (rows.map(\.place.id.cellWidth).max() ?? 0) + (letters.isEmpty ? 4 : 7)
        var lines = width == nil ? [] : [table[0]]
        var lastHeading: String?
        for (index, row) in rows.enumerated() {
            if let heading = index < results.rows.count ? heading(of: row) : doubtfulHeading, heading != lastHeading {
                lines += (index > 0 ? [Line()] : []) + [Line(heading, Theme.title)]
                lastHeading = heading
            }
            lines.append(table[index + 1])
            // A match in the name, category or address is in view already, though not that it is a guess.
            let needsReason = row.isGuess || [.keywords, .note, .description].contains(row.match)
            if let width, needsReason, let reason = reasons[row.place.key] {
                lines.append((.spaces(indent) + Line("↳ ", Theme.muted) + reason).truncated(to: width))
            }
        }
        return lines
    }

    private var doubtfulHeading: String {
        guard !results.all.isEmpty else { return words(en: "Hours not known", es: "Sin horario conocido") }
        return words(en: "Usually open now", es: "Suelen estar abiertos ahora") + words.holidayClause(on: query.now.day)
    }

    private func heading(of row: PlaceRow) -> String? {
        guard query.order == .category else { return nil }
        if row.isFavorite, query.scope != .favorites { return words.title(of: .favorites) }
        return row.place.categories.first?.name(in: words.language) ?? words(en: "No category", es: "Sin categoría")
    }

    private func columns(hoursTitle: String) -> [Table.Column] {
        func title(_ english: String, _ spanish: String) -> Line { Line(words(en: english, es: spanish), Theme.muted) }
        let isEvents = query.scope.isDated
        let isByDistance = query.order == .distance
        return [
            Table.Column(Line()),
            Table.Column(title("ID", "ID"), isRightAligned: true),
            Table.Column(Line()),
            Table.Column(title("NAME", "NOMBRE"), minimumWidth: 18, isCutLast: true),
            Table.Column(
                title("CATEGORY", "CATEGORÍA"), minimumWidth: 10,
                dropOrder: isEvents || query.order == .category ? 0 : reasons.isEmpty ? 3 : 5),
            Table.Column(title("NEXT", "PRÓXIMA")),
            Table.Column(
                isEvents ? title("VENUE", "LUGAR") : title("ADDRESS", "DIRECCIÓN"), minimumWidth: 14,
                dropOrder: 6),
            Table.Column(title("DISTANCE", "DISTANCIA"), isRightAligned: true, dropOrder: isByDistance ? 7 : 2),
            Table.Column(Line(hoursTitle, Theme.muted), minimumWidth: 24, dropOrder: query.asksForHours ? 7 : 4),
            Table.Column(Line()),
        ]
    }

    private func cells(of row: PlaceRow) -> [Line] {
        let place = row.place
        let name = place.name(in: words.language)
        let isEnglishName = words.language == .english && place.englishName != nil
        let address = MatchView.highlighted(place.address ?? "", at: row.ranges(in: .address))
        let matched = row.matchedCategory
        let isOver = place.dates != nil && row.nextDay == nil
        let next =
            row.nextDay.map { words.shortDate($0, today: query.now.day) }
            ?? (isOver ? words(en: "over", es: "terminado") : "")
        let way = query.origin.flatMap { origin in
            place.coordinate.map { words.way(StraightWalk(from: origin, to: $0)) }
        }
        return [
            Line(letters[place.key] ?? "", Style(Theme.red, isBold: true)),
            Line(place.id, Theme.accent),
            row.isFavorite ? Theme.star : Line(),
            MatchView.highlighted(name, at: row.ranges(in: isEnglishName ? .englishName : .name)),
            place.isGone
                ? Line(words(en: "(gone)", es: "(ya no está)"), Theme.warning)
                : Line(
                    (matched ?? place.categories.first)?.name(in: words.language) ?? "",
                    matched == nil ? Theme.muted : Theme.highlight),
            Line(next),
            place.venue.map { Line($0) } ?? address,
            Line(way ?? ""),
        ]
    }
}
