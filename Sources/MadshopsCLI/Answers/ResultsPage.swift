import OpeningHours
import ShopsCore
import StreetMap
import TerminalKit

/// The result of `list` or `search`: JSON, plain rows, or a map over a table.
struct ResultsPage {
    let answer: Answer
    let hasMap: Bool
    var spokenFilters: [SpokenFilter] = []

    private var context: Context { answer.context }
    private var words: Words { context.words }
    private var query: PlaceQuery { answer.query }
    private var rows: [PlaceRow] { answer.results.all }

    func result() throws -> CommandResult {
        let result = CommandResult(
            text: printout, json: answer.json, rows: answer.plainRows,
            dataAsides: { Asides(preface: preface, remarks: try answer.remarks(areForData: true)) })
        return try context.phone.adding(places: rows.map(\.place), to: result)
    }

    /// On a terminal everything is part of the page, since the pager would hide standard error.
    private func printout() throws -> Printout {
        let screen = context.screen
        let remarks = try answer.remarks()
        let title = try query.scope.list.flatMap(context.savedData.guide().title)
        var lines = title.map { [Line($0, Theme.title)] } ?? []
        guard screen.isTerminal else {
            return Printout(.lines(lines + (try mapAndTable())), asides: Asides(preface: preface, remarks: remarks))
        }
        lines += preface.flatMap { Line($0, Theme.warning).wrapped(to: screen.size.columns) }
        guard !rows.isEmpty else {
            // With no results, the table can still list the map points that may be open, since their hours are unknown.
            let table = PlaceTable(words: words, query: query, results: answer.results)
            return Printout(.lines(lines + table.lines(width: screen.size.columns)), asides: Asides(remarks: remarks))
        }

        lines += try mapAndTable() + [Line()]
        let closing = context.messages.isQuiet ? [] : [summary] + straightLines + questionMarks + nearHint + remarks
        lines += closing.flatMap { Line($0, Theme.muted).wrapped(to: screen.size.columns) }
        return Printout(.page(lines))
    }

    private func mapAndTable() throws -> [Line] {
        guard !rows.isEmpty else { return [] }
        var table = PlaceTable(words: words, query: query, results: answer.results)
        let map = hasMap ? try map(lettering: &table) : []
        if answer.results.search != nil {
            let view = try MatchView(
                words: words, guide: context.savedData.guide(), notebook: context.savedData.notebook())
            for row in rows {
                table.reasons[row.place.key] = try view.reason(for: row)
            }
        }
        return map + table.lines(width: context.screen.isTerminal ? context.screen.size.columns : nil)
    }

    /// Sentences on how the search's words were understood, and on which of them the results do not meet.
    private var preface: [String] {
        words.notices(for: answer.results, filters: spokenFilters, in: query) + feastWarning
    }

    /// The warning about Christmas hours. It is always given on a terminal, or with `--open` or `--on`. Piped text gets
    /// it too on a full holiday, but not on 24 or 31 December, when the usual hours hold for most of the day.
    private var feastWarning: [String] {
        let isHoliday = Feast(query.now.day)?.isEve == false
        let isNeeded =
            query.asksForHours || context.screen.isTerminal || (isHoliday && context.invocation.form == .text)
        return isNeeded ? words.feastWarnings(for: query) : []
    }

    /// Explains the table's "open?" and "closed?", when it has any.
    private var questionMarks: [String] {
        let hasAny = rows.contains { $0.opening == .usuallyOpen || $0.opening == .usuallyClosed }
        guard hasAny, !query.asksForHours else { return [] }
        let meaning = words(
            en: "A question mark is what would be so on an ordinary day",
            es: "(?) indica el horario de un día normal")
        return [meaning + words.holidayClause(on: query.now.day) + "."]
    }

    private var straightLines: [String] {
        guard let nearest = rows.first(where: { $0.metres != nil }) else { return [] }
        let command = "madshops route \(start)\(shellQuoted(nearest.place.id))"
        return [
            words(
                en: "Distances are in a straight line. For the way: \(command)",
                es: "Las distancias son en línea recta. Para saber cómo llegar: \(command)")
        ]
    }

    /// The FROM argument of the suggested `route` command, and a space. It is empty when the saved location will do.
    private var start: String {
        guard let origin = query.origin, origin != context.settings.location else { return "" }
        return shellQuoted(context.invocation[.near] ?? origin.text) + " "
    }

    private var nearHint: [String] {
        guard query.order != .distance, rows.lazy.filter(\.place.isMapPoint).count > MapView.fewPins else { return [] }
        return [
            words(
                en: "For the nearest first, add --near WHERE.",
                es: "Para ordenar por cercanía, añade --near DÓNDE.")
        ]
    }

    private var summary: String {
        let total = query.scope.list.map { words.count(rows.count, of: $0) } ?? words.places(rows.count)
        return words(en: "\(total). For one in full: ", es: "\(total). Para ver la ficha: ")
            + "madshops show \(shellQuoted(rows[0].place.id))"
    }

    /// Draws the map. When the pins are few, each gets a letter, which is also put in `table`.
    private func map(lettering table: inout PlaceTable) throws -> [Line] {
        let placed = rows.filter { $0.place.coordinate != nil }
        guard !placed.isEmpty else { return [] }
        var view = MapView(words: words, style: try context.maps.style(), user: query.origin)
        view.isLettered = placed.count <= MapView.fewPins
        view.pins = placed.compactMap { MapView.Pin($0, for: query) }

        let screen = context.screen
        let room = (columns: screen.size.columns, rows: screen.isTerminal ? screen.size.rows / 2 + 1 : 20)
        let drawing = try view.draw(context.maps.viewport(for: view, size: room), guide: context.savedData.guide())
        for (index, letter) in drawing.letters {
            table.letters[placed[index].place.key] = letter
        }
        return drawing.lines + [Line()]
    }
}
