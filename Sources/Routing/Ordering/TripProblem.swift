/// The problem of sharing goals among several days. Like `TourProblem`, it knows only times and numbered sites.
package struct TripProblem: Sendable {
    /// One way to meet a goal on one day.
    package struct Option: Sendable {
        package let goal: Int
        /// Nil for something that can be done anywhere along the way, as a meal can.
        package let site: Int?
        package let entries: [ClosedRange<Int>]
        package let stay: Int
        package let penalty: Int

        package init(goal: Int, site: Int?, entries: [ClosedRange<Int>], stay: Int, penalty: Int = 0) {
            self.goal = goal
            self.site = site
            self.entries = entries
            self.stay = stay
            self.penalty = penalty
        }
    }

    package struct TripDay: Sendable {
        package let span: ClosedRange<Int>
        package let start: Int?
        package let finish: Int?
        package var options: [Option]

        package init(span: ClosedRange<Int>, start: Int?, finish: Int?, options: [Option]) {
            self.span = span
            self.start = start
            self.finish = finish
            self.options = options
        }
    }

    /// A day costs this many times the square of its busy minutes, over its length. That keeps days alike: an hour
    /// moved from one of two even days to the other costs about as much as 20 minutes more on the way.
    private static let unevenness = 4
    /// This many minutes of waiting add 1 to a day's cost.
    private static let waitingDivisor = 4
    /// The most goals in one day. It is below the limit of `TourProblem`, so that the day's meals can still be added.
    private static let mostInDay = TourProblem.mostGoals - 6

    package let days: [TripDay]
    /// The goals that are kept before any number of others.
    package var booked: Set<Int> = []
    /// Each of these is a list of goals that must be met in that order, if they are met.
    package var sequences: [[Int]] = []
    private let legs: [[TourProblem.Leg]]

    /// `legs` has the leg from each site to each.
    package init(days: [TripDay], legs: [[TourProblem.Leg]]) {
        self.days = days
        self.legs = legs
    }

    /// Returns the options to take on each day, in order. The same problem always gives the same answer.
    package func solve() -> [[Option]] {
        zip(days, TripSearch(self).best()).map { day, order in order.map { day.options[$0] } }
    }

    /// Returns the cost of taking a day's options in an order, or nil if they do not fit.
    func cost(of order: [Int], on number: Int) -> Int? {
        let day = days[number]
        guard !order.isEmpty else { return 0 }
        guard order.count <= Self.mostInDay else { return nil }
        var (here, time) = (day.start, day.span.lowerBound)
        var (penalty, waiting) = (0, 0)
        /// How much later the day could start with every stop still in time.
        var slack = Int.max
        /// The stop just made. A further goal at the same site is met during it.
        var last: (site: Int, entry: Int)?
        for index in order {
            let site = day.options[index].site
            let stay = day.options[index].stay
            let leg = leg(from: here, to: site)
            let shared = last.flatMap { $0.site == site ? $0.entry : nil }
            let arrival = shared ?? time + leg.time
            guard let window = day.options[index].entries.first(where: { arrival <= $0.upperBound }) else { return nil }
            let entry = max(arrival, window.lowerBound)
            waiting += max(0, entry - max(time, arrival))
            slack = min(slack, waiting + window.upperBound - entry)
            penalty += day.options[index].penalty + leg.time + leg.penalty
            time = max(time, entry + stay)
            here = site ?? here
            last = site.map { ($0, entry) }
        }
        let home = leg(from: here, to: day.finish)
        guard time + home.time <= day.span.upperBound else { return nil }
        let busy = time + home.time - day.span.lowerBound - waiting
        let idle = max(0, waiting - slack) / Self.waitingDivisor
        return penalty + home.time + home.penalty + busy / 2 + idle + Self.unevenness * busy * busy / day.span.count
    }

    private func leg(from: Int?, to: Int?) -> TourProblem.Leg {
        guard let from, let to else { return .none }
        return legs[from][to]
    }
}
