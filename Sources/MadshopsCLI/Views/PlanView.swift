import OpeningHours
import Platform
import Routing
import ShopsCore
import StreetMap
import TerminalKit

/// One day of a plan, as a timetable.
struct PlanView {
    /// The width of `10:00–10:20` and a gap.
    private static let timeColumn = 13

    let words: Words
    let plan: Plan
    let name: String?
    /// Whether the day is one of several.
    let isOfTrip: Bool
    let matches: MatchView

    var title: String { words.fullDate(plan.day) + (name.map { " (\($0))" } ?? "") }
    var finishSign: String { plan.isRoundTrip ? "A" : "B" }

    /// A trip's last day may have no stops, and still have the way to the airport.
    var hasTimetable: Bool { !plan.stops.isEmpty || (isOfTrip && plan.finish != nil) }

    var summary: String {
        guard plan.stops.isEmpty, isOfTrip else { return words.summary(of: plan) }
        if hasTimetable, let end = plan.request.to?.name {
            return words(en: "Only the way to \(end)", es: "Solo el trayecto hasta \(end)")
        }
        return plan.hasBegun
            ? words(en: "Nothing left today", es: "Hoy ya no queda nada")
            : words(en: "Nothing planned", es: "Nada previsto")
    }

    /// A trip has already chosen its best days, so it is not told of a better one.
    var feastWarning: String? {
        guard isOfTrip else { return words.feastWarning(for: plan) }
        return plan.stops.isEmpty ? nil : words.warning(ofFeastOn: plan.day)
    }

    func feastLines(width: Int) -> [Line] {
        feastWarning.map { Line($0, Theme.warning).wrapped(to: width) } ?? []
    }

    func map(style: MapStyle, chosenStop: Int? = nil) -> RouteMap {
        var signs = plan.stops.enumerated().compactMap { index, stop in
            stop.place.coordinate.map {
                RouteMap.Sign(text: "(\(index + 1))", coordinate: $0, ink: index == chosenStop ? .selectedPin : .user)
            }
        }
        let from = plan.request.from
        let to = plan.isRoundTrip ? nil : plan.request.to
        for case (let text, let end?) in [("(A)", from), ("(B)", to)] {
            signs.append(RouteMap.Sign(text: text, coordinate: end.door.coordinate))
        }
        let stations = plan.routes.flatMap { [$0.rides.first?.from, $0.rides.last?.to] }.compactMap(\.self)
        signs += stations.uniqued(by: \.name).map { RouteMap.Sign(text: "(M)", coordinate: $0.coordinate, ink: .metro) }
        return RouteMap(
            words: words, style: style, walks: plan.routes.flatMap(\.walks), signs: signs,
            rides: plan.routes.flatMap(\.rides))
    }

    /// Returns a line such as `For fans: its description says so`.
    private func reason(for errand: Plan.Errand) throws -> Line {
        let purpose =
            Line(words(en: "For ", es: "")) + Line(words(en: errand.need, es: errand.need.capitalizedFirst), .bold)
        let doubt = errand.match.isGuess ? words(en: ", probably", es: " (no es seguro)") : ""
        return try purpose + Line(doubt, Theme.warning) + Line(": " + matches.reason(for: errand))
    }

    func startLines(width: Int) -> [Line] {
        plan.request.from.map { row(words.clock(plan.start), Line("(A) \($0.name)"), width: width) } ?? []
    }

    /// Summarises a leg: its distance, time and metro lines. The turns are left to the `route` command.
    func lines(of route: Route?, width: Int) -> [Line] {
        guard let route, route.minutes > 0 else { return [] }
        let isBarrier = plan.mobility.isStepFree && route.stairs > 0
        return Line(RouteView(words: words, route: route).summary, isBarrier ? Theme.warning : Theme.muted).hanging(
            from: Line("  |", Theme.muted).padded(to: Self.timeColumn), width: width)
    }

    func lines(ofStop index: Int, withID: Bool = true, width: Int) throws -> [Line] {
        let stop = plan.stops[index]
        let label = Line("(\(index + 1)) ", Theme.own) + Line(stop.place.name(in: words.language), Theme.title)
        let id = Line(withID ? "  id \(stop.place.id)" : "", Theme.muted)
        return try row(words.clock(from: stop.enter, to: stop.leave), label + id, width: width)
            + details(of: stop).flatMap { row("", $0, width: width) }
    }

    func finishLines(width: Int) -> [Line] {
        let arrival = plan.request.to.map {
            row(words.clock(plan.end), Line("(\(finishSign)) \($0.name)"), width: width)
        }
        return lines(of: plan.finish, width: width) + (arrival ?? [])
    }

    func timetable(width: Int) throws -> [Line] {
        let stops = try plan.stops.indices.flatMap {
            try lines(of: plan.stops[$0].route, width: width) + lines(ofStop: $0, width: width)
        }
        return startLines(width: width) + stops + finishLines(width: width)
    }

    private func row(_ time: String, _ text: Line, width: Int) -> [Line] {
        text.hanging(from: Line(time, .bold).padded(to: Self.timeColumn), width: width)
    }

    private func details(of stop: Plan.Stop) throws -> [Line] {
        let hours = Line(words.hours(of: stop), stop.isSure ? Theme.open : Theme.warning)
        var lines = [(stop.place.address.map { Line($0 + " · ") } ?? Line()) + hours]
        if stop.place.isPositionDoubtful { lines.append(Line(words.doubtfulPosition, Theme.warning)) }
        lines +=
            words.wait(at: stop).map { [Line($0, stop.hasLongWait && !stop.hasItsOwnTime ? Theme.warning : .plain)] }
            ?? []
        for (index, errand) in stop.errands.enumerated() {
            lines.append(try reason(for: errand))
            // When consecutive needs have the same second-best shop, that shop is named only once.
            let next = stop.errands.dropFirst(index + 1).first?.alternative
            guard let alternative = errand.alternative, alternative.place.key != next?.place.key else { continue }
            lines.append(Line(words.alternative(alternative, to: stop.place), Theme.muted))
        }
        return lines
    }
}
