import OpeningHours
import Routing
import ShopsCore
import StreetMap
import TerminalKit

/// A plan as a timetable.
struct PlanView {
    /// The width of `10:00–10:20` and a gap.
    private static let timeColumn = 13

    let words: Words
    let plan: Plan
    let name: String?
    let matches: MatchView

    var title: String { words.fullDate(plan.day) + (name.map { " (\($0))" } ?? "") }
    var finishSign: String { plan.isRoundTrip ? "A" : "B" }

    /// The start, each stop with its number, and the finish.
    var pins: [MapApp.Pin] {
        let stops = plan.stops.enumerated().compactMap { index, stop in
            stop.place.coordinate.map { MapApp.Pin($0, name: "\(index + 1) \(stop.place.name(in: words.language))") }
        }
        let ends = [plan.request.from, plan.request.to].map { $0.map { MapApp.Pin($0.door.coordinate, name: $0.name) } }
        return stops.isEmpty ? [] : ([ends[0]] + stops + [ends[1]]).compactMap(\.self)
    }

    func lines(width: Int) throws -> [Line] {
        var lines = Line(title, Theme.title).wrapped(to: width) + Line(words.summary(of: plan)).wrapped(to: width)
        if !plan.stops.isEmpty { lines += try [Line()] + timetable(width: width) }
        guard !plan.leftOut.isEmpty else { return lines }
        lines += [Line(), Line(words(en: "Left out", es: "Se queda fuera"), Theme.title)]
        return lines
            + plan.leftOut.flatMap { omission in
                let line =
                    Line(words.subject(of: omission), Theme.warning)
                    + Line(": " + words.reason(for: omission, in: plan))
                return line.hanging(from: Line("- "), width: width)
            }
    }

    func map(style: MapStyle) -> RouteMap {
        var signs = plan.stops.enumerated().compactMap { index, stop in
            stop.place.coordinate.map { RouteMap.Sign(text: "(\(index + 1))", coordinate: $0) }
        }
        let from = plan.request.from
        let to = plan.isRoundTrip ? nil : plan.request.to
        for case (let text, let end?) in [("(A)", from), ("(B)", to)] {
            signs.append(RouteMap.Sign(text: text, coordinate: end.door.coordinate, ink: .user))
        }
        let stations = plan.routes.flatMap { [$0.rides.first?.from, $0.rides.last?.to] }.compactMap(\.self)
        signs += stations.uniqued(by: \.name).map { RouteMap.Sign(text: "(M)", coordinate: $0.coordinate, ink: .metro) }
        return RouteMap(words: words, style: style, walks: plan.routes.flatMap(\.walks), signs: signs)
    }

    /// `For fans: category: Crafts`.
    func reason(for errand: Plan.Errand) throws -> Line {
        let purpose = Line(words(en: "For ", es: "Para ")) + Line(errand.need, .bold)
        let doubt = errand.match.isGuess ? words(en: ", probably", es: ", probablemente") : ""
        let byName = Line(words(en: "by its name", es: "por su nombre"), Theme.muted)
        let why = errand.match.match == .name ? byName : try matches.mention(in: errand.match)
        let unmet = words.list(errand.unmet.map(words.quoted))
        let caveat = words(en: ", though nothing there says \(unmet)", es: ", aunque no consta \(unmet)")
        return purpose + Line(doubt + " (") + why + Line(")") + Line(errand.unmet.isEmpty ? "" : caveat, Theme.warning)
    }

    private func timetable(width: Int) throws -> [Line] {
        var rows: [(time: String, text: Line)] = []
        func add(_ route: Route?) {
            guard let route, route.minutes > 0 else { return }
            let view = RouteView(words: words, route: route)
            let outline = view.outline.isEmpty ? "" : ": " + view.outline
            rows.append(("  |", Line(view.summary + outline, Theme.muted)))
        }
        if let from = plan.request.from { rows.append((words.clock(plan.span.lowerBound), Line("(A) \(from.name)"))) }
        for (index, stop) in plan.stops.enumerated() {
            add(stop.route)
            let label = Line("(\(index + 1)) ", Theme.error) + Line(stop.place.name(in: words.language), Theme.title)
            rows.append(
                (
                    "\(words.clock(stop.enter))–\(words.clock(stop.leave))",
                    label + Line("  id \(stop.place.id)", Theme.muted)
                ))
            rows += try details(of: stop).map { ("", $0) }
        }
        add(plan.finish)
        if let to = plan.request.to {
            rows.append((words.clock(plan.end), Line("(\(finishSign)) \(to.name)")))
        }
        return rows.flatMap { time, text in
            text.hanging(
                from: Line(time, time.hasSuffix("|") ? Theme.muted : .bold).padded(to: Self.timeColumn), width: width)
        }
    }

    private func details(of stop: Plan.Stop) throws -> [Line] {
        let hours = Line(words.hours(of: stop), stop.isSure ? Theme.style(of: .open) : Theme.warning)
        var lines = [(stop.place.address.map { Line($0 + " · ") } ?? Line()) + hours]
        lines += words.wait(at: stop).map { [Line($0)] } ?? []
        for errand in stop.errands {
            lines.append(try reason(for: errand))
            lines += errand.alternative.map { [Line(words.alternative($0, to: stop.place))] } ?? []
        }
        return lines
    }
}
