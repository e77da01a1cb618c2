import Platform
import Routing
import TestSupport
import Testing

struct TourTests {
    /// A problem with its own reckoning of a tour, apart from the solver's.
    private struct Case {
        var stops: [TourProblem.Stop] = []
        var span = 600...1_100
        /// With the start and the finish first.
        var legs: [[TourProblem.Leg]] = []

        var problem: TourProblem { TourProblem(stops: stops, span: span) { legs[($0 ?? -1) + 1][($1 ?? -1) + 1] } }

        /// Less is better. Nil for a tour that cannot be made.
        func score(_ order: [Int]) -> [Int]? {
            var time = span.lowerBound
            var length = 0
            var fares = 0
            var met: UInt64 = 0
            for (from, to) in zip([-1] + order, order + [-1]) {
                time += legs[from + 1][to + 1].time
                length += legs[from + 1][to + 1].length
                fares += legs[from + 1][to + 1].penalty
                guard to >= 0 else { break }
                let stop = stops[to]
                guard let window = stop.entries.first(where: { time <= $0.upperBound }),
                    stop.goals.rawValue & ~met != 0,
                    stop.precedes.rawValue & met == 0
                else { return nil }
                time = max(time, window.lowerBound) + stop.stay
                met |= stop.goals.rawValue
            }
            let penalty = order.reduce(0) { $0 + stops[$1].penalty } + fares
            return time <= span.upperBound ? [-met.nonzeroBitCount, time + penalty, length] : nil
        }

        func bestScore(after order: [Int] = []) -> [Int] {
            let longer = stops.indices.filter { !order.contains($0) }.map { bestScore(after: order + [$0]) }
            return (longer + [score(order) ?? [1]]).min { $0.lexicographicallyPrecedes($1) } ?? []
        }
    }

    private func seeded(_ seed: Int, stops: Int, goals: Int) -> Case {
        var random = SeededRandom(seed: UInt64(seed))
        func number(_ range: ClosedRange<Int>) -> Int { .random(in: range, using: &random) }
        var made = Case()
        let points = (0...stops).map { _ in (x: number(0...2_500), y: number(0...2_500)) }
        made.legs = points.map { from in
            points.map { to in
                let metres = abs(from.x - to.x) + abs(from.y - to.y)
                return TourProblem.Leg(time: metres / 80, length: metres, penalty: metres / 200)
            }
        }
        made.stops = (0..<stops).map { index in
            let morning = number(600...700)...number(720...820)
            let afternoon = number(960...1_020)...number(1_030...1_080)
            let own = [index % goals]
            return TourProblem.Stop(
                goals: GoalSet(numbers: index >= goals ? own + [number(0...goals - 1)] : own),
                entries: [[morning], [afternoon], [morning, afternoon]][number(0...2)], stay: number(10...60),
                penalty: number(0...3) * 15, precedes: seed % 5 == 0 && index == 0 ? GoalSet(numbers: [1]) : [])
        }
        return made
    }

    @Test(arguments: 0..<60) func theTourIsTheOneThatBruteForceFinds(seed: Int) {
        let made = seeded(seed, stops: 6, goals: 4 + seed % 3)
        #expect(made.score(made.problem.solve()) == made.bestScore())
    }

    @Test func aLongTourIsPossibleAndAlwaysTheSame() throws {
        let made = seeded(1, stops: 20, goals: 16)
        let order = made.problem.solve()
        #expect(try #require(made.score(order))[0] <= -6)
        #expect(made.problem.solve() == order)
    }

    @Test(.enabled(if: Captures.areHere)) func standardInstancesEndNoLaterThanTheirBestKnownTours() throws {
        func words(in path: String) throws -> [[Substring]] {
            let text = String(decoding: try Captures.read("tsptw/" + path), as: UTF8.self)
            return text.split(whereSeparator: \.isNewline).map { $0.split(whereSeparator: \.isWhitespace) }
                .filter { $0.first?.hasPrefix("#") == false }
        }
        var results: [Bool] = []
        for set in ["Dumas", "GendreauDumasExtended", "Langevin", "SolomonPotvinBengio"] {
            // The list also has the larger instances, which are not among the captures.
            for known in try words(in: set + "/best-known.txt") {
                guard Files.kind(of: Captures.path("tsptw/\(set)/\(known[0])")) != nil else { continue }
                let numbers = try words(in: "\(set)/\(known[0])").joined().compactMap { Double($0) }
                let made = instance(Int(numbers[0]), times: numbers.dropFirst().map { Int(($0 * 10_000).rounded()) })
                let best = try #require(
                    made.score(known.dropFirst(3).compactMap { Int($0).map { $0 - 1 } }), "\(known)")
                let own = made.score(made.problem.solve())
                results.append(own?[0] == best[0] && own?[1] ?? .max <= best[1])
            }
        }
        print("Time-window instances matched: \(results.count { $0 }) of \(results.count)")
        #expect(results.count == 77)
        #expect(results.count { $0 } >= 75)
    }

    /// A matrix that includes each stay, then the windows. Node 0 is the start and the finish.
    private func instance(_ count: Int, times: [Int]) -> Case {
        var made = Case()
        made.legs = (0..<count).map { from in
            (0..<count).map { TourProblem.Leg(time: times[from * count + $0], length: times[from * count + $0]) }
        }
        let windows = (0..<count).map { times[count * count + 2 * $0]...times[count * count + 2 * $0 + 1] }
        made.span = windows[0]
        made.stops = (1..<count).map {
            TourProblem.Stop(goals: GoalSet(numbers: [$0 - 1]), entries: [windows[$0]], stay: 0)
        }
        return made
    }
}
