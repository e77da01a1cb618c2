import FoundationEssentials

/// An instant, read on Madrid's clocks whatever the machine's zone.
///
/// Summer time follows Directive 2000/84/EC. The C library would know it too, but only by changing `TZ` for the whole
/// process, which a library must not do, and only where `tzdata` is installed.
package struct Moment: Comparable, Sendable {
    /// From 1970 to the last day of 9999.
    private static let span = 0...253_402_214_400
    private static let secondsPerHour = 3_600
    private static let secondsPerDay = 86_400
    /// The seconds by which Madrid's clocks are ahead of UTC.
    private static let winterOffset = 3_600
    private static let summerOffset = 7_200
    private static let noon = 12 * 60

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

    /// A time that the clocks skip falls an hour later; one that they show twice is the first.
    package init(day: Day, minute: Int) {
        self.init(seconds: Self.seconds(on: day, minute: minute))
    }

    /// From `18:00`, `sat 18:00`, `2026-09-01 13:00`, ISO 8601 with or without a zone, or a day alone, at noon.
    /// Nil for anything else, and for a time before 1970.
    package init?(text: String, now: Moment) {
        guard let seconds = Self.seconds(in: text, today: now.day), Self.span.contains(seconds) else { return nil }
        self.seconds = seconds
    }

    package var day: Day { Day(number: (seconds + offset) / Self.secondsPerDay) }

    /// Minutes since midnight, by the clock.
    package var minute: Int { (seconds + offset) % Self.secondsPerDay / 60 }

    /// As `2026-10-09T16:30:00Z`.
    package var iso: String {
        let time = [seconds / Self.secondsPerHour % 24, seconds / 60 % 60, seconds % 60].map { $0.padded(to: 2) }
        return "\(utcDay.iso)T\(time.joined(separator: ":"))Z"
    }

    /// As `2026-10-09T18:30`, on Madrid's clocks.
    package var localISO: String { "\(day.iso)T\((minute / 60).padded(to: 2)):\((minute % 60).padded(to: 2))" }

    package static func < (left: Moment, right: Moment) -> Bool { left.seconds < right.seconds }

    private var utcDay: Day { Day(number: seconds / Self.secondsPerDay) }

    /// The clocks change at 01:00 UTC on the last Sundays of March and October.
    private var offset: Int {
        let year = utcDay.parts.year
        func change(in month: Int) -> Int {
            let sunday = Day(year: year, month: month, overflowingDay: 25).next(.sunday)
            return sunday.number * Self.secondsPerDay + Self.secondsPerHour
        }
        return seconds >= change(in: 3) && seconds < change(in: 10) ? Self.summerOffset : Self.winterOffset
    }

    private static func seconds(on day: Day, minute: Int) -> Int {
        let wall = day.number * secondsPerDay + minute * 60
        let isSummer = Moment(seconds: wall - summerOffset).offset == summerOffset
        return wall - (isSummer ? summerOffset : winterOffset)
    }

    private static func seconds(in text: String, today: Day) -> Int? {
        if let day = Day(text: text, today: today) { return seconds(on: day, minute: noon) }
        let split = text.lastIndex(of: " ") ?? text.lastIndex(of: "T")
        let time = split.map { text[$0...].dropFirst() } ?? text[...]
        let clock = time.prefix { !"Z+-".contains($0) }
        guard let day = split.map({ Day(text: text[..<$0], today: today) }) ?? today else { return nil }
        guard let minute = minute(of: clock) else { return nil }

        let zone = time.dropFirst(clock.count)
        guard !zone.isEmpty else { return seconds(on: day, minute: minute) }
        guard let ahead = zone == "Z" ? 0 : Self.minute(of: zone.dropFirst()) else { return nil }
        let utcMinute = zone.first == "-" ? minute + ahead : minute - ahead
        return day.number * secondsPerDay + utcMinute * 60
    }

    /// The minutes since midnight of `10`, `10:30` or `10.30`. Nil for `10.5`, which may mean half past.
    package static func minute(of clock: Substring) -> Int? {
        let fields = clock.split(omittingEmptySubsequences: false) { $0 == ":" || $0 == "." }
        let numbers = fields.compactMap { UInt8($0) }
        guard (1...3).contains(fields.count), numbers.count == fields.count else { return nil }
        guard fields.dropFirst().allSatisfy({ $0.count == 2 }) else { return nil }
        let hour = Int(numbers[0])
        let minute = numbers.count > 1 ? Int(numbers[1]) : 0
        return hour < 24 && minute < 60 ? hour * 60 + minute : nil
    }
}
