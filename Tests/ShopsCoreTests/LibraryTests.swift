import Foundation
import OpeningHours
import ShopsCore
import TestSupport
import Testing

/// Routes and plans as another program asks for them, on the sample.
struct LibraryTests {
    let scratch: Scratch
    let guide: Guide
    let sol: Coordinate
    let saturday = madrid("2026-10-24 10:30").date

    init() throws {
        scratch = try Scratch()
        guide = try scratch.copySample()
        sol = try #require(Coordinate(latitude: 40.4169, longitude: -3.7035))
    }

    @Test func aShortWayIsWalkedAlongNamedStreets() throws {
        let door = try #require(try guide.search("casa hernanz").first?.coordinate)
        let journey = try guide.route(from: sol, to: door, leaving: saturday)
        #expect((450...750).contains(journey.metres))
        #expect((6...12).contains(journey.minutes))
        #expect(journey.streets.contains("Calle de Esparteros"))
        #expect(journey.metroLines.isEmpty)
        #expect(!journey.isEstimated)
    }

    @Test func aLongWayTakesTheMetroWhileItRuns() throws {
        let plazaDeCastilla = try #require(Coordinate(latitude: 40.4669, longitude: -3.6892))
        #expect(try !guide.route(from: sol, to: plazaDeCastilla, leaving: saturday).metroLines.isEmpty)
        let night = madrid("2026-10-24 04:00").date
        #expect(try guide.route(from: sol, to: plazaDeCastilla, leaving: night).metroLines.isEmpty)
    }

    @Test func aPlanMeetsEachNeedInTurnAndNamesTheRest() throws {
        let plan = try guide.plan(buying: ["espadrilles and turrón", " ", "xqzwv"], from: sol, at: saturday)
        #expect(plan.stops.flatMap(\.needs).sorted() == ["espadrilles", "turrón"])
        #expect(plan.unmetNeeds == ["xqzwv"])
        #expect(plan.stops.allSatisfy { $0.isSurelyOpen && $0.journey != nil })
        let times = [saturday] + plan.stops.flatMap { [$0.entry, $0.departure] }
        #expect(times == times.sorted())
    }

    @Test func sellersComeWithTheirVerdictAndASightHasNone() throws {
        let sellers = try guide.sellers(of: "espadrilles")
        #expect(sellers.first { $0.place.id == "4" }?.stock == .sure)
        #expect(sellers.last?.stock == .likely)
        #expect(try guide.sellers(of: "museum").isEmpty)
    }

    @Test func aTripPutsEachStopOnADayWhenItIsOpen() throws {
        let rastro = try guide.search("el rastro", limit: 1)
        let weekend = DateInterval(start: saturday, end: madrid("2026-10-25 15:00").date)
        let trip = try guide.trip(buying: ["espadrilles", "xqzwv"], visiting: rastro, from: sol, during: weekend)
        #expect(trip.days.map { $0.stops.flatMap(\.needs) } == [["espadrilles"], []])
        #expect(trip.days[0].stops.map(\.stock) == [["espadrilles": .sure]])
        #expect(trip.days[1].stops.map(\.place) == rastro)
        #expect(trip.unmetNeeds == ["xqzwv"])
        #expect(trip.unvisitedPlaces.isEmpty)
    }

    @Test(arguments: [0.0, 8, 72]) func aTripNamesThePlacesThatItCannotVisit(hours: Double) throws {
        let rastro = try guide.search("el rastro", limit: 1)
        let weekdays = DateInterval(start: madrid("2026-10-20 10:00").date, duration: hours * 3_600)
        #expect(try guide.trip(buying: [], visiting: rastro, during: weekdays).unvisitedPlaces == rastro)
    }

    @Test func aStayFromMidnightToMidnightHasThoseWholeDays() throws {
        let stay = DateInterval(start: madrid("2026-10-19 00:00").date, end: madrid("2026-11-02 00:00").date)
        let days = try guide.trip(buying: ["fans"], during: stay).days.map { Moment($0.start) }
        #expect(days.count == 14)
        #expect(days.last?.day.iso == "2026-11-01")
        #expect(days.allSatisfy { $0.minute >= 10 * 60 })
    }

    @Test func tooManyDaysAreRefused() {
        let month = DateInterval(start: saturday, end: madrid("2026-11-22 10:30").date)
        #expect(throws: PlanError.tooManyDays(30)) { try guide.trip(buying: ["fans"], during: month) }
    }

    @Test func tooManyNeedsAreRefused() {
        let needs = (1...100).map { "thing\($0)" }
        #expect(throws: PlanError.tooManyWishes(100)) { try guide.plan(buying: needs) }
    }
}
