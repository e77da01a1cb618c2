import ShopsCore

/// A list or a plan as one HTML page, with no scripts and no requests.
struct WebPage {
    /// The map shows at most this many numbered pins, since more would be an unreadable heap.
    private static let mostPins = 150

    let words: Words
    let guide: Guide
    let export: Export
    /// The app that the links to directions open.
    let app: MapApp

    /// Returns the page for a plan or, when `plan` is nil, for the export's list of places.
    func markup(of plan: TripView?) throws -> Markup {
        let summary = plan?.summary ?? words.places(export.items.count)
        let mapCredit = plan == nil ? words.credit(for: try guide.mapCredit()) : nil
        return """
            <!DOCTYPE html>
            <html lang="\(words.language.rawValue)"><head><meta charset="utf-8">
            <meta name="viewport" content="width=device-width,initial-scale=1">
            <meta name="color-scheme" content="light dark"><meta name="referrer" content="no-referrer">
            <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
            <title>\(export.title)</title>
            <style>
            \(SVGMap.styles)
            \(Self.styles)
            </style></head><body>
            <header><p class="brand">madshops · Madrid</p><h1>\(export.title)</h1>\
            <p class="quiet">\(summary)</p></header>
            \(try plan.map { try WebTrip(page: self, view: $0).sections() } ?? list())
            <footer>\(export.credit) \(mapCredit ?? "")</footer>
            </body></html>

            """
    }

    /// Returns a place's notes and the user's own columns.
    func notes(of item: Export.Item) -> [Markup] {
        (item.notes + item.details.labelled.map(\.line)).map { "<p class=\"note\">\($0)</p>" }
    }

    /// Returns the links to tap. On paper, only the phone number is of use.
    func links(of item: Export.Item) -> Markup {
        let directions = item.place.pin(in: words.language).map { pin -> Markup in
            let label = app.isRoute ? words(en: "Directions", es: "Cómo llegar") : words(en: "Map", es: "Mapa")
            return "<a class=\"go\" href=\"\(app.link(to: [pin]))\">\(label)</a>"
        }
        let phone = item.details.phone.map { text -> Markup in
            guard let number = Self.dialled(in: text) else { return "<span class=\"tel\">\(text)</span>" }
            return "<a class=\"tel\" href=\"tel:\(number)\">\(text)</a>"
        }
        let website = item.details.website.map {
            "<a href=\"\($0)\">\(words.websiteLabel(for: item.details))</a>" as Markup
        }
        return "<p class=\"links\">\(directions)\(phone)\(website)</p>"
    }

    /// Returns the first number in a text, in a form that a foreign phone can dial.
    private static func dialled(in text: String) -> String? {
        let first = text.drop { !$0.isNumber && $0 != "+" }.prefix { $0.isNumber || "+ ().-".contains($0) }
        let digits = first.filter { $0.isASCII && $0.isNumber }
        let national = digits.trimmingPrefix("00").trimmingPrefix("34")
        let isSpanish = first.first != "+" || digits.hasPrefix("34")
        if isSpanish, national.count >= 9, !digits.hasPrefix("00") || digits.hasPrefix("0034") {
            return "+34" + national.prefix(9)
        }
        guard (3...15).contains(digits.count) else { return nil }
        return (first.first == "+" ? "+" : "") + digits
    }

    private func list() throws -> [Markup] {
        let pins = export.items.enumerated().compactMap { index, item in
            item.place.coordinate.map { SVGMap.Pin(String(index + 1), at: $0) }
        }
        let map = SVGMap(pins: Array(pins.prefix(Self.mostPins)), heights: 240...460)
        let limit = words(
            en: "The map shows the first \(Self.mostPins).", es: "El mapa muestra los \(Self.mostPins) primeros.")
        let caption: [Markup] = pins.count > Self.mostPins ? ["<p class=\"quiet\">\(limit)</p>"] : []
        let cards = zip(1..., export.items).map(card)
        return try (pins.isEmpty ? [] : [map.markup(title: export.title, guide: guide)]) + caption + cards
    }

    private func card(_ number: Int, _ item: Export.Item) -> Markup {
        let language = words.language
        let dates = item.place.dates.map { words.sentences(for: $0).joined(separator: ". ") }
        let times = [dates, item.details.hours[language]].compactMap(\.self)
        return """
            <article id="stop-\(number)"><h3><span class="n">\(number)</span>\(item.place.name(in: language))</h3>
            \(item.place.address.map { "<p>\($0)</p>" as Markup })\(notes(of: item))
            \(item.details.description[language].map { "<p class=\"text\">\($0)</p>" as Markup })
            \(times.map { "<p class=\"text quiet\">\($0)</p>" as Markup })\(links(of: item))</article>

            """
    }
}
