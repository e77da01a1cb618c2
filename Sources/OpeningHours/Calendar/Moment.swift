import Foundation

/// An instant, read on Madrid's clocks whatever the machine's zone.
package struct Moment: Comparable, Sendable {
    /// The valid values of `seconds`, from 1970 to the last day of 9999.
    private static let span = 0...253_402_214_400
    private static let secondsPerDay = 86_400
    private static let calendar: Calendar = {
        var calendar = Calendar(identifier: .gregorian)
        calendar.timeZone = TimeZone(identifier: "Europe/Madrid") ?? .gmt
        return calendar
    }()
    private static let noon = 12 * 60
    private static let widestZone = 14 * 60
    private static let mostWords = 16

    /// Seconds since 1970, in UTC.
    package let seconds: Int

    package init(seconds: Int) {
        self.seconds = max(Self.span.lowerBound, min(Self.span.upperBound, seconds))
    }

    package init(_ date: Date) {
        let seconds = date.timeIntervalSince1970
        self.init(seconds: seconds > 0 ? Int(min(seconds, Double(Self.span.upperBound))) : 0)
    }

    package static var now: Moment { Moment(Date()) }

    package var date: Date { Date(timeIntervalSince1970: Double(seconds)) }

    /// A time that the clocks skip in spring falls an hour later. A time that they show twice means the first.
    package init(day: Day, minute: Int) {
        self.init(seconds: Self.seconds(on: day, minute: minute))
    }

    /// Parses `now`, a time, a day with a time before or after it, ISO 8601, or a day alone, which means noon. Returns
    /// nil for anything else, and for a time before 1970.
    package init?(text: String, now: Moment) {
        let isNow = WrittenTime.isNow(text)
        guard let seconds = isNow ? now.seconds : Self.seconds(in: text, today: now.day), Self.span.contains(seconds)
        else { return nil }
        self.seconds = seconds
    }

    package var day: Day { Day(number: (seconds + offset) / Self.secondsPerDay) }

    /// Minutes since midnight, by the clock.
    package var minute: Int { (seconds + offset) % Self.secondsPerDay / 60 }

    /// The moment in UTC, written as `2026-10-09T16:30:00Z`.
    package var iso: String { date.formatted(.iso8601) }

    /// The moment on Madrid's clocks, written as `2026-10-09T18:30`.
    package var localISO: String { day.iso + String(format: "T%02d:%02d", minute / 60, minute % 60) }

    package static func < (left: Moment, right: Moment) -> Bool { left.seconds < right.seconds }

    /// The seconds by which Madrid's clocks are ahead of UTC.
    private var offset: Int { Self.calendar.timeZone.secondsFromGMT(for: date) }

    private static func seconds(on day: Day, minute: Int) -> Int {
        let (year, month, dayOfMonth) = (day + minute / Day.minutes).parts
        let time = minute % Day.minutes
        let parts = DateComponents(year: year, month: month, day: dayOfMonth, hour: time / 60, minute: time % 60)
        return Int(calendar.date(from: parts)?.timeIntervalSince1970 ?? 0)
    }

    private static func seconds(in text: String, today: Day) -> Int? {
        if let day = Day(text: text, today: today) { return seconds(on: day, minute: noon) }
        if let seconds = seconds(on: today, time: text[...]) { return seconds }
        let gaps = text.indices.filter { text[$0].isWhitespace || text[$0] == "T" }.prefix(mostWords)
        let halves = gaps.map { (text[..<$0], text[$0...].dropFirst()) }
        // A bare number beside a day may be its date or its year: `sat 9`, `6 jan 27`.
        let readings = (halves + halves.map { ($1, $0) }).filter { _, time in Int(time) == nil }
        return readings.lazy.compactMap { day, time in
            Day(text: day, today: today).flatMap { seconds(on: $0, time: time) }
        }.first
    }

    /// `time` may end with a zone, as in ISO 8601.
    private static func seconds(on day: Day, time: Substring) -> Int? {
        let clock = time.prefix { !"Z+-".contains($0) }
        guard let minute = WrittenTime.minute(of: clock) else { return nil }
        let zone = time.dropFirst(clock.count)
        guard !zone.isEmpty else { return seconds(on: day, minute: minute) }
        // Without this, the range `10-14` would be read as ten o'clock in a zone 14 hours behind.
        guard clock.contains(":"), let ahead = zone == "Z" ? 0 : WrittenTime.minute(of: zone.dropFirst()),
            ahead <= widestZone
        else { return nil }
        let utcMinute = zone.first == "-" ? minute + ahead : minute - ahead
        return day.number * secondsPerDay + utcMinute * 60
    }
}
