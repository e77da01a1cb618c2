import OpeningHours
import Platform

/// When a place can be visited on one day, in minutes from its midnight.
package struct VisitingHours: Equatable {
    /// The reason why the hours are only the usual ones, and are not certain for this day.
    package enum Doubt {
        case unknownHours, holiday, earlyClosing
    }

    /// What is wanted of the place.
    struct Purpose {
        var stay: Int
        /// Whether the stay is only the usual one, so that a booking near closing time can have less.
        var mayShorten = false
        /// When one may sit down, if it is for a meal with no time of its own.
        var mealStarts: ClosedRange<Int>?
        var time: Int?
        /// Whether the time was booked at this very place.
        var isTicket = false
    }

    /// The night before may run on until this minute.
    private static let earliestMorning = 8 * 60

    /// The periods when the place is open. There are none when it is closed all day.
    package private(set) var shifts: [Range<Int>]
    package private(set) var doubt: Doubt?
    /// The starting time, for an event that must be attended from its start.
    package private(set) var fixedStart: Int?
    package private(set) var stay: Int
    /// Whether the place is taken to be closed because the day is a feast.
    package private(set) var isShutForFeast: Bool = false
    /// The time that was asked for, if there is one.
    package let booking: Int?
    /// When one may sit down, if the visit is for a meal with no time of its own.
    package let mealStarts: ClosedRange<Int>?

    private var mayCloseEarly = false
    private let lastEntry: LastEntry?

    /// `text` is the wording of an event's or a sight's hours. The known hours are used when the visit fits them within
    /// `span`. If it does not and they are incomplete, the usual hours are assumed.
    init(of place: Place, text: String?, on day: Day, for purpose: Purpose, within span: ClosedRange<Int>) {
        stay = purpose.stay
        booking = purpose.time
        mealStarts = purpose.mealStarts
        lastEntry = purpose.time == nil ? text.map(LastEntry.init) : nil
        shifts = []
        if let dates = place.dates, dates.next(from: day) != day { return }
        if place.isDated, let start = purpose.time ?? text.flatMap({ StartingTime.minute(in: $0, on: day) }) {
            fixedStart = start
            shifts = [start..<start + stay]
            return
        }
        let hours = (place.schedule ?? (place.isDated ? text.flatMap { Schedule($0) } : nil))?.hours(on: day)
        let feast = place.isDated ? nil : Feast(day)
        isShutForFeast = hours?.isShutForFeast ?? (place.trade == .shop && feast?.isEve == false)
        guard !isShutForFeast else { return }
        mayCloseEarly = feast != nil && hours?.mayCloseEarly == true
        shifts = Self.withNights(hours?.shifts ?? [], of: place, on: day, within: span)
        if let time = purpose.time, purpose.mayShorten, let shift = shifts.first(where: { $0.contains(time) }) {
            stay = min(stay, shift.upperBound - time)
        }
        doubt = hours?.isOnlyUsual == true ? .holiday : nil
        let mayOpenAtOtherTimes = hours?.isPartial ?? true
        // An event takes place on its dates, even when its hours list nothing for that weekday.
        let isOnAnyway = place.isDated && shifts.isEmpty
        guard mayOpenAtOtherTimes || isOnAnyway, entries(within: span).isEmpty else { return }
        let possible = place.isDated ? nil : hours?.possible
        let laterWeeks = [7, 14].compactMap { place.schedule?.hours(on: day + $0).shifts }
        let usualShifts = laterWeeks.first { !$0.isEmpty && hours?.shifts == nil } ?? place.usualHours
        shifts = usualShifts.flatMap { usual in (possible ?? [usual]).map { $0.clamped(to: usual) } }
            .filter { !$0.isEmpty }
        doubt = .unknownHours
        // Whoever holds a ticket knows better than a guess does.
        if let time = purpose.time, purpose.isTicket { shifts = [time..<time + stay] }
    }

    /// Returns the times at which a visit may begin, so that it lies wholly within one opening and within the span.
    /// With a `timeline`, they are its minutes and not the clock's.
    func entries(within span: ClosedRange<Int>, on timeline: Timeline? = nil) -> [ClosedRange<Int>] {
        func elapsed(_ minute: Int) -> Int { timeline?.elapsed(atClock: minute) ?? minute }
        return shifts.compactMap { shift in
            let first = max(shift.lowerBound, span.lowerBound, mealStarts?.lowerBound ?? 0, booking ?? 0)
            let limits = [lastEntry?.minute(closing: shift.upperBound), mealStarts?.upperBound, booking]
            let latest = limits.compactMap(\.self).min().map(elapsed) ?? .max
            let last = min(elapsed(min(shift.upperBound, span.upperBound)) - stay, latest)
            return elapsed(first) <= last ? elapsed(first)...last : nil
        }
    }

    /// Adds the hours of the days before and after, where they reach into the span. A place that is open round the
    /// clock then has one long shift, and does not close at midnight.
    private static func withNights(_ own: [Range<Int>], of place: Place, on day: Day, within span: ClosedRange<Int>)
        -> [Range<Int>]
    {
        let offsets = (span.lowerBound < earliestMorning ? [-1] : []) + (span.upperBound > Day.minutes ? [1] : [])
        let others = offsets.flatMap { offset in
            (place.schedule?.hours(on: day + offset).shifts ?? []).map {
                max(0, $0.lowerBound + offset * Day.minutes)..<max(0, $0.upperBound + offset * Day.minutes)
            }
        }
        let all = own + others.filter { $0.overlaps(span) }
        return all.sorted { $0.lowerBound < $1.lowerBound }.reduce(into: []) { joined, shift in
            guard let last = joined.last, shift.lowerBound <= last.upperBound else { return joined.append(shift) }
            joined[joined.count - 1] = last.lowerBound..<max(last.upperBound, shift.upperBound)
        }
    }

    /// Returns the doubt about a visit that ends at this minute.
    func doubt(leaving minute: Int) -> Doubt? {
        doubt ?? (mayCloseEarly && minute > Feast.earlyClosing ? .earlyClosing : nil)
    }

    /// Whether the place opens that day, but not at the time that was asked for.
    package var isClosedAtBooking: Bool {
        booking.map { time in !shifts.isEmpty && !shifts.contains { $0.contains(time) } } ?? false
    }
}

/// The usual length of a visit and the usual opening hours for each kind of place, in minutes.
extension Place {
    var usualStay: Int {
        if let stay = Highlights.stay(at: self) { return stay }
        if isDated || has("museums") { return 90 }
        switch trade {
        case .shop, .amenity, .lodging: return 20
        case .eatery: return lists.contains(.nightlife) ? 45 : 60
        case .other: return lists.contains(.activities) ? 45 : 20
        }
    }

    /// The hours to assume when the place's own hours are not known.
    var usualHours: [Range<Int>] {
        switch trade {
        case .lodging, .amenity: [0..<(30 * 60)]
        case .eatery where has("nightclubs") || has("late-bars"): [(21 * 60)..<(27 * 60)]
        case .eatery where has("cafes") || has("bars"): [(8 * 60)..<(23 * 60)]
        case .eatery: [(13 * 60)..<(16 * 60 + 30), (20 * 60)..<(24 * 60)]
        case .other where has("parks"): [(7 * 60)..<(22 * 60)]
        case .other where has("museums"): [(10 * 60)..<(19 * 60)]
        case .shop where has("supermarket") || has("convenience"): [(9 * 60)..<(21 * 60)]
        case .shop: [(10 * 60)..<(20 * 60)]
        case .other: [(10 * 60)..<(21 * 60)]
        }
    }

    private func has(_ category: String) -> Bool {
        categories.contains { $0.key == category }
    }
}
