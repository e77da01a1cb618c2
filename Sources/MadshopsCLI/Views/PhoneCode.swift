import Imaging
import ShopsCore
import TerminalKit

/// QR codes that open some pins in a phone's map app, each over its link.
struct PhoneCode {
    /// One code with its caption. Where no code can be drawn, it has only the link.
    struct Page {
        var caption = Line()
        var code: [Line] = []
        let link: String

        var lines: [Line] { (code.isEmpty ? [] : [caption] + code) + [Line(link)] }
    }

    /// Only this many pins are linked, since more would take a screenful of codes.
    private static let mostPins = 62
    /// The standard asks for four light modules round a code, and phones make do with two.
    private static let margins = [4, 2]
    /// The rows kept free under a code, so that its link and the shell's prompt stay in view.
    private static let spareRows = 3
    /// The widest code for a pipe, in modules. No window limits it there, but a larger code is hard to scan.
    private static let largestPiped = 73
    /// Codes are black on white, whatever the terminal's colours. With colour off, they suit a dark terminal.
    private static let style = Style(Theme.white, on: Color(0x00_0000, basic: .black))

    let words: Words
    let app: MapApp
    /// The size of the window that each code must fit in. `rows` is nil for a pipe.
    let room: (columns: Int, rows: Int?)

    func pages(of all: [MapApp.Pin]) -> (pages: [Page], remarks: [String]) {
        guard !all.isEmpty else {
            let remark = words(
                en: "There is no code: nothing here has a position.",
                es: "No hay código QR: ningún lugar tiene posición.")
            return ([], [remark])
        }
        let pins = Array(all.prefix(Self.mostPins))
        var remarks = pins.count < all.count ? [firstOnly(pins.count)] : []
        guard let links = fittingLinks(to: pins) else {
            remarks.append(excuse)
            return (app.parts(of: pins, most: .max).map { Page(link: app.link(to: $0)) }, remarks)
        }
        let pages = links.enumerated().map { index, link in
            Page(caption: caption(index + 1, of: links.count), code: QRCode(link).map(blocks) ?? [], link: link)
        }
        return (pages, remarks)
    }

    /// Splits the pins evenly among the fewest links whose codes fit the window, or returns nil when none fits. The
    /// links have the pins' names if there is room, and otherwise only the stops' numbers.
    private func fittingLinks(to pins: [MapApp.Pin]) -> [String]? {
        let brief = pins.map { pin in
            let number = pin.name.flatMap { Int($0.prefix { $0 != " " }) }
            return MapApp.Pin(pin.coordinate, name: number.map(String.init))
        }
        let sizes = 1...pins.count
        guard let largest = sizes.last(where: { isFitting(app.parts(of: brief, most: $0)) }) else { return nil }
        let count = app.parts(of: brief, most: largest).count
        let even = sizes.first { app.parts(of: brief, most: $0).count == count } ?? largest
        let choices = [
            app.parts(of: pins, most: even), app.parts(of: brief, most: even), app.parts(of: brief, most: largest),
        ]
        return choices.first(where: isFitting)?.map(app.link)
    }

    private func isFitting(_ parts: [[MapApp.Pin]]) -> Bool {
        parts.allSatisfy { QRCode(app.link(to: $0)).flatMap(margin) != nil }
    }

    private func margin(for code: QRCode) -> Int? {
        let side = min(room.columns, room.rows.map { 2 * ($0 - Self.spareRows) } ?? Self.largestPiped)
        return Self.margins.first { code.side + 2 * $0 <= side }
    }

    /// Draws a code with two modules (its squares) to a cell. The light modules are the ones drawn.
    private func blocks(of code: QRCode) -> [Line] {
        let margin = margin(for: code) ?? 0
        return stride(from: -margin, to: code.side + margin, by: 2).map { row in
            let cells = (-margin..<code.side + margin).map { column in
                switch (code.isDark(column: column, row: row), code.isDark(column: column, row: row + 1)) {
                case (false, false): "█"
                case (false, true): "▀"
                case (true, false): "▄"
                case (true, true): " "
                }
            }
            return Line(cells.joined(), Self.style)
        }
    }

    private func caption(_ number: Int, of count: Int) -> Line {
        let name =
            switch app {
            case .organic: "Organic Maps"
            case .osmand: "OsmAnd"
            case .google: "Google Maps"
            case .apple: words(en: "Apple Maps", es: "Mapas de Apple")
            }
        let part = count > 1 ? words(en: " (\(number) of \(count))", es: " (\(number) de \(count))") : ""
        return Line(
            words(en: "Scan to open in \(name)", es: "Escanéalo para abrirlo en \(name)") + part + ":", Theme.muted)
    }

    private var excuse: String {
        guard QRCode("?") == nil else {
            return words(
                en: "The window is too small for a code.", es: "La ventana es demasiado pequeña para el código.")
        }
        return words(
            en: "To draw this link as a code, install libqrencode4.",
            es: "Para ver este enlace como código QR, instala libqrencode4.")
    }

    private func firstOnly(_ count: Int) -> String {
        words(
            en: "Only the first \(count) places are linked. For them all, use export.",
            es: "El enlace solo lleva los \(count) primeros lugares. Para llevártelos todos, usa export.")
    }
}

extension Place {
    func pin(in language: Language) -> MapApp.Pin? {
        coordinate.map { MapApp.Pin($0, name: name(in: language)) }
    }
}

extension PlanRequest.End {
    var pin: MapApp.Pin { MapApp.Pin(door.coordinate, name: name) }
}

extension Plan {
    /// Returns pins for the start, each numbered stop and the finish. With no start, the phone's position is used.
    func pins(in language: Language) -> [MapApp.Pin] {
        let numbered = stops.enumerated().compactMap { index, stop in
            stop.place.coordinate.map { MapApp.Pin($0, name: "\(index + 1) \(stop.place.name(in: language))") }
        }
        return numbered.isEmpty ? [] : [request.from?.pin ?? .phone] + numbered + [request.to?.pin].compactMap(\.self)
    }
}
