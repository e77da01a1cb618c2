import ShopsCore
import StreetMap
import TerminalKit

/// Prints the answer to `list` or `search`: as JSON, as plain rows, or as a map over a table.
struct ResultsPage {
    let context: Context
    let query: PlaceQuery
    let results: PlaceResults

    private var words: Words { context.words }
    private var rows: [PlaceRow] { results.all }

    func print(withMap: Bool) throws {
        let console = context.console
        let isForReading = console.isTerminal && !context.wantsJSON && !context.wantsPlain
        let remarks = try remarks()
        if results.isCorrected, let pattern = results.pattern, !isForReading { console.remark(corrected(pattern)) }
        guard try !printForPrograms() else { return remarks.forEach(console.remark) }

        var lines: [Line] = []
        let title = try query.scope.list.flatMap(context.guide().title)
        if let title { lines.append(Line(title, Theme.title)) }
        if results.isCorrected, let pattern = results.pattern, isForReading {
            lines.append(Line(corrected(pattern), Theme.warning))
        }
        var table = PlaceTable(words: words, query: query, results: results)
        if withMap { lines += try map(lettering: &table) }
        if let pattern = results.pattern {
            let view = try MatchView(
                words: words, pattern: pattern, guide: context.guide(), notebook: context.notebook())
            for row in rows { table.reasons[row.place.key] = try view.reason(for: row) }
        }
        lines += table.lines(width: console.isTerminal ? console.size.columns : nil)
        guard isForReading, !rows.isEmpty else {
            try console.write(lines)
            return remarks.forEach(console.remark)
        }
        // On standard error they would be hidden by the pager.
        let closing = console.isQuiet ? [] : [summary] + questionMarks + remarks
        try console.page(lines + [Line()] + closing.flatMap { Line($0, Theme.muted).wrapped(to: console.size.columns) })
    }

    /// Returns whether JSON or plain rows were asked for, and so printed.
    func printForPrograms() throws -> Bool {
        if context.wantsJSON {
            let guide = try context.guide()
            try context.console.write(
                .array(
                    rows.map {
                        try PlaceJSON.object($0, details: guide.details(of: $0.place), language: words.language)
                    }))
        } else if context.wantsPlain {
            try context.console.write(rows: rows.map { $0.place.plainFields(in: words.language) })
        }
        return context.wantsJSON || context.wantsPlain
    }

    /// What was left out, and why there is nothing when there is nothing.
    func remarks() throws -> [String] {
        var remarks = rows.isEmpty ? [try emptiness()] : []
        if !results.usuallyOpen.isEmpty, context.wantsJSON || context.wantsPlain {
            remarks.append(
                words(
                    en: "The last \(results.usuallyOpen.count) are only usually open",
                    es: "Los últimos \(results.usuallyOpen.count) solo suelen estar abiertos")
                    + words.holidayClause(on: query.now.day) + ".")
        }
        if results.unknownHours > 0 {
            remarks.append(
                words.count(
                    results.unknownHours, en: ("more has no known hours.", "more have no known hours."),
                    es: ("más no tiene horario conocido.", "más no tienen horario conocido.")))
        }
        if results.hasMore, !context.invocation.has(.limit) {
            remarks.append(
                words(
                    en: "There are more. Add a word, or raise --limit.",
                    es: "Hay más. Añade una palabra o sube --limit."))
        }
        return remarks
    }

    /// Explains the table's "open?" and "closed?", when it has any.
    private var questionMarks: [String] {
        guard !query.isOpenOnly, rows.contains(where: { $0.opening == .usuallyOpen || $0.opening == .usuallyClosed })
        else { return [] }
        let meaning = words(
            en: "A question mark is what would be so on an ordinary day",
            es: "Las interrogaciones indican lo habitual en un día normal")
        return [meaning + words.holidayClause(on: query.now.day) + "."]
    }

    private var summary: String {
        let total = query.scope.list.map { words.count(rows.count, of: $0) } ?? words.places(rows.count)
        return words(en: "\(total). For one in full: ", es: "\(total). Para ver la ficha: ")
            + "madshops show \(shellQuoted(rows[0].place.id))"
    }

    private func corrected(_ pattern: SearchPattern) -> String {
        let (typed, guess) = (words.quoted(query.words ?? ""), words.quoted(pattern.text))
        return words(
            en: "Nothing matches \(typed); showing \(guess) instead.",
            es: "No hay nada con \(typed); se muestra \(guess) en su lugar.")
    }

    private func emptiness() throws -> String {
        let guide = try context.guide()
        if query.scope == .favorites, try context.notebook().favorites.isEmpty {
            return words(
                en: "You have no favourites yet. To add one: madshops favorite add ID",
                es: "Todavía no tienes favoritos. Para añadir uno: madshops favorite add ID")
        }
        if let list = query.scope.list, try guide.count(of: list) == 0 {
            let (name, contents) = (words.argument(for: query.scope), words.contents(of: try guide.summary()))
            return words(
                en: "This guide has no \(name). It has \(contents).",
                es: "Esta guía no tiene \(name). Tiene \(contents).")
        }
        if query.scope == .list(.events), query.days?.upperBound ?? query.now.day >= query.now.day,
            try context.finder().find(PlaceQuery(scope: query.scope, language: words.language, now: query.now)).rows
                .isEmpty
        {
            let saved = try guide.summary().savedMoment.day
            let when = "\(words.date(saved)) (\(words.age(since: saved, today: query.now.day)))"
            return words(
                en:
                    "All the events in this guide are over. It was saved on \(when). For new ones: madshops sync --refresh",
                es:
                    "Todos los eventos de esta guía han terminado. Se guardó el \(when). Para ver los nuevos: madshops sync --refresh"
            )
        }
        if query.scope == .list(.events), let days = query.days {
            let span = [days.lowerBound, days.upperBound].uniqued().map { words.shortDate($0, today: query.now.day) }
                .joined(separator: " – ")
            return words(en: "No events found for \(span).", es: "No hay eventos para estas fechas: \(span).")
        }
        guard let text = query.words else {
            return words(en: "No place passes these filters.", es: "Ningún lugar cumple estos filtros.")
        }
        let isFiltered = Option.filters.contains { $0 != .near && $0 != .limit && context.invocation.has($0) }
        return isFiltered
            ? words(
                en: "Nothing matches \(words.quoted(text)) with these filters.",
                es: "No hay nada con \(words.quoted(text)) y estos filtros.")
            : words(en: "Nothing matches \(words.quoted(text)).", es: "No hay nada con \(words.quoted(text)).")
    }

    /// A few pins get letters, which the table then repeats.
    private func map(lettering table: inout PlaceTable) throws -> [Line] {
        let placed = rows.filter { $0.place.coordinate != nil }
        guard !placed.isEmpty else { return [] }
        var view = MapView(
            words: words, style: try context.mapStyle(), user: query.origin, isLettered: placed.count <= 40)
        view.pins = placed.compactMap { MapView.Pin($0.place, language: words.language) }
        let size = context.console.size
        let fallback = (columns: size.columns, rows: context.console.isTerminal ? size.rows / 2 : 20)
        let drawing = try view.draw(context.viewport(for: view, size: fallback), guide: context.guide())
        for (index, letter) in drawing.letters { table.letters[placed[index].place.key] = letter }
        return drawing.lines + [Line()]
    }
}
