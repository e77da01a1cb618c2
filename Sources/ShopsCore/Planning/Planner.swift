import OpeningHours
import Routing
import StreetMap

/// Plans a day: it chooses a place for each need, and the order of all the stops.
package struct Planner {
    /// Real walks are found among this many places for the needs. Straight lines pick them, when there are more.
    private static let shortlistSize = 36
    private static let fewestPerNeed = 2
    private static let farthestAlternative = 1_500.0

    private let guide: Guide
    private let finder: PlaceFinder
    private let language: Language
    private let router: Router

    package init(guide: Guide, notebook: Notebook, language: Language) {
        self.guide = guide
        self.language = language
        finder = PlaceFinder(guide: guide, notebook: notebook)
        router = guide.router()
    }

    package func plan(_ request: PlanRequest, now: Moment) throws -> Plan {
        guard request.wishCount <= PlanRequest.mostWishes else { throw PlanError.tooManyWishes(request.wishCount) }
        let day = try PlanDay(for: request, now: now)
        let found = try CandidateFinder(for: request, on: day, guide: guide, finder: finder, language: language)
        let candidates = shortlist(of: found.candidates, request: request, span: day.span)

        // A journey takes the same time at any hour, so the metro is used only when it runs all through the span.
        let isOnFoot = request.isOnFoot || !day.span.allSatisfy(MetroNetwork.isRunning)
        let legs = try router.legs(among: doors(of: candidates, request), onFoot: isOnFoot)
        let order = problem(candidates, request: request, span: day.span) { legs[$0][$1] }.solve()

        func way(from start: Door?, to end: Door?, leaving minute: Int) throws -> Route? {
            guard let start, let end else { return nil }
            let moment = Moment(day: day.day, minute: minute)
            return try Directions(from: start, to: end, leaving: moment, onFoot: isOnFoot, router: router).route
        }

        var stops: [Plan.Stop] = []
        var met: [Int] = []
        var here = request.from?.door
        var clock = day.span.lowerBound
        for candidate in order.map({ candidates[$0] }) {
            let route = try way(from: here, to: candidate.door, leaving: clock)
            let arrive = clock + (route?.minutes ?? 0)
            let enter = candidate.stop.entry(arriving: arrive) ?? arrive
            let leave = enter + candidate.hours.stay
            stops.append(
                Plan.Stop(
                    place: candidate.place,
                    errands: errands(at: candidate, besides: met, request: request, found: found),
                    hours: candidate.hours, route: route, arrive: arrive, enter: enter, leave: leave))
            met += candidate.wishes
            here = candidate.door
            clock = leave
        }
        let finish = try way(from: here, to: request.to?.door, leaving: clock)
        let leftOut = found.omissions.indices.filter { !met.contains($0) }.map { found.omissions[$0] }
        return Plan(request: request, day: day.day, span: day.span, stops: stops, finish: finish, leftOut: leftOut)
    }

    /// Those of the stops, then of the start and the finish where there are any.
    private func doors(of candidates: [PossibleStop], _ request: PlanRequest) -> [Door] {
        candidates.map(\.door) + [request.from, request.to].compactMap { $0?.door }
    }

    /// `leg` is given two places among `doors`.
    private func problem(
        _ candidates: [PossibleStop], request: PlanRequest, span: ClosedRange<Int>, leg: (Int, Int) -> TourProblem.Leg
    ) -> TourProblem {
        let start = request.from == nil ? nil : candidates.count
        let finish = request.to == nil ? nil : candidates.count + (start == nil ? 0 : 1)
        return TourProblem(stops: candidates.map(\.stop), span: span) { from, to in
            guard let from = from ?? start, let to = to ?? finish else { return .none }
            return leg(from, to)
        }
    }

    private func shortlist(of candidates: [PossibleStop], request: PlanRequest, span: ClosedRange<Int>)
        -> [PossibleStop]
    {
        guard candidates.count > request.visits.count + Self.shortlistSize, !request.needs.isEmpty else {
            return candidates
        }
        let points = doors(of: candidates, request).map { MapPoint($0.coordinate) }
        let scale = points[0].metresPerUnit * Walk.usualDetour
        let rough = problem(candidates, request: request, span: span) { from, to in
            let metres = Int(points[from].distance(to: points[to]) * scale)
            return TourProblem.Leg(time: Walk.minutes(metres: metres), length: metres)
        }
        let perNeed = max(Self.fewestPerNeed, Self.shortlistSize / request.needs.count)
        return rough.shortlist(perWish: perNeed).map { candidates[$0] }
    }

    private func errands(at stop: PossibleStop, besides met: [Int], request: PlanRequest, found: CandidateFinder)
        -> [Plan.Errand]
    {
        request.needs.indices.compactMap { index in
            let rows = found.matches[index]
            let wish = request.visits.count + index
            guard stop.wishes.contains(wish), !met.contains(wish),
                let match = rows.first(where: { $0.place.key == stop.place.key })
            else { return nil }
            func metres(_ row: PlaceRow) -> Double {
                row.place.coordinate?.distance(to: stop.door.coordinate) ?? .infinity
            }
            let others = rows.filter { $0.place.key != stop.place.key && metres($0) <= Self.farthestAlternative }
            return Plan.Errand(
                need: request.needs[index], match: match, unmet: found.unmet[index],
                alternative: others.min { metres($0) < metres($1) })
        }
    }
}
