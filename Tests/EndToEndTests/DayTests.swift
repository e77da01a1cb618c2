import Foundation
import TestSupport
import Testing

/// What a visitor needs through a day, on the sample. Casa de Diego, id 1, opens Monday to Saturday from 09:30 to 20:00.
struct DayTests {
    private struct State: Decodable {
        let closesAt: String?
        let opensAt: String?
        let usuallyOpen: Bool?
        let highlight: Bool
    }

    private let madshops: Madshops

    init() throws {
        madshops = try Madshops.withSample()
    }

    private func row(_ arguments: String) throws -> String {
        try #require(try madshops("list shops " + arguments).lines.first { $0.contains("Casa de Diego") })
    }

    @Test func aLongWaitIsNotCalledTimeToSpare() throws {
        let plan = try madshops("plan 1 4 --keep-order --start 13:15 --at 2026-10-21T09:00 --no-map").output
        #expect(plan.contains("You arrive at 13:42, and have to wait 2 h 48 min"))
    }

    @Test func theSavedLocationIsCalledSoAtEitherEnd() throws {
        try madshops.prepare("config location 40.4200,-3.6950")
        #expect(try madshops.prepare("route 1 me --no-map").lines.first == "Casa de Diego → Your location")
        let plan = try madshops.prepare("plan 1 --from mí --to me --on 2027-10-09 --no-map").output
        #expect(plan.components(separatedBy: "(A) Your location").count == 3)
    }

    @Test func oneWeekdayIsNotTakenForAnotherInAName() throws {
        #expect(try madshops("show lunes").output.contains("Lunes gratuitos"))
        #expect(try madshops("show saturday").status == 1)
    }

    @Test func aSavedPlansNameAloneShowsIt() throws {
        try madshops.prepare("plan 1 --on 2027-10-09 --no-map --save saturday")
        #expect(try madshops.prepare("plan saturday").output == madshops.prepare("plan show saturday").output)
    }

    @Test func aListSaysWhenAPlaceClosesOrOpens() throws {
        #expect(try row("--at 2026-10-23T12:00").hasSuffix("until 20:00"))
        #expect(try row("--at 2026-10-23T08:00").hasSuffix("opens 09:30"))
        #expect(try row("--at 2026-10-24T21:00 --lang es").hasSuffix("abre lun 09:30"))
        #expect(try row("--at 2027-03-19T12:00").hasSuffix("until 20:00?"))
        #expect(try row("--at 2026-10-23T22:00 --on sat").hasSuffix("  09:30–20:00"))
        #expect(try row("--at 2026-10-23T22:00 --on weekend").hasSuffix("Sat 09:30–20:00"))
        #expect(try row("--at 2026-10-09T12:00 --on mon").hasSuffix("09:30–20:00?"))
    }

    @Test func jsonSaysSoInMadridsTime() throws {
        let open: State = try madshops("show 1 --json --at 2026-10-23T12:00").json()
        #expect(open.closesAt == "2026-10-23T20:00")
        #expect(open.opensAt == nil)
        #expect(open.highlight)
        let closed: State = try madshops("show 1 --json --at 2026-10-24T21:00").json()
        #expect(closed.opensAt == "2026-10-26T09:30")
        let holiday: State = try madshops("show 1 --json --at 2027-03-19T12:00").json()
        #expect(holiday.usuallyOpen == true)
        #expect(holiday.closesAt == nil)
    }

    @Test func placesWithNoHoursAreNotSaidToBeClosed() throws {
        #expect(
            try madshops("list barrio --open").error.contains("36 everyday places have no known hours, and may be open")
        )
        #expect(try madshops("list hotels --open").error.contains("8 have no known hours, and may be"))
    }

    @Test func highlightsAndPharmaciesAreLookedForInEveryList() throws {
        let highlights = try madshops("list --category highlights --plain").ids
        #expect(Set(highlights).isSuperset(of: ["1", "101"]))
        #expect(try madshops("list --category farmacias --plain").ids.contains("601"))
    }

    @Test func statusSaysWhenTheHolidaysAreNoLongerKnown() throws {
        #expect(try madshops("status --at 2028-01-10").output.contains("holidays until 2027"))
        #expect(try !madshops("status --at 2027-12-31").output.contains("holidays"))
    }
}
