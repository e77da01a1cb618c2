import OpeningHours
import Routing
import TestSupport
import Testing

@testable import ShopsCore

struct PlannerTests {
    /// All on one street of the sketch, a few minutes apart.
    private static let feed = """
        [{"id": "split", "name": "Partida", "hours": "Lun-Sáb 10:00-14:00 y 17:00-20:00", "lat": 40.4164, "lon": -3.7060},
         {"id": "late", "name": "Tardía", "hours": "Lun-Dom 12:00-20:00", "lat": 40.4161, "lon": -3.7075},
         {"id": "vague", "name": "Incierta", "tags": "abanicos", "lat": 40.4163, "lon": -3.7062},
         {"id": "both", "name": "Doble", "tags": "abanicos, paraguas", "hours": "Lun-Dom 9:00-21:00", "lat": 40.4158, "lon": -3.7090},
         {"id": "far", "name": "Lejana", "tags": "paraguas", "hours": "Lun-Dom 9:00-21:00", "lat": 40.4154, "lon": -3.7120},
         {"id": "table", "name": "Mesa", "lists": ["restaurants"], "category": "restaurants", "hours": "Lun-Dom 9:00-23:00",
          "lat": 40.4160, "lon": -3.7080},
         {"id": "gig", "name": "Concierto", "lists": ["events"], "hours": "Puertas: 18:00 h. Inicio: 19:00 h",
          "dates": [{"weekdays": [3]}], "lat": 40.4162, "lon": -3.7070},
         {"id": "nowhere", "name": "Perdida"}]
        """

    private static let saved = Template { try $0.sync(json: feed) }

    let scratch: Scratch
    let guide: Guide

    init() throws {
        scratch = try Scratch()
        guide = try Self.saved.guide()
    }

    private func request(_ ids: String..., needs: [PlanRequest.TypedNeed] = []) throws -> PlanRequest {
        var request = PlanRequest()
        request.add(visits: try ids.map { PlanRequest.Visit(try #require(try guide.place(id: $0))) }, needs: needs)
        return request
    }

    /// 7 October 2026 is a Wednesday.
    private func plan(_ request: PlanRequest, at time: String = "2026-10-07 08:00") throws -> Plan {
        try guide.trip(request, at: time).days[0]
    }

    private func shopsChosen(for need: String, among feed: String) throws -> [String] {
        let scratch = try Scratch()
        var request = try request(needs: [.init(need)])
        let start = try #require(Coordinate(latitude: 40.4164, longitude: -3.7060))
        request.from = PlanRequest.End(name: "Start", door: Spot(start).door)
        return try scratch.sync(json: feed).trip(request, at: "2026-10-07 08:00").stops.map(\.place.id)
    }

    @Test(arguments: [
        (-3.7072, "9:00-21:00", "specialist"), (-3.7190, "9:00-21:00", "other"), (-3.7072, "17:00-21:00", "other"),
    ])
    func aSpecialistIsWorthAShortWalkButNoLongWait(longitude: Double, hours: String, chosen: String) throws {
        let feed = """
            [{"id": "other", "name": "Varios", "description": "Tazas, llaveros, imanes y abanicos.", "hours": "Lun-Dom 9:00-21:00",
              "lat": 40.4163, "lon": -3.7062},
             {"id": "specialist", "name": "Abanicos Lola", "tags": "abanicos", "description": "Abanicos pintados.",
              "hours": "Lun-Dom \(hours)", "lat": 40.4161, "lon": \(longitude)}]
            """
        #expect(try shopsChosen(for: "abanicos", among: feed) == [chosen])
    }

    @Test func aShopWithNoPositionDoesNotKeepALesserMatchOut() throws {
        let feed = """
            [{"id": "lost", "name": "Cremalleras Conchi", "tags": "cremalleras", "description": "Cremalleras."},
             {"id": "near", "name": "Hilos", "category": "Mercería", "lat": 40.4163, "lon": -3.7062}]
            """
        #expect(try shopsChosen(for: "cremalleras", among: feed) == ["near"])
    }

    @Test func theNearestGreengrocerWillDoForFruitThoughItDoesNotSaySo() throws {
        let feed = """
            [{"id": "far", "name": "Lejana", "tags": "fruta", "lat": 40.4154, "lon": -3.7120},
             {"id": "near", "name": "Paco", "category": "Frutería", "lat": 40.4163, "lon": -3.7062}]
            """
        #expect(try shopsChosen(for: "fruta", among: feed) == ["near"])
    }

    @Test func aVisitWaitsForTheDoorAndNeverRunsIntoLunch() throws {
        let day = try plan(request("split"), at: "2026-10-07 13:45")
        #expect(day.stops.map(\.enter) == [17 * 60])
        #expect(day.end == 17 * 60 + 20)
    }

    @Test func theOrderFollowsTheHoursUnlessItIsKept() throws {
        var asked = try request("late", "split")
        #expect(try plan(asked).stops.map(\.place.id) == ["split", "late"])
        asked.keepsOrder = true
        #expect(try plan(asked).stops.map(\.place.id) == ["late", "split"])
    }

    @Test(arguments: [false, true]) func oneShopWithKnownHoursMeetsTwoNeeds(keepsOrder: Bool) throws {
        var asked = try request("split", needs: ["fans", "umbrellas"])
        asked.keepsOrder = keepsOrder
        let stop = try #require(try plan(asked).stops.first { !$0.errands.isEmpty })
        #expect(stop.place.id == "both")
        #expect(stop.errands.map(\.need) == ["fans", "umbrellas"])
        #expect(stop.errands.map(\.alternative?.place.id) == ["vague", "far"])
    }

    @Test func unknownHoursAndSilentHolidaysAreNeverSure() throws {
        #expect(try plan(request("vague")).stops.map(\.hours.doubt) == [.unknownHours])
        #expect(try plan(request("late"), at: "2026-10-12 08:00").stops.map(\.hours.doubt) == [.holiday])
    }

    @Test func lunchIsAtLunchtimeAndAnEventAtItsStart() throws {
        let day = try plan(request("gig", needs: ["lunch"]))
        #expect(day.stops.map(\.place.id) == ["table", "gig"])
        #expect(day.stops.map(\.enter) == [13 * 60, 19 * 60])
    }

    @Test(arguments: [false, true]) func aRestaurantThatIsNamedIsVisitedOnceForTheMeal(keepsOrder: Bool) throws {
        var asked = try request("table", needs: ["dinner"])
        asked.keepsOrder = keepsOrder
        let day = try plan(asked, at: "2026-10-07 19:45")
        #expect(day.stops.map(\.enter) == [20 * 60])
        #expect(day.day.parts.day == 7)
        #expect(day.leftOut.isEmpty)
    }

    @Test func whatDoesNotFitHasItsReason() throws {
        var asked = try request("split", "gig", "nowhere", "late", "both", needs: ["xyzzy"])
        asked.start = 12 * 60
        asked.end = 12 * 60 + 30
        let leftOut = try plan(asked, at: "2026-10-11 08:00").leftOut
        #expect(leftOut.map(\.reason) == [.closed, .closed, .noPosition, .noTime, .notFound])
        #expect(leftOut[0].nextChance == madrid("2026-10-12 10:00"))
        #expect(leftOut[1].nextChance == madrid("2026-10-14 19:00"))
    }

    @Test(arguments: [("08:00", 7, 600), ("15:07", 7, 907), ("20:30", 8, 600)])
    func theDayIsTodayUntilLittleIsLeft(time: String, date: Int, start: Int) throws {
        let day = try plan(request("late"), at: "2026-10-07 \(time)")
        #expect(day.day.parts.day == date)
        #expect(day.window.span == start...21 * 60)
    }

    @Test(arguments: [Mobility(), Mobility(pace: .slow, isStepFree: true)])
    func theTableOfLegsAgreesWithEachRoute(mobility: Mobility) throws {
        let stations = MetroNetwork.madrid.stations.filter { ["Sol", "Goya", "Cuzco", "Bilbao"].contains($0.name) }
        let doors =
            try guide.places(in: .shops).compactMap(\.door) + stations.map { Door($0.coordinate, isStation: true) }
        let router = guide.router(for: mobility)
        for (from, row) in zip(doors, try router.ways(among: doors)) {
            for (to, ways) in zip(doors, row) {
                for minute in [85, 200, 355, 720] {
                    let route = try router.directions(from: from, to: to, leaving: minute).route
                    let fare = route.rides.isEmpty ? 0 : Router.leastSaving
                    let leg = TourProblem.Leg(time: route.minutes, length: route.metres, penalty: fare)
                    #expect(ways.leg(leaving: minute) == leg)
                }
            }
        }
    }

    @Test func aSavedPlanOutlastsItsPlacesAndTravelsInABackup() throws {
        var asked = try request("late", "split", needs: ["fans"])
        asked.from = PlanRequest.End(name: "Here", door: try #require(try guide.place(id: "far")?.door))
        let editor = try NotebookEditor(folder: scratch.folder, guide: guide)
        #expect(try editor.savePlan(asked, as: "Día", replacing: false) == "Día")
        #expect(throws: UserDataError.planExists("Día")) { try editor.savePlan(asked, as: "dia", replacing: false) }
        _ = try Backup(folder: scratch.folder).write(to: scratch.path + "/copy", replacing: false)

        let other = try Scratch()
        let smaller = try other.sync(json: #"[{"name": "Tardía", "lat": 40.4161, "lon": -3.7075}]"#)
        var rival = PlanRequest()
        rival.needs = ["hats"]
        _ = try NotebookEditor(folder: other.folder, guide: smaller).savePlan(rival, as: "día", replacing: false)
        #expect(try Backup(folder: other.folder).restore(from: scratch.path + "/copy").plans == 1)
        #expect(try Backup(folder: other.folder).restore(from: scratch.path + "/copy").plans == 0)

        let store = try #require(try UserStore.existing(at: other.folder.userPath))
        let restored = try Notebook(store: store, guide: smaller).plan(named: "Día-2").request
        #expect(restored.visits.map(\.place.isGone) == [false, true])
        #expect(restored.needs == ["fans"])
        #expect(restored.from == asked.from)
    }
}
