import OpeningHours

/// The day that a request for one day means, and the hours of it that may be used.
struct PlanWindow {
    private static let usualStart = 10 * 60
    private static let usualEnd = 21 * 60
    private static let endAfterDinner = 23 * 60 + 30
    /// When fewer minutes than this are left of today, the plan is for tomorrow.
    private static let leastLeft = 90
    /// An end or a booking as early as this, such as 02:00, is taken to be in the following night.
    private static let latestNight = 6 * 60
    private static let nightSpan = 2 * 60
    /// With no --start or --end, the day stretches this far before a booking, and this far after it.
    private static let aroundBooking = (before: 90, after: 3 * 60)
    private static let midnight = Day.minutes

    let day: Day
    /// In minutes from the day's midnight, by the clock.
    let span: ClosedRange<Int>
    let timeline: Timeline
    let now: Moment
    /// Whether the plan is for the next few hours of the night, when only a place that is known to be open will do.
    private(set) var isNight = false
    /// Whether arriving, leaving or the present time has taken some of the day.
    private(set) var isCutShort = false
    /// Whether the user is already out on this day.
    private(set) var hasBegun = false

    /// The span in minutes as they really pass.
    var elapsed: ClosedRange<Int> {
        timeline.elapsed(atClock: span.lowerBound)...timeline.elapsed(atClock: span.upperBound)
    }

    /// Returns the next two hours, if the request names no day or time and the shops have shut or are about to.
    static func tonight(for request: PlanRequest, hasDinner: Bool, now: Moment) -> PlanWindow? {
        guard request.day == nil, request.start == nil, request.end == nil else { return nil }
        guard !request.allTerms.contains(where: \.isBooking) else { return nil }
        let usual = try? PlanWindow(for: request, hasDinner: hasDinner, now: now, isUnderWay: false)
        guard now.minute < latestNight || usual?.day != now.day else { return nil }
        var night = PlanWindow(day: now.day, span: now.minute...now.minute + nightSpan, now: now)
        night.isNight = true
        return night
    }

    private init(day: Day, span: ClosedRange<Int>, now: Moment) {
        self.day = day
        self.span = span
        self.now = now
        timeline = Timeline(day: day, span: span)
    }

    /// A plan that `isUnderWay` never starts before now, even if it has a start of its own.
    init(for request: PlanRequest, hasDinner: Bool, now: Moment, isUnderWay: Bool) throws {
        let bookings = request.allTerms.filter { [nil, request.day].contains($0.day) }.compactMap(\.time).map {
            Self.minute(ofBooking: $0, startingAt: request.start ?? Self.usualStart)
        }
        let usualStart = min(Self.usualStart, (bookings.min() ?? .max) - Self.aroundBooking.before)
        let plannedStart = request.start ?? max(0, usualStart)
        let usualEnd = max(
            hasDinner ? Self.endAfterDinner : Self.usualEnd, (bookings.max() ?? 0) + Self.aroundBooking.after)
        let endByClock = request.end ?? usualEnd
        let endsAtNight = endByClock <= min(Self.latestNight, plannedStart)
        let plannedEnd = endsAtNight ? endByClock + Self.midnight : endByClock
        // Someone who starts late, and says nothing of the end, has until midnight, and at least two hours.
        func lastMinute(startingAt start: Int) -> Int {
            let isLate = request.end == nil && start > plannedEnd - Self.leastLeft
            return isLate ? max(Self.midnight, plannedEnd, start + Self.nightSpan) : plannedEnd
        }

        let minutesLeft = lastMinute(startingAt: plannedStart) - now.minute
        let isLittleLeft = now.minute > plannedStart && minutesLeft < Self.leastLeft
        let isForTomorrow = bookings.max().map { $0 < now.minute } ?? isLittleLeft
        let day = request.day ?? (isForTomorrow ? now.day + 1 : now.day)

        let followsClock = day == now.day && (request.start == nil || isUnderWay)
        let start = max(plannedStart, request.arrival ?? 0, followsClock ? now.minute : 0)
        // A plan that is under way ends when it was meant to, so that what is left goes to another day.
        let lastStart = isUnderWay && request.lastDay != nil ? plannedStart : start
        let end = min(lastMinute(startingAt: lastStart), request.departure ?? .max)
        let mayBeOver = isUnderWay && plannedStart < plannedEnd
        guard start < end || mayBeOver else { throw PlanError.endsBeforeStart(start: start, end: end) }
        self.init(day: day, span: start...max(start, end), now: now)
        isCutShort = start > plannedStart || end < plannedEnd
        hasBegun = isUnderWay && followsClock && start == now.minute
    }

    /// Returns the minute of a booking. One in the small hours is in the night that follows the day.
    func minute(ofBooking time: Int) -> Int {
        Self.minute(ofBooking: time, startingAt: span.lowerBound)
    }

    private static func minute(ofBooking time: Int, startingAt start: Int) -> Int {
        time < min(start, latestNight) ? time + midnight : time
    }
}
