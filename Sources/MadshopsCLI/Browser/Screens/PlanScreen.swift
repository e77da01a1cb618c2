import OpeningHours
import ShopsCore
import StreetMap
import TerminalKit

/// The day's plan as a timetable beside its map, worked out again at each change. Its rows are the stops, and then
/// whatever was left out.
struct PlanScreen: BrowserScreen {
    private(set) var plan: Plan?
    /// The error that kept the plan from being worked out, if there was one.
    private(set) var problem: String?
    private(set) var cursor = Cursor()
    var map = MapPane()

    private var rowCount: Int { plan.map { $0.stops.count + $0.leftOut.count } ?? 0 }
    private var chosenStop: Plan.Stop? { plan?.stops[safe: cursor.index] }

    /// The place and the needs of the chosen row.
    private var chosen: (place: Place?, needs: [String])? {
        if let stop = chosenStop { return (stop.place, stop.errands.map(\.need)) }
        let omission = plan.flatMap { $0.leftOut[safe: cursor.index - $0.stops.count] }
        return omission.map { ($0.place, [$0.need].compactMap(\.self)) }
    }

    func controls(in scene: Scene) -> [Control] {
        let request = scene.dayPlan.request
        let offers: [(control: Control, isDue: Bool)] = [
            (.addNeed, true), (.route, chosenStop != nil), (.reorder, chosenStop != nil && rowCount > 1),
            (.remove, chosen != nil), (.stay, chosen?.place != nil), (.optimise, request.keepsOrder), (.day, true),
            (.code, chosenStop != nil), (.from, true), (.startTime, true), (.details, chosen?.place != nil),
            (request.isOnFoot ? .byMetro : .onFoot, true),
            (request.isStepFree ? .allowStairs : .avoidStairs, !scene.mobility.isStepFree),
        ]
        return offers.filter(\.isDue).map(\.control) + [.back, .choose, .zoom, .panSideways, .pages, .mapStyle]
    }

    mutating func perform(_ action: Action, in scene: inout Scene) throws {
        if map.perform(action, in: Panes(scene.body).map, scene: &scene) { return }
        if cursor.perform(action, count: rowCount, visible: 3) { return }
        var request = scene.dayPlan.request
        switch action {
        case .reorder(let step):
            guard let plan, plan.stops.indices.contains(cursor.index + step) else { return }
            request = plan.request(request, swapping: cursor.index, cursor.index + step)
        case .remove:
            guard let chosen else { return }
            request.remove(chosen.place, needs: chosen.needs)
            scene.message = scene.removal(of: chosen.place?.name(in: scene.language) ?? scene.words.list(chosen.needs))
        case .optimise: request.keepsOrder = false
        case .onFoot: request.isOnFoot.toggle()
        case .stepFree: request.isStepFree.toggle()
        default: return leave(for: action, in: &scene)
        }
        scene.setPlan(request)
    }

    mutating func point(_ mouse: Mouse, at target: Target?, in scene: inout Scene) throws {
        let area = Panes(scene.body).map
        if let step = mouse.scrollStep(outside: area) {
            try perform(.move(step), in: &scene)
        } else if mouse.action == .press, case .row(let index) = target {
            if index == cursor.index { leave(for: .accept, in: &scene) }
            cursor.index = index
        } else {
            map.point(mouse, in: area)
        }
    }

    mutating func hear(_ event: ScreenEvent, in scene: inout Scene) throws {
        switch event {
        case .opened, .ticked, .changed: try workOut(in: scene)
        case .resized: fitMap(in: scene)
        case .chose(let choice): take(choice, in: &scene)
        default: break
        }
    }

    func view(in scene: Scene) -> PlanView? {
        plan.map { PlanView(words: scene.words, plan: $0, name: nil, matches: scene.matches) }
    }

    /// Performs the actions that open another screen or close this one.
    private func leave(for action: Action, in scene: inout Scene) {
        switch action {
        case .addNeed: scene.open(PickerScreen(.need))
        case .stay: scene.open(PickerScreen(.stay))
        case .day: scene.open(PickerScreen(.days(forPlan: true)))
        case .startTime: scene.open(PickerScreen(.startTime))
        case .near: scene.open(PickerScreen(.start))
        case .code:
            let pins = plan?.hiding(location: scene.location).pins(in: scene.language)
            scene.open(CodeScreen(title: scene.dayPlan.name, pins: pins ?? []))
        case .accept: if let place = chosen?.place { scene.open(DetailScreen(place, from: "Plan")) }
        case .route: if let route = routeToChosenStop(in: scene) { scene.open(route) }
        case .back: scene.close()
        default: break
        }
    }

    private func routeToChosenStop(in scene: Scene) -> RouteScreen? {
        guard let plan, let stop = chosenStop else { return nil }
        let before = plan.stops[safe: cursor.index - 1]?.place
        let start = before.flatMap { place in
            place.door.map { PlanRequest.End(name: place.name(in: scene.language), door: $0) }
        }
        return RouteScreen(
            to: stop.place, from: start ?? plan.request.from, mobility: plan.mobility,
            leaving: Moment(day: plan.day, minute: stop.arrive - (stop.route?.minutes ?? 0)))
    }

    private func take(_ choice: Choice, in scene: inout Scene) {
        var request = scene.dayPlan.request
        switch choice {
        case .needs(let needs): request.add(visits: [], needs: needs)
        case .days(let days): request.day = days?.lowerBound
        case .start(let minute): request.start = minute
        case .origin(let spot): request.from = spot.map(scene.words.end)
        case .stay(let minutes):
            guard let place = chosen?.place else { return }
            request.setStay(minutes, at: place)
        default: return
        }
        scene.setPlan(request)
    }

    /// Works the plan out again. The same place stays chosen, wherever it comes in the new order.
    private mutating func workOut(in scene: Scene) throws {
        let key = chosen?.place?.key
        let before = plan?.stops.map(\.place.key)
        var request = scene.dayPlan.request
        request.from = request.from ?? scene.start
        if let day = request.day, day < scene.now.day { request.day = scene.now.day.next(day.weekday) }
        let planner = Planner(
            guide: scene.data.guide, notebook: scene.data.notebook, language: scene.language,
            mobility: request.mobility(from: scene.mobility))
        problem = nil
        do {
            plan = try request.goalCount == 0 ? nil : planner.plan(request, now: scene.now)
        } catch let error as PlanError {
            plan = nil
            problem = scene.words.errorMessage(about: error).message
        }
        let keys = (plan?.stops.map(\.place.key) ?? []) + (plan?.leftOut.map { $0.place?.key ?? 0 } ?? [])
        cursor.select(keys.firstIndex { $0 == key } ?? cursor.index, count: rowCount, visible: 1)
        if plan?.stops.map(\.place.key) != before { fitMap(in: scene) }
    }

    private mutating func fitMap(in scene: Scene) {
        map.fit(view(in: scene)?.map(style: scene.mapStyle).points ?? [], in: Panes(scene.body).map)
    }
}
