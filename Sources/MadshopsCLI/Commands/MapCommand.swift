import ShopsCore
import StreetMap
import TerminalKit

enum MapCommand: Command {
    static let name = "map"
    static let options = Option.filters + [.center, .zoom, .size, .style, .notes]
    static let keywords = PlaceQuery.Scope.names

    static func help(_ words: Words) -> CommandHelp {
        CommandHelp(
            summary: words(
                en: "Draw a street map with pins and a legend", es: "Dibuja un callejero con marcas y su leyenda"),
            arguments: [words(en: "[LIST | PLACE...]", es: "[LISTA | LUGAR...]")],
            examples: [
                "map", "map 1 2 3",
                words(
                    en: "map activities --center \"gran via\" --zoom 16",
                    es: "map actividades --center \"gran vía\" --zoom 16"),
                words(en: "map favorites --style braille", es: "map favoritos --style braille"),
            ],
            details: words(
                en: "(A) is one place and (B:12) is twelve. <M> is a metro station, and @ is you.",
                es: "(A) es un lugar y (B:12) son doce. <M> es una estación de metro y @ eres tú."))
    }

    static func run(_ context: Context) throws {
        let (invocation, words, console) = (context.invocation, context.words, context.console)
        let (query, results) = try find(context)
        let page = ResultsPage(context: context, query: query, results: results)
        guard try !page.printForPrograms() else { return }

        let showsOnlyNotes = query.scope == .annotated
        let rows = results.all
        var view = MapView(words: words, style: try context.mapStyle(), user: query.origin)
        view.pins =
            showsOnlyNotes
            ? [] : rows.compactMap { MapView.Pin($0.place, language: context.language, isFavorite: $0.isFavorite) }
        var unplaced = showsOnlyNotes ? 0 : rows.count - view.pins.count
        if invocation.has(.notes) {
            let keys = Set(rows.map(\.place.key))
            let pages = try context.notebook(required: true).pages.filter {
                !showsOnlyNotes || keys.contains($0.place.key)
            }
            let pins = pages.compactMap { pin(for: $0, words: words) }
            view.pins += pins
            unplaced += pages.count - pins.count
        }
        var remarks = showsOnlyNotes && rows.isEmpty ? [NoteCommand.noNotes(words)] : try page.remarks()
        if unplaced > 0 {
            remarks.append(
                words.count(
                    unplaced,
                    en: ("has no position and is not on the map.", "have no position and are not on the map."),
                    es: ("no tiene posición y no sale en el mapa.", "no tienen posición y no salen en el mapa.")))
        }
        guard !view.pins.isEmpty || unplaced == 0 || invocation.has(.center) else {
            return remarks.forEach(console.remark)
        }

        let size =
            console.isTerminal ? (console.size.columns, max(12, console.size.rows - 5)) : (console.size.columns, 24)
        let viewport = try context.viewport(for: view, size: size)
        let drawing = try view.draw(viewport, guide: context.guide())
        let closing = remarks.flatMap { Line($0, Theme.muted).wrapped(to: viewport.columns + 2) }
        try console.page(drawing.lines + closing + (drawing.legend.isEmpty ? [] : [Line()] + drawing.legend))
    }

    private static func find(_ context: Context) throws -> (query: PlaceQuery, results: PlaceResults) {
        let arguments = context.invocation.arguments
        if arguments.isEmpty { return try context.find(in: context.invocation.has(.notes) ? .annotated : nil) }
        if arguments.count == 1, let scope = PlaceQuery.Scope(named: arguments[0]) {
            return try context.find(in: scope)
        }
        var query = try context.query(.everything)
        query.places = try context.places(arguments, else: context.place)
        return (query, try context.finder().find(query))
    }

    /// A note with no position of its own stands at its place.
    private static func pin(for page: Notebook.Page, words: Words) -> MapView.Pin? {
        guard let coordinate = page.note.coordinate ?? page.place.coordinate else { return nil }
        let title = "\(page.place.name(in: words.language)): \(page.note.text.prefix { $0 != "\n" }.prefix(200))"
        return MapView.Pin(
            point: MapPoint(coordinate), id: words(en: "note", es: "nota") + " \(page.note.id)", title: title,
            isNote: true)
    }
}
