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
    /// In order.
    var wishes: [Int] = []
    /// The wishes that may not be met before it.
    var precedes: [Int] = []

    var stop: TourProblem.Stop {
        TourProblem.Stop(
            wishes: Self.bits(wishes), entries: entries, stay: hours.stay, isSure: hours.doubt == nil,
            precedes: Self.bits(precedes))
    }

    /// Whether it is close by, as sure to be open, and can be entered whenever the other can.
    func canStandIn(for other: PossibleStop, within metres: Double) -> Bool {
        guard door.coordinate.distance(to: other.door.coordinate) <= metres else { return false }
        guard hours.doubt == nil || other.hours.doubt != nil else { return false }
        return other.entries.allSatisfy { theirs in
            entries.contains { own in
                own.lowerBound <= theirs.lowerBound && own.upperBound >= theirs.upperBound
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
            place: place, door: door, meal: meal, hours: hours, entries: entries, wishes: wishes, precedes: later)
    }

    private static func bits(_ wishes: [Int]) -> UInt64 {
        wishes.reduce(0) { $0 | (1 << $1) }
    }
}
