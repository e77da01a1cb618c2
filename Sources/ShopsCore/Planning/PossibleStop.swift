import Routing

/// A place that could be a stop, with the goals that it would meet.
struct PossibleStop {
    typealias Goal = PlanRequest.Goal

    let place: Place
    let door: Door
    let meal: Meal?
    let hours: VisitingHours
    let entries: [ClosedRange<Int>]
    /// In minutes: what counts against this stop.
    var penalty: Int
    /// In order.
    var goals: [Goal] = []
    /// The goals that may not be met before it.
    var precedes: [Goal] = []

    /// The same stop as the solver knows it, where a goal is numbered by its position among all of a request's.
    func tourStop(among all: [Goal]) -> TourProblem.Stop {
        func set(_ some: [Goal]) -> GoalSet { GoalSet(numbers: some.compactMap(all.firstIndex)) }
        return TourProblem.Stop(
            goals: set(goals), entries: entries, stay: hours.stay, penalty: penalty, precedes: set(precedes))
    }

    /// One stop for each place and meal, with every goal that it meets. A shop that is a poorer choice for some of its
    /// needs is also a stop without those, at no cost.
    static func combining(visits: [PossibleStop], choices: [[CandidateFinder.Choice]]) -> [PossibleStop] {
        struct Key: Hashable {
            let place: Int
            let meal: Meal?
        }
        let visited = visits.map { (stop: $0, goals: $0.goals, penalty: 0) }
        let chosen = choices.enumerated().flatMap { need, choices in
            choices.map { (stop: $0.stop, goals: $0.stop.goals + [.need(need)], penalty: $0.penalty) }
        }
        let all = visited + chosen
        let keys = all.map { Key(place: $0.stop.place.key, meal: $0.stop.meal) }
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

    /// The stops that it can be when the places keep their order, and so do the needs. Each meets only needs that
    /// follow one another.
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
        PossibleStop(
            place: place, door: door, meal: meal, hours: hours, entries: entries, penalty: penalty, goals: goals,
            precedes: later)
    }
}
