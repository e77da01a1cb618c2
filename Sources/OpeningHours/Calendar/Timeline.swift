/// Counts the minutes of a part of one day as they really pass. They are the minutes on the clock, except after the
/// clocks have changed within that part: in spring 02:00 becomes 03:00, and in autumn 03:00 becomes 02:00.
package struct Timeline: Sendable {
    private let start: Moment
    private let firstMinute: Int
    /// The minute at which the clocks change, and by how much they go forward.
    private var change = (minute: Int.max, forward: 0)

    /// `span` is in minutes from the day's midnight by the clock, and may run on into the next day.
    package init(day: Day, span: ClosedRange<Int>) {
        start = Moment(day: day, minute: span.lowerBound)
        firstMinute = span.lowerBound
        let passed = (Moment(day: day, minute: span.upperBound).seconds - start.seconds) / 60
        let forward = span.upperBound - span.lowerBound - passed
        // A start within the hour that is skipped already falls after the change.
        guard abs(forward) == 60, start.minute == span.lowerBound % Day.minutes else { return }
        let hour = forward > 0 ? 2 * 60 : 3 * 60
        change = (span.lowerBound <= hour ? hour : hour + Day.minutes, forward)
    }

    package func elapsed(atClock minute: Int) -> Int {
        minute < change.minute ? minute : max(change.minute, minute - change.forward)
    }

    package func clock(atElapsed minute: Int) -> Int {
        minute < change.minute ? minute : minute + change.forward
    }

    package func moment(atElapsed minute: Int) -> Moment {
        Moment(seconds: start.seconds + 60 * (minute - firstMinute))
    }
}
