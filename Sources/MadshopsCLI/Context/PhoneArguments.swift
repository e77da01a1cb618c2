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

    /// Returns the plan to put in a file or link: the saved location is hidden, unless `--with-location` was given.
    func shareable(_ plan: Plan) -> Plan {
        invocation.has(.withLocation) ? plan : plan.hiding(location: savedLocation)
    }

    func shareable(_ trip: Trip) -> Trip {
        invocation.has(.withLocation) ? trip : trip.hiding(location: savedLocation)
    }

    /// `--app` implies `--qr`.
    var wantsCode: Bool { invocation.has(.qr) || invocation.has(.app) }

    /// Returns the map app that `--app` names.
    func app() throws -> MapApp? {
        try invocation.value(of: .app, MapApp.init(rawValue:))
    }

    /// Adds a QR code of some places to a result. With `--with-location`, the saved location is the first pin.
    func adding(places: @autoclosure () -> [Place], to result: CommandResult) throws -> CommandResult {
        let home = invocation.has(.withLocation) ? savedLocation.map { MapApp.Pin($0, name: words.yourLocation) } : nil
        let all = wantsCode ? places() : []
        let pins = ([home] + all.filter { !isPrivate(place: $0) }.map { $0.pin(in: words.language) }).compactMap(\.self)
        let isHidden = pins.isEmpty && all.contains { isPrivate(place: $0) }
        return try adding(pins: pins, excuse: isHidden ? privacyExcuse : nil, to: result)
    }

    /// Adds a route's QR code. A private start becomes the phone's own position, and a private finish gets no code.
    func adding(routeFrom start: PlanRequest.End, to finish: PlanRequest.End, to result: CommandResult) throws
        -> CommandResult
    {
        guard isPrivate(finish) else {
            return try adding(pins: [isPrivate(start) ? .phone : start.pin, finish.pin], to: result)
        }
        return try adding(pins: [], excuse: privacyExcuse, to: result)
    }

    private var privacyExcuse: String {
        words(
            en: "There is no code, since it would hold your saved location. To get one, add --with-location.",
            es: "No hay código QR, porque llevaría tu ubicación guardada. Si lo quieres, añade --with-location.")
    }

    /// Adds QR codes to a result's text, and links to its JSON unless that is an array. `excuse` is the remark to show
    /// when there are no pins.
    func adding(pins: @autoclosure () -> [MapApp.Pin], excuse: String? = nil, to result: CommandResult) throws
        -> CommandResult
    {
        guard wantsCode else { return result }
        let app = try app() ?? .organic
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
