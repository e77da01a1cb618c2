/// Some stops to choose among and put in order. It knows only times, in any one unit, and lengths.
///
/// Several stops may meet the same goal, and one stop several.
package struct TourProblem: Sendable {
    package struct Stop: Sendable {
        package var goals: GoalSet
        /// The times at which a visit may begin, in order.
        package var entries: [ClosedRange<Int>]
        package var stay: Int
        /// What counts against going there, as so much time.
        package var penalty: Int
        /// The goals that may not be met before it.
        package var precedes: GoalSet

        package init(goals: GoalSet, entries: [ClosedRange<Int>], stay: Int, penalty: Int = 0, precedes: GoalSet = []) {
            self.goals = goals
            self.entries = entries
            self.stay = stay
            self.penalty = penalty
            self.precedes = precedes
        }

        /// When a visit begins for someone who arrives then. Nil when it is too late.
        package func entry(arriving time: Int) -> Int? {
            for window in entries where time <= window.upperBound { return max(time, window.lowerBound) }
            return nil
        }
    }

    package struct Leg: Equatable, Sendable {
        package static let none: Leg = Leg(time: 0, length: 0)

        package let time: Int
        package let length: Int
        /// What counts against taking it, beside making the end later.
        package let penalty: Int

        package init(time: Int, length: Int, penalty: Int = 0) {
            self.time = time
            self.length = length
            self.penalty = penalty
        }
    }

    package static let mostGoals: Int = 60
    /// Up to this many, the best tour is found for certain.
    package static let mostExactGoals: Int = 12

    package let stops: [Stop]
    /// From when one sets off until one must be at the finish.
    package let span: ClosedRange<Int>
    /// Row by row, with the start as a last row and the finish as a last column.
    private let legs: [Leg]

    /// `leg` is given the numbers of two stops, with nil for the start before them and for the finish after.
    package init(stops: [Stop], span: ClosedRange<Int>, leg: (Int?, Int?) -> Leg) {
        self.stops = stops
        self.span = span
        let ends: [Int?] = Array(stops.indices) + [nil]
        legs = ends.flatMap { from in ends.map { leg(from, $0) } }
    }

    /// The best tour: the numbers of its stops, in order. The same problem always gives the same one.
    package func solve() -> [Int] {
        goals.count <= Self.mostExactGoals ? ExactTour(self).best() : TourSearch(self).best()
    }

    /// The latest time at which one can set off on a tour, and end it no later.
    package func latestStart(for order: [Int]) -> Int {
        let end = order.reduce(outset) { state(after: $0, visiting: $1) ?? $0 }
        guard let last = order.last else { return span.lowerBound }
        var entry = end.time - stops[last].stay
        for (number, next) in zip(order, order.dropFirst()).reversed() {
            let latest = entry - legs[number * (stops.count + 1) + next].time - stops[number].stay
            entry = stops[number].entries.last { $0.lowerBound <= latest }.map { min($0.upperBound, latest) } ?? latest
        }
        return max(span.lowerBound, entry - legs[stops.count * (stops.count + 1) + order[0]].time)
    }

    /// Each goal that some stop meets.
    var goals: [GoalSet] {
        GoalSet(stops.map(\.goals)).members
    }

    var outset: TourState { TourState(last: stops.count, time: span.lowerBound) }

    /// No leg from another stop to this one is quicker, and none shorter.
    func leastLeg(into number: Int) -> Leg {
        let all = stops.indices.filter { $0 != number }.map { legs[$0 * (stops.count + 1) + number] }
        return Leg(
            time: all.map(\.time).min() ?? 0, length: all.map(\.length).min() ?? 0,
            penalty: all.map(\.penalty).min() ?? 0)
    }

    /// Nil when that stop cannot come next, or would add nothing.
    func state(after state: TourState, visiting number: Int) -> TourState? {
        let goals = stops[number].goals
        guard !goals.isSubset(of: state.met), stops[number].precedes.isDisjoint(with: state.met) else { return nil }
        let leg = legs[state.last * (stops.count + 1) + number]
        guard let entry = stops[number].entry(arriving: state.time + leg.time) else { return nil }
        let leaving = entry + stops[number].stay
        guard leaving <= span.upperBound else { return nil }
        return TourState(
            last: number, time: leaving, met: state.met.union(goals),
            penalty: state.penalty + stops[number].penalty + leg.penalty, length: state.length + leg.length)
    }

    /// At the finish. Nil when that is too late.
    func finished(_ state: TourState) -> TourState? {
        let leg = legs[state.last * (stops.count + 1) + stops.count]
        var end = state
        end.time += leg.time
        end.penalty += leg.penalty
        end.length += leg.length
        return end.time <= span.upperBound ? end : nil
    }

    /// How some stops end when they follow a state. Nil when they cannot all be made.
    func outcome(of order: ArraySlice<Int>, after start: TourState) -> TourState? {
        var current = start
        for stop in order {
            guard let next = state(after: current, visiting: stop) else { return nil }
            current = next
        }
        return finished(current)
    }
}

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
