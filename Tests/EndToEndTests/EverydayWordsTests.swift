import TestSupport
import Testing

/// Questions and arguments as people really type them, on the sample.
struct EverydayWordsTests {
    private static let night = " --at 2026-10-07T23:30"
    private let madshops: Madshops

    init() throws {
        madshops = try .withSample()
        try madshops.prepare("config location 40.4165,-3.705")
    }

    private func ids(_ line: String) throws -> [String] {
        try madshops.prepare(line + " --plain" + Self.night).ids
    }

    @Test(arguments: [
        ("search pharmacy open near me", "search pharmacy --open --near me"),
        ("search farmacia abierta cerca de sol", "search farmacia --open --near sol"),
        ("search bar near callao and open now", "search bar --open --near callao"),
        ("search zapatos cerca de mi casa", "search zapatos --near me"),
        ("search things to see", "search highlights"),
        ("list ocio nocturno", "list nightlife"), ("list --sort Name", "list --sort name"),
    ])
    func wordsMeanWhatTheOptionsDo(typed: String, meant: String) throws {
        let expected = try ids(meant)
        #expect(!expected.isEmpty)
        #expect(try ids(typed) == expected)
    }

    @Test func aCapitalAndStillSeparatesTwoNeeds() throws {
        let plan = try madshops.plan("--on sat", "--buy", "ABANICOS Y TURRÓN")
        #expect(plan.allStops.compactMap(\.need).sorted() == ["ABANICOS", "TURRÓN"])
    }

    @Test func theMorningIsNotTomorrow() throws {
        let outcome = try madshops.prepare("search zapatos abierto por la mañana" + Self.night)
        #expect(!(outcome.error + outcome.output).contains("8 October"))
    }

    @Test(arguments: ["24 hour pharmacy", "farmacia 24 horas", "farmacia de guardia"])
    func aPharmacyThatNeverClosesIsFoundByThat(words: String) throws {
        #expect(try ids("search " + words).first == "633")
    }

    @Test(arguments: ["halal breakfast", "kosher lunch", "peanut free dinner"])
    func aMealForADietIsNeverGuessed(need: String) throws {
        let plan = try madshops.plan("--on sat", "--buy", need)
        #expect(plan.allStops.isEmpty)
        #expect(plan.leftOut.map(\.reason) == ["not_found"])
    }

    @Test func equalMatchesComeNearestFirst() throws {
        struct Row: Decodable {
            let score, distanceM: Double
        }
        let rows: [Row] = try madshops.prepare("search pharmacy --json").json()
        let ties = zip(rows, rows.dropFirst()).filter { $0.score == $1.score }
        #expect(ties.count > 2)
        #expect(ties.allSatisfy { $0.distanceM <= $1.distanceM })
    }

    @Test func aWordForLodgingMeansNoHotelInParticular() throws {
        let feed = [("activities", "Antiguo Hotel Roma"), ("hotels", "Gran Hotel Inglés")].map {
            #"{"lists": ["\#($0)"], "name": "\#($1)"}"#
        }
        let file = try madshops.scratch.write("places.json", "[\(feed.joined(separator: ","))]".utf8)
        try madshops.prepare("sync --refresh --map-source none --source", file)
        #expect(try madshops("note add hotel Room").error.contains("could be several places"))
    }

    @Test func aNoteDoesNotPrintTheSavedLocation() throws {
        try madshops.prepare("note add 101 Tickets")
        #expect(try !madshops.prepare("note list").output.contains("40.4165"))
    }

    @Test(arguments: [("2027-01-06", true), ("2026-12-25", false)])
    func aCakeShopMayOpenOnlyOnThreeKingsDay(day: String, mayOpen: Bool) throws {
        struct State: Decodable {
            let open, usuallyOpen: Bool?
        }
        try madshops.prepare("place add Horno --category pastry --hours", "L-D 9-21")
        let state: State = try madshops.prepare("show Horno --json --at \(day)T10:00").json()
        #expect(state.open == (mayOpen ? nil : false))
        #expect((state.usuallyOpen == true) == mayOpen)
    }

    @Test(arguments: [("0:30 de la mañana", "00:30"), ("12:30 de la noche", "00:30")])
    func halfPastMidnightIsUnderstood(typed: String, meant: String) throws {
        let plans = try [typed, meant].map { try madshops.plan("633 --on sat", "--start", $0) }
        #expect(plans[0].start == plans[1].start)
    }

    @Test func aTypographicMinusMayComeBeforeDegreesAndMinutes() throws {
        try madshops.prepare("config location", "40°25'00\",−3°42'12\"")
        #expect(try madshops.prepare("config location").output.contains("-3.7033333"))
    }

    @Test func aWeekAheadIsNotCalledByTodaysName() throws {
        try madshops.prepare("place add Prueba --hours", "Mo-Sa 10:00-20:00; Aug off")
        #expect(try madshops.prepare("show Prueba --at 2026-08-25T08:00").output.contains("next Tuesday"))
    }

    @Test func anExportSaysWhichPlacesAreOnlyUsuallyOpen() throws {
        #expect(try madshops.prepare("export --open --at 2026-10-12T12:00").error.contains("only usually open"))
    }
}
