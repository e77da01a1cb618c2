import Routing
import ShopsCore
import StreetMap

/// The body of a plan's page: a section for each day, with its map and its stops.
struct WebTrip {
    /// In metres: a shorter walk needs no map of its own.
    private static let shortestMappedWalk = 200

    let page: WebPage
    let view: TripView

    private var words: Words { page.words }

    func sections() throws -> [Markup] {
        var items = page.export.items[...]
        var parts = view.hasOverview ? [overview] : []
        parts += try notices()
        for day in view.days where day.hasTimetable {
            parts.append(try section(of: day, items: Array(items.prefix(day.plan.stops.count))))
            items = items.dropFirst(day.plan.stops.count)
        }
        return parts
    }

    private var overview: Markup {
        let rows = view.days.map { day -> Markup in
            let plan = day.plan
            let date = words.dayName(plan.day).capitalizedFirst
            guard !plan.stops.isEmpty else { return "<p><b>\(date)</b><span class=\"quiet\">\(day.summary)</span></p>" }
            let names = plan.stops.map { $0.place.name(in: words.language) }.joined(separator: ", ")
            return """
                <a href="#\(anchor(of: day))"><b>\(date)</b><time>\(words.clock(from: plan.start, to: plan.end))</time>\
                <span class="quiet">\(names)</span></a>
                """
        }
        return "<nav>\(rows)</nav>\n"
    }

    /// What is left out or done, and what holds for every journey.
    private func notices() throws -> [Markup] {
        let omissions: [Markup] = view.leftOut.map { "<p><b>\(view.subject(of: $0))</b>: \(words.reason(for: $0))</p>" }
        let leftOut: [Markup] =
            omissions.isEmpty ? [] : ["<aside><h3>\(view.leftOutTitle.text)</h3>\(omissions)</aside>\n"]
        let bought = view.trip.request.progress.done.filter { $0.mealDay == nil }.compactMap(\.need)
        let done = bought.isEmpty ? [] : [words(en: "Done: ", es: "Hecho: ") + bought.joined(separator: ", ")]
        return try leftOut + (done + view.remarks()).map { "<p class=\"quiet text\">\($0)</p>\n" }
    }

    private func section(of day: PlanView, items: [Export.Item]) throws -> Markup {
        let plan = day.plan
        let pins = zip(1..., plan.stops).map { number, stop in
            stop.place.coordinate.map { SVGMap.Pin(String(number), at: $0) }
        }
        let start = Self.pin("A", at: plan.request.from)
        let finish = Self.pin(day.finishSign, at: plan.request.to)
        var steps = [end("A", plan.request.from, at: plan.start)]
        for (index, (stop, item)) in zip(plan.stops, items).enumerated() {
            steps.append(try stop.route.map { try leg($0, pins: [index == 0 ? start : pins[index - 1], pins[index]]) })
            steps.append(try card(of: stop, number: index + 1, item: item, in: day))
        }
        steps.append(try plan.finish.map { try leg($0, pins: [pins.last ?? start, finish]) })
        steps.append(end(day.finishSign, plan.request.to, at: plan.end))

        let heading: Markup? = view.hasOverview ? "<h2>\(day.title)</h2><p class=\"quiet\">\(day.summary)</p>" : nil
        let warning = day.feastWarning.map { "<p class=\"check\">\($0)</p>" as Markup }
        let map = try map(of: plan.routes, pins: pins + [start, plan.isRoundTrip ? nil : finish], heights: 220...400)
        return """
            <section id="\(anchor(of: day))">\(heading)\(warning)\(map)
            <div class="stops">\(steps.compactMap(\.self))</div></section>

            """
    }

    private func anchor(of day: PlanView) -> String { "day-" + day.plan.day.iso }

    private static func pin(_ text: String, at end: PlanRequest.End?) -> SVGMap.Pin? {
        end.map { SVGMap.Pin(text, at: $0.door.coordinate, isEnd: true) }
    }

    private func end(_ sign: String, _ end: PlanRequest.End?, at time: Int) -> Markup? {
        end.map {
            "<p class=\"end\"><span class=\"n\">\(sign)</span><time>\(words.clock(time))</time> \($0.name)</p>\n"
        }
    }

    private func map(of routes: [Route], pins: [SVGMap.Pin?], heights: ClosedRange<Double>) throws -> Markup {
        let walks = routes.flatMap(\.walks)
        var map = SVGMap(pins: pins.compactMap(\.self), lines: walks.map(\.streets), heights: heights)
        map.rides = routes.flatMap(\.rides).map(\.path)
        map.ownStreets = walks.flatMap(\.steps).compactMap(\.street)
        return try map.markup(title: words(en: "Map of the way", es: "Mapa del recorrido"), guide: page.guide)
    }

    /// A leg's turns and map open at a tap. Its trains are always in view, so that they are printed too.
    private func leg(_ route: Route, pins: [SVGMap.Pin?]) throws -> Markup {
        guard route.minutes > 0 else { return "" }
        let way = RouteView(words: words, route: route)
        let steps: [Markup] = way.instructions.map {
            "<li class=\"\($0.isByTrain ? "train" : "walk")\">\($0.text), <span class=\"quiet whole\">\($0.measure)</span></li>"
        }
        let trains: [Markup] = way.instructions.filter(\.isByTrain).map { "<span class=\"train\">\($0.text)</span>" }
        let isMapped = route.metres >= Self.shortestMappedWalk && route.walks.contains { !$0.streets.isEmpty }
        let map = isMapped ? try map(of: [route], pins: pins, heights: 150...300) : nil
        return "<details><summary>\(way.summary)\(trains)</summary><ol>\(steps)</ol>\(map)</details>\n"
    }

    private func card(of stop: Plan.Stop, number: Int, item: Export.Item, in day: PlanView) throws -> Markup {
        let doubt: Markup? = stop.place.isPositionDoubtful ? "<p class=\"check\">\(words.doubtfulPosition)</p>" : nil
        let wait = words.wait(at: stop).map { "<p class=\"quiet\">\($0)</p>" as Markup }
        let needs = try stop.errands.map { errand -> Markup in
            let guess: Markup? =
                errand.match.isGuess
                ? " <span class=\"check\">\(words(en: "probably", es: "probablemente"))</span>" : nil
            let reason = try day.matches.reason(for: errand).capitalizedFirst
            let other =
                errand.alternative.map { " " + words.alternative($0, to: stop.place, withID: false) + "." } ?? ""
            return """
                <label><input type="checkbox"><span><b>\(errand.need)</b>\(guess)\
                <small class="quiet">\(reason).\(other)</small></span></label>
                """
        }
        let visit: Markup =
            "<label><input type=\"checkbox\"><span><b>\(words(en: "Visit", es: "Visita"))</b></span></label>"
        return """
            <article><p class="time"><time>\(words.clock(from: stop.enter, to: stop.leave))</time>\
            <span class="\(stop.isSure ? "open" : "check")">\(words.hours(of: stop))</span></p>
            <h3><span class="n">\(number)</span>\(stop.place.name(in: words.language))</h3>
            \(stop.place.address.map { "<p>\($0)</p>" as Markup })\(doubt)\(wait)\(needs.isEmpty ? [visit] : needs)
            \(page.notes(of: item))\(page.links(of: item))</article>

            """
    }
}
