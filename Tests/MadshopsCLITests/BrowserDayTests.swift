import Foundation
import ShopsCore
import TerminalKit
import TestSupport
import Testing

@testable import MadshopsCLI

struct BrowserDayTests {
    private let browser: Browsing

    init() throws {
        browser = try Browsing(columns: 120, rows: 40)
    }

    private func plan(_ names: String...) throws {
        for name in names {
            try browser.type("/\(name)\ni")
            try browser.press(.escape)
        }
        try browser.type("P")
    }

    @Test func aPlaceIsCorrectedOrClosedFromItsOwnScreen() throws {
        try browser.type("/casa hernanz\n\n")
        let place = try browser.top(DetailScreen.self).place
        var renaming = PlaceChange()
        renaming.name = "Casa Hernanz 2"
        #expect(try browser.type("cname\n 2\n") == [.editPlace(place, renaming)])
        var closing = PlaceChange()
        closing.isClosedDown = true
        #expect(try browser.type("cclosed\n") == [.editPlace(place, closing)])
    }

    @Test func aRouteAsksWhereToStartAndTheMapStepsThroughItsTurns() throws {
        try browser.type("/casa hernanz\nr")
        #expect(try browser.screen().contains("Where do you start?"))
        try browser.type("sol\n")
        #expect(try browser.screen().contains("Metro Sol → Casa Hernanz"))
        let whole = try browser.top(RouteScreen.self).map
        try browser.press(.down, .down)
        let step = try browser.top(RouteScreen.self).map
        #expect(step.zoom > whole.zoom)
        #expect(try browser.screen().contains("▌ 2. "))
    }

    @Test func aPlanIsReorderedAndGoesBackToTheBestOrder() throws {
        try plan("casa de diego", "casa hernanz", "casa mira")
        let best = try browser.stops()
        #expect(best[1] == "Casa de Diego")
        try browser.type("J")
        #expect(try browser.stops() == [best[1], best[0], best[2]])
        #expect(try browser.top(PlanScreen.self).cursor.index == 1)
        try browser.type("o")
        #expect(try browser.stops()[1] == "Casa de Diego")
    }

    @Test func aStayANeedAndARemovalAreWorkedOutAndSavedAtOnce() throws {
        try plan("casa de diego")
        try browser.type("s1h15\n")
        #expect(try browser.screen().contains("12:00–13:15"))
        let effects = try browser.type("bturrón\n")
        #expect(try browser.stops().contains("Casa Mira"))
        #expect(effects == [.savePlan(browser.scene.dayPlan)])
        #expect(browser.scene.dayPlan.request.needs == ["turrón"])
        try browser.click(on: "Casa Mira")
        try browser.type("x")
        #expect(try browser.stops() == ["Casa de Diego"])
        #expect(browser.scene.dayPlan.request.needs == [])
        #expect(try browser.screen().contains("Took Casa Mira out"))
    }

    @Test func aTripIsPagedMovedAndBooked() throws {
        try plan("museo del prado", "palacio real")
        try browser.type("dthu..fri\n")
        let thursday = try browser.stops()
        try browser.type("]")
        let friday = try browser.stops()
        #expect(Set(thursday + friday) == ["Museo del Prado", "Palacio Real"])
        try browser.type("B16:00\n")
        #expect(try browser.screen().contains("Booked for 16:00"))
        try browser.type("[Dfri\n")
        let all = try #require(try browser.top(PlanScreen.self).trip)
        #expect(all.days.map(\.stops.count) == [0, 2])
    }

    @Test(arguments: [false, true]) func aLaterDayMovesStopsForGoodOnlyOnTheRealClock(isClockStopped: Bool) throws {
        try plan("museo del prado", "palacio real")
        try browser.type("dthu..fri\n")
        browser.state.shared.isClockStopped = isClockStopped
        try browser.send(.clock(madrid("2026-10-23 09:00")))
        #expect(try browser.stops().count == 2)
        let days = browser.scene.dayPlan.request.progress.picks.map(\.day.iso).sorted()
        #expect(days == [isClockStopped ? "2026-10-22" : "2026-10-23", "2026-10-23"])
    }

    @Test func lookingAtATripThatIsOverSavesNothing() throws {
        try plan("museo del prado", "palacio real")
        try browser.type("dthu..fri\n")
        let effects = try browser.send(.clock(madrid("2026-10-26 09:00")))
        #expect(try browser.top(PlanScreen.self).plan?.day.iso == "2026-10-29")
        #expect(effects.isEmpty)
    }

    @Test func aStopIsTickedOffOrSwappedForTheNextBestAndBothAreUndone() throws {
        try browser.type("Pbespadrilles\n")
        let first = try browser.stops()
        try browser.type("n")
        #expect(try browser.stops().count == 1)
        #expect(try browser.stops() != first)
        try browser.type("c")
        #expect(try browser.stops().isEmpty)
        try browser.type("uu")
        #expect(try browser.stops() == first)
    }

    @Test func removingAMealFromOneDayKeepsAnotherDays() throws {
        try browser.type("Pdthu..fri\n")
        browser.state.shared.plan?.request.needs = ["2026-10-22", "2026-10-23"].map {
            PlanRequest.TypedNeed("lunch", terms: PlanRequest.Terms(day: madrid($0 + " 12:00").day))
        }
        try browser.send(.clock(madrid("2026-10-21 12:01")))
        try browser.type("x")
        #expect(browser.scene.dayPlan.request.needs.map(\.terms.day?.iso) == ["2026-10-23"])
    }

    @Test func undoingLeavesWhatWasChangedElsewhere() throws {
        try browser.type("Pbespadrilles\n")
        browser.state.shared.plan?.request.needs.append("books")
        try browser.send(.clock(madrid("2026-10-21 12:01")))
        try browser.type("u")
        #expect(browser.scene.dayPlan.request.needs.map(\.text) == ["espadrilles", "books"])
    }

    @Test func aPlansRouteLeavesWhenThePlanDoes() throws {
        try browser.send(.clock(madrid("2026-10-21 03:00")))
        try browser.type("Uatocha\n")
        try plan("bazar matey")
        try browser.type("r")
        #expect(try browser.screen().contains("line 1"))
    }

    @Test func aRouteAvoidsStairsAtAKey() throws {
        try browser.type("U40.4153,-3.7077\n/botin\nr")
        #expect(try browser.screen().contains("1 flight of stairs"))
        try browser.type("e")
        #expect(try !browser.screen().contains("1 flight of stairs"))
    }

    @Test func aPlanGoesToAPhone() throws {
        try plan("casa de diego")
        try browser.type("m")
        #expect(try browser.screen().contains("https://omaps.app/map?"))
    }
}
