/// How things stand on leaving a stop.
struct TourState {
    /// That stop's number, or the number of stops at the start.
    var last: Int
    var time: Int
    var met: UInt64 = 0
    /// How many stops so far have hours that are not known.
    var unsure: Int = 0
    var length: Int = 0

    /// More wishes met, then fewer doubtful stops, then an earlier end, then less walking.
    func isBetter(than other: TourState?) -> Bool {
        guard let other else { return true }
        let own = (-met.nonzeroBitCount, unsure, time, length)
        return own < (-other.met.nonzeroBitCount, other.unsure, other.time, other.length)
    }

    /// Whether it is no worse in any way. Being later but having walked less may still win, after a wait.
    func dominates(_ other: TourState) -> Bool {
        unsure <= other.unsure && time <= other.time && length <= other.length
    }
}
