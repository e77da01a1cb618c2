import OpeningHours
import Platform
import Routing
import StreetMap

/// Decides on which day of a trip each place and need goes. It only says what goes where: `Planner` makes the days.
struct DayAssigner {
    /// One day of the trip, before anything is put in it.
    struct OpenDay {
        /// The request for that day, with all the trip's goals.
        let request: PlanRequest
        let window: PlanWindow
        /// The indices of the needs that are this day's meals.
        let meals: [Int]
        let needs: [NeedOptions]
    }

    struct Assignment {
        /// Each day's goals, without its meals, and the place that each was put at.
        let stops: [[(goal: PlanRequest.Goal, place: Place)]]
        /// Whether each day should try these shops first, since real routes showed that they fit and others may not.
        let fixesShops: Bool
    }

    /// Each need is tried at no more than this many places a day.
    private static let mostPerNeed = 6
    /// The minutes that it takes to reach a restaurant from somewhere along the way.
    static let mealDetour = 10

    private let days: [OpenDay]
    private let request: PlanRequest
    private let router: Router
    private let finders: [CandidateFinder]
    private var tripDays: [TripProblem.TripDay] = []
    /// The places and the days' ends, by their numbers as sites.
    private var sites: [(door: Door, place: Place?)] = []
    private var siteNumbers: [Int: Int] = [:]

    init(days: [OpenDay], request: PlanRequest, planner: Planner) throws {
        self.days = days
        self.request = request
        router = planner.router
        finders = try days.map { day in
            // A meal takes its time wherever it is, so its restaurants are left for the day's own planner to find.
            let goods = day.needs.map { $0.meal == nil ? $0 : $0.withNoPlaces }
            return try CandidateFinder(
                for: day.request, needs: goods, widened: [], on: day.window, guide: planner.guide)
        }
        for (number, (day, found)) in zip(days, finders).enumerated() {
            let ends = [day.request.from, day.request.to].map { $0.map { site(at: $0.door, place: nil) } }
            let options = options(in: found, on: day) + meals(of: day, number: number)
            tripDays.append(
                TripProblem.TripDay(span: day.window.elapsed, start: ends[0], finish: ends[1], options: options))
        }
    }

    /// Real routes are slow to find, so they are found only among the places of the rough answer, and the best place
    /// for each goal that it left out.
    func byRealRoutes(after rough: [[TripProblem.Option]]) throws -> Assignment {
        let chosen = Array(rough.joined())
        let met = Set(chosen.map(\.goal))
        let unmet = tripDays.flatMap(\.options).filter { !met.contains($0.goal) }.sorted { $0.penalty < $1.penalty }
        let ends = tripDays.flatMap { [$0.start, $0.finish] }
        let used = (ends + (chosen + unmet.uniqued(by: \.goal)).map(\.site)).compactMap(\.self).uniqued()
        let ways = try router.ways(among: used.map { sites[$0].door })
        var legs = sites.map { _ in sites.map { _ in TourProblem.Leg.none } }
        for (from, row) in zip(used, ways) {
            for (to, way) in zip(used, row) { legs[from][to] = Penalty.adding(to: way.byDay) }
        }
        var narrowed = tripDays
        for index in narrowed.indices {
            narrowed[index].options.removeAll { $0.site.map(used.contains) == false }
        }
        return assignment(from: problem(days: narrowed, legs: legs).solve(), fixesShops: true)
    }

    /// Returns why no day has a goal. A booking has the reason of its own day, and anything else the most hopeful one.
    func omission(of goal: PlanRequest.Goal, among plans: [Plan]) throws -> Plan.Omission {
        let all: [Plan.Omission] = try zip(finders, plans).map { try $0.omission(of: goal).namingRival(in: $1) }
        if let own = all.first(where: { $0.day == $0.terms.day }) { return own }
        let hopeless: [Plan.Omission.Clash] = [.passed, .closed, .otherDay]
        let hopeful = all.first { $0.reason == .noTime || $0.clash.map(hopeless.contains) == false }
        let openAtSomeTime = all.last { $0.hours?.shifts.isEmpty == false && $0.span.count > 1 }
        var chosen = hopeful ?? openAtSomeTime ?? all[all.count - 1]
        chosen.isForEveryDay = all.allSatisfy { $0.hours?.shifts.isEmpty == true } || chosen.reason == .noTime
        return chosen
    }

    /// Shares out the goals by straight-line distances.
    func roughSolution() -> [[TripProblem.Option]] {
        let points = sites.map { MapPoint($0.door.coordinate) }
        let legs = points.map { from in
            let scale = from.metresPerUnit
            return points.map { Penalty.adding(to: router.mobility.roughLeg(metres: from.distance(to: $0) * scale)) }
        }
        return problem(days: tripDays, legs: legs).solve()
    }

    /// The request's goals are numbered in order. The days' meals come after them.
    private func problem(days: [TripProblem.TripDay], legs: [[TourProblem.Leg]]) -> TripProblem {
        var problem = TripProblem(days: days, legs: legs)
        let goals = request.goals
        problem.booked = Set(goals.indices.filter { request.terms(of: goals[$0]).isBooking })
        if request.keepsOrder {
            problem.sequences = [Array(request.visits.indices), Array(request.visits.count..<goals.count)]
        }
        return problem
    }

    func assignment(from solution: [[TripProblem.Option]], fixesShops: Bool) -> Assignment {
        let goals = request.goals
        let stops = solution.map { options in
            options.compactMap { option in
                option.site.flatMap { sites[$0].place }.map { (goal: goals[option.goal], place: $0) }
            }
        }
        return Assignment(stops: stops, fixesShops: fixesShops)
    }

    private mutating func options(in found: CandidateFinder, on day: OpenDay) -> [TripProblem.Option] {
        var options: [TripProblem.Option] = []
        for stop in found.visits {
            guard case .visit(let index) = stop.visit else { continue }
            let picks = request.progress.picks(visiting: stop.place)
            options.append(option(goal: index, stop: stop, penalty: penalty(forLeaving: picks, on: day)))
        }
        for (index, choices) in found.choices.enumerated() {
            let picks = request.progress.picks(for: request.needs[index].text)
            let best = choices.sorted { $0.penalty + $0.stop.penalty < $1.penalty + $1.stop.penalty }
            for choice in best.prefix(Self.mostPerNeed) {
                let penalty = choice.penalty + penalty(forLeaving: picks, on: day)
                options.append(option(goal: request.visits.count + index, stop: choice.stop, penalty: penalty))
            }
        }
        return options
    }

    /// A goal keeps the day that it had, if the trip still has that day. Otherwise an earlier day is slightly better,
    /// since it leaves another chance.
    private func penalty(forLeaving picks: [PlanProgress.Pick], on day: OpenDay) -> Int {
        let kept = picks.map(\.day).filter { day in days.contains { $0.window.day == day } }
        guard !kept.contains(day.window.day) else { return 0 }
        return (kept.isEmpty ? 0 : Penalty.otherDay) + day.window.day.number - days[0].window.day.number
    }

    private mutating func option(goal: Int, stop: PossibleStop, penalty: Int) -> TripProblem.Option {
        TripProblem.Option(
            goal: goal, site: site(at: stop.door, place: stop.place), entries: stop.entries, stay: stop.hours.stay,
            penalty: penalty + stop.penalty)
    }

    private func meals(of day: OpenDay, number: Int) -> [TripProblem.Option] {
        day.meals.compactMap { index in
            guard let meal = day.needs[index].meal else { return nil }
            let terms = request.needs[index].terms
            let times = terms.time.map { $0...$0 } ?? meal.startingTimes
            return TripProblem.Option(
                goal: request.goalCount * (number + 1) + index, site: nil,
                entries: [times.lowerBound - Self.mealDetour...times.upperBound - Self.mealDetour],
                stay: (terms.stay ?? request.stay ?? meal.minutes) + Self.mealDetour)
        }
    }

    private mutating func site(at door: Door, place: Place?) -> Int {
        if let place, let known = siteNumbers[place.key] { return known }
        if place == nil, let known = sites.firstIndex(where: { $0.place == nil && $0.door == door }) { return known }
        if let place { siteNumbers[place.key] = sites.count }
        sites.append((door, place))
        return sites.count - 1
    }
}
