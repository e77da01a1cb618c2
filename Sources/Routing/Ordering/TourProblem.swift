/// The problem of choosing some stops and putting them in order. It knows only times, in any one unit, and lengths.
///
/// Several stops may meet the same goal, and one stop may meet several goals.
package struct TourProblem: Sendable {
    package struct Stop: Sendable {
        package var goals: GoalSet
        /// The times at which a visit may begin, in order.
        package var entries: [ClosedRange<Int>]
        package var stay: Int
        /// The cost of choosing this stop, expressed as extra time.
        package var penalty: Int
        /// The goals that must not be met before this stop.
        package var precedes: GoalSet
        /// Whether it is booked. A tour gives up any number of other goals to keep a booking.
        package var isBooked: Bool = false

        package init(goals: GoalSet, entries: [ClosedRange<Int>], stay: Int, penalty: Int = 0, precedes: GoalSet = []) {
            self.goals = goals
            self.entries = entries
            self.stay = stay
            self.penalty = penalty
            self.precedes = precedes
        }

        /// Returns when a visit begins for someone who arrives at `time`, or nil if they are too late.
        package func entry(arriving time: Int) -> Int? {
            for window in entries where time <= window.upperBound { return max(time, window.lowerBound) }
            return nil
        }
    }

    package struct Leg: Equatable, Sendable {
        package static let none: Leg = Leg(time: 0, length: 0)

        package let time: Int
        package let length: Int
        /// The cost of taking this leg, on top of the time that it takes.
        package let penalty: Int

        package init(time: Int, length: Int, penalty: Int = 0) {
            self.time = time
            self.length = length
            self.penalty = penalty
        }
    }

    package static let mostGoals: Int = 60
    /// With up to this many goals, `solve` is certain to find the best tour.
    private static let mostExactGoals = 12

    package let stops: [Stop]
    /// The time from setting off until the finish must be reached.
    package let span: ClosedRange<Int>
    /// The leg from each stop to each, stored row by row. The last row is the start, and the last column the finish.
    private let legs: [Leg]
    /// Gives the leg for a time of leaving, when that can make it longer than the usual one. It takes the same stop
    /// numbers as the initialiser's `leg`.
    package var legAtTime: (@Sendable (Int?, Int?, Int) -> Leg)?

    /// `leg` is called with two stop numbers. A nil first number is the start, and a nil second number the finish.
    package init(stops: [Stop], span: ClosedRange<Int>, leg: (Int?, Int?) -> Leg) {
        self.stops = stops
        self.span = span
        let ends: [Int?] = Array(stops.indices) + [nil]
        legs = ends.flatMap { from in ends.map { leg(from, $0) } }
    }

    /// Returns the best tour found, as the numbers of its stops in order. The same problem always gives the same tour.
    package func solve() -> [Int] {
        goals.count <= Self.mostExactGoals ? ExactTour(self).best() : TourSearch(self).best()
    }

    /// Returns the latest time at which one can set off on a tour without ending it any later.
    package func latestStart(for order: [Int]) -> Int {
        let end = order.reduce(initialState) { state(after: $0, visiting: $1) ?? $0 }
        guard let last = order.last else { return span.lowerBound }
        var entry = end.time - stops[last].stay
        for (number, next) in zip(order, order.dropFirst()).reversed() {
            let latest = entry - legs[number * (stops.count + 1) + next].time - stops[number].stay
            entry = stops[number].entries.last { $0.lowerBound <= latest }.map { min($0.upperBound, latest) } ?? latest
        }
        var late = initialState
        late.time = max(span.lowerBound, entry - legs[stops.count * (stops.count + 1) + order[0]].time)
        // Leaving later may mean a slower leg.
        let lateEnd = order.reduce(Optional(late)) { before, stop in before.flatMap { state(after: $0, visiting: stop) }
        }
        return lateEnd?.time == end.time ? late.time : span.lowerBound
    }

    /// Each goal that some stop meets.
    var goals: [GoalSet] {
        GoalSet(stops.map(\.goals)).members
    }

    var initialState: TourState { TourState(last: stops.count, time: span.lowerBound) }

    /// Returns the least time, the least length and the least penalty among the legs from other stops to this one.
    func leastLeg(into number: Int) -> Leg {
        let all = stops.indices.filter { $0 != number }.map { legs[$0 * (stops.count + 1) + number] }
        return Leg(
            time: all.map(\.time).min() ?? 0, length: all.map(\.length).min() ?? 0,
            penalty: all.map(\.penalty).min() ?? 0)
    }

    /// Returns the state after visiting a stop, or nil if the stop cannot come next or would meet no new goal.
    func state(after state: TourState, visiting number: Int) -> TourState? {
        let goals = stops[number].goals
        guard !goals.isSubset(of: state.met), stops[number].precedes.isDisjoint(with: state.met) else { return nil }
        let leg = leg(after: state, to: number)
        guard let entry = stops[number].entry(arriving: state.time + leg.time) else { return nil }
        let leaving = entry + stops[number].stay
        guard leaving <= span.upperBound else { return nil }
        return TourState(
            last: number, time: leaving, met: state.met.union(goals),
            penalty: state.penalty + stops[number].penalty + leg.penalty, length: state.length + leg.length,
            bookings: state.bookings + (stops[number].isBooked ? 1 : 0))
    }

    /// Returns the state after going on to the finish, or nil if the finish would be reached too late.
    func finished(_ state: TourState) -> TourState? {
        let leg = leg(after: state, to: stops.count)
        var end = state
        end.time += leg.time
        end.penalty += leg.penalty
        end.length += leg.length
        return end.time <= span.upperBound ? end : nil
    }

    /// Returns the state at the finish after visiting `order` from `start`, or nil if the stops cannot all be made.
    func outcome(of order: ArraySlice<Int>, after start: TourState) -> TourState? {
        var current = start
        for stop in order {
            guard let next = state(after: current, visiting: stop) else { return nil }
            current = next
        }
        return finished(current)
    }

    private func leg(after state: TourState, to number: Int) -> Leg {
        guard let legAtTime else { return legs[state.last * (stops.count + 1) + number] }
        return legAtTime(state.last < stops.count ? state.last : nil, number < stops.count ? number : nil, state.time)
    }
}

/// The state of a tour at the moment of leaving a stop.
struct TourState {
    /// The number of the stop being left. At the start of the tour it is `stops.count`.
    var last: Int
    var time: Int
    var met: GoalSet = []
    /// The sum of the penalties of the stops and legs so far.
    var penalty: Int = 0
    var length: Int = 0
    var bookings: Int = 0

    /// The better tour keeps more bookings, and then meets more goals. Ties go to the earlier end, with penalties
    /// added, and then to less walking.
    func isBetter(than other: TourState?) -> Bool {
        guard let other else { return true }
        let own = (-bookings, -met.count, time + penalty, length)
        return own < (-other.bookings, -other.met.count, other.time + other.penalty, other.length)
    }

    /// Whether this state is no worse than `other` in any way. Time alone cannot decide: a later state that has walked
    /// less may still win, once both have waited for a stop to open.
    func dominates(_ other: TourState) -> Bool {
        penalty <= other.penalty && time <= other.time && length <= other.length && bookings >= other.bookings
    }
}
