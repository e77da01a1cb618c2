import OpeningHours
import TestSupport
import Testing

struct WrittenDayTests {
    /// A Saturday.
    private let now = madrid("2026-12-26 09:15")

    @Test(arguments: [
        ("10am", "10:00"), ("5.30pm", "17:30"), ("5:30 p.m.", "17:30"), ("17h", "17:00"), ("17h30", "17:30"),
        ("17:30 h", "17:30"), ("noon", "12:00"), ("12am", "00:00"), ("12pm", "12:00"), ("now", "09:15"),
        ("a las 5 de la tarde", "17:00"), ("9 de la noche", "21:00"), ("mediodía", "12:00"),
        ("10 de la mañana", "10:00"),
    ])
    func timesAreRead(text: String, clock: String) {
        #expect(Moment(text: text, now: now)?.localISO == "2026-12-26T" + clock)
    }

    @Test(arguments: [
        ("6 Jan", "2027-01-06"), ("6 de enero", "2027-01-06"), ("6/1", "2027-01-06"), ("6/1/27", "2027-01-06"),
        ("January 6th, 2028", "2028-01-06"), ("wed 6 jan", "2027-01-06"), ("26/12", "2026-12-26"),
        ("29 feb", "2028-02-29"), ("3 mar", "2027-03-03"), ("mar", "2026-12-29"), ("el sábado", "2026-12-26"),
        ("next sat", "2027-01-02"), ("el lunes que viene", "2026-12-28"), ("pasado mañana", "2026-12-28"),
    ])
    func daysAreRead(text: String, day: String) {
        #expect(Day(text: text, today: now.day)?.iso == day)
    }

    @Test(arguments: ["6 Jan 5pm", "5pm on 6 Jan", "el 6 de enero a las 17h", "6/1 17:00", "6 jan 5 pm"])
    func aDayAndATimeComeInEitherOrder(text: String) {
        #expect(Moment(text: text, now: now)?.localISO == "2027-01-06T17:00")
    }

    @Test(arguments: [
        "13am", "10.5", "25:00", "31 april", "1/13", "10-14", "next", "5pm sharp", "sat sun", "mon 6 jan", "6 jan 27",
        "sat 9",
    ])
    func whatIsNotUnderstoodIsRefused(text: String) {
        #expect(Moment(text: text, now: now) == nil)
    }

    @Test(arguments: [
        ("fri..sun", "2026-12-26", "2026-12-27"), ("sun..wed", "2026-12-27", "2026-12-30"),
        ("24 dec..6 jan", "2026-12-26", "2027-01-06"), ("tomorrow..sat", "2026-12-27", "2027-01-02"),
    ])
    func aRangeThatIsUnderWayStartsToday(text: String, first: String, last: String) throws {
        let span = try #require(Day.span(text: text, today: now.day))
        #expect([span.lowerBound.iso, span.upperBound.iso] == [first, last])
        #expect(Day.span(text: "10 jan..5 jan", today: now.day) == nil)
    }
}
