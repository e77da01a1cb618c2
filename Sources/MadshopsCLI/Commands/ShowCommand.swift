import ShopsCore
import StreetMap
import TerminalKit

enum ShowCommand: Command {
    static let name = "show"
    static let group = CommandGroup.finding
    static let options: [Option] = [.pin, .noMap, .near, .style, .zoom, .size] + Option.phone

    static func help(_ words: Words, _ places: ExamplePlaces) -> CommandHelp {
        CommandHelp(
            summary: words(
                en: "Show one place in full, with a map of its streets",
                es: "Muestra la ficha de un lugar, con un mapa de sus calles"),
            arguments: [words(en: "PLACE", es: "LUGAR")],
            examples: [
                "show \(places.id)", "show \(places.id) --lang \(words(en: "es", es: "en"))",
                "show \(places.sight) --pin",
            ],
            details: words(
                en: """
                    PLACE is an id or a name. The place is at the centre of the map, where the ticks in the frame point.
                    """,
                es: """
                    LUGAR es un id o un nombre. El lugar está en el centro del mapa, donde apuntan las marcas del borde.
                    """))
    }

    static func summary(of option: Option, _ words: Words) -> String {
        guard option == .near else { return option.summary(words) }
        return words(
            en: "Say how far it is from here: lat,lon, me, a place, a station or an address",
            es: "Indica la distancia desde lat,lon, me (tú), un lugar, una estación o una dirección")
    }

    static func run(_ context: Context) throws -> CommandResult {
        let text = try context.invocation.arguments(1...Int.max).joined(separator: " ")
        let guide = try context.savedData.guide(orEmpty: .ifNoneIsSaved)
        // With no guide saved, only one of the user's own places can be shown.
        guard try guide.isSaved || !Lookup(guide: guide).ownPlaces(text).isEmpty else { throw GuideError.notSaved }
        let start = try context.invocation[.near].map { try context.places.spot($0) }
        var query = PlaceQuery(scope: .everything, language: context.language, now: context.now)
        query.origin = start?.coordinate ?? context.settings.location
        query.pace = context.settings.mobility.pace
        let place = try context.places.place(text)
        var view = try PlaceView(place, guide: guide, notebook: context.savedData.notebook(), query: query)
        if let start, let door = place.door {
            view.walk = try guide.router(for: context.settings.mobility).walk(from: start.door, to: door)
        }
        let result = CommandResult(
            text: { try printout(of: view, context) },
            json: {
                MergedObject(
                    PlaceJSON(view.row, details: view.details, language: context.language), PlaceExtrasJSON(view))
            },
            rows: { [place.plainFields(in: context.language)] })
        return try context.phone.adding(places: [place], to: result)
    }

    private static func printout(of view: PlaceView, _ context: Context) throws -> Printout {
        let screen = context.screen
        let width = screen.pageWidth
        let text = view.heading(width: width) + view.body(width: width)
        let hasMap = !context.invocation.has(.noMap)
        let map = try hasMap ? map(of: view.row.place, origin: view.origin, width: width, context: context) : []
        let credit = view.credit.map { [$0] } ?? []

        let choice = screen.isTerminal ? context.settings.pictures ?? .auto : .hidden
        let strip =
            try choice == .hidden ? nil : PictureStrip(view.details, guide: context.savedData.guide(), width: width)
        let wantsCode = [.qr, .app].contains(where: context.invocation.has)
        guard let strip, choice == .auto, !wantsCode, let graphics = screen.graphics() else {
            let pictures = screen.depth >= .palette ? strip?.halfBlocks ?? [] : []
            return Printout(.page(pictures + text + map + credit))
        }
        // Pictures cannot be paged, so only the end stays in view. If not everything fits, the map goes first.
        let pictures = strip.bytes(with: graphics)
        let fits = PictureStrip.rows + text.count + map.count + 3 <= screen.size.rows
        guard !fits, !map.isEmpty else { return Printout(.illustrated([], pictures: pictures, text + map + credit)) }
        return Printout(.illustrated(map.dropFirst() + [Line()], pictures: pictures, text + credit))
    }

    private static func map(of place: Place, origin: Coordinate?, width: Int, context: Context) throws -> [Line] {
        guard let pin = MapView.Pin(place, language: context.language) else {
            let reason = context.words(
                en: "There is no map: its position is not known.", es: "No hay mapa: no consta su posición.")
            return place.address == nil ? [] : [Line(), Line(reason, Theme.muted)]
        }
        var view = MapView(words: context.words, style: try context.maps.style(), user: origin, subject: place)
        if context.invocation.has(.pin) { view.pins = [pin] }
        // An odd number of rows has a middle one, for the place.
        let rows = max(15, min(25, context.screen.size.rows - 3)) | 1
        let viewport = try context.maps.viewport(for: view, size: (width, rows))
        return try [Line()] + view.draw(viewport, guide: context.savedData.guide()).lines
    }
}
