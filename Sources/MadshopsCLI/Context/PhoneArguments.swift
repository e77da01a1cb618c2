import ShopsCore
import TerminalKit

/// Reads `--qr` and `--app`, and adds what they ask for to a result.
struct PhoneArguments {
    let invocation: Invocation
    let screen: Screen
    let words: Words

    /// Nil when no code is wanted. Naming an app asks for one.
    private func app() throws -> MapApp? {
        try invocation.value(of: .app) { MapApp(rawValue: $0.lowercased()) } ?? (invocation.has(.qr) ? .organic : nil)
    }

    /// The text gains a code, and JSON that is one object a `link`.
    func adding(pins: @autoclosure () -> [MapApp.Pin], to result: CommandResult) throws -> CommandResult {
        guard let app = try app() else { return result }
        let pins = pins()
        var added = result
        added.text = {
            let printout = try result.text()
            let room = (screen.size.columns, screen.isTerminal ? screen.size.rows : nil)
            let view = PhoneCode(words: words, app: app, room: room).pages(of: pins)
            var asides = printout.asides
            asides.remarks += view.remarks
            // A pager would show the top, and the code is at the bottom.
            return Printout(.lines(printout.body.lines + view.pages.flatMap { [Line()] + $0 }), asides: asides)
        }
        added.json = result.json.map { json in
            {
                let value = try json()
                guard case .object(let members) = value else { return value }
                let links = pins.isEmpty ? [] : app.parts(of: pins, most: .max).map(app.link)
                return .object(members + [("link", JSON(links.first)), ("links", JSON(links))])
            }
        }
        return added
    }
}
