import TestSupport
import Testing

/// Stairs, pace and the metro's hours, on the sample.
struct AccessTests {
    private struct Way: Decodable {
        struct Leg: Decodable {
            let mode: String
        }

        let minutes, stairs: Int
        let legs: [Leg]
    }

    private struct Day: Decodable {
        struct Stop: Decodable {
            let route: Way?
        }

        let stops: [Stop]
    }

    private let madshops: Madshops
    /// From the Plaza Mayor to Botín, the short way is down the stairs of the Arco de Cuchilleros.
    private let downhill = "route 40.4153,-3.7077 403 --at 2026-10-21T12:00"

    init() throws {
        madshops = try Madshops.withSample()
    }

    private func way(_ command: String) throws -> Way { try madshops.prepare(command + " --json").json() }

    @Test func stairsAreMentionedAndTheFlagOrTheSettingAvoidsThem() throws {
        #expect(try madshops.prepare(downhill).output.contains("1 flight of stairs"))
        #expect(try way(downhill + " --step-free").stairs == 0)
        try madshops.prepare("config step-free on")
        #expect(try way(downhill).stairs == 0)
        #expect(try madshops.prepare(downhill).output.contains("kerbs"))
    }

    @Test func aSavedPlanStaysStepFree() throws {
        let plan = "plan 403 --from 40.4153,-3.7077 --on 2026-10-21 --at 2026-10-20T12:00"
        #expect(try madshops.prepare(plan).output.contains("1 flight of stairs"))
        try madshops.prepare(plan + " --step-free --save day")
        let day: Day = try madshops.prepare("plan show day --json --at 2026-10-20T12:00").json()
        #expect(day.stops.map(\.route?.stairs) == [0])
    }

    @Test func thePaceChangesEveryWalkingTime() throws {
        let commands = ["route sol 4 --json", "show 4 --no-map", "list --near sol --limit 9", "plan 4 --from sol"]
        func outputs() throws -> [String] {
            try commands.map { try madshops.prepare($0 + " --at 2026-10-21T12:00").output }
        }
        let usual = try outputs()
        try madshops.prepare("config ritmo lento")
        #expect(try zip(usual, outputs()).allSatisfy { $0 != $1 })
    }

    @Test func theAirportIsReachedByTheFirstTrain() throws {
        let text = try madshops.prepare("route --no-map --at 2026-10-21T05:55 sol", "metro aeropuerto t4").output
        #expect(text.contains("Wait for the first train, at 06:00") && text.contains("supplement"))
        #expect(!text.contains("--walk"))
    }

    @Test func aPlanThatEndsAtNightTakesTheMetroByDay() throws {
        let day: Day = try madshops.prepare(
            "plan 4 --from ventas --on 2026-10-21 --end 02:00 --json --at 2026-10-20T12:00"
        ).json()
        #expect(day.stops[0].route?.legs.contains { $0.mode == "metro" } == true)
    }

    @Test func showNamesTheNearestStepFreeStation() throws {
        let lines = try madshops.prepare("show 4 --no-map").lines
        let metro = try #require(lines.firstIndex { $0.hasPrefix("Metro") })
        #expect(lines[metro].hasSuffix("not step-free") && lines[metro + 1].hasSuffix(", step-free"))
    }
}
