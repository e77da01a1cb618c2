import OpeningHours
import Routing
import StreetMap

/// Plans one day: it chooses a place for each need, and the order of all the stops.
struct Planner {
    /// Gives the leg between two doors, by their indices in the result of `doors(of:_:)`.
    private typealias Way = (Int, Int) -> TourProblem.Leg

    /// What one try at a day allows. Each later try allows more, and is made only if something was left out.
    private struct Attempt {
        var found: CandidateFinder
        var onlyKept: Bool
        var margin = Planner.bookingMargin
    }

    /// A booked time is reached this many minutes early, unless the booking could then not be kept.
    static let bookingMargin = 10
    /// Real walks are found for only about this many places for the needs. Straight-line distances pick the places.
    private static let shortlistSize = 24
    private static let mostPerNeed = 5
    private static let fewestPerNeed = 2

    let guide: Guide
    let finder: PlaceFinder
    let language: Language
    let router: Router

    /// `needs` has the options for each of the request's needs.
    func plan(_ request: PlanRequest, needs: [NeedOptions], on day: PlanWindow) throws -> Plan {
        func candidates(widened: Set<Int>) throws -> CandidateFinder {
            try CandidateFinder(for: request, needs: needs, widened: widened, on: day, guide: guide)
        }
        // The shops that a saved plan has are tried alone first, since the ways to all the others are slow to find.
        var attempt = Attempt(found: try candidates(widened: []), onlyKept: needs.contains { $0.kept != nil })
        var best = try plan(request, needs: needs, attempt: attempt, on: day)
        if attempt.onlyKept, best.leftOut.contains(where: { $0.reason == .noTime || $0.clash == .noTime }) {
            attempt.onlyKept = false
            best = try plan(request, needs: needs, attempt: attempt, on: day)
        }
        let crowdedOut = best.leftOut.filter { $0.reason == .noTime }.map(\.need)
        let widened = needs.indices.filter { needs[$0].tiers.count > 1 && crowdedOut.contains(needs[$0].text) }
        if !widened.isEmpty {
            attempt.found = try candidates(widened: Set(widened))
            best = try plan(request, needs: needs, attempt: attempt, on: day)
        }
        func missed(in plan: Plan) -> Int { plan.leftOut.count { $0.clash == .noTime } }
        if missed(in: best) > 0 {
            attempt.margin = 0
            let tight = try plan(request, needs: needs, attempt: attempt, on: day)
            if missed(in: tight) < missed(in: best) { best = tight }
        }
        best.leftOut = best.leftOut.map { $0.namingRival(in: best) }
        if Feast(day.day) != nil { best.ordinaryDay = day.day.nearestOrdinaryDay(from: day.now.day) }
        return best
    }

    private func plan(_ request: PlanRequest, needs: [NeedOptions], attempt: Attempt, on day: PlanWindow) throws -> Plan
    {
        let found = attempt.found
        let offered = found.candidates(onlyKept: attempt.onlyKept)
        let candidates = shortlist(of: offered, request: request, margin: attempt.margin, on: day)
        let tour = try tour(of: candidates, request: request, margin: attempt.margin, on: day)
        let order = tour.solve()
        // A later start may spare a wait, but must not make a meal late, or hold up someone who is already out.
        let lastOnTime = day.hasBegun ? 0 : order.firstIndex { candidates[$0].meal != nil } ?? order.count
        let morning = Array(order.prefix(lastOnTime + 1))
        var start = request.start == nil ? tour.latestStart(for: morning) : day.elapsed.lowerBound

        let timeline = day.timeline
        func way(from start: Door?, to end: Door?, leaving minute: Int) throws -> Route? {
            guard let start, let end else { return nil }
            return try router.directions(from: start, to: end, leaving: timeline.clock(atElapsed: minute)).route
        }

        // With nothing to do before leaving the city, one sets off just in time.
        if order.isEmpty, let departure = request.departure.map(timeline.elapsed(atClock:)),
            let journey = try way(from: request.from?.door, to: request.to?.door, leaving: max(0, departure - 60))
        {
            start = max(departure - journey.minutes, day.hasBegun ? start : 0)
        }

        let visited = order.map { candidates[$0] }
        let errands = try errands(at: visited, needs: needs, request: request, found: found)
        var stops: [Plan.Stop] = []
        var here = request.from?.door
        var time = start
        for (candidate, errands) in zip(visited, errands) {
            let route = try way(from: here, to: candidate.door, leaving: time)
            let arrive = time + (route?.minutes ?? 0)
            let enter = candidate.tourStop(among: [], margin: 0).entry(arriving: arrive) ?? arrive
            let leave = enter + candidate.hours.stay
            let visit = request.visits.indices.first { candidate.goals.contains(.visit($0)) }
            stops.append(
                Plan.Stop(
                    place: candidate.place, visit: visit.map { request.visits[$0] }, errands: errands,
                    hours: candidate.hours,
                    route: route, arrive: timeline.clock(atElapsed: arrive), wait: enter - arrive,
                    enter: timeline.clock(atElapsed: enter), leave: timeline.clock(atElapsed: leave),
                    moments: timeline.moment(atElapsed: enter)...timeline.moment(atElapsed: leave)))
            here = candidate.door
            time = leave
        }
        // A day with no stops has a way to its finish only if that is somewhere else.
        let staysPut = stops.isEmpty && request.from?.door == request.to?.door
        let finish = staysPut ? nil : try way(from: here, to: request.to?.door, leaving: time)
        let met = Set(visited.flatMap(\.goals))
        return Plan(
            request: request, mobility: router.mobility, window: day, start: timeline.clock(atElapsed: start),
            end: timeline.clock(atElapsed: time + (finish?.minutes ?? 0)), stops: stops, finish: finish,
            leftOut: try request.goals.filter { !met.contains($0) }.map(found.omission))
    }

    /// Returns the problem of ordering some stops, with the real ways between them.
    private func tour(of candidates: [PossibleStop], request: PlanRequest, margin: Int, on day: PlanWindow) throws
        -> TourProblem
    {
        let allDoors = doors(of: candidates, request)
        let distinct = allDoors.uniqued()
        let numbers = allDoors.map { distinct.firstIndex(of: $0) ?? 0 }
        let ways = try router.ways(among: distinct)
        var tour = problem(candidates, request: request, margin: margin, on: day) {
            ways[numbers[$0]][numbers[$1]].byDay
        }
        let hasShutParks = GatedPark.mayBeShut(leaving: day.span.lowerBound, taking: day.span.count - 1)
        guard hasShutParks || MetroNetwork.wait(toBoard: day.span) > 0 else { return tour }
        let waysAtNight = try router.atNight.ways(among: distinct)
        let ends = Self.ends(of: request, after: candidates.count)
        tour.legAtTime = { [timeline = day.timeline] from, to, minute in
            let clock = timeline.clock(atElapsed: minute)
            return Self.leg(from ?? ends.start, to ?? ends.finish) {
                let byDay = ways[numbers[$0]][numbers[$1]].leg(leaving: clock)
                let isLate = GatedPark.mayBeShut(leaving: clock, taking: byDay.time)
                return isLate ? waysAtNight[numbers[$0]][numbers[$1]].leg(leaving: clock) : byDay
            }
        }
        return tour
    }

    /// Returns the doors of the stops, followed by the doors of the start and the finish if the request has them.
    private func doors(of candidates: [PossibleStop], _ request: PlanRequest) -> [Door] {
        candidates.map(\.door) + [request.from, request.to].compactMap { $0?.door }
    }

    private func problem(_ candidates: [PossibleStop], request: PlanRequest, margin: Int, on day: PlanWindow, way: Way)
        -> TourProblem
    {
        let goals = request.goals
        let ends = Self.ends(of: request, after: candidates.count)
        return TourProblem(stops: candidates.map { $0.tourStop(among: goals, margin: margin) }, span: day.elapsed) {
            from, to in
            Self.leg(from ?? ends.start, to ?? ends.finish, way: way)
        }
    }

    /// Returns the indices of the start's and the finish's doors, which come after those of the stops.
    private static func ends(of request: PlanRequest, after stops: Int) -> (start: Int?, finish: Int?) {
        (request.from == nil ? nil : stops, request.to == nil ? nil : stops + (request.from == nil ? 0 : 1))
    }

    /// Returns a leg with its penalty. There is none from a start, or to a finish, that the day does not have.
    private static func leg(_ from: Int?, _ to: Int?, way: Way) -> TourProblem.Leg {
        guard let from, let to else { return .none }
        return Penalty.adding(to: way(from, to))
    }

    private func shortlist(of candidates: [PossibleStop], request: PlanRequest, margin: Int, on day: PlanWindow)
        -> [PossibleStop]
    {
        guard !request.needs.isEmpty else { return candidates }
        let perNeed = max(Self.fewestPerNeed, min(Self.mostPerNeed, Self.shortlistSize / request.needs.count))
        guard candidates.count > request.visits.count + perNeed * request.needs.count else { return candidates }
        let points = doors(of: candidates, request).map { MapPoint($0.coordinate) }
        let scale = points[0].metresPerUnit
        let rough = problem(candidates, request: request, margin: margin, on: day) { from, to in
            router.mobility.roughLeg(metres: points[from].distance(to: points[to]) * scale)
        }
        return rough.shortlist(perGoal: perNeed).map { candidates[$0] }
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
                let metres = chosen.stop.door.coordinate.distance(to: other.stop.door.coordinate)
                let leg = Penalty.adding(to: router.mobility.roughLeg(metres: metres))
                return leg.time + leg.penalty + other.penalty + other.stop.penalty
            }
            let next = choices.filter { $0.stop.place.key != chosen.stop.place.key }.min {
                minutes(to: $0) < minutes(to: $1)
            }
            errands[stop].append(
                Plan.Errand(
                    asked: request.needs[index], match: row(chosen), isForGoods: need.isForGoods,
                    isMeal: need.meal != nil,
                    unmet: chosen.match.lacking, alternative: next.map(row)))
        }
        return errands
    }
}
