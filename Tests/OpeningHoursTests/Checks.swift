import OpeningHours
import TestSupport
import Testing

/// Each check is a moment and its answer. Weekdays are in the ordinary week from Monday 19 October 2026.
func expect(_ schedule: Schedule?, toGive checks: String, sourceLocation: SourceLocation = #_sourceLocation) throws {
    for check in checks.split(separator: ";").map({ $0.split(separator: " ") }) {
        let moment = try #require(Moment(text: "\(check[0]) \(check[1])", now: madrid("2026-10-19")))
        let opening = schedule?.opening(at: OpeningClock(moment)) ?? .unknown
        #expect(String(describing: opening) == check[2], "\(check[0]) \(check[1])", sourceLocation: sourceLocation)
    }
}
