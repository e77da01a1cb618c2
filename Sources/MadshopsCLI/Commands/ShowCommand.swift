import Imaging
import ShopsCore
import StreetMap
import TerminalKit

enum ShowCommand: Command {
    static let name = "show"
    static let options: [Option] = [.pin, .noMap, .near, .style, .zoom, .size]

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

    static func run(_ context: Context) throws {
        let text = try context.invocation.arguments(1...Int.max).joined(separator: " ")
        let (console, language) = (context.console, context.language)
        let guide = try context.guide()
        let query = try context.query(.everything)
        let place = try context.place(text)
        if context.wantsPlain { return try console.write(rows: [place.plainFields(in: language)]) }
        let view = try PlaceView(place, guide: guide, notebook: context.notebook(), query: query)
        if context.wantsJSON { return try console.write(json(of: view)) }

        let width = min(100, console.size.columns)
        var lines =
            console.isTerminal && console.depth >= .palette
            ? try pictures(of: view.details, guide: guide, width: width) : []
        lines += view.heading(width: width) + view.body(width: width)
        if !context.invocation.has(.noMap) {
            lines += try map(of: place, origin: query.origin, width: width, context: context)
        }
        try console.page(lines + (view.credit.map { [$0] } ?? []))
    }

    private static func json(of view: PlaceView) -> JSON {
        let (place, language) = (view.row.place, view.words.language)
        let metro = view.metro.map { metro in
            JSON.object([
                ("name", JSON(metro.name)),
                ("distance_m", JSON(place.coordinate.map { Int($0.distance(to: metro.coordinate).rounded()) })),
            ])
        }
        let notes = view.notes.map { PlaceJSON.object($0, place: place, language: language) }
        return PlaceJSON.object(
            view.row, details: view.details, language: language,
            adding: [("metro", metro ?? .null), ("notes", .array(notes)), ("credit", JSON(view.details.credit))])
    }

    /// The logo and the first photo, side by side.
    private static func pictures(of details: PlaceDetails, guide: Guide, width: Int) throws -> [Line] {
        let logo = try details.logo.flatMap(guide.file).flatMap { PictureCodec.decode($0, side: 64) }?.fitting(
            width / 4, by: 20)
        let room = width - (logo.map { $0.width + 2 } ?? 0)
        let photo = try guide.storedPictures(of: details).first.flatMap(guide.file).flatMap {
            PictureCodec.decode($0, side: 128)
        }?.fitting(room, by: 24)
        let (left, right) = (logo?.halfBlocks ?? [], photo?.halfBlocks ?? [])
        let lines = (0..<max(left.count, right.count)).map { row in
            (row < left.count ? left[row] : Line()).padded(to: width - room) + (row < right.count ? right[row] : Line())
        }
        return lines.isEmpty ? [] : lines + [Line()]
    }

    private static func map(of place: Place, origin: Coordinate?, width: Int, context: Context) throws -> [Line] {
        guard place.coordinate != nil else {
            let reason = context.words(
                en: "There is no map: its position is not known.", es: "No hay mapa: no se conoce su posición.")
            return place.address == nil ? [] : [Line(), Line(reason, Theme.muted)]
        }
        var view = MapView(words: context.words, style: try context.mapStyle(), user: origin, subject: place)
        if context.invocation.has(.pin) {
            view.pins = [MapView.Pin(place, language: context.language)].compactMap { $0 }
        }
        let size = context.console.size
        let viewport = try context.viewport(for: view, size: (width, max(15, min(25, size.rows - 3)) | 1))
        return try [Line()] + view.draw(viewport, guide: context.guide()).lines
    }
}
