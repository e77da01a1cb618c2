/// Finds the best tour by dynamic programming over the goals met and the last stop (Held and Karp's method).
struct ExactTour {
    private struct Label {
        let state: TourState
        /// The index of the label that this one extends by one stop.
        let parent: Int
        /// The index of the next label that has met the same goals and ends at the same stop.
        var rival: Int
        var isBeaten = false
    }

    private static let none = -1

    private let problem: TourProblem

    init(_ problem: TourProblem) {
        self.problem = problem
    }

    func best() -> [Int] {
        let goals = problem.goals
        let width = problem.stops.count + 1
        let sets = problem.stops.map { $0.goals.subsetIndex(among: goals) }
        let bound = TourBound(problem)
        var labels = [Label(state: problem.initialState, parent: Self.none, rival: Self.none)]
        var heads = [Int](repeating: Self.none, count: width << goals.count)
        heads[width - 1] = 0
        var best: (label: Int, end: TourState?) = (0, nil)

        for slot in heads.indices {
            var current = heads[slot]
            while current != Self.none {
                let label = labels[current]
                defer { current = label.rival }
                guard !label.isBeaten else { continue }
                if let end = problem.finished(label.state), end.isBetter(than: best.end) { best = (current, end) }
                for stop in problem.stops.indices {
                    guard let next = problem.state(after: label.state, visiting: stop) else { continue }
                    let set = slot / width | sets[stop]
                    guard bound?.rulesOut(next, having: set) != true else { continue }
                    let target = set * width + stop
                    guard Self.isWorthKeeping(next, beside: heads[target], in: &labels) else { continue }
                    labels.append(Label(state: next, parent: current, rival: heads[target]))
                    heads[target] = labels.count - 1
                }
            }
        }
        let backwards = sequence(first: best.label) { labels[$0].parent }.prefix { $0 > 0 }
        return backwards.map { labels[$0].state.last }.reversed()
    }

    /// Whether no rival dominates the state. It also marks as beaten the rivals that the state dominates.
    private static func isWorthKeeping(_ state: TourState, beside first: Int, in labels: inout [Label]) -> Bool {
        var rival = first
        while rival != none {
            if labels[rival].state.dominates(state) { return false }
            if state.dominates(labels[rival].state) { labels[rival].isBeaten = true }
            rival = labels[rival].rival
        }
        return true
    }
}
