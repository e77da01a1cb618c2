import Routing

/// A place that could be a stop, with the goals that it would meet.
struct PossibleStop {
    typealias Goal = PlanRequest.Goal

    let place: Place
    let door: Door
    let meal: Meal?
    /// What was asked of this stop. `combining` merges two stops at one place only if their terms are equal.
    let terms: PlanRequest.Terms
    let hours: VisitingHours
    /// In the minutes of the day's `Timeline`.
    let entries: [ClosedRange<Int>]
    /// The cost of choosing this stop, in minutes.
    var penalty: Int
    /// The visit by name whose terms this stop has, if any.
    let visit: Goal?
    /// The goals are kept sorted.
    var goals: [Goal] = []
    /// The goals that must not be met before this stop.
    var precedes: [Goal] = []

    /// Converts the stop for the solver, which numbers each goal by its index in `all`.
    /// A stop with a booked time is reached `margin` minutes before it.
    func tourStop(among all: [Goal], margin: Int) -> TourProblem.Stop {
        func set(_ some: [Goal]) -> GoalSet { GoalSet(numbers: some.compactMap(all.firstIndex)) }
        let lead = terms.time == nil ? 0 : margin
        let arrivals = entries.map { $0.lowerBound - lead...$0.upperBound - lead }
        var stop = TourProblem.Stop(
            goals: set(goals), entries: arrivals, stay: lead + hours.stay, penalty: penalty, precedes: set(precedes))
        stop.isBooked = terms.isBooking
        return stop
    }

    /// Returns one stop for each place and meal, with every goal that it meets. A shop that is a poorer choice for some
    /// needs also gets a stop without those needs, and so without their penalty.
    static func combining(visits: [PossibleStop], choices: [[CandidateFinder.Choice]]) -> [PossibleStop] {
        struct Key: Hashable {
            let place: Int
            let meal: Meal?
            let terms: PlanRequest.Terms
            /// Tells apart two visits to one place.
            let visit: Goal?
        }
        let visited = visits.map { (stop: $0, goals: $0.goals, penalty: 0) }
        let chosen = choices.enumerated().flatMap { need, choices in
            choices.map { (stop: $0.stop, goals: $0.stop.goals + [.need(need)], penalty: $0.penalty) }
        }
        let all = visited + chosen
        let keys = all.map {
            Key(place: $0.stop.place.key, meal: $0.stop.meal, terms: $0.stop.terms, visit: $0.stop.visit)
        }
        let groups = Dictionary(grouping: all.indices) { keys[$0] }
        return keys.uniqued().flatMap { key in
            let members = groups[key, default: []].map { all[$0] }
            return members.map(\.penalty).uniqued().sorted().map { penalty in
                var stop = members[0].stop
                stop.goals = members.filter { $0.penalty <= penalty }.flatMap(\.goals).uniqued().sorted()
                stop.penalty += penalty
                return stop
            }
        }
    }

    /// Returns the variants of this stop for a request whose places and needs must each keep their order. A variant
    /// meets only needs that are consecutive in the request.
    func inOrder(of request: PlanRequest) -> [PossibleStop] {
        let visit = goals.filter(\.isVisit)
        let laterVisits = request.goals.filter { goal in goal.isVisit && visit.contains { $0 < goal } }
        var stops = visit.isEmpty || meal != nil ? [] : [meeting(visit, before: laterVisits)]
        for first in goals where !first.isVisit {
            let rest = request.goals.drop { $0 < first }
            let run = Array(rest.prefix(while: goals.contains))
            let laterNeeds = Array(rest.dropFirst(run.count))
            if !visit.isEmpty { stops.append(meeting(visit + run, before: visit + laterVisits + laterNeeds)) }
            if visit.isEmpty || meal == nil { stops.append(meeting(run, before: laterNeeds)) }
        }
        return stops
    }

    private func meeting(_ goals: [Goal], before later: [Goal]) -> PossibleStop {
        var stop = self
        (stop.goals, stop.precedes) = (goals, later)
        return stop
    }
}
