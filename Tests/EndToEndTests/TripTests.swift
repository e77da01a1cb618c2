import Foundation
import TestSupport
import Testing

/// On the sample, from Friday 8 January 2027. The Prado is 101, the Reina Sofía 102, the Rastro 301 and San Ginés 451.
struct TripTests {
    private let madshops: Madshops

    init() throws {
        madshops = try Madshops.withSample()
    }

    @Test func eachPlaceGoesOnADayWhenItIsOpen() throws {
        let trip = try madshops.plan(
            "102 301 104 107 --on sun..wed --from sol --buy espadrilles,turrón", "101@tue 11:30")
        #expect(trip.days?.map(\.day) == ["2027-01-10", "2027-01-11", "2027-01-12", "2027-01-13"])
        #expect(trip.leftOut.isEmpty)
        #expect(trip.day(of: "301") == "2027-01-10")
        #expect(trip.day(of: "101") == "2027-01-12")
        #expect(trip.days?.allSatisfy { !$0.ids.isEmpty } == true)
        #expect(try madshops.plan("102 --on tue..wed").day(of: "102") == "2027-01-13")
    }

    @Test func nothingIsBoughtOnEpiphany() throws {
        let trip = try madshops.plan(
            "--buy espadrilles,turrón,books --on 2027-01-06..2027-01-07", at: "2027-01-04T12:00")
        #expect(trip.days?.map(\.ids.isEmpty) == [true, false])
        #expect(trip.leftOut.isEmpty)
    }

    @Test func mealsAreDailyAndDifferAndNoneIsMissedWhileTravelling() throws {
        let trip = try madshops.plan("101 --buy lunch,dinner --from sol", "--on", "sun 18:00..wed 12:00")
        let meals = trip.allStops.filter { $0.need != nil }
        #expect(meals.map(\.need) == ["dinner", "lunch", "dinner", "lunch", "dinner"])
        #expect(Set(meals.map(\.place.id)).count == 5)
        #expect(try #require(trip.days?.first?.start) >= "18:00")
        #expect(trip.leftOut.isEmpty)
    }

    @Test(arguments: ["museo del prado@16:00", "prado at 16:00", "prado a las 16:00", "101@4pm=1h"])
    func aBookingIsEnteredOnTimeWithMinutesToSpare(booking: String) throws {
        let stop = try #require(
            try madshops.plan("1 --on mon --from sol", booking).allStops.first { $0.place.id == "101" })
        #expect(stop.enter == "16:00")
        #expect(stop.arrive <= "15:50")
    }

    @Test func aBookingThatCannotBeKeptIsAClashWithItsReason() throws {
        let both = try madshops.plan("101@11:30 104@12:00 --on mon")
        #expect(both.ids.count == 1)
        #expect(both.leftOut.map(\.reason) == ["clash"])
        #expect(both.leftOut.first?.text.contains(both.ids == ["101"] ? "Museo del Prado" : "Palacio Real") == true)
        #expect(try madshops.plan("102@11:30 1 --on tue").leftOut.map(\.reason) == ["clash"])
    }

    @Test func aTimeIsNoStayAndALimitIsNamed() throws {
        let stay = try madshops("plan 101=16:00")
        #expect(stay.status == 2)
        #expect(stay.error.contains("@16:00"))
        #expect(try madshops("plan 101 --on 2027-01-10..2027-01-24 --at 2027-01-08T12:00").error.contains("14"))
    }

    @Test func aLastDayWithNoStopsStillSaysWhenToLeaveForTheAirport() throws {
        let line = "plan 101 --from sol --to airport --no-map --at 2027-01-08T12:00 --on"
        let output = try madshops.prepare(line, "mon..wed 10:30").output
        #expect(output.contains("Only the way to"))
        #expect(output.contains("10:30        (B)"))
    }

    @Test(arguments: [
        ("--buy lunch", "mon..tue 14:30", "before you leave"), ("101", "tue 10:00..tue 11:00", "(you leave then)"),
    ])
    func whatDoesNotFitBeforeLeavingSaysSo(goal: String, days: String, reason: String) throws {
        let line = "plan \(goal) --from sol --to airport --no-map --at 2027-01-08T12:00 --on"
        let output = try madshops(line, days).output.split(whereSeparator: \.isWhitespace).joined(separator: " ")
        #expect(output.contains(reason))
        #expect(!output.contains("--end"))
    }

    @Test func comidaAloneIsLunch() throws {
        #expect(try madshops.plan("--buy comida,cena --on mon..tue --lang es").allStops.count == 4)
    }

    @Test func aStopKeepsItsCalendarEntryWhenOneOfItsNeedsIsDone() throws {
        func identities() throws -> [String] {
            let calendar = try madshops.prepare("export --plan m --format ics --at 2027-01-08T12:00").output
            return calendar.components(separatedBy: "\r\n").filter { $0.hasPrefix("UID:") }
        }
        try madshops.prepare("plan --buy fans,umbrellas --on mon --save m --at 2027-01-08T12:00")
        let before = try identities()
        try madshops.prepare("plan done m fans --at 2027-01-08T12:00")
        #expect(before.count == 1)
        #expect(try identities() == before)
    }

    @Test func aKeptOrderVisitsAPlaceTwice() throws {
        #expect(try madshops.plan("105 1 105 --keep-order --on mon").ids == ["105", "1", "105"])
    }

    @Test(arguments: [
        ("2027-01-09", "23:45", "30m", "00:15"), ("2027-03-27", "23:45", "3h", "03:45"),
        ("2027-10-30", "23:45", "4h", "02:45"),
    ])
    func aVisitSpansMidnightAndTheChangeOfTheClocks(day: String, start: String, stay: String, leave: String) throws {
        let night = try madshops.plan("451=\(stay) --on \(day) --start \(start) --end 06:00")
        #expect(night.allStops.map { [$0.enter, $0.leave] } == [[start, leave]])
    }

    @Test func thePageHasADayASectionAndAsksForNothing() throws {
        try madshops.prepare("plan 101 301 --buy turrón --on sun..mon --from sol --save m --at 2027-01-08T12:00")
        let page = try madshops.prepare("export --plan m --format html --at 2027-01-08T12:00").output
        #expect(page.components(separatedBy: "<section id=\"day-").count == 3)
        #expect(page.contains("type=\"checkbox\""))
        #expect(page.contains("href=\"https://"))
        #expect(!page.contains("<script") && !page.contains("src=\"http") && !page.contains("url(http"))
        for (format, track) in [("gpx", "<trk>"), ("kml", "<MultiGeometry>")] {
            let file = try madshops.prepare("export --plan m --format \(format) --at 2027-01-08T12:00").output
            #expect(file.components(separatedBy: track).count == 3)
        }
    }

    @Test func calendarEntriesKeepTheirIdentityAndCountUp() throws {
        func values(_ key: String, _ options: String) throws -> [String] {
            let calendar = try madshops.prepare("export --plan m --format ics --at 2027-01-08T12:00 " + options).output
            return calendar.components(separatedBy: "\r\n").filter { $0.hasPrefix(key) }.sorted()
        }
        try madshops.prepare("plan 1 101 --buy turrón --on mon --save m --keep-order --at 2027-01-08T12:00")
        let (identities, sequences) = try (values("UID:", ""), values("SEQUENCE:", ""))
        try madshops.prepare("plan 101 1 --buy turrón --on mon --save m --keep-order --force --at 2027-01-08T12:00")
        #expect(Set(identities).count == 3)
        #expect(try values("UID:", "--lang es") == identities)
        #expect(try #require(values("SEQUENCE:", "").first) > #require(sequences.last))
    }
}
