import ShopsCore
import StreetMap
import TerminalKit

enum MapCommand: Command {
    static let name = "map"
    static let group = CommandGroup.finding
    static let options = Option.filters + [.center, .zoom, .size, .style, .notes]

    static func help(_ words: Words, _ places: ExamplePlaces) -> CommandHelp {
        CommandHelp(
            summary: words(
                en: "Draw a street map with pins and a legend",
                es: "Dibuja un plano con los lugares señalados y su leyenda"),
            arguments: [words(en: "[LIST | PLACE...]", es: "[LISTA | LUGAR...]")],
            examples: [
                "map", "map \(places.shop) \(places.sight)",
                words(
                    en: "map activities --center \"gran via\" --zoom 16",
                    es: "map actividades --center \"gran vía\" --zoom 16"),
                words(en: "map favorites --style braille", es: "map favoritos --style braille"),
            ],
            details: words(
                en: """
                    (A) is one place and (B:12) is twelve. After the letter, * means open, x closed and ? not known. \
                    <M> is a metro station, and @ is you.
                    """,
                es: """
                    (A) es un lugar y (B:12) son doce. Tras la letra, * significa abierto; x, cerrado, y ?, que no se \
                    sabe. <M> es una estación de metro y @ eres tú.
                    """))
    }

    static func completions(after arguments: [String]) -> [ArgumentKind] {
        arguments.isEmpty ? [.list, .place] : [.place]
    }

    static func run(_ context: Context) throws -> CommandResult {
        let answer = try Answer(to: query(context), context)
        return CommandResult(
            text: { try printout(of: answer, context) }, json: answer.json, rows: answer.plainRows,
            dataAsides: { Asides(remarks: try answer.remarks(areForData: true)) })
    }

    private static func query(_ context: Context) throws -> PlaceQuery {
        let arguments = context.invocation.arguments
        if arguments.isEmpty { return try context.filters.query(in: context.invocation.has(.notes) ? .annotated : nil) }
        if arguments.count == 1, let scope = PlaceQuery.Scope(named: arguments[0]) {
            return try context.filters.query(scope)
        }
        var query = try context.filters.query(.everything)
        query.places = try context.places.places(arguments, else: context.places.place(_:))
        return query
    }

    private static func printout(of answer: Answer, _ context: Context) throws -> Printout {
        let words = context.words
        var view = MapView(words: words, style: try context.maps.style(), user: answer.query.origin)
        let pins = try pins(for: answer, context)
        view.pins = pins.compactMap { $0 }

        let hasNoNotes = answer.query.scope == .annotated && answer.results.all.isEmpty
        var remarks = hasNoNotes ? [NoteCommand.noNotes(words)] : try answer.remarks()
        let unplaced = pins.count - view.pins.count
        if unplaced > 0 {
            remarks.append(
                words.count(
                    unplaced,
                    en: ("has no position and is not on the map.", "have no position and are not on the map."),
                    es: ("no sale en el mapa: falta su posición.", "no salen en el mapa: falta su posición.")))
            if view.pins.isEmpty, !context.invocation.has(.center) { return Printout(remarks: remarks) }
        }

        let screen = context.screen
        let room = (columns: screen.size.columns, rows: screen.isTerminal ? max(12, screen.size.rows - 5) : 24)
        let viewport = try context.maps.viewport(for: view, size: room)
        let drawing = try view.draw(viewport, guide: context.savedData.guide())
        var lines = drawing.lines
        lines += remarks.flatMap { Line($0, Theme.muted).wrapped(to: viewport.columns + 2) }
        if !drawing.legend.isEmpty { lines += [Line()] + drawing.legend }
        return Printout(.page(lines))
    }

    /// Returns a pin for each place and note to show, with nil in place of any that has no position.
    private static func pins(for answer: Answer, _ context: Context) throws -> [MapView.Pin?] {
        let rows = answer.results.all
        let places = rows.map { MapView.Pin($0, for: answer.query) }
        guard context.invocation.has(.notes) else { return places }

        let pages = try context.savedData.notebook(required: true).pages()
        func pins(of pages: [Notebook.Page]) -> [MapView.Pin?] {
            pages.map { pin(for: $0, at: $0.position, words: context.words) }
        }
        guard answer.query.scope == .annotated else { return places + pins(of: pages) }
        let keys = Set(rows.map(\.place.key))
        return pins(of: pages.filter { keys.contains($0.place.key) })
    }

    private static func pin(for page: Notebook.Page, at coordinate: Coordinate?, words: Words) -> MapView.Pin? {
        guard let coordinate else { return nil }
        let title = "\(page.place.name(in: words.language)): \(page.note.text.prefix { $0 != "\n" }.prefix(200))"
        return MapView.Pin(
            point: MapPoint(coordinate), id: words(en: "note", es: "nota") + " \(page.note.id)", title: title)
    }
}
