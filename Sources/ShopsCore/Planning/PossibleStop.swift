import Routing

/// A place that could be a stop, with the wishes that it would meet.
///
/// The wishes are a request's visits and then its needs, numbered in that order.
struct PossibleStop {
    let place: Place
    let door: Door
    let meal: Meal?
    let hours: VisitingHours
    let entries: [ClosedRange<Int>]
    /// In minutes: what counts against this stop.
    var penalty: Int
    /// In order.
    var wishes: [Int] = []
    /// The wishes that may not be met before it.
    var precedes: [Int] = []

    var stop: TourProblem.Stop {
        TourProblem.Stop(
            wishes: Self.bits(wishes), entries: entries, stay: hours.stay, penalty: penalty,
            precedes: Self.bits(precedes))
    }

    /// One stop for each place and meal, with every wish that it meets. A shop that is a poorer choice for some of its
    /// needs is also a stop without those, at no cost.
    static func combining(visits: [PossibleStop], choices: [[CandidateFinder.Choice]], firstNeed: Int) -> [PossibleStop]
    {
        struct Key: Hashable {
            let place: Int
            let meal: Meal?
        }
        let visited = visits.map { (stop: $0, wishes: $0.wishes, penalty: 0) }
        let chosen = choices.enumerated().flatMap { need, choices in
            choices.map { (stop: $0.stop, wishes: $0.stop.wishes + [firstNeed + need], penalty: $0.penalty) }
        }
        let all = visited + chosen
        let keys = all.map { Key(place: $0.stop.place.key, meal: $0.stop.meal) }
        let groups = Dictionary(grouping: all.indices) { keys[$0] }
        return keys.uniqued().flatMap { key in
            let members = groups[key, default: []].map { all[$0] }
            return members.map(\.penalty).uniqued().sorted().map { penalty in
                var stop = members[0].stop
                stop.wishes = members.filter { $0.penalty <= penalty }.flatMap(\.wishes).uniqued().sorted()
                stop.penalty += penalty
                return stop
            }
        }
    }

    /// The stops that it can be when the places keep their order, and so do the needs. Each meets only needs that
    /// follow one another.
    func inOrder(of request: PlanRequest) -> [PossibleStop] {
        let visitCount = request.visits.count
        let visit = wishes.filter { $0 < visitCount }
        let laterVisits = visit.flatMap { ($0 + 1)..<visitCount }
        var stops = visit.isEmpty || meal != nil ? [] : [meeting(visit, before: laterVisits)]
        for first in wishes where first >= visitCount {
            let run = Array((first..<request.wishCount).prefix(while: wishes.contains))
            let laterNeeds = Array((first + run.count)..<request.wishCount)
            if !visit.isEmpty { stops.append(meeting(visit + run, before: visit + laterVisits + laterNeeds)) }
            if visit.isEmpty || meal == nil { stops.append(meeting(run, before: laterNeeds)) }
        }
        return stops
    }

    private func meeting(_ wishes: [Int], before later: [Int]) -> PossibleStop {
        PossibleStop(
            place: place, door: door, meal: meal, hours: hours, entries: entries, penalty: penalty, wishes: wishes,
            precedes: later)
    }

    private static func bits(_ wishes: [Int]) -> UInt64 {
        wishes.reduce(0) { $0 | (1 << $1) }
    }
}
