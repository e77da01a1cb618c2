import Routing

/// A place that could be a stop, with the wishes that it would meet.
struct Candidate {
    let place: Place
    let door: Door
    let meal: Meal?
    let hours: VisitingHours
    let entries: [ClosedRange<Int>]
    var wishes: UInt64 = 0
    /// The wishes that the user put after its own.
    var precedes: UInt64 = 0

    var stop: TourProblem.Stop {
        TourProblem.Stop(
            wishes: wishes, entries: entries, stay: hours.stay, isSure: hours.doubt == nil, precedes: precedes)
    }
}
