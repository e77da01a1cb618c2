import Foundation
import OpeningHours
import TestSupport
import Testing

struct TimeTests {
    @Test func madridsClockAgreesWithTheTimeZoneDatabase() throws {
        var calendar = Calendar(identifier: .gregorian)
        calendar.timeZone = try #require(TimeZone(identifier: "Europe/Madrid"))
        // Every half hour of the nights on which the clocks may change, and a spread of others, over twenty years.
        let nights = (2015...2035).flatMap { year in
            [3, 10].flatMap { month in (24...31).compactMap { Day(year: year, month: month, day: $0) } }
        }
        let instants =
            nights.flatMap { day in (0..<6).map { day.number * 86_400 + $0 * 1_800 } }
            + stride(from: 1_420_000_000, to: 2_050_000_000, by: 400_003)
        for seconds in instants {
            let parts = calendar.dateComponents(
                [.year, .month, .day, .hour, .minute], from: Date(timeIntervalSince1970: Double(seconds)))
            let moment = Moment(seconds: seconds)
            let ours = [
                moment.day.parts.year, moment.day.parts.month, moment.day.parts.day, moment.minute / 60,
                moment.minute % 60,
            ]
            try #require(ours == [parts.year, parts.month, parts.day, parts.hour, parts.minute])
        }
    }

    @Test(arguments: [
        ("sat 18:00", "2026-10-10T16:00:00Z"), ("sábado 9h", "2026-10-10T07:00:00Z"),
        ("2026-12-01 13:00", "2026-12-01T12:00:00Z"),
        ("18:30", "2026-10-07T16:30:00Z"), ("mañana", "2026-10-08T10:00:00Z"),
        ("2026-10-25T02:30+01:00", "2026-10-25T01:30:00Z"),
        ("2026-03-29 02:30", "2026-03-29T01:30:00Z"), ("25:00", nil), ("31/4/2026 10:00", nil), ("", nil),
        ("soon", nil), ("10.5", nil),
    ])
    func timesAreReadInMadrid(text: String, utc: String?) {
        #expect(Moment(text: text, now: madrid("2026-10-07 12:00"))?.iso == utc)
    }

    @Test(arguments: [
        ("today", "2026-10-10 2026-10-10"), ("9/10/2026", "2026-10-09 2026-10-09"),
        ("fri..sun", "2026-10-10 2026-10-11"),
        ("hoy..mar", "2026-10-10 2026-10-13"), ("2026-10-09..2026-10-01", nil), ("10/13/26", nil),
    ])
    func daysAndSpansAreRead(text: String, span: String?) {
        #expect(
            Day.span(text: text, today: madrid("2026-10-10").day).map { "\($0.lowerBound.iso) \($0.upperBound.iso)" }
                == span)
    }

    @Test func theHolidaysOf2026AreThoseOfTheDecree() throws {
        let first = try #require(Day(year: 2026, month: 1, day: 1))
        let holidays = (0..<365).map { first + $0 }.filter { Holiday($0) == .yes && $0.weekday != .sunday }.map {
            String($0.iso.dropFirst(5))
        }
        #expect(
            holidays == [
                "01-01", "01-06", "04-02", "04-03", "05-01", "05-02", "05-15", "08-15", "10-12", "11-02", "11-09",
                "12-07", "12-08", "12-25",
            ])
    }

    @Test(arguments: [
        ("2027-03-19", Holiday.yes), ("2027-08-16", .yes), ("2027-05-03", .no), ("2026-03-19", .no),
        ("2028-10-12", .yes), ("2031-10-13", .perhaps),
    ])
    func eachYearHasItsOwnDecree(day: String, holiday: Holiday) {
        #expect(Holiday(madrid(day).day) == holiday)
    }

    @Test(arguments: [("2026-10-21", "2026-10-24"), ("2026-10-24", "2026-10-24"), ("2026-10-25", "2026-10-25")])
    func theWeekendIsWhatIsLeftOfIt(today: String, first: String) {
        #expect(Day.span(text: "finde", today: madrid(today).day) == madrid(first).day...madrid("2026-10-25").day)
    }
}
