import OpeningHours
import Routing
import ShopsCore
import StreetMap
import TerminalKit

/// The way to a place. Row 0 shows the whole route, and each later row is a step, which the map moves to.
struct RouteScreen: BrowserScreen {
    private let place: Place
    private var start: PlanRequest.End?
    private var mobility: Mobility
    private let departure: Moment?
    private var directions: Directions?
    private(set) var cursor = Cursor()
    private(set) var map = MapPane()

    /// When `start` is nil, the screen asks the user for one. When `departure` is nil, the journey starts now.
    init(to place: Place, from start: PlanRequest.End?, mobility: Mobility, leaving departure: Moment? = nil) {
        self.place = place
        self.start = start
        self.mobility = mobility
        self.departure = departure
    }

    func controls(in scene: Scene) -> [Control] {
        let hasRide = directions?.route.rides.isEmpty == false
        let means: [Control] = mobility.isOnFoot ? [.byMetro] : hasRide ? [.onFoot] : []
        return [.step, .from] + means + [
            mobility.isStepFree ? .allowStairs : .avoidStairs, .code, .back, .zoom, .pages, .nudge, .mapStyle,
        ]
    }

    mutating func perform(_ action: Action, in scene: inout Scene) throws {
        guard !map.perform(action, in: JourneyLayout(scene.body).map, scene: &scene) else { return }
        switch action {
        case .move(let step), .sideways(let step): choose(cursor.index + step, in: scene)
        case .page(let step), .edge(let step): choose(step < 0 ? 0 : .max, in: scene)
        case .near: scene.open(PickerScreen(.start))
        case .onFoot:
            mobility.isOnFoot.toggle()
            try findWay(in: scene)
        case .stepFree:
            mobility.isStepFree.toggle()
            try findWay(in: scene)
        case .code where place.reveals(scene.location): _ = scene.perform(.code, on: place, origin: nil)
        case .code:
            let from = start.flatMap { $0.reveals(scene.location) ? nil : $0.pin }
            scene.open(
                CodeScreen(title: title(in: scene), pins: [from, place.pin(in: scene.language)].compactMap(\.self)))
        case .back: scene.close()
        default: break
        }
    }

    mutating func point(_ mouse: Mouse, at target: Target?, in scene: inout Scene) {
        let area = JourneyLayout(scene.body).map
        if let step = mouse.scrollStep(outside: area) {
            choose(cursor.index + step, in: scene)
        } else if mouse.action == .press, case .row(let index) = target {
            choose(index, in: scene)
        } else {
            map.point(mouse, in: area)
        }
    }

    mutating func hear(_ event: ScreenEvent, in scene: inout Scene) throws {
        switch event {
        case .opened:
            if start == nil { scene.open(PickerScreen(.start)) }
            try findWay(in: scene)
        case .resized:
            choose(cursor.index, in: scene)
        case .chose(.origin(let spot)):
            start = spot.map(scene.words.end) ?? scene.start
            try findWay(in: scene)
        default:
            break
        }
    }

    func draw(in frame: inout Frame, scene: Scene) throws {
        let panes = JourneyLayout(scene.body)
        let labels = scene.words.labels(of: mobility).map { Line($0, Theme.command) }
        frame.header(
            scene.words(en: "Route", es: "Ruta"), detail: Line(title(in: scene)), trailing: labels, scene: scene)
        let heading = Line(scene.words(en: "Directions", es: "Indicaciones"), Theme.title)
        let area = frame.pane(panes.text, title: heading, isFocused: true)
        try text(width: Paragraphs.width(in: panes.text), scene: scene).draw(
            in: area, chosen: cursor.index, of: &frame)

        let viewport = map.viewport(in: panes.map)
        var painter = routeMap(in: scene).painter(in: viewport)
        if let step = chosenStep(in: scene), let cell = step.line.first.flatMap(viewport.cell) {
            painter.route?.focus = step.isByTrain ? [] : step.line
            painter.markers.append(MapMarker(" \(cursor.index) ", at: cell, ink: .selectedPin))
        }
        try map.draw(painter, in: panes.map, of: &frame, scene: scene)
    }

    private func title(in scene: Scene) -> String {
        "\(start?.name ?? "?") → \(place.name(in: scene.language))"
    }

    private func view(in scene: Scene) -> RouteView? {
        directions.map { RouteView(words: scene.words, route: $0.route) }
    }

    private func chosenStep(in scene: Scene) -> RouteView.Instruction? {
        view(in: scene)?.instructions[safe: cursor.index - 1]
    }

    private func text(width: Int, scene: Scene) throws -> Paragraphs {
        let words = scene.words
        var text = Paragraphs()
        guard let directions, let view = view(in: scene) else {
            let advice = words(en: "Press @ to say where you start.", es: "Pulsa @ para indicar de dónde sales.")
            text.add(Line(advice).wrapped(to: width))
            return text
        }
        let steps = view.steps(width: width)
        let summary = steps.isEmpty ? words(en: "You are already there.", es: "Ya estás ahí.") : view.summary
        let isSketch = try scene.data.guide.mapCredit() == .sketch
        let remarks = words.remarks(on: directions, for: mobility, isSketch: isSketch, walkOption: "w")
        text.add(Line(summary, Theme.title).wrapped(to: width), choosableAs: 0)
        for (index, step) in steps.enumerated() { text.add(step, choosableAs: index + 1) }
        let name = place.name(in: scene.language) + (place.address.map { " (\($0))" } ?? "")
        text.add(
            steps.isEmpty
                ? [] : Line(words.arrival(at: name, on: directions.route.lastWalk?.doorSide)).wrapped(to: width))
        text.add(remarks.flatMap { [Line()] + Line($0, Theme.muted).wrapped(to: width) })
        return text
    }

    private func routeMap(in scene: Scene) -> RouteMap {
        let route = directions?.route
        let ends = [
            start.map { RouteMap.Sign(text: "(A)", coordinate: $0.door.coordinate) },
            place.coordinate.map { RouteMap.Sign(text: "(B)", coordinate: $0) },
        ]
        let stations = route?.stations ?? []
        let signs =
            ends.compactMap(\.self)
            + stations.map { RouteMap.Sign(text: "(M)", coordinate: $0.coordinate, ink: .metro) }
        // Steps are numbered on the map only without a metro ride, since the map's count would skip the ride.
        let firstStep = stations.isEmpty ? 1 : nil
        return RouteMap(
            words: scene.words, style: scene.mapStyle, walks: route?.walks ?? [], signs: signs,
            rides: route?.rides ?? [], firstStep: firstStep)
    }

    private mutating func findWay(in scene: Scene) throws {
        if let start, let door = place.door {
            let router = scene.data.guide.router(for: mobility)
            directions = try router.directions(from: start.door, to: door, leaving: (departure ?? scene.now).minute)
        }
        choose(0, in: scene)
    }

    private mutating func choose(_ index: Int, in scene: Scene) {
        cursor.select(index, count: (view(in: scene)?.instructions.count ?? 0) + 1, visible: 1)
        map.fit(chosenStep(in: scene)?.line ?? routeMap(in: scene).points, in: JourneyLayout(scene.body).map)
    }
}
