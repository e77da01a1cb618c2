import OpeningHours
import ShopsCore
import TerminalKit

/// Lays `Today` out as the lines of a pane, sharing the rows between what is open and what is on.
struct TodayPane {
    /// What a line leads to.
    enum Link {
        case plan(Notebook.SavedPlan)
        case place(Place)
    }

    private typealias Entry = (line: Line, link: Link?)

    private let scene: Scene
    private let pane: Area
    private var entries: [Entry] = []

    private var words: Words { scene.words }
    private var width: Int { pane.textArea.width }

    /// The lines that can be chosen, from the top.
    var links: [Link] { entries.compactMap(\.link) }

    init(in pane: Area, scene: Scene) throws {
        let area = pane.textArea
        let today = try scene.data.today(in: scene)
        self.scene = scene
        self.pane = pane
        guard !area.isEmpty else { return }

        let fixed = [holiday, next(today.next)].filter { !$0.isEmpty }
        let hasEvents = today.events.count > 0
        // Each list takes a heading, and each part but the last a gap.
        let spare = area.height - fixed.reduce(0) { $0 + $1.count + 1 } - (hasEvents ? 3 : 1)
        let candidates = try rows(of: today.nearby, query: today.nearbyQuery)
        // On a holiday, the places that are only usually open are shown if none is sure.
        let best: Opening = candidates.contains { $0.row.opening == .open } ? .open : .usuallyOpen
        let open = candidates.filter { $0.row.opening == best }
        let events = try rows(of: today.events, query: today.eventsQuery)
        let eventCount = min(events.count, max(spare * 2 / 5, spare - max(1, open.count)))
        let nearby = try nearby(Array(open.prefix(max(1, spare - eventCount))))
        let agenda = try agenda(Array(events.prefix(max(0, eventCount))))
        let parts = (fixed + [nearby, agenda]).filter { !$0.isEmpty }
        entries = Array(parts.joined(separator: [(Line(), nil)]).prefix(area.height))
    }

    /// `chosen` is an index into `links`, and is nil while the pane does not have the keys.
    func draw(chosen: Int?, of frame: inout Frame) {
        let area = frame.pane(
            pane, title: Line(words.fullDate(scene.now.day), Theme.title),
            corner: Line(words.clock(scene.now.minute), Theme.muted), isFocused: chosen != nil)
        var index = 0
        for (offset, entry) in entries.enumerated() {
            let row = area.rows(from: offset)
            frame.row(entry.line, isChosen: entry.link != nil && index == chosen, in: row)
            guard entry.link != nil else { continue }
            frame.add(.place(index), in: row)
            index += 1
        }
    }

    private var holiday: [Entry] {
        let text = words.holidayNotice(today: scene.now.day)
        return text.map { Line($0, Theme.warning).wrapped(to: width).map { ($0, nil) } } ?? []
    }

    private func next(_ next: Today.Next?) -> [Entry] {
        guard let next else { return [] }
        let name = words.quoted(next.plan.name)
        let day = next.day == scene.now.day ? "" : words.shortDate(next.day, today: scene.now.day) + " "
        let needs = next.stop.errands.map(\.need).joined(separator: ", ")
        let line =
            Line(day + words.clock(next.stop.enter), Theme.own) + Line("  " + next.stop.place.name(in: scene.language))
            + Line("  " + needs, Theme.muted)
        let heading = words(en: "Next in \(name)", es: "Próxima parada de \(name)")
        return [(Line(heading, Theme.title), nil), (line, .plan(next.plan))]
    }

    private func nearby(_ places: [PlaceLines]) throws -> [Entry] {
        let isSure = places.first?.row.opening != .usuallyOpen
        let state = isSure ? words(en: "Open", es: "Abierto") : words(en: "Usually open", es: "Suele abrir")
        let hasLocation = scene.start != nil
        let near =
            hasLocation ? words(en: " near you", es: " cerca de ti") : words(en: " near Sol", es: " cerca de Sol")
        let hint = hasLocation ? "" : words(en: " (press U to change)", es: " (pulsa U para cambiar)")
        let heading = Line(state + near, Theme.title) + Line(hint, Theme.muted)
        guard !places.isEmpty else {
            let reach = words.distance(Today.reach)
            let none = words(
                en: "Nothing within \(reach) is known to be open.", es: "No consta nada abierto a menos de \(reach).")
            return [(heading, nil), (Line(none, Theme.muted), nil)]
        }
        return try [(heading, nil)] + entries(for: places)
    }

    private func agenda(_ events: [PlaceLines]) throws -> [Entry] {
        guard !events.isEmpty else { return [] }
        return try [(Line(words(en: "What is on", es: "Agenda"), Theme.title), nil)] + entries(for: events)
    }

    private func rows(of results: PagedResults, query: PlaceQuery) throws -> [PlaceLines] {
        try (0..<min(results.count, Today.mostPlaces)).compactMap(results.row).map {
            PlaceLines(row: $0, query: query, scene: scene)
        }
    }

    private func entries(for places: [PlaceLines]) throws -> [Entry] {
        let columns = PlaceColumns(for: places, width: width)
        return try places.map { (try columns.line(of: $0), .place($0.row.place)) }
    }
}
