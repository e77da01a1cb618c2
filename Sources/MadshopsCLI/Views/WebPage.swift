import Routing
import ShopsCore
import StreetMap
import TerminalKit

/// A list or a plan as one HTML page, with no scripts and no requests.
struct WebPage {
    /// The map shows at most this many numbered pins, since more would be an unreadable heap.
    private static let mostPins = 150
    /// In metres: a shorter walk needs no map of its own.
    private static let shortestMappedWalk = 200
    /// In bytes. A plan's stop already shows its day's hours, so written hours longer than this are left out.
    private static let longestHours = 300

    let words: Words
    let guide: Guide
    let export: Export

    /// Returns the page for a plan or, when `plan` is nil, for the export's list of places.
    func markup(of plan: PlanView?) throws -> Markup {
        let summary = plan.map { words.summary(of: $0.plan) } ?? words.places(export.items.count)
        let mapCredit = plan == nil ? words.credit(for: try guide.mapCredit()) : nil
        return """
            <!DOCTYPE html>
            <html lang="\(words.language.rawValue)"><head><meta charset="utf-8">
            <meta name="viewport" content="width=device-width,initial-scale=1">
            <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
            <title>\(export.title)</title>
            <style>
            \(Self.styles)
            \(SVGMap.styles)
            </style></head><body>
            <header><p class="brand">madshops · Madrid</p><h1>\(export.title)</h1>\
            <p class="quiet">\(summary)</p></header>
            \(try plan.map(body) ?? list())
            <footer>\(export.credit) \(mapCredit ?? "")</footer>
            </body></html>

            """
    }

    private func list() throws -> [Markup] {
        let pins = stopPins
        let map = SVGMap(pins: Array(pins.prefix(Self.mostPins)), heights: 240...460)
        let cards = export.items.indices.map { card($0, lead: nil, facts: [], isWhole: true) }
        return try (pins.isEmpty ? [] : [map.markup(title: export.title, guide: guide)]) + cards
    }

    private func body(of view: PlanView) throws -> [Markup] {
        let plan = view.plan
        var parts: [Markup] = []
        if !plan.stops.isEmpty {
            let ends = [("A", plan.request.from), ("B", plan.isRoundTrip ? nil : plan.request.to)].compactMap(Self.pin)
            parts += [try map(of: plan.routes, pins: stopPins + ends, heights: 240...460), timetable(of: view)]
        }
        var previous = Self.pin("A", at: plan.request.from)
        for (index, (stop, pin)) in zip(plan.stops, stopPins).enumerated() {
            if let route = stop.route { parts.append(try leg(route, pins: [previous, pin])) }
            let times: Markup = "<p class=\"time\">\(words.clock(stop.enter))–\(words.clock(stop.leave))</p>"
            parts.append(card(index, lead: times, facts: try facts(of: stop, in: view), isWhole: false))
            previous = pin
        }
        if let finish = plan.finish {
            parts.append(try leg(finish, pins: [previous, Self.pin(view.finishSign, at: plan.request.to)]))
        }
        parts += try view.remarks().map { "<p class=\"quiet\">\($0)</p>" }
        guard !plan.leftOut.isEmpty else { return parts }
        let omissions: [Markup] = plan.leftOut.map {
            "<p><b>\(words.subject(of: $0))</b>: \(words.reason(for: $0, in: plan))</p>"
        }
        return parts + ["<article><h2>\(words(en: "Left out", es: "Fuera del plan"))</h2>\(omissions)</article>\n"]
    }

    private var stopPins: [SVGMap.Pin] {
        export.items.enumerated().compactMap { index, item in
            item.place.coordinate.map { SVGMap.Pin(String(index + 1), at: $0) }
        }
    }

    private static func pin(_ text: String, at end: PlanRequest.End?) -> SVGMap.Pin? {
        end.map { SVGMap.Pin(text, at: $0.door.coordinate, isEnd: true) }
    }

    private func map(of routes: [Route], pins: [SVGMap.Pin], heights: ClosedRange<Double>) throws -> Markup {
        let walks = routes.flatMap(\.walks)
        var map = SVGMap(pins: pins, lines: walks.map(\.streets), heights: heights)
        map.rides = routes.flatMap(\.rides).map(\.path)
        map.ownStreets = walks.flatMap(\.steps).compactMap(\.street)
        return try map.markup(title: words(en: "Map of the way", es: "Mapa del recorrido"), guide: guide)
    }

    private func timetable(of view: PlanView) -> Markup {
        let plan = view.plan
        func row(_ sign: String, time: Int, end: PlanRequest.End?) -> Markup? {
            end.map {
                "<tr><td><span class=\"n end\">\(sign)</span></td><td>\(words.clock(time))</td><td>\($0.name)</td></tr>"
            }
        }
        let stops: [Markup] = plan.stops.enumerated().map { index, stop in
            let check: Markup? =
                stop.isSure
                ? nil : "<small class=\"check\">\(words(en: "check the hours", es: "comprueba el horario"))</small>"
            return """
                <tr><td><span class="n">\(index + 1)</span></td>\
                <td>\(words.clock(stop.enter))–\(words.clock(stop.leave))</td>\
                <td><a href="#stop-\(index + 1)">\(stop.place.name(in: words.language))</a>\
                <small class="quiet">\(stop.errands.map(\.need).joined(separator: ", "))</small>\(check)</td></tr>
                """
        }
        let start = row("A", time: plan.start, end: plan.request.from)
        return "<table>\(start)\(stops)\(row(view.finishSign, time: plan.end, end: plan.request.to))</table>\n"
    }

    private func leg(_ route: Route, pins: [SVGMap.Pin?]) throws -> Markup {
        guard route.minutes > 0 else { return "" }
        let view = RouteView(words: words, route: route)
        let steps: [Markup] = view.instructions.map {
            """
            <li class="\($0.isByTrain ? "train" : "walk")">\($0.text), \
            <span class="quiet whole">\($0.measure)</span></li>
            """
        }
        let isMapped = route.metres >= Self.shortestMappedWalk && route.walks.contains { !$0.streets.isEmpty }
        let map = isMapped ? try map(of: [route], pins: pins.compactMap(\.self), heights: 150...300) : nil
        return """
            <section class="leg"><p><b>\(view.summary)</b></p>\
            <div class="way"><ol>\(steps)</ol>\(map)</div></section>

            """
    }

    private func facts(of stop: Plan.Stop, in view: PlanView) throws -> [Markup] {
        var facts: [Markup] = ["<p class=\"\(stop.isSure ? "open" : "check")\">\(words.hours(of: stop))</p>"]
        facts += words.wait(at: stop).map { ["<p>\($0)</p>"] } ?? []
        for errand in stop.errands {
            let reason = try view.reason(for: errand).text
            let other = errand.alternative.map { words.alternative($0, to: stop.place) + "." } ?? ""
            facts.append("<p>\(reason). <span class=\"quiet\">\(other)</span></p>")
        }
        return facts
    }

    /// Returns a place's card. With `isWhole`, it includes the description, and the written hours however long.
    private func card(_ index: Int, lead: Markup?, facts: [Markup], isWhole: Bool) -> Markup {
        let item = export.items[index]
        let language = words.language
        let details = item.details
        let dates = item.place.dates.map { words.sentences(for: $0).joined(separator: ". ") }
        let website = details.website.map { "\(words.websiteLabel(for: details)): \($0)" }
        let contact = [details.phone, website].compactMap(\.self).joined(separator: " · ")
        let hours = details.hours[language].flatMap { isWhole || $0.utf8.count <= Self.longestHours ? $0 : nil }
        let quiet = [dates, hours, contact.isEmpty ? nil : contact].compactMap(\.self)
        let description = isWhole ? details.description[language] : nil
        return """
            <article id="stop-\(index + 1)">\(lead)<h2><span class="n">\(index + 1)</span>\
            \(item.place.name(in: language))</h2>
            \(item.place.address.map { "<p>\($0)</p>" as Markup })\(facts)
            \((item.notes + item.details.labelled.map(\.line)).map { "<p class=\"note\">\($0)</p>" as Markup })
            \(description.map { "<p class=\"text\">\($0)</p>" as Markup })
            \(quiet.map { "<p class=\"text quiet\">\($0)</p>" as Markup })</article>

            """
    }
}

extension WebPage {
    /// The page is one column, which suits a phone. In print, no stop or leg is split across pages.
    static let styles: Markup = """
        *{box-sizing:border-box}
        html{background:#faf7f1;color:#26221c;font:16px/1.45 system-ui,-apple-system,"Segoe UI",Roboto,sans-serif}
        body{max-width:44rem;margin:0 auto;padding:1.5rem 1rem 2.5rem;overflow-wrap:anywhere}
        h1,h2{font-family:Georgia,"Times New Roman",serif;line-height:1.15;margin:0}
        h1{font-size:1.9rem}h2{font-size:1.25rem}p{margin:.35rem 0 0}a{color:#1f62b3}
        .brand{margin:0 0 .3rem;color:#c8322f;font-size:.78rem;font-weight:700;letter-spacing:.12em;\
        text-transform:uppercase}
        header{margin-bottom:1rem}.quiet,footer{color:#6b6457}footer{margin-top:2rem;font-size:.78rem}
        table{width:100%;margin:1rem 0 1.5rem;border-collapse:collapse}
        td{padding:.5rem .3rem;border-bottom:1px solid #e6dfd1;vertical-align:top}
        td:first-child,td:nth-child(2){width:1%;white-space:nowrap;font-variant-numeric:tabular-nums}
        td a{color:inherit;text-decoration:none;font-weight:600}td small{display:block}
        .n{display:inline-block;flex:none;min-width:1.6rem;padding:0 .3rem;border-radius:.8rem;background:#c8322f;\
        color:#fff;
        font:700 .85rem/1.6rem system-ui,sans-serif;text-align:center}.n.end{background:#26221c}
        article{margin:.9rem 0;padding:1rem;border:1px solid #e6dfd1;border-radius:14px;background:#fff}
        article h2{display:flex;gap:.6rem;align-items:center}
        .time{margin:0 0 .4rem;color:#c8322f;font-weight:700;font-variant-numeric:tabular-nums}
        .whole{white-space:nowrap}.open{color:#23744a}.check{color:#955a00;font-weight:600}\
        .text{white-space:pre-line;font-size:.92rem}
        .note{padding:.5rem .75rem;border-radius:8px;background:#fff4cf;white-space:pre-line}
        .leg{margin-left:.75rem;padding:.1rem 0 .1rem 1rem;border-left:3px dotted #cfc5b2;font-size:.92rem}
        .leg ol{margin:.4rem 0 .7rem;padding-left:1.4rem}.leg li{margin:.15rem 0}.train{color:#1f62b3}
        @media (min-width:38rem),print{
        div.way{display:grid;grid-template-columns:1fr 1fr;gap:1rem;align-items:start}\
        .way ol:only-child{grid-column:1/3}}
        @page{margin:14mm}
        @media print{html{background:#fff;font-size:10pt;print-color-adjust:exact;-webkit-print-color-adjust:exact}
        body{max-width:none;padding:0}article,.leg,tr,svg{break-inside:avoid}a{color:inherit;text-decoration:none}
        body>svg{width:72%;margin:0 auto}}
        """
}
