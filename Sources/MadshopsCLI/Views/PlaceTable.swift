import Platform
import ShopsCore
import TerminalKit

/// The answer to a query as aligned rows, under headings where it is grouped.
struct PlaceTable {
    /// From this width, addresses are not shortened.
    private static let roomy = 120

    let words: Words
    let query: PlaceQuery
    let results: PlaceResults
    /// The letter of each place's pin, by key.
    var letters: [Int: String] = [:]
    /// Why each place matched a search, by key, where its row does not show that.
    var reasons: [Int: Line] = [:]

    /// Returns the table's lines. When `width` is nil, as for a pipe, nothing is cut and there are no column titles.
    func lines(width: Int?) -> [Line] {
        // The user wants to know of the nearest pharmacy, even when its hours are unknown.
        let showsMapPoints = width != nil && (results.all.isEmpty || query.order == .distance)
        let rows = showsMapPoints ? results.all + results.mapPointsWithoutHours : results.all
        guard !rows.isEmpty else { return [] }
        var hours = HoursColumn(words: words, query: query)
        let isNarrow = width.map { $0 < Self.roomy } ?? false
        let allCells = rows.map { row in
            let reason = width == nil ? reasons[row.place.key] : nil
            return cells(of: row, isNarrow: isNarrow, hours: hours.cell(for: row), reason: reason ?? Line())
        }
        let table = Table(columns: columns(hoursTitle: hours.title), rows: allCells).lines(width: width)
        let indent = (rows.map(\.place.id.cellWidth).max() ?? 0) + (letters.isEmpty ? 4 : 7)
        var lines = width == nil ? [] : [table[0]]
        var lastHeading: String?
        for (index, row) in rows.enumerated() {
            if let heading = index < results.rows.count ? heading(of: row) : doubtfulHeading(of: row),
                heading != lastHeading
            {
                lines += (index > 0 ? [Line()] : []) + [Line(heading, Theme.title)]
                lastHeading = heading
            }
            lines.append(table[index + 1])
            guard let width, let reason = reasons[row.place.key] else { continue }
            lines.append((.spaces(indent) + Line("↳ ", Theme.muted) + reason).truncated(to: width))
        }
        return lines
    }

    private func doubtfulHeading(of row: PlaceRow) -> String {
        guard row.place.schedule != nil else { return words(en: "Hours not known", es: "Sin datos de horario") }
        guard query.isOpenOnly else {
            return words(en: "Usually open, but it is a holiday", es: "Suelen abrir, pero es festivo")
        }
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
        return [
            Table.Column(Line()),
            Table.Column(title("ID", "ID"), isRightAligned: true),
            Table.Column(Line()),
            Table.Column(title("NAME", "NOMBRE"), minimumWidth: 18),
            Table.Column(title("CATEGORY", "CATEGORÍA"), .extra(rank: 1), minimumWidth: 14),
            Table.Column(title("NEXT", "PRÓXIMA")),
            Table.Column(
                isEvents ? title("VENUE", "LUGAR") : title("ADDRESS", "DIRECCIÓN"), .needed(rank: 0), minimumWidth: 18,
                cut: { $0.truncatedAddress(to: $1) }),
            Table.Column(title("DIST.", "DIST."), .needed(rank: query.asksForHours ? 1 : 3), isRightAligned: true),
            Table.Column(title("WALK", "A PIE"), .extra(rank: 0), isRightAligned: true),
            Table.Column(Line(hoursTitle, Theme.muted), .needed(rank: 2), minimumWidth: 20),
            Table.Column(Line()),
        ]
    }

    private func address(of row: PlaceRow, isNarrow: Bool) -> Line {
        let ranges = row.ranges(in: .address)
        guard isNarrow, ranges.isEmpty else { return MatchView.highlighted(row.place.address ?? "", at: ranges) }
        return Line(row.place.shortAddress ?? "")
    }

    private func cells(of row: PlaceRow, isNarrow: Bool, hours: Line, reason: Line) -> [Line] {
        let place = row.place
        let matched = row.matchedCategory
        // A table that is sorted by category has them in its headings.
        let category = query.order == .category ? nil : matched ?? place.categories.first
        let isOver = place.dates != nil && row.nextDay == nil
        let next =
            row.nextDay.map { words.shortDate($0, today: query.now.day) }
            ?? (isOver ? words(en: "over", es: "terminado") : "")
        let walk = query.origin.flatMap { origin in
            place.coordinate.map { StraightWalk(from: origin, to: $0, pace: query.pace) }
        }
        return [
            Line(letters[place.key] ?? "", Theme.title),
            Line(place.id, Theme.accent),
            row.isFavorite ? Theme.star : Line(),
            MatchView.name(of: row, in: words.language),
            Line(category?.name(in: words.language) ?? "", matched == nil ? Theme.muted : Theme.match),
            Line(next),
            place.venue.map { Line($0) } ?? address(of: row, isNarrow: isNarrow),
            Line(row.metres.map(words.distance) ?? ""),
            Line(walk?.minutes.map(words.duration) ?? "", Theme.muted),
            place.isGone ? Line(words(en: "(gone)", es: "(ya no está)"), Theme.warning) : hours,
            reason,
        ]
    }
}
