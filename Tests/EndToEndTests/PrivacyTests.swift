import Platform
import TestSupport
import Testing

/// No file or link gives away where the user lives, unless they ask for that.
struct PrivacyTests {
    private struct Linked: Decodable {
        let link: String?
    }

    /// No place or street of the sample has this latitude, even to four decimals.
    private static let home = "40.41097,-3.69773"
    private static let clock = "--at 2026-10-07T09:00"

    private let madshops: Madshops

    init() throws {
        madshops = try .withSample()
        try madshops.prepare("config location \(Self.home)")
    }

    private func export(_ options: String) throws -> Run.Outcome {
        try madshops.prepare("export --plan day \(Self.clock) \(options)")
    }

    private func link(_ line: String) throws -> String? {
        try madshops.prepare("\(line) --json \(Self.clock)").json(Linked.self).link
    }

    @Test(arguments: ["", "--from me --to me", "--from \(home) --to \(home)"])
    func anExportedPlanBeginsAtItsFirstStopAndEndsAtItsLast(ends: String) throws {
        try madshops.prepare("plan 4 \(ends) \(Self.clock) --save day")
        #expect(try !export("--format gpx").output.contains("<trk>"))
        let page = try export("--format html").output
        #expect(!page.contains("class=\"leg\""))
        #expect(!page.contains("Your location"))

        let whole = try export("--format gpx --with-location")
        #expect(whole.output.contains("<trk>"))
        #expect(whole.error.contains("It holds your saved location."))
    }

    @Test func aPlaceOfYoursAtTheSavedLocationIsNotNamedWhenItIsLeftOut() throws {
        try madshops.prepare("place add Hideaway --location \(Self.home) --hours", "Sun 10-11")
        try madshops.prepare("plan 4 hideaway \(Self.clock) --save day")
        #expect(try !export("--format html").output.contains("Hideaway"))
        #expect(try export("--format html --with-location").output.contains("Hideaway"))
    }

    @Test func aLinkStartsWhereverThePhoneIs() throws {
        try madshops.prepare("plan 1 4 --from me --to me \(Self.clock) --save day")
        for command in ["plan show day", "route 4"] {
            for app in ["organic", "osmand", "google", "apple"] {
                let link = try #require(try link("\(command) --app \(app)"))
                #expect(!["40.41097", "origin=", "start=", "source="].contains(where: link.contains), "\(link)")
                #expect(try self.link("\(command) --app \(app) --with-location")?.contains(Self.home) == true)
            }
        }
        #expect(try link("route 4 me --qr") == nil)
        #expect(try madshops.prepare("route 4 me --qr").error.contains("--with-location"))
    }

    @Test func aPlaceOfYoursAtTheSavedLocationIsLeftOutToo() throws {
        try madshops.prepare("place add Piso --location me")
        try madshops.prepare("plan 1 piso 4 --keep-order --from sol \(Self.clock) --save day")
        for outcome in try [export("--format gpx"), madshops.prepare("export mine")] {
            #expect(!outcome.output.contains("Piso"))
            #expect(outcome.error.contains("“Piso” is at your saved location"))
        }
        #expect(try export("--format gpx").output.ranges(of: "<trkseg>").count == 1)
        #expect(try link("plan show day --qr")?.contains("40.41097") == false)
        #expect(try madshops.prepare("export mine --with-location").output.contains("Piso"))
    }

    @Test func aPlanFollowsYourHotelAndLeavesItOutWhenItIsShared() throws {
        try madshops.prepare("place add Fonda --location 40.4200,-3.7000")
        try madshops.prepare("plan 4 --from fonda \(Self.clock) --save day")
        try madshops.prepare("place edit fonda --name Posada --location 40.4130,-3.7080")
        #expect(try link("plan show day --qr")?.contains("ll=40.413,-3.708&n=Posada") == true)
        #expect(try export("--format html").error.contains("where “Posada” is"))
        let shared = try export("--format html --no-notes")
        #expect(!shared.output.contains("Posada"))
        #expect(!shared.output.contains("class=\"leg\""))
        #expect(shared.error.isEmpty)
    }

    @Test(arguments: ["gpx", "kml", "geojson", "csv", "html"])
    func aSourcesColumnOfNotesIsPrivateToo(format: String) throws {
        let rows = "name,lat,lon,description,notes\nPiso,40.42,-3.7,Con terraza,door code 4321"
        try madshops.prepare("sync --refresh --map-source none --source", madshops.scratch.write("flat.csv", rows.utf8))
        #expect(try madshops.prepare("export --format \(format)").output.contains("4321"))
        let shared = try madshops.prepare("export --format \(format) --no-notes").output
        #expect(shared.contains("Con terraza"))
        #expect(!shared.contains("4321"))
    }

    @Test func onlyAFileWithSomethingPrivateIsClosedToOthers() throws {
        try madshops.prepare("note add 1 Abanicos")
        let lenient = madshops.under("sh", "-c", #"umask 022; exec "$@""#, "-")
        let modes = try ["", "--no-notes", "--no-notes --with-location"].enumerated().map { number, options in
            let path = "\(madshops.scratch.path)/\(number).gpx"
            try lenient.prepare("export --place 1 \(options) --output \(path)")
            let text = String(decoding: try Files.read(path, limit: .max), as: UTF8.self)
            #expect(text.contains("40.41097") == options.contains("--with-location"))
            return try mode(of: path)
        }
        #expect(modes == ["600", "644", "600"])
        let shared = madshops.scratch.path + "/1.gpx"
        try lenient.prepare("export --place 1 --force --output", shared)
        #expect(try mode(of: shared) == "600")
    }
}
