import OpeningHours

/// The day that a request means, and the hours of it that may be used.
struct PlanDay {
    private static let usualStart = 10 * 60
    private static let usualEnd = 21 * 60
    private static let endAfterDinner = 23 * 60 + 30
    /// With fewer minutes than this left of today, tomorrow is meant.
    private static let leastLeft = 90
    /// An end up to this time is in the night that follows.
    private static let latestNight = 5 * 60
    private static let midnight = Day.minutes

    let day: Day
    let span: ClosedRange<Int>

    init(for request: PlanRequest, now: Moment) throws {
        let hasDinner = request.needs.contains { Meal(need: $0) == .dinner }
        let plannedStart = request.start ?? Self.usualStart
        let endByClock = request.end ?? (hasDinner ? Self.endAfterDinner : Self.usualEnd)
        let endsAtNight = endByClock <= min(Self.latestNight, plannedStart)
        let plannedEnd = endsAtNight ? endByClock + Self.midnight : endByClock
        // Someone who starts late, and says nothing of the end, has until midnight.
        func lastMinute(startingAt start: Int) -> Int {
            request.end == nil && start > plannedEnd - Self.leastLeft ? Self.midnight : plannedEnd
        }

        let minutesLeft = lastMinute(startingAt: plannedStart) - now.minute
        let isLittleLeft = now.minute > plannedStart && minutesLeft < Self.leastLeft
        day = request.day ?? (isLittleLeft ? now.day + 1 : now.day)

        let start = request.start ?? (day == now.day ? max(Self.usualStart, now.minute) : Self.usualStart)
        let end = lastMinute(startingAt: start)
        guard start < end else { throw PlanError.endsBeforeStart(start: start, end: end) }
        span = start...end
    }
}
