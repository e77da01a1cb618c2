import OpeningHours

/// When a place can be visited on one day, in minutes from its midnight.
package struct VisitingHours: Equatable {
    /// Why they are only what is usual.
    package enum Doubt {
        case unknownHours, holiday
    }

    /// Empty when it is closed all day.
    package private(set) var shifts: [Range<Int>]
    package private(set) var doubt: Doubt?
    /// The one time at which an event starts.
    package private(set) var fixedStart: Int?
    package let stay: Int

    private let meal: Meal?
    private let lastEntry: LastEntry?

    /// `text` is that of an event's or a sight's hours. Known hours are used when the visit fits them within the span.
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
        shifts = hours?.shifts ?? []
        // A place that is open round the clock does not close at midnight.
        if let last = shifts.last, last.upperBound == Day.minutes, span.upperBound > Day.minutes,
            let next = place.schedule?.hours(on: day + 1).shifts?.first, next.lowerBound == 0
        {
            shifts[shifts.count - 1] = last.lowerBound..<Day.minutes + next.upperBound
        }
        doubt = hours?.isOnlyUsual == true ? .holiday : nil
        let mayOpenAtOtherTimes = hours?.isPartial ?? true
        // An event is on, whatever its hours say of that weekday.
        let isOnAnyway = place.isDated && shifts.isEmpty
        guard mayOpenAtOtherTimes || isOnAnyway, entries(within: span).isEmpty else { return }
        let possible = place.isDated ? nil : hours?.possible
        let laterWeeks = [7, 14].compactMap { place.schedule?.hours(on: day + $0).shifts }
        let usualShifts = laterWeeks.first { !$0.isEmpty && hours?.shifts == nil } ?? place.usualHours
        shifts = usualShifts.flatMap { usual in (possible ?? [usual]).map { $0.clamped(to: usual) } }
            .filter { !$0.isEmpty }
        doubt = .unknownHours
    }

    /// When a visit may begin, so that it lies wholly within one opening and within the span.
    func entries(within span: ClosedRange<Int>) -> [ClosedRange<Int>] {
        shifts.compactMap { shift in
            let first = max(shift.lowerBound, span.lowerBound, meal?.startingTimes.lowerBound ?? 0)
            let latest = min(
                lastEntry?.minute(closing: shift.upperBound) ?? .max, meal?.startingTimes.upperBound ?? .max)
            let last = min(min(shift.upperBound, span.upperBound) - stay, latest)
            return first <= last ? first...last : nil
        }
    }

    /// When one may sit down, if the visit is for a meal.
    package var mealTimes: ClosedRange<Int>? { meal?.startingTimes }
}
