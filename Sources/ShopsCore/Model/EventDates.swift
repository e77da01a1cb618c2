import OpeningHours

/// The days on which an event takes place.
package struct EventDates: Hashable, Sendable {
    /// Certain weekdays between two days, both included. An event that repeats indefinitely has no first or last.
    package struct Run: Hashable, Sendable {
        package var first: Day?
        package var last: Day?
        package var weekdays: Weekdays
    }

    package var runs: [Run] = []
    package var extra: [Day] = []
    package var excluded: [Day] = []

    package func next(from start: Day) -> Day? {
        let excluded = Set(excluded)
        let fromRuns = runs.compactMap { run -> Day? in
            let first = max(start, run.first ?? start)
            // Any seven days hold every weekday, and each excluded day can delay the answer by another week.
            let last = min(run.last ?? .distantFuture, first + 7 * (excluded.count + 1))
            return stride(from: first.number, through: last.number, by: 1).lazy.map(Day.init(number:))
                .first { run.weekdays.contains($0.weekday) && !excluded.contains($0) }
        }
        return (fromRuns + extra.filter { $0 >= start }).min()
    }
}

extension EventDates {
    /// Combines the days of all the parts. Fails when there are no parts.
    init?(joining parts: [EventDates]) {
        let parts = parts.uniqued()
        guard parts.count > 1 else {
            guard let only = parts.first else { return nil }
            self = only
            return
        }
        // A day that one part excludes may be in another part, so each run is split around its own part's exclusions.
        let pieces = parts.flatMap { part in
            let exceptions = part.excluded.sorted()
            return part.runs.flatMap { $0.pieces(without: exceptions) }
        }
        runs = pieces.uniqued()
        extra = parts.flatMap(\.extra).uniqued()
    }
}

extension EventDates.Run {
    /// Splits the run into shorter runs that skip `days`, which must be sorted.
    fileprivate func pieces(without days: [Day]) -> [Self] {
        var pieces: [Self] = []
        var rest = self
        for day in days where rest.covers(day) {
            if rest.first != day { pieces.append(Self(first: rest.first, last: day + -1, weekdays: weekdays)) }
            if rest.last == day { return pieces }
            rest.first = day + 1
        }
        return pieces + [rest]
    }

    private func covers(_ day: Day) -> Bool {
        let hasBegun = first.map { $0 <= day } ?? true
        let hasEnded = last.map { $0 < day } ?? false
        return hasBegun && !hasEnded && weekdays.contains(day.weekday)
    }
}

extension EventDates {
    private static let noDay = Int(Int32.min)
    /// In `code`, these marks take the place of a run's weekdays to flag an extra or an excluded day.
    private static let extraMark = -1
    private static let excludedMark = -2

    /// The stored form: three numbers for each run, extra day and excluded day.
    var code: [Int32] {
        let runTriples = runs.map {
            [Int($0.weekdays.rawValue), $0.first?.number ?? Self.noDay, $0.last?.number ?? Self.noDay]
        }
        let extraTriples = extra.map { [Self.extraMark, $0.number, 0] }
        let excludedTriples = excluded.map { [Self.excludedMark, $0.number, 0] }
        return (runTriples + extraTriples + excludedTriples).joined().map(Int32.init(clamping:))
    }

    init(code: [Int32]) {
        func day(_ number: Int32) -> Day? { number == Self.noDay ? nil : Day(number: Int(number)) }
        for index in stride(from: 2, to: code.count, by: 3) {
            let role = Int(code[index - 2])
            let first = code[index - 1]
            let last = code[index]
            switch role {
            case Self.extraMark: extra.append(Day(number: Int(first)))
            case Self.excludedMark: excluded.append(Day(number: Int(first)))
            default:
                let weekdays = Weekdays(rawValue: UInt8(truncatingIfNeeded: role))
                runs.append(Run(first: day(first), last: day(last), weekdays: weekdays))
            }
        }
    }
}
