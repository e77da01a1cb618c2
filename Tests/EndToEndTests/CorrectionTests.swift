import TestSupport
import Testing

/// The user corrects the sample, in which Casa Hernanz is 4.
struct CorrectionTests {
    private struct Place: Decodable {
        let name: String
        let hours: String?
        let latitude: Double?
        let open: Bool?
        let closedDown: Bool
        let favorite: Bool
    }

    private static let noon = "--at 2026-10-07T12:00"
    private let madshops: Madshops

    init() throws { madshops = try .withSample() }

    private func shown(in other: Madshops? = nil) throws -> Place {
        try (other ?? madshops).prepare("show 4 --json \(Self.noon)").json()
    }

    @Test func correctionsOutlastAFileThatNamedThePlace() throws {
        try madshops.prepare("import", madshops.scratch.write("ana.txt", "Casa Hernanz\n".utf8))
        try madshops.prepare("place edit 4 --closed --hours", "L-V 17-20")
        #expect(try madshops.prepare("place remove --file ana.txt").output.contains("1 place keeps your corrections"))
        #expect(try (shown().hours, shown().closedDown) == ("L-V 17-20", true))
        try madshops.prepare("place remove 4")
        #expect(try !shown().closedDown)
    }

    @Test func takingACorrectionBackTakesTheSavedLocationBackToo() throws {
        try madshops.prepare("config location 4")
        let before = try madshops.prepare("config location").output
        try madshops.prepare("place edit 4 --location 40.45,-3.69")
        #expect(try madshops.prepare("config location").output != before)
        try madshops.prepare("place remove 4")
        #expect(try madshops.prepare("config location").output == before)
    }

    @Test func correctionsOutlastARefreshTravelInBackupsAndCanBeTakenBack() throws {
        let original = try shown()
        try madshops.prepare("place edit 4 --name Cordelería --location 40.43,-3.69 --hours", "L-V 17-20")
        try madshops.prepare("favorite add 4")
        try madshops.prepare("sync --refresh --source sample")
        let other = try Madshops.withSample()
        try madshops.prepare("backup", madshops.scratch.path + "/backup")
        try other.prepare("restore", madshops.scratch.path + "/backup")
        for corrected in try [shown(), shown(in: other)] {
            #expect((corrected.name, corrected.hours, corrected.latitude) == ("Cordelería", "L-V 17-20", 40.43))
            #expect(corrected.open == false)
        }
        #expect(try madshops.prepare("show 4").output.contains("name, position and hours, by you"))
        #expect(try madshops.prepare("list mine --plain").ids == ["4"])

        try madshops.prepare("place remove 4")
        let restored = try shown()
        #expect(
            (restored.name, restored.hours, restored.latitude) == (original.name, original.hours, original.latitude))
        #expect(restored.favorite)
    }

    @Test func aPlaceThatHasClosedDownLeavesSearchOpenListsAndPlansUntilItReopens() throws {
        func isOffered() throws -> [Bool] {
            try ["search alpargatas", "list shops --open", "list shops --on sat", "plan 4", "plan --buy hernanz"].map {
                try madshops.prepare("\($0) --plain \(Self.noon)").ids.contains("4")
            }
        }
        try madshops.prepare("place edit 4 --closed")
        #expect(try isOffered() == [false, false, false, false, false])
        #expect(try shown().closedDown)
        #expect(try madshops.prepare("show", "casa hernanz").output.contains("You marked it as closed down"))
        #expect(try madshops.prepare("plan 4 \(Self.noon)").output.contains("you marked it as closed down"))

        try madshops.prepare("place edit 4 --reopen")
        #expect(try isOffered() == [true, true, true, true, true])
    }

    @Test func aCorrectionWaitsWhileTheGuideLacksItsPlace() throws {
        try madshops.prepare("place edit 4 --closed")
        let feed = try madshops.scratch.write("shops.json", #"[{"id": 4, "name": "Otra"}]"#.utf8)
        try madshops.prepare("sync --refresh --map-source none --source", feed)
        #expect(try !shown().closedDown)
        #expect(try madshops.prepare("list mine --plain").lines == [])
        try madshops.prepare("sync --refresh --source sample")
        #expect(try shown().closedDown)
    }
}
