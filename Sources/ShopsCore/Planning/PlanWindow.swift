import OpeningHours

/// The day that a request means, and the hours of it that may be used.
struct PlanWindow {
    private static let usualStart = 10 * 60
    private static let usualEnd = 21 * 60
    private static let endAfterDinner = 23 * 60 + 30
    /// When fewer minutes than this are left of today, the plan is for tomorrow.
    private static let leastLeft = 90
    /// An end as early as this, such as 02:00, is taken to be in the following night.
    private static let latestNight = 5 * 60
    private static let nightSpan = 2 * 60
    private static let midnight = Day.minutes

    let day: Day
    let span: ClosedRange<Int>
    /// Whether the plan is for the next few hours of the night, when only a place that is known to be open will do.
    private(set) var isNight = false

    /// Returns the next two hours, if the request names no day or time and the shops have shut or are about to.
    static func tonight(for request: PlanRequest, hasDinner: Bool, now: Moment) -> PlanWindow? {
        guard request.day == nil, request.start == nil, request.end == nil else { return nil }
        guard
            now.minute < latestNight || (try? PlanWindow(for: request, hasDinner: hasDinner, now: now))?.day != now.day
        else { return nil }
        return PlanWindow(nightFrom: now)
    }

    private init(nightFrom now: Moment) {
        day = now.day
        span = now.minute...now.minute + Self.nightSpan
        isNight = true
    }

    init(for request: PlanRequest, hasDinner: Bool, now: Moment) throws {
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
