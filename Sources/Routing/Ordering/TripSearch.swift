/// Finds a good trip by local search: it takes some goals out, puts each back where it fits best, and repeats.
struct TripSearch {
    /// Each day's options in order, by their indices, and what each day costs.
    private struct Draft {
        var orders: [[Int]]
        var costs: [Int]
    }

    /// A lower score is better: more bookings, then more goals, then less cost.
    private typealias Score = (Int, Int, Int)

    private static let rounds = 600
    private static let mostRemoved = 6
    /// After this many rounds with no gain, the search accepts a worse trip and goes on from there.
    private static let patience = 25
    /// One insertion in this many ignores a day, so that a goal is not always put back in the same place.
    private static let blindness = 5

    private let problem: TripProblem
    private let goals: [Int]
    /// The indices of each day's options, by goal.
    private let options: [[Int: [Int]]]

    init(_ problem: TripProblem) {
        self.problem = problem
        options = problem.days.map { day in Dictionary(grouping: day.options.indices) { day.options[$0].goal } }
        goals = Set(options.flatMap(\.keys)).sorted()
    }

    func best() -> [[Int]] {
        var dice = Dice()
        var current = Draft(orders: problem.days.map { _ in [] }, costs: problem.days.map { _ in 0 })
        var currentScore = score(of: current)
        var best = (draft: current, score: currentScore)
        var idleRounds = 0
        for _ in 0..<(goals.isEmpty ? 0 : Self.rounds) {
            var draft = current
            thin(&draft, dice: &dice)
            refill(&draft, dice: &dice)
            idleRounds += 1
            let score = score(of: draft)
            guard score <= currentScore || idleRounds > Self.patience else { continue }
            if score != currentScore { idleRounds = 0 }
            (current, currentScore) = (draft, score)
            if score < best.score { best = (draft, score) }
        }
        return best.draft.orders
    }

    private func met(in draft: Draft) -> [Int] {
        zip(problem.days, draft.orders).flatMap { day, order in order.map { day.options[$0].goal } }
    }

    private func score(of draft: Draft) -> Score {
        let met = met(in: draft)
        return (-met.count(where: problem.booked.contains), -met.count, draft.costs.reduce(0, +))
    }

    /// Takes out a few goals from anywhere or, now and then, two whole days, so that they can change places.
    private func thin(_ draft: inout Draft, dice: inout Dice) {
        let takesDays = dice.roll(below: 5) == 0
        for _ in 0..<(takesDays ? 2 : 1 + dice.roll(below: Self.mostRemoved)) {
            let day = dice.roll(below: draft.orders.count)
            var order = takesDays ? [] : draft.orders[day]
            if !order.isEmpty { order.remove(at: dice.roll(below: order.count)) }
            // A detour can be quicker than the direct leg, so a day with fewer stops may no longer fit.
            guard let cost = problem.cost(of: order, on: day) else { continue }
            (draft.orders[day], draft.costs[day]) = (order, cost)
        }
    }

    private func refill(_ draft: inout Draft, dice: inout Dice) {
        let met = Set(met(in: draft))
        var waiting = goals.filter { !met.contains($0) }
        while !waiting.isEmpty {
            let booking = waiting.firstIndex(where: problem.booked.contains).flatMap {
                dice.roll(below: 4) > 0 ? $0 : nil
            }
            let goal = waiting.remove(at: booking ?? dice.roll(below: waiting.count))
            let ignored = dice.roll(below: Self.blindness) == 0 ? dice.roll(below: draft.orders.count) : nil
            if !insert(goal, into: &draft, ignoring: ignored), ignored != nil {
                _ = insert(goal, into: &draft, ignoring: nil)
            }
        }
    }

    /// Puts a goal where it adds the least cost, and returns whether it fits anywhere.
    private func insert(_ goal: Int, into draft: inout Draft, ignoring ignored: Int?) -> Bool {
        let (first, last) = room(for: goal, in: draft)
        var best: (day: Int, order: [Int], cost: Int, added: Int)?
        for day in draft.orders.indices where day != ignored {
            for option in options[day][goal] ?? [] where problem.days[day].options[option].penalty < best?.added ?? .max
            {
                var order = [option] + draft.orders[day]
                for place in order.indices {
                    if place > 0 { order.swapAt(place - 1, place) }
                    guard first <= (day, place), (day, place) <= last, let cost = problem.cost(of: order, on: day),
                        cost - draft.costs[day] < best?.added ?? .max
                    else { continue }
                    best = (day, order, cost, cost - draft.costs[day])
                }
            }
        }
        guard let best else { return false }
        (draft.orders[best.day], draft.costs[best.day]) = (best.order, best.cost)
        return true
    }

    /// Returns the first and the last day and position at which a goal would keep its sequence's order.
    private func room(for goal: Int, in draft: Draft) -> (first: (Int, Int), last: (Int, Int)) {
        var room = (first: (0, 0), last: (Int.max, Int.max))
        guard let sequence = problem.sequences.first(where: { $0.contains(goal) }) else { return room }
        let earlier = sequence.prefix { $0 != goal }
        for (day, order) in draft.orders.enumerated() {
            for (place, option) in order.enumerated() {
                let other = problem.days[day].options[option].goal
                if earlier.contains(other) {
                    room.first = (day, place + 1)
                } else if sequence.contains(other), (day, place) < room.last {
                    room.last = (day, place)
                }
            }
        }
        return room
    }
}
