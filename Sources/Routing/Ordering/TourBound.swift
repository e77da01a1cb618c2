/// Prunes the exact search: it tells when a partial tour cannot become as good as a known tour that meets every goal.
struct TourBound {
    /// The least that some goals can cost.
    private struct Cost {
        var penalty = 0
        var time = 0
        var length = 0
        var earliestEnd = 0
        /// After this time, at least one of the goals cannot be met.
        var deadline = Int.max
    }

    private let known: TourState
    /// The least cost of each set of goals still to be met, indexed by `GoalSet.subsetIndex`.
    private var costs = [Cost()]

    /// Fails when a quick search finds no tour that meets every goal.
    init?(_ problem: TourProblem) {
        let quickRounds = 40
        let goals = problem.goals
        let order = TourSearch(problem).best(rounds: quickRounds)
        guard let end = problem.outcome(of: order[...], after: problem.initialState), end.met.count == goals.count
        else { return nil }
        known = end
        for goal in goals {
            let own = Self.cost(of: goal, in: problem)
            costs += costs.map { rest in
                Cost(
                    penalty: rest.penalty + own.penalty, time: rest.time + own.time, length: rest.length + own.length,
                    earliestEnd: max(rest.earliestEnd, own.earliestEnd), deadline: min(rest.deadline, own.deadline))
            }
        }
    }

    func rulesOut(_ state: TourState, having set: Int) -> Bool {
        let rest = costs[costs.count - 1 - set]
        let earliestEnd = max(state.time + rest.time, rest.earliestEnd)
        let hope = (earliestEnd + state.penalty + rest.penalty, state.length + rest.length)
        return state.time > rest.deadline || hope > (known.time + known.penalty, known.length)
    }

    /// Returns the least that a goal can cost. A stop that meets several goals shares its cost equally among them.
    private static func cost(of goal: GoalSet, in problem: TourProblem) -> Cost {
        var least = Cost(penalty: .max, time: .max, length: .max, earliestEnd: .max, deadline: .min)
        for (number, stop) in problem.stops.enumerated() where stop.goals.contains(goal) {
            let shares = stop.goals.count
            let approach = problem.leastLeg(into: number)
            least.penalty = min(least.penalty, (stop.penalty + approach.penalty) / shares)
            least.time = min(least.time, (approach.time + stop.stay) / shares)
            least.length = min(least.length, approach.length / shares)
            least.earliestEnd = min(least.earliestEnd, (stop.entries.first?.lowerBound ?? 0) + stop.stay)
            least.deadline = max(least.deadline, stop.entries.last?.upperBound ?? .min)
        }
        return least
    }
}
