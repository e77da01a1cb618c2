import Foundation
import TestSupport
import Testing

/// A trip from Sunday 10 to Wednesday 13 January 2027 on the sample, with the Prado, id 101, booked for Tuesday.
struct SavedTripTests {
    private static let planned = Madshops.template {
        try $0.prepare("sync --source sample")
        try $0.prepare(
            "place add", "My hotel", "--address", "Calle de Atocha 34", "--location", "40.4137,-3.7020")
        try $0.prepare("config location", "My hotel")
        try $0.prepare(
            "plan 104 107 --buy espadrilles,turrón,books --on sun..wed --save madrid --at 2027-01-08T12:00",
            "101@tue 11:30")
    }

    private let madshops: Madshops

    init() throws {
        madshops = try Madshops.with(Self.planned)
    }

    private func change(_ line: String, at time: String = "2027-01-08T12:00") throws {
        try madshops.prepare("plan \(line) --at \(time)")
    }

    @Test func itKeepsItsShopsAndDaysWhenSomethingIsAdded() throws {
        let before = try madshops.plan("show madrid")
        try change("add madrid 108")
        let after = try madshops.plan("show madrid")
        #expect(before.ids.map(after.day) == before.ids.map(before.day))
        #expect(after.changes.isEmpty)
    }

    @Test func addingOnOneOfItsDaysKeepsTheOthers() throws {
        try change("add madrid 108 --on wed")
        try change("add madrid 101=2h --on tue")
        try madshops.prepare("plan add madrid 4 --at 2027-01-08T12:00 --on", "mon 17:00")
        let trip = try madshops.plan("show madrid")
        #expect(["101", "4"].map { id in trip.allStops.first { $0.place.id == id }?.enter } == ["11:30", "17:00"])
        #expect(trip.days?.count == 4)
        #expect(["101", "108"].map(trip.day) == ["2027-01-12", "2027-01-13"])
    }

    @Test func aNameWithSeveralMeaningsIsTheOneInThePlan() throws {
        try change("done madrid palace")
        #expect(try madshops.plan("show madrid").done == ["Palacio Real"])
    }

    @Test func aThingThatIsNoPlaceGetsAPointerToBuy() throws {
        #expect(try madshops("plan add madrid milk").error.contains("--buy milk"))
    }

    @Test func aBadMapOptionSavesNothing() throws {
        #expect(try madshops("plan --buy fans --save other --zoom 99").status == 2)
        #expect(try madshops.prepare("plan list --plain").ids == ["madrid"])
    }

    @Test func aNameNeedsALetterOrDigit() throws {
        #expect(try madshops("plan add ? --buy fans").status != 0)
        #expect(try madshops.prepare("plan list --plain").ids == ["madrid"])
    }

    @Test(arguments: [("n", ["madrid"]), ("y", [])]) func deletingItOnATerminalAsksFirst(answer: String, left: [String])
        throws
    {
        let words = ["script", "--quiet", "--return", "-c", "\(madshops.binary) plan remove madrid", "/dev/null"]
        try Run(words, environment: madshops.environment, input: Array("\(answer)\n".utf8)).succeed()
        #expect(try madshops.prepare("plan list --plain").ids == left)
    }

    @Test func aTripFromTheAirportSpendsItsNightAtTheHotel() throws {
        let trip = try madshops.prepare(
            "plan 104@sun 101@mon --from T4 --to T4 --on sun..mon --no-map --at 2027-01-08T12:00")
        let ends = trip.lines.compactMap { $0.firstMatch(of: /^\d\d:\d\d +\([AB]\) (\w+)/).map { String($0.1) } }
        #expect(ends == ["Barajas", "My", "My", "Barajas"])
    }

    @Test(arguments: [("08:30", "08:30"), ("01:00", "10:00")])
    func anEarlyArrivalStartsTheFirstDayUnlessItIsNight(arrival: String, start: String) throws {
        let trip = try madshops.plan("--buy breakfast", "--on", "sun \(arrival)..mon")
        #expect(trip.days?.first?.start == start)
    }

    @Test func aTripFromTheAirportWithNoHotelSaysSo() throws {
        let line = "plan 104 --from T4 --on sun..mon --no-map"
        #expect(try !madshops.prepare(line).error.contains("config location"))
        try madshops.prepare("config location --unset")
        #expect(try madshops.prepare(line).error.contains("config location"))
    }

    @Test func aStationGivenOnTheWayStartsThatDay() throws {
        #expect(try madshops.prepare("plan show madrid --from T4 --at 2027-01-11T09:00").output.contains("Barajas"))
    }

    @Test func theSavedLocationFollowsThePlaceThatItWasSetFrom() throws {
        try madshops.prepare("place edit --location 40.42,-3.70", "my hotel")
        #expect(try madshops.prepare("config location").output.contains("40.42,-3.7"))
        try madshops.prepare("config location sol")
        try madshops.prepare("place edit --location 40.43,-3.70", "my hotel")
        #expect(try !madshops.prepare("config location").output.contains("40.43,-3.7"))
    }

    @Test func aSkippedShopIsReplacedWithAWordAndComesBack() throws {
        let first = try #require(try madshops.plan("show madrid").shop(for: "espadrilles"))
        try change("skip madrid \(first)")
        let skipped = try madshops.plan("show madrid")
        #expect(try #require(skipped.shop(for: "espadrilles")) != first)
        #expect(skipped.changes.count { $0.hasPrefix("espadrilles") && $0.contains("you skipped") } == 1)
        try change("skip madrid \(first) --undo")
        #expect(try madshops.plan("show madrid").shop(for: "espadrilles") == first)
    }

    @Test func whatIsTickedOffLeavesThePlanUntilThatIsUndone() throws {
        try change("done madrid TURRON 104")
        let rest = try madshops.plan("show madrid")
        #expect(rest.done == ["turrón", "Palacio Real"])
        #expect(rest.shop(for: "turrón") == nil && !rest.ids.contains("104"))
        try change("done madrid turrón --undo")
        #expect(try madshops.plan("show madrid").shop(for: "turrón") != nil)
    }

    @Test func oneUnknownWordTicksNothingOff() throws {
        #expect(try madshops("plan done madrid turrón xyzzy").status != 0)
        #expect(try madshops.plan("show madrid").done.isEmpty)
    }

    @Test func theRestOfADayStartsFromTheLastTickAndWhatWasMissedMovesOn() throws {
        try change("done madrid 101", at: "2027-01-12T14:00")
        let today = try madshops.prepare("plan show madrid --on tue --no-map --at 2027-01-12T14:05").output
        #expect(today.contains("(A) Museo del Prado"))
        let late = try madshops.plan("show madrid", at: "2027-01-12T20:50")
        #expect(late.days?.map(\.ids.isEmpty) == [true, false])
        #expect(late.leftOut.isEmpty)
    }

    @Test func aBookingThatHasBegunStaysAtTheHeadOfItsDay() throws {
        let during = try madshops.plan("show madrid", at: "2027-01-12T12:15")
        #expect(during.ids.first == "101")
        #expect(during.leftOut.isEmpty)
        #expect(try madshops.plan("show madrid", at: "2027-01-12T16:00").leftOut.map(\.reason) == ["clash"])
    }

    @Test func lookingAheadMovesNothingForGood() throws {
        let before = try madshops.plan("show madrid")
        #expect(try !madshops.plan("show madrid", at: "2027-01-13T09:00").changes.isEmpty)
        _ = try madshops.plan("show madrid", at: "2027-01-15T09:00")
        #expect(try before.ids.map(madshops.plan("show madrid").day) == before.ids.map(before.day))
    }

    @Test func aDayThatHasPassedIsNotNextWeeks() throws {
        let rest = try madshops.plan("show madrid --on sun", at: "2027-01-12T09:00")
        #expect(rest.days?.map(\.day) == ["2027-01-12", "2027-01-13"])
    }

    @Test func aNewBookingThatClashesIsNamedAndTheOldOneStays() throws {
        let added = try madshops.prepare("plan add madrid --at 2027-01-08T12:00", "103@tue 12:00")
        #expect(added.error.contains("Museo del Prado at 11:30 leaves no time"))
        #expect(try madshops.plan("show madrid").leftOut.map(\.place?.id) == ["103"])
    }

    @Test func eachOfTwoBookingsAtOnePlaceIsChangedAndTickedByItsOwnDay() throws {
        func times(at time: String) throws -> [String] {
            try madshops.plan("show twice", at: time).allStops.map(\.enter)
        }
        try madshops.prepare("plan add twice --at 2027-01-08T12:00", "101@mon 11:00", "101@wed 16:00")
        try madshops.prepare("plan add twice --at 2027-01-08T12:00", "101@wed 17:00")
        #expect(try times(at: "2027-01-08T12:00") == ["11:00", "17:00"])
        try change("done twice 101", at: "2027-01-13T19:00")
        #expect(try times(at: "2027-01-08T12:00") == ["11:00"])
    }

    @Test func aBookingMovedToAnotherDayLosesItsTimeAndAPlanWithNoDaysFollowsItsBookings() throws {
        try change("add madrid 101@wed")
        #expect(try madshops.prepare("plan list --plain").output.contains("Museo del Prado (Wednesday 13)"))
        try change("add loose 101@tue")
        try change("add loose 102@wed")
        #expect(try madshops.plan("show loose").days?.map(\.ids) == [["101"], ["102"]])
    }

    @Test func aMealIsTickedOffForTheDayThatIsMeant() throws {
        func dinners(at time: String) throws -> [String?] {
            try #require(try madshops.plan("show madrid", at: time).days).filter { $0.shop(for: "dinner") != nil }.map(
                \.day)
        }
        try change("add madrid --buy dinner")
        try change("done madrid dinner@tue")
        try change("done madrid dinner", at: "2027-01-11T00:15")
        #expect(try dinners(at: "2027-01-11T09:00") == ["2027-01-11", "2027-01-13"])
    }

    @Test func anEmptyArgumentTakesNoTickBack() throws {
        try change("done madrid turrón")
        #expect(try madshops("plan done madrid", "").status == 2)
        #expect(try madshops.plan("show madrid").done == ["turrón"])
    }

    @Test func aNightThatIsUnderWayGoesOnAfterMidnight() throws {
        try change("451=30m 106@01:30 --on sat --start 23:45 --end 03:00 --save night")
        let rest = try madshops.plan("show night", at: "2027-01-10T00:20")
        #expect(rest.day == "2027-01-09")
        #expect(rest.allStops.last?.enter == "01:30")
        #expect(try #require(rest.start) < "02:00")
    }

    @Test func ticksAndSkipsTravelInABackup() throws {
        let shop = try #require(try madshops.plan("show madrid").shop(for: "espadrilles"))
        try change("done madrid turrón")
        try change("skip madrid \(shop)")
        let file = madshops.scratch.path + "/copy"
        try madshops.prepare("backup \(file)")
        let other = try Madshops.withSample()
        try other.prepare("restore \(file)")
        let restored = try other.plan("show madrid")
        #expect(restored.done == ["turrón"])
        #expect(!restored.ids.contains(shop))
        #expect(restored.allStops.first { $0.place.id == "101" }?.enter == "11:30")
    }

    @Test func itNamesTheSavedLocationAndAnExportDoesNot() throws {
        let shown = try madshops.prepare("plan show madrid --no-map --at 2027-01-08T12:00").output
        #expect(shown.contains("(A) My hotel, Calle de Atocha 34"))
        for format in ["html", "gpx", "kml", "ics"] {
            let file = try madshops.prepare("export --plan madrid --format \(format) --at 2027-01-08T12:00").output
            #expect(!file.contains("My hotel") && !file.contains("Atocha 34") && !file.contains("40.4137,"))
        }
    }

    @Test func anExportDoesNotOfferAPlaceAtTheSavedLocationAsTheNextBest() throws {
        for place in ["My hotel", "Casa Mira"] { try madshops.prepare("note add", place, "Sells zorblax") }
        try change("--buy zorblax --from 11 --on mon --save z")
        #expect(try madshops.prepare("plan show z --at 2027-01-08T12:00").output.contains("My hotel"))
        let page = try madshops.prepare("export --plan z --format html --at 2027-01-08T12:00").output
        #expect(page.contains("Casa Mira") && !page.contains("My hotel"))
    }

    @Test func aRunningListIsMadeByAddingToItAndReadsAFile() throws {
        try change("add recados --buy pan")
        try madshops.prepare("plan add recados --buy -", input: "\u{FEFF}- leche\r\n\r\n- [x] sal\r\npilas\rvino\n")
        #expect(try madshops.prepare("plan list --plain").output.contains("recados\t\tpan, leche, pilas, vino\t"))
        #expect(try madshops("plan add recados --buy -").error.contains("standard input has nothing"))
    }

    @Test func aReadOnlyFolderStillShowsIt() throws {
        try madshops.withReadOnlyData { reader in
            let trip = try reader.plan("show madrid", at: "2027-01-12T09:00")
            #expect(trip.ids.contains("101"))
        }
    }
}
