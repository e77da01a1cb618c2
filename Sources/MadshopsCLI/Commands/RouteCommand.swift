import Routing
import ShopsCore
import StreetMap
import TerminalKit

enum RouteCommand: Command {
    static let name = "route"
    static let group = CommandGroup.going
    static let options: [Option] = [.walk, .stepFree, .noMap, .style, .zoom, .size] + Option.phone

    private static let longestWalk = 30_000

    static func help(_ words: Words, _ places: ExamplePlaces) -> CommandHelp {
        CommandHelp(
            summary: words(
                en: "Show the way there, on foot or by metro", es: "Explica cómo llegar, a pie o en metro"),
            arguments: [words(en: "[FROM] TO", es: "[ORIGEN] DESTINO")],
            examples: [
                "route sol \(places.shop)", "route \"Calle de Atocha 34\" \(places.sight) --walk",
                "route sol \"metro ventas\" --no-map", "route atocha \(places.shop) --step-free",
            ],
            details: words(
                en: """
                    Each end is a place, an address, a station or lat,lon; put a name of several words in quotes. \
                    With no FROM it starts at your saved location. It takes the metro when that saves ten minutes.
                    """,
                es: """
                    Indica un lugar, una dirección, una estación o lat,lon; los nombres de varias palabras \
                    van entre comillas. Sin ORIGEN, sale de tu ubicación guardada. Va en metro si ahorra diez minutos.
                    """))
    }

    static func completions(after arguments: [String]) -> [ArgumentKind] {
        [.spot]
    }

    static func run(_ context: Context) throws -> CommandResult {
        let texts = try ends(in: context.invocation)
        let guide = try context.savedData.guide()
        let from = try texts.count == 2 ? context.places.end(texts[0]) : savedLocation(context)
        let to = try context.places.end(texts[texts.count - 1])
        if case .place(let place) = to.meaning, place.isClosedDown {
            context.messages.warn(context.words.hasClosed(place))
        }
        for place in [from, to].compactMap(\.meaning.place) where place.isPositionDoubtful {
            context.messages.warn("\(place.name(in: context.language)). \(context.words.doubtfulPosition).")
        }
        let directions = try guide.router(for: mobility(context)).directions(
            from: from.door, to: to.door, leaving: context.now.minute)
        let view = RouteView(words: context.words, route: directions.route)
        let result = CommandResult(
            text: { try printout(of: directions, from: from, to: to, context) },
            json: {
                MergedObject(RouteJSON(view.route, words: view.words), ["walk_minutes": directions.walk.minutes])
            },
            rows: { view.instructions.map { [$0.text, $0.street, $0.metres.map(String.init)] } })
        let ends = [from, to].map(context.places.end(at:))
        return try context.phone.adding(routeFrom: ends[0], to: ends[1], to: result)
    }

    /// Returns FROM, if given, and TO. A joining word replaces the quotes, as in `sol to museo del prado`.
    private static func ends(in invocation: Invocation) throws -> [String] {
        let words = invocation.arguments
        guard let joint = words.dropLast().firstIndex(where: ["to", "a", "hasta"].contains) else {
            return try invocation.arguments(1...2)
        }
        return [words[..<joint], words[(joint + 1)...]].filter { !$0.isEmpty }.map { $0.joined(separator: " ") }
    }

    private static func savedLocation(_ context: Context) throws -> Spot {
        guard let location = context.settings.location else { throw UsageError.noStart }
        return Spot(location)
    }

    private static func printout(of directions: Directions, from: Spot, to: Spot, _ context: Context)
        throws -> Printout
    {
        let words = context.words
        let width = context.screen.pageWidth
        let route = directions.route
        let view = RouteView(words: words, route: route)
        var lines = Line("\(context.places.name(of: from)) → \(context.places.name(of: to))", Theme.title).wrapped(
            to: width)
        guard !view.instructions.isEmpty else {
            return Printout(.lines(lines + [Line(words(en: "You are already there.", es: "Ya estás ahí."))]))
        }
        lines += Line(view.summary).wrapped(to: width)
        lines += try remarks(on: directions, context).flatMap { Line($0, Theme.muted).wrapped(to: width) }

        lines += [Line()] + view.steps(width: width).joined()
        let side = to.hasDoor ? route.lastWalk?.doorSide : nil
        lines += Line(words.arrival(at: context.places.name(of: to) + address(of: to), on: side)).wrapped(to: width)
        if !context.invocation.has(.noMap), route.metres <= longestWalk {
            let style = try context.maps.style()
            let maps = RouteMap.all(
                of: route, from: from.coordinate, to: to.coordinate, style: style, words: words)
            for map in maps {
                lines += try [Line()] + context.maps.lines(of: map, width: width)
            }
        }
        return Printout(.page(lines))
    }

    private static func address(of spot: Spot) -> String {
        guard case .place(let place) = spot.meaning, let address = place.address else { return "" }
        return " (\(address))"
    }

    private static func remarks(on directions: Directions, _ context: Context) throws -> [String] {
        let words = context.words
        guard directions.route.metres <= longestWalk else {
            return [
                words(
                    en: "That is too far to walk, and the guide knows only Madrid's streets and metro.",
                    es: "Queda muy lejos para ir a pie, y la guía solo tiene las calles y el metro de Madrid.")
            ]
        }
        let isSketch = try context.savedData.guide().mapCredit() == .sketch
        return words.remarks(on: directions, for: mobility(context), isSketch: isSketch, walkOption: Option.walk.flag)
    }

    private static func mobility(_ context: Context) -> Mobility {
        var mobility = context.settings.mobility
        mobility.isOnFoot = context.invocation.has(.walk)
        mobility.isStepFree = mobility.isStepFree || context.invocation.has(.stepFree)
        return mobility
    }
}
