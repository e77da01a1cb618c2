/// Finds a good tour by local search: it takes a few stops out, puts each goal back where it fits best, and repeats.
struct TourSearch {
    private static let usualRounds = 1_200
    private static let mostRemoved = 8
    /// After this many rounds with no gain, the search accepts a worse tour and goes on from there.
    private static let patience = 40

    private let problem: TourProblem
    /// Each goal, with the stops that meet it.
    private let choices: [(goal: GoalSet, stops: [Int])]

    init(_ problem: TourProblem) {
        self.problem = problem
        choices = problem.goals.map { goal in
            (goal, problem.stops.indices.filter { problem.stops[$0].goals.contains(goal) })
        }
    }

    func best(rounds: Int = TourSearch.usualRounds) -> [Int] {
        var dice = Dice()
        var current: (order: [Int], end: TourState?) = ([], nil)
        var best = current
        var idleRounds = 0
        for _ in 0..<rounds {
            let order = refilled(thinned(current.order, dice: &dice), dice: &dice)
            guard let end = problem.outcome(of: order[...], after: problem.initialState) else { continue }
            idleRounds += 1
            let isNoWorse = current.end?.isBetter(than: end) != true
            guard isNoWorse || idleRounds > Self.patience else { continue }
            if !isNoWorse || end.isBetter(than: current.end) { idleRounds = 0 }
            current = (order, end)
            if end.isBetter(than: best.end) { best = current }
        }
        return best.order
    }

    /// Returns the stops that could meet a goal in place of the stop that meets it in `order`, with the best first.
    func substitutes(for goal: GoalSet, in order: [Int]) -> [Int] {
        let rest = order.filter { !problem.stops[$0].goals.contains(goal) }
        let states = states(along: rest)
        let stops = choices.first { $0.goal == goal }?.stops ?? []
        let ranked = stops.map { (stop: $0, end: insertion(of: $0, into: rest, states: states)?.end) }
        return ranked.sorted { $0.end?.isBetter(than: $1.end) ?? false }.map(\.stop)
    }

    /// Returns the tour with a few stops removed at random: either consecutive stops or scattered ones.
    private func thinned(_ order: [Int], dice: inout Dice) -> [Int] {
        guard !order.isEmpty else { return order }
        var rest = order
        let count = 1 + dice.roll(below: min(order.count, Self.mostRemoved))
        if dice.roll(below: 2) == 0 {
            let first = dice.roll(below: order.count - count + 1)
            rest.removeSubrange(first..<first + count)
        } else {
            for _ in 0..<count { rest.remove(at: dice.roll(below: rest.count)) }
        }
        return rest
    }

    private func refilled(_ start: [Int], dice: inout Dice) -> [Int] {
        var states = states(along: start)
        var order = Array(start.prefix(states.count - 1))
        var waiting = choices.filter { !states[order.count].met.contains($0.goal) }
        while !waiting.isEmpty {
            let choice = waiting.remove(at: dice.roll(below: waiting.count))
            guard !states[order.count].met.contains(choice.goal) else { continue }
            var best: (stop: Int, place: Int, end: TourState)?
            for stop in choice.stops {
                guard let found = insertion(of: stop, into: order, states: states), found.end.isBetter(than: best?.end)
                else { continue }
                best = (stop, found.place, found.end)
            }
            guard let best else { continue }
            order.insert(best.stop, at: best.place)
            states = self.states(along: order)
        }
        return order
    }

    private func insertion(of stop: Int, into order: [Int], states: [TourState]) -> (place: Int, end: TourState)? {
        var best: (place: Int, end: TourState)?
        for (place, before) in states.enumerated() {
            guard let visited = problem.state(after: before, visiting: stop),
                let end = problem.outcome(of: order[place...], after: visited), end.isBetter(than: best?.end)
            else { continue }
            best = (place, end)
        }
        return best
    }

    /// Returns the state at the start and after each stop, ending before the first stop that cannot be made.
    private func states(along order: [Int]) -> [TourState] {
        var states = [problem.initialState]
        for stop in order {
            guard let next = problem.state(after: states[states.count - 1], visiting: stop) else { break }
            states.append(next)
        }
        return states
    }
}

extension TourProblem {
    /// Returns the stops worth a closer look: a rough tour's stops, and each goal's `perGoal` best fits for that tour.
    package func shortlist(perGoal: Int) -> [Int] {
        let roughRounds = 150
        let search = TourSearch(self)
        let rough = search.best(rounds: roughRounds)
        let chosen = rough + goals.flatMap { search.substitutes(for: $0, in: rough).prefix(perGoal) }
        return stops.indices.filter(chosen.contains)
    }
}

/// Random numbers in a fixed sequence (xorshift), so that a problem gives the same tour with any version of Swift.
struct Dice {
    private var state: UInt64 = 0x9E37_79B9_7F4A_7C15

    mutating func roll(below limit: Int) -> Int {
        state ^= state << 13
        state ^= state >> 7
        state ^= state << 17
        return Int(state % UInt64(limit))
    }
}
