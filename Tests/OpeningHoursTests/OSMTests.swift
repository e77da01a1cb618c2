import OpeningHours
import TestSupport
import Testing

struct OSMTests {
    static let cases: [(text: String, checks: String)] = [
        ("24/7", "tue 4:00 open; 2026-12-25 12:00 open"),
        ("Mo-Fr 09:00-14:00; Sa,Su 11:00-19:00", "sun 12:00 open; mon 15:00 closed; 2026-10-12 12:00 usuallyOpen"),
        ("10:00-20:00", "sun 12:00 open; sun 21:00 closed"),
        ("Mo-Sa 10:00-20:00; We 16:00-18:00", "wed 12:00 closed; wed 17:00 open; thu 12:00 open"),
        ("Mo-Sa 10:00-14:00, We 16:00-18:00", "wed 12:00 open; wed 17:00 open; thu 17:00 closed"),
        ("Mo-Sa 10:00-20:00; We 14:00-17:00 off", "wed 12:00 open; wed 15:00 closed"),
        ("Mo-Su 10:00-20:00; PH off", "2026-10-12 12:00 closed; 2026-10-13 12:00 open"),
        ("Mo-Fr 10:00-14:00; PH -1 day 18:00-22:00", "2026-10-11 19:00 open; 2026-10-18 19:00 closed"),
        ("Fr-Mo 22:00-03:00", "tue 2:00 open; wed 2:00 closed; fri 2:00 closed"),
        ("Fr 23:00-11:00", "sat 7:00 open; sat 10:00 open; sat 11:30 closed"),
        ("Fr 20:00-02:00; Sa 12:00-16:00", "fri 23:00 open; sat 1:00 unknown; sat 3:00 closed"),
        ("Su[1,-1] 10:00-14:00", "2026-10-04 12:00 open; 2026-10-18 12:00 closed; 2026-10-25 12:00 open"),
        ("Mo-Su 10:00-20:00; Aug off; Dec 24,31 10:00-14:00", "2027-08-04 12:00 closed; 2026-12-31 15:00 closed"),
        ("Nov 15-Feb: Mo-Su 10:00-18:00", "2027-02-27 12:00 open; 2026-11-14 12:00 closed"),
        ("week 43 We 10:00-12:00", "wed 11:00 open; 2026-10-28 11:00 closed"),
        ("2025 Mo-Su 10:00-20:00", "wed 12:00 unknown"),
        ("Mo-Su 19:00+", "wed 18:00 closed; wed 19:30 open; wed 23:00 unknown"),
        ("Mo-Su sunrise-sunset", "wed 12:00 open; wed 19:00 unknown; wed 23:30 closed"),
        ("Mo-Fr 10:00-14:00; SH off", "wed 12:00 unknown; wed 16:00 closed"),
        ("Mo-Fr 10:00-14:00 || \"by appointment\"", "wed 12:00 open; sun 12:00 unknown"),
        ("Mo-Fr 10:00-14:00 \"ring first\"", "wed 12:00 unknown"),
        ("Su off", "sun 12:00 closed; mon 12:00 unknown"),
        ("\"on request\"", "wed 12:00 unknown"),
        ("Mo-Fr 10:00-14:00; PH 25:99", "wed 12:00 unknown"),
        ("Mar 10:00-14:00; Sa 10:00-14:00", "tue 12:00 open; wed 12:00 closed"),
    ]

    @Test(arguments: cases) func answersAsTheSpecificationSays(text: String, checks: String) throws {
        try expect(Schedule(text), toGive: checks)
    }

    /// Random rules are written out and read back, against a plain table of the week's hours.
    @Test func laterRulesReplaceOrAddToEarlierOnes() throws {
        let names = ["Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"]
        var random = SeededRandom(seed: 7)
        for _ in 0..<200 {
            var week = [Set<Int>](repeating: [], count: 7)
            var text = ""
            for _ in 0..<Int.random(in: 1...4, using: &random) {
                let first = Int.random(in: 0..<7, using: &random)
                let days = (0...Int.random(in: 1...5, using: &random)).map { (first + $0) % 7 }
                let opens = Int.random(in: 10...20, using: &random)
                let closes = Int.random(in: opens + 1...24, using: &random)
                let isAdded = Bool.random(using: &random)
                for day in days {
                    week[day] = Set(opens..<closes).union(isAdded ? week[day] : [])
                }
                text += text.isEmpty ? "" : isAdded ? ", " : "; "
                text += "\(names[first])-\(names[days[days.count - 1]]) \(opens):00-\(closes):00"
            }
            let schedule = try #require(Schedule(text))
            for (day, hours) in week.enumerated() {
                let shifts = try #require(schedule.hours(on: madrid("2026-10-19").day + day).shifts)
                #expect(Set(shifts.flatMap { $0.lowerBound / 60..<$0.upperBound / 60 }) == hours, "\(text)")
            }
        }
    }

    @Test(.enabled(if: Captures.areHere)) func realValuesAreAnsweredAndNoneWrongly() throws {
        let rows = try Captures.table("osm-hours.tsv")
        let clocks = rows[0].dropFirst().map { OpeningClock(madrid($0)) }
        var answered = 0
        for row in rows.dropFirst() {
            for (clock, label) in zip(clocks, row.dropFirst()) {
                let opening = Schedule(row[0])?.opening(at: clock)
                guard let isOpen = opening?.isOpen ?? opening?.isUsuallyOpen else { continue }
                answered += 1
                #expect(isOpen == (label == "open"), "\(row[0])")
            }
        }
        #expect(Double(answered) >= 0.98 * Double((rows.count - 1) * clocks.count))
    }
}
