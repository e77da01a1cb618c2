import Routing
import TestSupport
import Testing

struct TripProblemTests {
    /// A problem with its own reckoning of a day, apart from the solver's. Site 0 is where each day starts and ends.
    private struct Case {
        var days: [TripProblem.TripDay] = []
        var legs: [[TourProblem.Leg]] = []

        func fits(_ order: [TripProblem.Option], on day: TripProblem.TripDay) -> Bool {
            var (here, time) = (0, day.span.lowerBound)
            for option in order {
                time += legs[here][option.site ?? here].time
                guard let window = option.entries.first(where: { time <= $0.upperBound }) else { return false }
                (here, time) = (option.site ?? here, max(time, window.lowerBound) + option.stay)
            }
            return time + legs[here][0].time <= day.span.upperBound
        }

        /// Every set of goals that some order of a day's options meets.
        func goalSets(on day: TripProblem.TripDay, after order: [TripProblem.Option] = []) -> Set<Set<Int>> {
            let met = Set(order.map(\.goal))
            let longer = day.options.filter { !met.contains($0.goal) && fits(order + [$0], on: day) }
            return longer.reduce([met]) { $0.union(goalSets(on: day, after: order + [$1])) }
        }

        var mostMet: Int {
            let unions = days.reduce(Set([Set<Int>()])) { sofar, day in
                Set(goalSets(on: day).flatMap { own in sofar.map(own.union) })
            }
            return unions.map(\.count).max() ?? 0
        }
    }

    /// Nine goals in three short days. Each goal has one or two sites, and each site is closed on some days.
    private func seeded(_ seed: Int) -> Case {
        var random = SeededRandom(seed: UInt64(seed))
        func number(_ range: ClosedRange<Int>) -> Int { .random(in: range, using: &random) }
        var made = Case()
        let points = (0...12).map { _ in (x: number(0...30), y: number(0...30)) }
        made.legs = points.map { from in
            points.map { TourProblem.Leg(time: abs(from.x - $0.x) + abs(from.y - $0.y), length: 0) }
        }
        let stays = points.map { _ in number(20...110) }
        made.days = (0..<3).map { _ in
            let options = (1...12).filter { _ in number(0...3) > 0 }.map { site in
                let opens = number(600...760)
                return TripProblem.Option(
                    goal: site % 9, site: site, entries: [opens...opens + number(0...150)], stay: stays[site])
            }
            return TripProblem.TripDay(span: 600...number(820...940), start: 0, finish: 0, options: options)
        }
        return made
    }

    @Test(arguments: 0..<60) func aTripMeetsAsManyGoalsAsBruteForceDoes(seed: Int) {
        let made = seeded(seed)
        let solution = TripProblem(days: made.days, legs: made.legs).solve()
        let met = solution.joined().map(\.goal)
        #expect(zip(solution, made.days).allSatisfy(made.fits))
        #expect(Set(met).count == met.count)
        #expect(met.count == made.mostMet)
    }

    @Test func manySeededCasesHaveNoRoomForEverything() {
        #expect((0..<60).count { seeded($0).mostMet < 9 } > 20)
    }

    private func problem(sites: [Int], days: Int, length: Int) -> TripProblem {
        let all = [0] + sites
        let options = sites.indices.map { TripProblem.Option(goal: $0, site: $0 + 1, entries: [0...length], stay: 60) }
        return TripProblem(
            days: (0..<days).map { _ in TripProblem.TripDay(span: 0...length, start: 0, finish: 0, options: options) },
            legs: all.map { from in all.map { TourProblem.Leg(time: abs(from - $0), length: 0) } })
    }

    @Test func eachDayKeepsToOneSideOfTownAndIsAsLongAsTheOther() {
        let solution = problem(sites: [-30, 30, -31, 31, -32, 32], days: 2, length: 660).solve()
        #expect(Set(solution.map { Set($0.map(\.goal)) }) == [[0, 2, 4], [1, 3, 5]])
        #expect(problem(sites: [1, 2, 3, 4, 5, 6], days: 3, length: 660).solve().map(\.count) == [2, 2, 2])
    }

    @Test func aBookingIsKeptBeforeAnyNumberOfOtherGoals() {
        var problem = problem(sites: [1, 2, 45], days: 1, length: 155)
        #expect(Set(problem.solve()[0].map(\.goal)) == [0, 1])
        problem.booked = [2]
        #expect(problem.solve()[0].map(\.goal) == [2])
    }

    @Test func aSequenceRunsThroughTheDaysInOrder() {
        var problem = problem(sites: [-30, 30, -31, 31], days: 2, length: 300)
        problem.sequences = [[3, 2, 1, 0]]
        #expect(problem.solve().joined().map(\.goal) == [3, 2, 1, 0])
    }
}
