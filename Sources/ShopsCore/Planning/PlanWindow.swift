import OpeningHours

/// The day that a request for one day means, and the hours of it that may be used.
struct PlanWindow {
    private static let usualStart = 10 * 60
    private static let usualEnd = 21 * 60
    private static let endAfterDinner = 23 * 60 + 30
    /// When fewer minutes than this are left of today, the plan is for tomorrow.
    private static let leastLeft = 90
    private static let nightSpan = 2 * 60
    /// With no --start or --end, the day stretches this far before a booking, and this far after it.
    private static let aroundBooking = (before: 90, after: 3 * 60)
    private static let midnight = Day.minutes

    let day: Day
    /// In minutes from the day's midnight, by the clock.
    let span: ClosedRange<Int>
    let timeline: Timeline
    let now: PlanClock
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
    static func tonight(for request: PlanRequest, hasDinner: Bool, now: PlanClock) -> PlanWindow? {
        guard request.day == nil, request.start == nil, request.end == nil else { return nil }
        guard !request.allTerms.contains(where: \.isBooking) else { return nil }
        let usual = try? PlanWindow(for: request, hasDinner: hasDinner, now: now, isUnderWay: false)
        guard now.minute < PlanRequest.latestNight || usual?.day != now.day else { return nil }
        var night = PlanWindow(day: now.day, span: now.minute...now.minute + nightSpan, now: now)
        night.isNight = true
        return night
    }

    private init(day: Day, span: ClosedRange<Int>, now: PlanClock) {
        self.day = day
        self.span = span
        self.now = now
        timeline = Timeline(day: day, span: span)
    }

    /// A plan that `isUnderWay` never starts before now, even if it has a start of its own.
    init(for request: PlanRequest, hasDinner: Bool, now: PlanClock, isUnderWay: Bool) throws {
        let planned = Hours(of: request, on: request.day, hasDinner: hasDinner)
        let minutesLeft = planned.end(startingAt: planned.start) - now.minute
        let isLittleLeft = now.minute > planned.start && now.minute < Self.midnight && minutesLeft < Self.leastLeft
        let isForTomorrow = planned.lastBooking.map { $0 < now.minute } ?? isLittleLeft
        let day = request.day ?? (isForTomorrow ? now.day + 1 : now.day)

        let followsClock = day == now.day && (request.start == nil || isUnderWay)
        let start = max(planned.start, request.arrival ?? 0, followsClock ? now.minute : 0)
        // A plan that is under way ends when it was meant to, so that what is left goes to another day.
        let lastStart = isUnderWay && request.lastDay != nil ? planned.start : start
        let end = min(planned.end(startingAt: lastStart), request.departure ?? .max)
        let mayBeOver = isUnderWay && planned.start < planned.end
        guard start < end || mayBeOver else { throw PlanError.endsBeforeStart(start: start, end: end) }
        self.init(day: day, span: start...max(start, end), now: now)
        isCutShort = start > planned.start || end < planned.end
        hasBegun = isUnderWay && followsClock && start == now.minute
    }

    /// Returns the minute at which one of a request's days is meant to end.
    static func end(of day: Day, in request: PlanRequest) -> Int {
        let planned = Hours(of: request, on: day, hasDinner: false)
        let departure = day == request.days?.upperBound ? request.departure : nil
        return min(planned.end(startingAt: planned.start), departure ?? .max)
    }

    /// Returns the minute of a booking. One in the small hours is in the night that follows the day.
    static func minute(ofBooking time: Int, startingAt start: Int?) -> Int {
        time < min(start ?? usualStart, PlanRequest.latestNight) ? time + midnight : time
    }

    func minute(ofBooking time: Int) -> Int {
        Self.minute(ofBooking: time, startingAt: span.lowerBound)
    }
}

extension PlanWindow {
    /// The hours that a request asks for on a day, before the present time, arriving or leaving cuts them.
    private struct Hours {
        let start: Int
        let end: Int
        let lastBooking: Int?
        private let hasOwnEnd: Bool

        init(of request: PlanRequest, on day: Day?, hasDinner: Bool) {
            let times = request.allTerms.filter { [nil, day].contains($0.day) }.compactMap(\.time)
            let bookings = times.map { PlanWindow.minute(ofBooking: $0, startingAt: request.start) }
            lastBooking = bookings.max()
            // Whoever arrives in the small hours sleeps first.
            let opening = request.arrival.flatMap { (PlanRequest.latestNight..<usualStart).contains($0) ? $0 : nil }
            start = request.start ?? max(0, min(opening ?? usualStart, (bookings.min() ?? .max) - aroundBooking.before))
            let usual = max(hasDinner ? endAfterDinner : usualEnd, (lastBooking ?? 0) + aroundBooking.after)
            let byClock = request.end ?? usual
            end = byClock <= min(PlanRequest.latestNight, start) ? byClock + midnight : byClock
            hasOwnEnd = request.end != nil
        }

        /// Someone who starts late, and says nothing of the end, has until midnight, and at least two hours.
        func end(startingAt minute: Int) -> Int {
            !hasOwnEnd && minute > end - leastLeft ? max(midnight, end, minute + nightSpan) : end
        }
    }
}
