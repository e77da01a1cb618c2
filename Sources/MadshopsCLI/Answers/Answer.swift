import OpeningHours
import ShopsCore

/// A query's results, with the remarks that `list`, `search`, `map` and `export` all make about them.
struct Answer {
    let query: PlaceQuery
    let results: PlaceResults
    let context: Context

    private var words: Words { context.words }

    init(to query: PlaceQuery, _ context: Context) throws {
        self.query = query
        self.context = context
        results = try context.savedData.finder().find(query)
    }

    func json() throws -> [MergedObject] {
        let guide = try context.savedData.guide()
        return try results.all.map { row in
            let place = try PlaceJSON(row, details: guide.details(of: row.place), language: words.language)
            guard let search = results.search else { return MergedObject(place) }
            return MergedObject(place, ["stock": StockVerdict(of: row, isForGoods: search.goods != nil)?.rawValue])
        }
    }

    func plainRows() -> [[String?]] {
        results.all.map { $0.plainFields(words, during: query.days) }
    }

    /// Returns sentences on what was left out, or on why nothing was found. With `areForData`, a sentence also says
    /// which places are only usually open, since JSON, plain rows and exports have no heading to say so.
    func remarks(areForData: Bool = false) throws -> [String] {
        let isOnlyUnknown = results.all.isEmpty && results.unknownHours > 0
        var remarks =
            results.all.isEmpty && results.mapPointsWithoutHoursCount == 0 && !isOnlyUnknown ? [try emptiness()] : []
        if isOnlyUnknown { remarks.append(words.noneKnownToBeOpen(results.unknownHours)) }
        if results.mapPointsWithoutHoursCount > 0 {
            remarks.append(words.mapPointsLeftOut(results.mapPointsWithoutHoursCount))
        }
        if let name = results.search?.closedDown {
            remarks.append(
                words(
                    en: "\(name) is left out, since you marked it as closed down.",
                    es: "\(name) no sale, porque lo has marcado como cerrado definitivamente."))
        }
        if let kind = results.search?.suggestion { remarks.append(words.suggesting(kind)) }
        if !results.usuallyOpen.isEmpty, areForData {
            remarks.append(
                words(
                    en: results.usuallyOpen.count == 1
                        ? "The last one is only usually open"
                        : "The last \(results.usuallyOpen.count) are only usually open",
                    es: results.usuallyOpen.count == 1
                        ? "El último suele abrir, pero no es seguro"
                        : "Los \(results.usuallyOpen.count) últimos suelen abrir, pero no es seguro")
                    + words.holidayClause(on: query.now.day) + ".")
        }
        if results.unknownHours > 0, !isOnlyUnknown {
            remarks.append(
                words.count(
                    results.unknownHours, en: ("more has no known hours.", "more have no known hours."),
                    es: ("lugar no sale porque falta su horario.", "lugares no salen porque falta su horario.")))
        }
        if results.hasMore, !context.invocation.has(.limit) {
            remarks.append(
                words(
                    en: "There are more. Add a word, or raise --limit.",
                    es: "Hay más. Añade una palabra o sube --limit."))
        }
        return remarks
    }

    private func emptiness() throws -> String {
        let guide = try context.savedData.guide()
        if query.scope == .favorites, try context.savedData.notebook().favorites.isEmpty {
            return words(
                en: "You have no favourites yet. To add one: madshops favorite add ID",
                es: "Todavía no tienes favoritos. Para añadir uno: madshops favorite add ID")
        }
        if query.scope == .list(.mine), try guide.count(of: .mine) == 0 { return words.noOwnPlaces }
        if let list = query.scope.list, try guide.count(of: list) == 0 {
            let summary = try guide.summary()
            let name = words(en: list.traits.english.plural, es: list.traits.spanish.plural)
            let contents = words.contents(of: summary)
            let absence = words(
                en: "This guide has no \(name). It has \(contents).",
                es: "Esta guía no tiene \(name). Tiene \(contents).")
            return ([absence] + words.whereToGet(list, summary: summary) + summary.unread.map(words.sentence)).joined(
                separator: "\n")
        }
        if query.scope.isDated, let reason = try absenceOfEvents(in: guide) { return reason }
        guard let text = query.words.map(words.quoted) else {
            return words(en: "No place passes these filters.", es: "Ningún lugar cumple estos filtros.")
        }
        let hasFilterFlag = Option.filters.contains { $0 != .near && $0 != .limit && context.invocation.has($0) }
        // The search's words can ask for hours too, as in "open now", with no `--open` or `--on`.
        let isFiltered = hasFilterFlag || query.asksForHours
        if !isFiltered, results.search?.goods != nil {
            return words(
                en: "Nothing in this guide is known to have \(text).",
                es: "No consta que ningún sitio de esta guía tenga \(text).")
        }
        return isFiltered
            ? words(
                en: "Nothing matches \(text) with these filters.", es: "Con estos filtros no sale nada para \(text).")
            : words(en: "Nothing matches \(text).", es: "No hay resultados para \(text).")
    }

    /// Explains an empty list of events by its dates. Returns nil when the dates are not the cause.
    private func absenceOfEvents(in guide: Guide) throws -> String? {
        let today = query.now.day
        let asksOfThePast = query.days.map { $0.upperBound < today } ?? false
        let upcoming = PlaceQuery(scope: query.scope, language: words.language, now: query.now)
        if !asksOfThePast, try context.savedData.finder().find(upcoming).rows.isEmpty {
            let saved = try guide.summary().savedMoment.day
            let when = "\(words.date(saved)) (\(words.age(since: saved, today: today)))"
            return words(
                en:
                    "All the events in this guide are over. It was saved on \(when). For new ones: madshops sync --refresh",
                es:
                    "Todos los eventos de esta guía han terminado. Se guardó el \(when). Para ver los nuevos: madshops sync --refresh"
            )
        }
        guard let days = query.days else { return nil }
        let ends = [days.lowerBound, days.upperBound].uniqued()
        let span = ends.map { words.shortDate($0, today: today) }.joined(separator: " – ")
        return words(en: "No events found for \(span).", es: "No hay eventos en esas fechas: \(span).")
    }
}
