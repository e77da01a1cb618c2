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
                    PLACE is an id or a name. With -, it shows the place on each line of standard input. The place is \
                    at the centre of the map, under its name.
                    """,
                es: """
                    LUGAR es un id o un nombre. Con -, muestra el lugar de cada línea de la entrada estándar. El lugar \
                    está en el centro del mapa, bajo su nombre.
                    """))
    }

    static func summary(of option: Option, _ words: Words) -> String {
        guard option == .near else { return option.summary(words) }
        return words(
            en: "Say how far it is from here: lat,lon, me, a place, a station or an address",
            es: "Indica la distancia desde lat,lon, «aquí» (tu ubicación), un lugar, una estación o una dirección")
    }

    static func completions(after arguments: [String]) -> [ArgumentKind] {
        [arguments.isEmpty ? .place : .restOfPlace(after: arguments)]
    }

    static func run(_ context: Context) throws -> CommandResult {
        let arguments = try context.invocation.arguments(1...Int.max)
        let texts = try arguments == ["-"] ? PipedPlaces.required() : [arguments.joined(separator: " ")]
        let guide = try context.savedData.guide(orEmpty: .ifNoneIsSaved)
        // With no guide saved, only the user's own places can be shown.
        guard try guide.isSaved || texts.allSatisfy({ try !Lookup(guide: guide).ownPlaces($0).isEmpty }) else {
            throw GuideError.notSaved
        }
        let start = try context.invocation[.near].map { try context.places.spot($0) }
        let views = try texts.map { try view(of: context.places.place($0), from: start, context) }
        let result = CommandResult(
            text: { try views.count == 1 ? printout(of: views[0], context) : printout(ofSeveral: views, context) },
            json: { if views.count == 1 { json(of: views[0]) } else { views.map(json) } },
            rows: { views.map { $0.row.plainFields(context.words) } })
        return try context.phone.adding(places: views.map(\.row.place), to: result)
    }

    private static func view(of place: Place, from start: Spot?, _ context: Context) throws -> PlaceView {
        let guide = try context.savedData.guide()
        var query = PlaceQuery(scope: .everything, language: context.language, now: context.now)
        query.origin = start?.coordinate ?? context.settings.location
        query.pace = context.settings.mobility.pace
        var view = try PlaceView(place, guide: guide, notebook: context.savedData.notebook(), query: query)
        if let start, let door = place.door {
            let router = guide.router(for: context.settings.mobility)
            view.walk = try router.walk(from: start.door, to: door, leaving: context.now.minute)
        }
        return view
    }

    private static func json(of view: PlaceView) -> MergedObject {
        MergedObject(PlaceJSON(view.row, details: view.details, language: view.words.language), PlaceExtrasJSON(view))
    }

    /// The places come from a pipe, so there are no sharp pictures, which need the terminal's answer.
    private static func printout(ofSeveral views: [PlaceView], _ context: Context) throws -> Printout {
        let pages = try views.map { try printout(of: $0, context).body.lines }
        return Printout(.page(Array(pages.joined(separator: [Line(), Line()]))))
    }

    private static func printout(of view: PlaceView, _ context: Context) throws -> Printout {
        let screen = context.screen
        let width = screen.pageWidth
        let text = view.name.wrapped(to: width) + view.subtitle.wrapped(to: width) + view.body(width: width)
        let hasMap = !context.invocation.has(.noMap)
        let map = try hasMap ? map(of: view.row.place, origin: view.origin, width: width, context: context) : []
        let credit = view.credit.map { [$0] } ?? []

        let choice = screen.isTerminal ? context.settings.pictures ?? .auto : .hidden
        let strip =
            try choice == .hidden ? nil : PictureStrip(view.details, guide: context.savedData.guide(), width: width)
        guard let strip, choice == .auto, !context.phone.wantsCode, let graphics = screen.graphics() else {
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
        guard let coordinate = place.coordinate else {
            let reason = context.words(
                en: "There is no map: its position is not known.", es: "No hay mapa: no consta su posición.")
            return place.address == nil ? [] : [Line(), Line(reason, Theme.muted)]
        }
        var view = MapView(words: context.words, style: try context.maps.style(), user: origin, subject: place)
        if context.invocation.has(.pin) {
            view.pins = [MapView.Pin(point: MapPoint(coordinate), id: place.id, title: place.name)]
        }
        // An odd number of rows has a middle one, for the place.
        let rows = max(15, min(25, context.screen.size.rows - 3)) | 1
        let viewport = try context.maps.viewport(for: view, size: (width, rows))
        return try [Line()] + view.draw(viewport, guide: context.savedData.guide()).lines
    }
}
