import Imaging
import ShopsCore
import StreetMap
import TerminalKit

enum ShowCommand: Command {
    static let name = "show"
    static let options: [Option] = [.pin, .noMap, .near, .style, .zoom, .size] + Option.phone

    static func help(_ words: Words) -> CommandHelp {
        CommandHelp(
            summary: words(
                en: "Show one place in full, with a map of its streets",
                es: "Muestra la ficha de un lugar, con un mapa de sus calles"),
            arguments: [words(en: "PLACE", es: "LUGAR")],
            examples: [
                "show 1", words(en: "show 1 --lang es", es: "show 1 --lang en"), "show \"museo del prado\" --pin",
            ],
            details: words(
                en:
                    "PLACE is an id or a name. The place is at the centre of the map, where the ticks in the frame point.",
                es:
                    "LUGAR es un id o un nombre. El lugar está en el centro del mapa, donde apuntan las marcas del borde."
            ))
    }

    static func run(_ context: Context) throws -> CommandResult {
        let text = try context.invocation.arguments(1...Int.max).joined(separator: " ")
        let guide = try context.library.guide(orOwnPlace: text)
        let start = try context.invocation[.near].map { try context.places.spot($0) }
        var query = PlaceQuery(scope: .everything, language: context.language, now: context.now)
        query.origin = start?.coordinate ?? context.settings.location
        let place = try context.places.place(text)
        var view = try PlaceView(place, guide: guide, notebook: context.library.notebook(), query: query)
        if let start, let door = place.door { view.walk = try guide.router().walk(from: start.door, to: door) }
        let result = CommandResult(
            text: { try printout(of: view, context) },
            json: { json(of: view) },
            rows: { [place.plainFields(in: context.language)] })
        return try context.phone.adding(pins: place.pin(in: context.language).map { [$0] } ?? [], to: result)
    }

    private static func printout(of view: PlaceView, _ context: Context) throws -> Printout {
        let screen = context.screen
        let width = min(100, screen.size.columns)
        var lines: [Line] = []
        if screen.isTerminal, screen.depth >= .palette {
            lines += try pictures(of: view.details, guide: context.library.guide(), width: width)
        }
        lines += view.heading(width: width) + view.body(width: width)
        if !context.invocation.has(.noMap) {
            lines += try map(of: view.row.place, origin: view.origin, width: width, context: context)
        }
        if let credit = view.credit { lines.append(credit) }
        return Printout(.page(lines))
    }

    private static func json(of view: PlaceView) -> JSON {
        let place = view.row.place
        let language = view.words.language
        let metro = view.metro.map { metro in
            JSON.object([
                ("name", JSON(metro.name)),
                ("distance_m", JSON(place.coordinate.map { Int($0.distance(to: metro.coordinate).rounded()) })),
                ("lines", JSON(metro.lines)),
            ])
        }
        let notes = view.notes.map { PlaceJSON.object($0, place: place, language: language) }
        return PlaceJSON.object(
            view.row, details: view.details, language: language,
            adding: [
                ("metro", metro ?? .null), ("notes", .array(notes)), ("credit", JSON(view.details.credit)),
                ("walk_m", JSON(view.walk.flatMap { $0.streets.isEmpty && $0.metres > 0 ? nil : $0.metres })),
            ])
    }

    /// The logo and the first photo, side by side.
    private static func pictures(of details: PlaceDetails, guide: Guide, width: Int) throws -> [Line] {
        func bitmap(at location: String?, side: Int) throws -> Bitmap? {
            try location.flatMap(guide.file).flatMap { PictureCodec.decode($0, side: side) }
        }
        let logo = try bitmap(at: details.logo, side: 64)?.fitting(width / 4, by: 20)
        let indent = logo.map { $0.width + 2 } ?? 0
        let photo = try bitmap(at: guide.storedPictures(of: details).first, side: 128)?.fitting(width - indent, by: 24)
        let left = logo?.halfBlocks ?? []
        let right = photo?.halfBlocks ?? []
        let lines = (0..<max(left.count, right.count)).map { row in
            let start = row < left.count ? left[row] : Line()
            let end = row < right.count ? right[row] : Line()
            return start.padded(to: indent) + end
        }
        return lines.isEmpty ? [] : lines + [Line()]
    }

    private static func map(of place: Place, origin: Coordinate?, width: Int, context: Context) throws -> [Line] {
        guard let pin = MapView.Pin(place, language: context.language) else {
            let reason = context.words(
                en: "There is no map: its position is not known.", es: "No hay mapa: no se conoce su posición.")
            return place.address == nil ? [] : [Line(), Line(reason, Theme.muted)]
        }
        var view = MapView(words: context.words, style: try context.maps.style(), user: origin, subject: place)
        if context.invocation.has(.pin) { view.pins = [pin] }
        // An odd number of rows has a middle one, for the place.
        let rows = max(15, min(25, context.screen.size.rows - 3)) | 1
        let viewport = try context.maps.viewport(for: view, size: (width, rows))
        return try [Line()] + view.draw(viewport, guide: context.library.guide()).lines
    }
}
