import FoundationEssentials

/// An instant, read on Madrid's clocks whatever the machine's zone.
///
/// Summer time follows Directive 2000/84/EC. The C library would know it too, but only by changing `TZ` for the whole
/// process, which a library must not do, and only where `tzdata` is installed.
package struct Moment: Comparable, Sendable {
    /// From 1970 to the last day of 9999.
    private static let span = 0...253_402_214_400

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

    package var day: Day { Day(number: (seconds + offset) / 86_400) }

    /// Minutes since midnight, by the clock.
    package var minute: Int { (seconds + offset) % 86_400 / 60 }

    /// As `2026-10-09T16:30:00Z`.
    package var iso: String {
        let time = [seconds / 3_600 % 24, seconds / 60 % 60, seconds % 60].map { $0.padded(to: 2) }
        return "\(Day(number: seconds / 86_400).iso)T\(time.joined(separator: ":"))Z"
    }

    /// As `2026-10-09T18:30`, on Madrid's clocks.
    package var localISO: String { "\(day.iso)T\((minute / 60).padded(to: 2)):\((minute % 60).padded(to: 2))" }

    package static func < (left: Moment, right: Moment) -> Bool { left.seconds < right.seconds }

    private var offset: Int {
        let year = Day(number: seconds / 86_400).parts.year
        func change(in month: Int) -> Int {
            Day(year: year, month: month, overflowingDay: 25).next(.sunday).number * 86_400 + 3_600
        }
        return seconds >= change(in: 3) && seconds < change(in: 10) ? 7_200 : 3_600
    }

    private static func seconds(on day: Day, minute: Int) -> Int {
        let wall = day.number * 86_400 + minute * 60
        let isSummer = Moment(seconds: wall - 7_200).offset == 7_200
        return wall - (isSummer ? 7_200 : 3_600)
    }

    private static func seconds(in text: String, today: Day) -> Int? {
        if let day = Day(text: text, today: today) { return seconds(on: day, minute: 720) }
        let split = text.lastIndex(of: " ") ?? text.lastIndex(of: "T")
        let time = split.map { text[$0...].dropFirst() } ?? text[...]
        let clock = time.prefix { !"Z+-".contains($0) }
        guard let day = split.map({ Day(text: text[..<$0], today: today) }) ?? today else { return nil }
        guard let minute = minute(of: clock) else { return nil }

        let zone = time.dropFirst(clock.count)
        guard !zone.isEmpty else { return seconds(on: day, minute: minute) }
        guard let ahead = zone == "Z" ? 0 : Self.minute(of: zone.dropFirst()) else { return nil }
        return day.number * 86_400 + (minute + (zone.first == "-" ? ahead : -ahead)) * 60
    }

    /// The minutes since midnight of `10`, `10:30` or `10.30`.
    package static func minute(of clock: Substring) -> Int? {
        let fields = clock.split(omittingEmptySubsequences: false) { $0 == ":" || $0 == "." }.map { UInt8($0) }
        guard (1...3).contains(fields.count), let hour = fields[0], let minute = fields.count > 1 ? fields[1] : 0,
            hour < 24, minute < 60, fields.last != .some(nil)
        else { return nil }
        return Int(hour) * 60 + Int(minute)
    }
}
