import OpeningHours
import Routing
import StreetMap

/// Plans a day: it chooses a place for each need, and the order of all the stops.
package struct Planner {
    /// Real walks are found for only about this many places for the needs. Straight-line distances pick the places.
    private static let shortlistSize = 24
    private static let mostPerNeed = 5
    private static let fewestPerNeed = 2

    private let guide: Guide
    private let finder: PlaceFinder
    private let language: Language
    private let router: Router

    /// `mobility` is that of the requests to be planned: see `PlanRequest.mobility(from:)`.
    package init(guide: Guide, notebook: Notebook, language: Language, mobility: Mobility = Mobility()) {
        self.guide = guide
        self.language = language
        finder = PlaceFinder(guide: guide, notebook: notebook)
        router = guide.router(for: mobility)
    }

    package func plan(_ request: PlanRequest, now: Moment) throws -> Plan {
        var plan = try bestPlan(request, now: now)
        if Feast(plan.day) != nil { plan.ordinaryDay = plan.day.nearestOrdinaryDay(from: now.day) }
        return plan
    }

    private func bestPlan(_ request: PlanRequest, now: Moment) throws -> Plan {
        guard request.goalCount <= PlanRequest.mostGoals else { throw PlanError.tooManyWishes(request.goalCount) }
        let anchors = request.anchors.isEmpty ? [Madrid.center] : request.anchors
        let needs = try request.needs.map {
            try NeedOptions($0, near: anchors, guide: guide, finder: finder, language: language)
        }
        let hasDinner = needs.contains { $0.meal == .dinner }
        if let night = PlanWindow.tonight(for: request, hasDinner: hasDinner, now: now) {
            let plan = try plan(request, needs: needs, widened: [], on: night)
            if !plan.stops.isEmpty, plan.leftOut.allSatisfy({ $0.reason == .notFound }) { return plan }
        }
        let day = try PlanWindow(for: request, hasDinner: hasDinner, now: now)
        let sure = try plan(request, needs: needs, widened: [], on: day)
        let crowdedOut = needs.indices.filter { index in
            needs[index].tiers.count > 1
                && sure.leftOut.contains { $0.reason == .noTime && $0.need == needs[index].text }
        }
        return try crowdedOut.isEmpty ? sure : plan(request, needs: needs, widened: Set(crowdedOut), on: day)
    }

    private func plan(_ request: PlanRequest, needs: [NeedOptions], widened: Set<Int>, on day: PlanWindow) throws
        -> Plan
    {
        let found = try CandidateFinder(for: request, needs: needs, widened: widened, on: day, guide: guide)
        let candidates = shortlist(of: found.candidates, request: request, span: day.span)

        let allDoors = doors(of: candidates, request)
        let distinct = allDoors.uniqued()
        let numbers = allDoors.map { distinct.firstIndex(of: $0) ?? 0 }
        let ways = try router.ways(among: distinct)
        var tour = problem(candidates, request: request, span: day.span) { ways[numbers[$0]][numbers[$1]].byDay }
        if MetroNetwork.wait(toBoard: day.span) > 0 {
            let ends = Self.ends(of: request, after: candidates.count)
            tour.legAtTime = { from, to, minute in
                Self.leg(from ?? ends.start, to ?? ends.finish) { ways[numbers[$0]][numbers[$1]].leg(leaving: minute) }
            }
        }
        let order = tour.solve()
        // A later start may spare a wait, but must not make a meal late.
        let firstMeal = order.firstIndex { candidates[$0].meal != nil }
        let morning = Array(order.prefix((firstMeal ?? order.count) + 1))
        let start = request.start == nil ? tour.latestStart(for: morning) : day.span.lowerBound

        func way(from start: Door?, to end: Door?, leaving minute: Int) throws -> Route? {
            guard let start, let end else { return nil }
            return try router.directions(from: start, to: end, leaving: minute).route
        }

        let visited = order.map { candidates[$0] }
        let errands = try errands(at: visited, needs: needs, request: request, found: found)
        var stops: [Plan.Stop] = []
        var here = request.from?.door
        var clock = start
        for (candidate, errands) in zip(visited, errands) {
            let route = try way(from: here, to: candidate.door, leaving: clock)
            let arrive = clock + (route?.minutes ?? 0)
            let enter = candidate.tourStop(among: request.goals).entry(arriving: arrive) ?? arrive
            let leave = enter + candidate.hours.stay
            stops.append(
                Plan.Stop(
                    place: candidate.place, errands: errands, hours: candidate.hours, route: route, arrive: arrive,
                    enter: enter, leave: leave))
            here = candidate.door
            clock = leave
        }
        let finish = try way(from: here, to: request.to?.door, leaving: clock)
        let met = Set(visited.flatMap(\.goals))
        let leftOut = zip(request.goals, found.omissions).filter { !met.contains($0.0) }.map(\.1)
        return Plan(
            request: request, mobility: router.mobility, day: day.day, span: day.span, start: start, stops: stops,
            finish: finish, leftOut: leftOut
        )
    }

    /// Returns the doors of the stops, followed by the doors of the start and the finish if the request has them.
    private func doors(of candidates: [PossibleStop], _ request: PlanRequest) -> [Door] {
        candidates.map(\.door) + [request.from, request.to].compactMap { $0?.door }
    }

    /// `leg` is called with two indices into the result of `doors(of:_:)`.
    private func problem(
        _ candidates: [PossibleStop], request: PlanRequest, span: ClosedRange<Int>, leg: (Int, Int) -> TourProblem.Leg
    ) -> TourProblem {
        let goals = request.goals
        let ends = Self.ends(of: request, after: candidates.count)
        return TourProblem(stops: candidates.map { $0.tourStop(among: goals) }, span: span) { from, to in
            Self.leg(from ?? ends.start, to ?? ends.finish, way: leg)
        }
    }

    /// Returns the indices of the start's and the finish's doors, which come after those of the stops.
    private static func ends(of request: PlanRequest, after stops: Int) -> (start: Int?, finish: Int?) {
        (request.from == nil ? nil : stops, request.to == nil ? nil : stops + (request.from == nil ? 0 : 1))
    }

    /// Returns a leg with its penalty. There is none from a start, or to a finish, that the day does not have.
    private static func leg(_ from: Int?, _ to: Int?, way: (Int, Int) -> TourProblem.Leg) -> TourProblem.Leg {
        guard let from, let to else { return .none }
        let way = way(from, to)
        return TourProblem.Leg(time: way.time, length: way.length, penalty: Penalty.travel(way))
    }

    private func shortlist(of candidates: [PossibleStop], request: PlanRequest, span: ClosedRange<Int>)
        -> [PossibleStop]
    {
        guard !request.needs.isEmpty else { return candidates }
        let perNeed = max(Self.fewestPerNeed, min(Self.mostPerNeed, Self.shortlistSize / request.needs.count))
        guard candidates.count > request.visits.count + perNeed * request.needs.count else { return candidates }
        let points = doors(of: candidates, request).map { MapPoint($0.coordinate) }
        let scale = points[0].metresPerUnit
        let rough = problem(candidates, request: request, span: span) { from, to in
            roughLeg(metres: points[from].distance(to: points[to]) * scale)
        }
        return rough.shortlist(perGoal: perNeed).map { candidates[$0] }
    }

    /// Estimates the walk between two points that are this far apart in a straight line.
    private func roughLeg(metres: Double) -> TourProblem.Leg {
        let length = Int(metres * Walk.usualDetour)
        return TourProblem.Leg(time: router.mobility.pace.minutes(metres: length), length: length)
    }

    /// Returns the needs that each stop meets. A need that several stops could meet goes to the best of them.
    private func errands(at stops: [PossibleStop], needs: [NeedOptions], request: PlanRequest, found: CandidateFinder)
        throws -> [[Plan.Errand]]
    {
        var errands = [[Plan.Errand]](repeating: [], count: stops.count)
        let query = PlaceQuery(scope: .everything, language: language)
        func row(_ choice: CandidateFinder.Choice) -> PlaceRow {
            finder.row(for: choice.stop.place, query: query, match: choice.match)
        }
        for (index, (need, choices)) in zip(needs, found.choices).enumerated() {
            let able = stops.indices.filter { stops[$0].goals.contains(.need(index)) }
            let options = able.compactMap { stop in
                choices.first { $0.stop.place.key == stops[stop].place.key }.map { (stop: stop, choice: $0) }
            }
            let best = request.keepsOrder ? options.first : options.min { $0.choice.penalty < $1.choice.penalty }
            guard let (stop, chosen) = best else { continue }
            func minutes(to other: CandidateFinder.Choice) -> Int {
                let leg = roughLeg(metres: chosen.stop.door.coordinate.distance(to: other.stop.door.coordinate))
                return leg.time + Penalty.travel(leg) + other.penalty + other.stop.penalty
            }
            let next = choices.filter { $0.stop.place.key != chosen.stop.place.key }.min {
                minutes(to: $0) < minutes(to: $1)
            }
            errands[stop].append(
                Plan.Errand(
                    need: need.text, match: row(chosen), isForGoods: need.isForGoods, unmet: chosen.match.lacking,
                    alternative: next.map(row)))
        }
        return errands
    }
}
