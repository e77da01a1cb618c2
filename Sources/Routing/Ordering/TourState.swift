/// How things stand on leaving a stop.
struct TourState {
    /// That stop's number, or the number of stops at the start.
    var last: Int
    var time: Int
    var met: GoalSet = []
    /// What counts against the stops and the travel so far.
    var penalty: Int = 0
    var length: Int = 0

    /// More goals met, then an earlier end with the penalties added, then less walking.
    func isBetter(than other: TourState?) -> Bool {
        guard let other else { return true }
        let own = (-met.count, time + penalty, length)
        return own < (-other.met.count, other.time + other.penalty, other.length)
    }

    /// Whether it is no worse in any way. Being later but having walked less may still win, after a wait.
    func dominates(_ other: TourState) -> Bool {
        penalty <= other.penalty && time <= other.time && length <= other.length
    }
}
