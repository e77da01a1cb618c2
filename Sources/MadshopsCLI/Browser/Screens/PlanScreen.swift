import OpeningHours
import ShopsCore
import StreetMap
import TerminalKit

/// One day of the plan as a timetable beside its map, worked out again at each change. Its rows are that day's stops,
/// and then whatever was left out.
struct PlanScreen: BrowserScreen {
    private(set) var trip: Trip?
    /// The index of the day in view, among the trip's days.
    private(set) var dayIndex = 0
    /// The error that kept the plan from being worked out, if there was one.
    private(set) var problem: String?
    private(set) var cursor = Cursor()
    var map = MapPane()
    /// The request as it was before each change made here, the latest last.
    var earlier: [PlanRequest] = []
    /// The request as the last change made here left it.
    var latest = PlanRequest()

    var plan: Plan? { trip?.days[safe: dayIndex] }
    var chosenStop: Plan.Stop? { plan?.stops[safe: cursor.index] }
    private var rowCount: Int { (plan?.stops.count ?? 0) + (trip?.leftOut.count ?? 0) }

    /// The place and the needs of the chosen row.
    var chosen: (place: Place?, needs: [String])? {
        if let stop = chosenStop { return (stop.place, stop.errands.map(\.need)) }
        let omission = trip?.leftOut[safe: cursor.index - (plan?.stops.count ?? 0)]
        return omission.map { ($0.place, [$0.need].compactMap(\.self)) }
    }

    func controls(in scene: Scene) -> [Control] {
        let request = scene.dayPlan.request
        let isTrip = trip?.isForSeveralDays == true
        let stop = chosenStop
        let isMeal = stop?.visit == nil && stop?.errands.contains(where: \.isMeal) == true
        let offers: [(control: Control, isDue: Bool)] = [
            (.days, trip?.days.count ?? 0 > 1), (.addNeed, true), (.tickOff, chosen != nil), (.undo, !earlier.isEmpty),
            (.route, stop != nil), (.nextBest, stop != nil && stop?.visit == nil),
            (.reorder, stop != nil && rowCount > 1 && !isTrip), (.moveToDay, chosen != nil && isTrip && !isMeal),
            (.remove, chosen != nil), (.book, chosen != nil), (.stay, chosen != nil), (.optimise, request.keepsOrder),
            (.planDay, true), (.code, stop != nil), (.from, true), (.startTime, true), (.details, chosen?.place != nil),
            (request.isOnFoot ? .byMetro : .onFoot, true),
            (request.isStepFree ? .allowStairs : .avoidStairs, !scene.mobility.isStepFree),
        ]
        return offers.filter(\.isDue).map(\.control) + [.back, .choose, .zoom, .panSideways, .pages, .mapStyle]
    }

    mutating func perform(_ action: Action, in scene: inout Scene) throws {
        if map.perform(action, in: JourneyLayout(scene.body).map, scene: &scene) { return }
        if cursor.perform(action, count: rowCount, visible: 3) { return }
        if case .turnDay(let step) = action, let count = trip?.days.count {
            dayIndex = (dayIndex + step + count) % count
            cursor = Cursor()
            return fitMap(in: scene)
        }
        if !edit(by: action, in: &scene) { leave(for: action, in: &scene) }
    }

    mutating func point(_ mouse: Mouse, at target: Target?, in scene: inout Scene) throws {
        let area = JourneyLayout(scene.body).map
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
        case .opened, .ticked, .changed: try workOut(in: &scene)
        case .resized: fitMap(in: scene)
        case .chose(let choice): take(choice, in: &scene)
        default: break
        }
    }

    func view(in scene: Scene) -> TripView? {
        trip.map { TripView(words: scene.words, trip: $0, name: nil, matches: scene.matches) }
    }

    /// Performs the actions that open another screen or close this one.
    private func leave(for action: Action, in scene: inout Scene) {
        switch action {
        case .addNeed: scene.open(PickerScreen(.need))
        case .stay: scene.open(PickerScreen(.stay))
        case .book: scene.open(PickerScreen(.booking))
        case .moveToDay: scene.open(PickerScreen(.stopDay(trip?.days.map(\.day) ?? [])))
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
        let before = plan.stops[safe: cursor.index - 1]
        let start = before.map(\.place).flatMap { place in
            place.door.map { PlanRequest.End(name: place.name(in: scene.language), door: $0) }
        }
        return RouteScreen(
            to: stop.place, from: start ?? plan.request.from, mobility: plan.mobility,
            leaving: Moment(day: plan.day, minute: before?.leave ?? plan.start))
    }

    /// Works the plan out again, and saves its choices. The same place stays chosen, wherever it comes in the new order.
    private mutating func workOut(in scene: inout Scene) throws {
        // Undoing would also take back any change made elsewhere. Picks do not count, since they change by themselves.
        latest.progress.picks = scene.dayPlan.request.progress.picks
        if latest != scene.dayPlan.request { earlier = [] }
        let (key, day) = (chosen?.place?.key, plan?.day)
        let before = plan?.stops.map(\.place.key)
        problem = nil
        do {
            let worked = try scene.workOut(scene.dayPlan.request)
            trip = worked.trip
            if !worked.hasMoved { remember(in: &scene) }
        } catch let error as PlanError {
            trip = nil
            problem = scene.words.errorMessage(about: error).message
        }
        dayIndex = trip?.days.firstIndex { $0.day == day } ?? 0
        let keys = (plan?.stops.map(\.place.key) ?? []) + (trip?.leftOut.map { $0.place?.key ?? 0 } ?? [])
        cursor.select(keys.firstIndex { $0 == key } ?? cursor.index, count: rowCount, visible: 1)
        if plan?.stops.map(\.place.key) != before { fitMap(in: scene) }
    }

    private func remember(in scene: inout Scene) {
        guard let trip else { return }
        var request = scene.dayPlan.request
        let picks = trip.picksToSave(isClockStopped: scene.isClockStopped)
        guard !PlanProgress.areAlike(picks, request.progress.picks) else { return }
        request.progress.picks = picks
        scene.save(request)
        let changes = trip.changes.map { scene.words.sentence(for: $0) + "." }
        if !changes.isEmpty { scene.message = ([scene.message].compactMap(\.self) + changes).joined(separator: " ") }
    }

    private mutating func fitMap(in scene: Scene) {
        map.fit(
            view(in: scene)?.days[safe: dayIndex]?.map(style: scene.mapStyle).points ?? [],
            in: JourneyLayout(scene.body).map)
    }
}
