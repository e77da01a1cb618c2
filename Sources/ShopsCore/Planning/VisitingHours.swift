import OpeningHours
import Platform

/// When a place can be visited on one day, in minutes from its midnight.
package struct VisitingHours: Equatable {
    /// The reason why the hours are only the usual ones, and are not certain for this day.
    package enum Doubt {
        case unknownHours, holiday, earlyClosing
    }

    /// The periods when the place is open. There are none when it is closed all day.
    package private(set) var shifts: [Range<Int>]
    package private(set) var doubt: Doubt?
    /// The starting time, for an event that must be attended from its start.
    package private(set) var fixedStart: Int?
    package let stay: Int
    /// Whether the place is taken to be closed because the day is a feast.
    package private(set) var isShutForFeast: Bool = false

    private var mayCloseEarly = false
    private let meal: Meal?
    private let lastEntry: LastEntry?

    /// `text` is the wording of an event's or a sight's hours. The known hours are used when the visit fits them within
    /// `span`. If it does not and they are incomplete, the usual hours are assumed.
    init(of place: Place, text: String?, on day: Day, stay: Int, meal: Meal?, within span: ClosedRange<Int>) {
        self.stay = stay
        self.meal = meal
        lastEntry = text.map(LastEntry.init)
        shifts = []
        if let dates = place.dates, dates.next(from: day) != day { return }
        if place.isDated, let start = text.flatMap({ StartingTime.minute(in: $0, on: day) }) {
            fixedStart = start
            shifts = [start..<start + stay]
            return
        }
        let hours = (place.schedule ?? (place.isDated ? text.flatMap { Schedule($0) } : nil))?.hours(on: day)
        let feast = place.isDated ? nil : Feast(day)
        isShutForFeast = hours?.isShutForFeast ?? (place.trade == .shop && feast?.isEve == false)
        guard !isShutForFeast else { return }
        mayCloseEarly = feast != nil && hours?.mayCloseEarly == true
        shifts = hours?.shifts ?? []
        // A place that is open round the clock does not close at midnight.
        if let last = shifts.last, last.upperBound == Day.minutes, span.upperBound > Day.minutes,
            let next = place.schedule?.hours(on: day + 1).shifts?.first, next.lowerBound == 0
        {
            shifts[shifts.count - 1] = last.lowerBound..<Day.minutes + next.upperBound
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
    }

    /// Returns the times at which a visit may begin, so that it lies wholly within one opening and within the span.
    func entries(within span: ClosedRange<Int>) -> [ClosedRange<Int>] {
        shifts.compactMap { shift in
            let first = max(shift.lowerBound, span.lowerBound, meal?.startingTimes.lowerBound ?? 0)
            let latest = min(
                lastEntry?.minute(closing: shift.upperBound) ?? .max, meal?.startingTimes.upperBound ?? .max)
            let last = min(min(shift.upperBound, span.upperBound) - stay, latest)
            return first <= last ? first...last : nil
        }
    }

    /// Returns the doubt about a visit that ends at this minute.
    func doubt(leaving minute: Int) -> Doubt? {
        doubt ?? (mayCloseEarly && minute > Feast.earlyClosing ? .earlyClosing : nil)
    }

    /// When one may sit down, if the visit is for a meal.
    package var mealTimes: ClosedRange<Int>? { meal?.startingTimes }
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
