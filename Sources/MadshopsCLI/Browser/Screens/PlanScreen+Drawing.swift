import Routing
import ShopsCore
import StreetMap
import TerminalKit

extension PlanScreen {
    func draw(in frame: inout Frame, scene: Scene) throws {
        let panes = JourneyLayout(scene.body)
        let words = scene.words
        let whole = view(in: scene)
        let view = whole?.days[safe: dayIndex]
        let request = scene.dayPlan.request
        let order = request.keepsOrder ? [words(en: "your order", es: "en tu orden")] : []
        let labels = order + words.labels(of: request.mobility(from: scene.mobility))
        frame.header(
            "Plan: \(scene.dayPlan.name)",
            trailing: labels.map { Line($0, Theme.command) }, scene: scene)
        let heading = Line(view?.title ?? words(en: "Stops", es: "Paradas"), Theme.title)
        let area = frame.pane(panes.text, title: heading, isFocused: true)
        if let whole, let view {
            try timetable(of: view, in: whole, isRoomy: panes.isWide, width: Paragraphs.width(in: panes.text))
                .draw(in: area, chosen: cursor.index, of: &frame)
        } else {
            let advice = words(
                en: """
                    Nothing is planned yet.

                    Press b and say what you want to buy, or press i on any place to add it.
                    """,
                es: """
                    Aún no hay nada en el plan.

                    Pulsa b y escribe qué quieres comprar, o pulsa i en cualquier lugar para añadirlo.
                    """)
            frame.centered(
                Line(problem ?? advice, Theme.muted).wrapped(to: area.width),
                in: area.split(top: 1).bottom)
        }
        try map.draw(
            painter(for: view, in: map.viewport(in: panes.map), scene: scene), in: panes.map, of: &frame, scene: scene)
    }

    private func timetable(of view: PlanView, in whole: TripView, isRoomy: Bool, width: Int) throws -> Paragraphs {
        let plan = view.plan
        var text = Paragraphs()
        if whole.hasOverview { text.add(tabs(of: whole, width: width) + (isRoomy ? [Line()] : [])) }
        text.add(Line(whole.hasOverview ? view.summary : whole.summary, Theme.title).wrapped(to: width))
        text.add(view.feastLines(width: width) + (isRoomy ? [Line()] : []))
        text.add(view.hasTimetable ? view.startLines(width: width) : [])
        for index in plan.stops.indices {
            text.add(view.lines(of: plan.stops[index].route, width: width))
            text.add(try view.lines(ofStop: index, withID: false, width: width), choosableAs: index)
        }
        text.add(view.hasTimetable ? view.finishLines(width: width) : [])
        text.add(whole.leftOut.isEmpty ? [] : [Line(), whole.leftOutTitle])
        for (index, omission) in whole.leftOut.enumerated() {
            text.add(whole.lines(of: omission, width: width), choosableAs: plan.stops.count + index)
        }
        for lines in try [whole.doneLines(width: width), whole.remarkLines(width: width)] where !lines.isEmpty {
            text.add([Line()] + lines)
        }
        return text
    }

    /// The trip's days in a row, with the one in view marked.
    private func tabs(of whole: TripView, width: Int) -> [Line] {
        let tabs = whole.trip.days.enumerated().map { index, plan in
            // No-break spaces keep a tab on one line.
            let label = "\u{A0}\(whole.words.short(plan.day.weekday).capitalizedFirst)\u{A0}\(plan.day.parts.day)\u{A0}"
            return Line(label, index == dayIndex ? Theme.chosen : plan.stops.isEmpty ? Theme.muted : .plain)
        }
        return tabs.joined(separator: Line(" ")).wrapped(to: width)
    }

    /// Returns a painter of the plan's map, with the chosen stop and the way to it highlighted.
    private func painter(for view: PlanView?, in viewport: Viewport, scene: Scene) -> MapPainter {
        guard let view else { return MapPainter(viewport: viewport, style: scene.mapStyle) }
        var painter = view.map(style: scene.mapStyle, chosenStop: cursor.index).painter(in: viewport)
        painter.route?.focus = view.plan.stops[safe: cursor.index]?.route?.lastWalk?.streets ?? []
        return painter
    }
}
