import ShopsCore
import TerminalKit

/// Reads `--qr`, `--app` and `--with-location`, and adds what they ask for to a result.
struct PhoneArguments {
    let invocation: Invocation
    let screen: Screen
    let words: Words
    let savedLocation: Coordinate?

    /// Whether a link must leave out this end of a journey.
    private func isPrivate(_ end: PlanRequest.End) -> Bool {
        !invocation.has(.withLocation) && end.reveals(savedLocation)
    }

    func isPrivate(place: Place) -> Bool {
        !invocation.has(.withLocation) && place.reveals(savedLocation)
    }

    /// A plan as a file or link may hold it.
    func shareable(_ plan: Plan) -> Plan {
        invocation.has(.withLocation) ? plan : plan.hiding(location: savedLocation)
    }

    /// Nil when no code is wanted. Naming an app asks for one.
    private func app() throws -> MapApp? {
        try invocation.value(of: .app) { MapApp(rawValue: $0.lowercased()) } ?? (invocation.has(.qr) ? .organic : nil)
    }

    /// For some places, which follow the saved location if that was asked for.
    func adding(places: @autoclosure () -> [Place], to result: CommandResult) throws -> CommandResult {
        let home = invocation.has(.withLocation) ? savedLocation.map { MapApp.Pin($0, name: words.yourLocation) } : nil
        return try adding(
            pins: ([home] + places().filter { !isPrivate(place: $0) }.map { $0.pin(in: words.language) }).compactMap(
                \.self), to: result)
    }

    /// For a route. With a private start the phone sets off from where it is, and a private finish gets no link.
    func adding(routeFrom start: PlanRequest.End, to finish: PlanRequest.End, to result: CommandResult) throws
        -> CommandResult
    {
        guard isPrivate(finish) else {
            return try adding(pins: [isPrivate(start) ? .phone : start.pin, finish.pin], to: result)
        }
        let excuse = words(
            en: "There is no code, since it would hold your saved location. To get one, add --with-location.",
            es: "No hay código QR, porque llevaría tu ubicación guardada. Si lo quieres, añade --with-location.")
        return try adding(pins: [], excuse: excuse, to: result)
    }

    /// The text gains a code, and JSON that is one object a `link`. `excuse` says why there are no pins.
    func adding(pins: @autoclosure () -> [MapApp.Pin], excuse: String? = nil, to result: CommandResult) throws
        -> CommandResult
    {
        guard let app = try app() else { return result }
        let pins = pins()
        var added = result
        added.text = {
            let printout = try result.text()
            let room = (screen.size.columns, screen.isTerminal ? screen.size.rows : nil)
            let view = PhoneCode(words: words, app: app, room: room).pages(of: pins)
            var asides = printout.asides
            asides.remarks += excuse.map { [$0] } ?? view.remarks
            // A pager would show the top, and the code is at the bottom.
            return Printout(.lines(printout.body.lines + view.pages.flatMap { [Line()] + $0.lines }), asides: asides)
        }
        added.json = result.json.map { json in
            {
                let value = try json()
                guard !(value is [Any]) else { return value }
                let links = pins.isEmpty ? [] : app.parts(of: pins, most: .max).map(app.link)
                return MergedObject(value, ["link": links.first], ["links": links])
            }
        }
        return added
    }
}
