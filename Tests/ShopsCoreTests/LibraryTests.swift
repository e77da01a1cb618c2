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

    @Test func tooManyNeedsAreRefused() {
        let needs = (1...100).map { "thing\($0)" }
        #expect(throws: PlanError.tooManyWishes(100)) { try guide.plan(buying: needs) }
    }
}
