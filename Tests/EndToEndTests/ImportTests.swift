import Platform
import TestSupport
import Testing

/// The user's own places, on the sample. Casa Hernanz, id 4, is at Calle de Toledo, 18.
struct ImportTests {
    private struct Note: Decodable {
        let text: String
    }

    private static let header = "name;address;latitude;longitude;hours;category;notes\n"
    private static let pepa = "Botones Pepa;Calle Nueva 7;40,4163;-3,7058;L-S 10-20;mercería;Los de nácar\n"
    private static let hernanz = "CASA HERNANZ;Toledo 18;;;;;Talla 42\n"

    private let madshops: Madshops

    init() throws {
        madshops = try Madshops.withSample()
    }

    @discardableResult
    private func bring(_ rows: String..., as name: String = "shops.csv") throws -> String {
        try madshops.prepare("import", madshops.scratch.write(name, (Self.header + rows.joined()).utf8)).output
    }

    private func places(_ command: String, in other: Madshops? = nil) throws -> [Madshops.Place] {
        try (other ?? madshops).prepare(command + " --json").json()
    }

    private func names(_ command: String = "list mine", in other: Madshops? = nil) throws -> [String] {
        try places(command, in: other).map(\.name)
    }

    private func notes(in other: Madshops? = nil) throws -> [String] {
        let notes: [Note] = try (other ?? madshops).prepare("note list --json").json()
        return notes.map(\.text).sorted()
    }

    @Test func anImportedPlaceWorksWhereverAPlaceDoes() throws {
        let guide = try Files.read(madshops.scratch.folder.guidePath, limit: .max)
        try bring(Self.pepa)
        #expect(try names("search botones pepa").first == "Botones Pepa")
        #expect(try names("search nacar") == ["Botones Pepa"])
        #expect(try names("list mine --open --at 2026-10-21T12:00") == ["Botones Pepa"])
        #expect(try names("list mine --open --at 2026-10-21T21:00") == [])
        #expect(try names("list --category fabrics --near 40.4163,-3.7058 --limit 1") == ["Botones Pepa"])
        #expect(try madshops.prepare("route sol pepa --no-map").output.contains("Botones Pepa"))
        try madshops.prepare("plan pepa 1 --on 2026-10-21 --at 2026-10-20T12:00 --save day")
        #expect(try madshops.prepare("plan show day --at 2026-10-20T12:00").output.contains("Botones Pepa"))
        try madshops.prepare("favorite add pepa")
        #expect(try names("list favorites") == ["Botones Pepa"])
        try madshops.prepare("note add pepa xilofonistas")
        #expect(try names("search xilofonistas") == ["Botones Pepa"])
        #expect(try !names("list shops").contains("Botones Pepa"))
        #expect(try Files.read(madshops.scratch.folder.guidePath, limit: .max) == guide)
    }

    @Test func theWholeNameOfYourOwnWinsOverAPartOfTheGuides() throws {
        try bring("Hern;;40,4200;-3,7100;;;\n")
        let place: Madshops.Place = try madshops.prepare("show hern --json").json()
        #expect(place.name == "Hern")
        #expect(try madshops.prepare("route hern 1 --no-map").output.hasPrefix("Hern "))
    }

    @Test func theSummaryOwnsUpToWhatItGuessedOrPassedOver() throws {
        let summary = try bring(
            "Casa Hernanz;Toledo 18;;;L-V 8-22;;\n", "Casa de Diego;;;;;;\n", "Vecina;Toledo 20;;;según el día;;\n")
        #expect(summary.contains("Kept those it had: Casa Hernanz"))
        #expect(summary.contains("By name alone: Casa de Diego"))
        #expect(summary.contains("Not understood: Vecina"))
        #expect(summary.contains("1 of them at a close number"))
    }

    @Test func removingAFileSaysWhatAnotherKeepsInTheList() throws {
        try bring(Self.pepa)
        try bring(Self.pepa, as: "more.csv")
        #expect(try madshops.prepare("place remove --file shops.csv").output.contains("1 stays in your list"))
    }

    @Test func oneThatTheGuideHasIsThatPlace() throws {
        try bring(
            Self.hernanz, "Museo Nacional del Prado;;40,4139;-3,6922;;;\n",
            "Tienda del Museo del Prado;;40,4139;-3,6922;;;\n")
        let prado: Madshops.Place = try madshops.prepare("show --json", "Museo del Prado").json()
        let ids = try places("list mine").map(\.id)
        #expect(ids.count == 3)
        #expect(ids.contains("4"))
        #expect(ids.contains(prado.id))
        #expect(try names("search hernanz") == ["Casa Hernanz"])
        #expect(try madshops.prepare("show 4").output.contains("Talla 42"))
    }

    @Test func onlyASureAddressIsPlaced() throws {
        let summary = try bring("Near;C/ Toledo nº 20;;;;;\n", "Far;Toledo 400;;;;;\n", "Away;Toledo 18, Getafe;;;;;\n")
        #expect(try places("list mine").map { $0.latitude != nil } == [false, false, true])
        #expect(summary.contains("Far (Toledo 400)"))
        #expect(summary.contains("Away (Toledo 18, Getafe)"))
    }

    @Test func importingAgainUpdatesAndKeepsTheUsersEdits() throws {
        try bring(Self.pepa, Self.hernanz, "Gone;;40,42;-3,7;;;\n", "Dropped;;40,43;-3,7;;;\n")
        try madshops.prepare("place edit pepa --name Pepita")
        try madshops.prepare("place remove gone")
        try madshops.prepare("note edit 2 Talla 43")
        try bring(
            "Botones Pepa;Calle Nueva 7;40,4163;-3,7058;L-V 9-14;;Los de hueso\n", Self.hernanz, "Gone;;40,42;-3,7;;;\n"
        )
        #expect(try names() == ["Casa Hernanz", "Dropped", "Pepita"])
        #expect(try places("list mine").last?.hours == "L-V 9-14")
        #expect(try notes() == ["Los de hueso", "Talla 43"])
    }

    @Test func theSamePlaceInTwoFilesIsOneUntilBothAreTakenBack() throws {
        try bring(Self.pepa)
        try bring(Self.pepa, as: "copy.csv")
        #expect(try names() == ["Botones Pepa"])
        #expect(try notes() == ["Los de nácar"])
        try madshops.prepare("note add pepa Mine")
        try madshops.prepare("favorite add pepa")
        try madshops.prepare("place remove --file shops.csv")
        #expect(try names("list favorites") == ["Botones Pepa"])
        #expect(try notes() == ["Los de nácar", "Mine"])
        try madshops.prepare("place remove --file copy.csv")
        #expect(try names() == [])
        #expect(try notes() == ["Mine"])
    }

    @Test func anotherFileOfTheSameNameOverwritesNothing() throws {
        try bring("Zeta;Gran Vía 34;;;;;One\n", "Quesos;Mercado 1;;;;;Two\n", as: "a/list.csv")
        try bring("Zeta;Serrano 23;;;;;Three\n", "Ostras;Mercado 1;;;;;\n", as: "b/list.csv")
        #expect(try names() == ["Ostras", "Quesos", "Zeta", "Zeta"])
        #expect(try notes() == ["One", "Three", "Two"])
    }

    @Test func differentListsFromAPipeStayApart() throws {
        for note in ["De Ana", "De Bob", "De Ana"] {
            try madshops.prepare("import -", input: Self.header + "Quesos;Luna 2;;;;;\(note)\n")
        }
        #expect(try notes() == ["De Ana", "De Bob"])
        try madshops.prepare("place remove --file stdin-2")
        #expect(try notes() == ["De Ana"])
    }

    @Test func neitherALostColumnNorAnUnknownAddressLosesAnything() throws {
        try bring(Self.pepa)
        try bring("Botones Pepa;Calle Nueva 7;40,4163;-3,7058;;;\n")
        try madshops.prepare("place edit pepa --address", "Calle Inventada 1")
        #expect(try notes() == ["Los de nácar"])
        #expect(try places("list mine").map(\.latitude) == [40.4163])
    }

    @Test func aRestoreBringsLaterEditsAndPairsWhatAFileHasChanged() throws {
        let other = try Madshops.withSample()
        func carry() throws {
            try madshops.prepare("backup --force", madshops.scratch.path + "/backup")
            try other.prepare("restore", madshops.scratch.path + "/backup")
        }
        try bring("Botones Pepa;Calle Nueva 7;40,41;-3,70;;;Los de nácar\n")
        try bring(Self.pepa)
        try other.prepare("import", madshops.scratch.path + "/shops.csv")
        for hours in ["L 10-12", "M 9-20"] {
            try madshops.prepare("place edit pepa --hours", hours)
            try carry()
            #expect(try places("list mine", in: other).map(\.hours) == [hours])
        }
        #expect(try notes(in: other) == ["Los de nácar"])
    }

    @Test func aDryRunOrABadFileChangesNothing() throws {
        let good = try madshops.scratch.write("good.csv", (Self.header + Self.pepa).utf8)
        let bad = try madshops.scratch.write("bad.csv", "name,lat,lon\nA,40,41,-3,70".utf8)
        #expect(try madshops.prepare("import --dry-run", good).output.contains("Botones Pepa"))
        let failure = try madshops("import", good, bad)
        #expect(failure.status == 1)
        #expect(failure.error.contains("line 2 reaches column 4"))
        #expect(try madshops.files() == ["guide.sqlite"])
    }

    @Test func theyOutlastAResetAndARefreshAndTravelInBackups() throws {
        try bring(Self.pepa, Self.hernanz)
        try madshops.prepare("place add Hotel --location 40.41,-3.70")
        let backup = madshops.scratch.path + "/backup"
        try madshops.prepare("backup", backup)
        try madshops.prepare("reset --force")
        #expect(try names() == ["Botones Pepa", "CASA HERNANZ", "Hotel"])
        try madshops.prepare("sync --source sample")
        #expect(try names() == ["Botones Pepa", "Casa Hernanz", "Hotel"])

        let other = try Madshops.withSample()
        try other.prepare("import", madshops.scratch.path + "/shops.csv")
        try other.prepare("restore", backup)
        #expect(try other.prepare("restore", backup).output.contains("already have everything"))
        #expect(try places("list mine", in: other).map(\.id) == places("list mine").map(\.id))
        #expect(try notes(in: other) == ["Los de nácar", "Talla 42"])
    }

    @Test func theIndexIsMadeAgainWhenItIsDamagedOrCannotBeKept() throws {
        try bring(Self.pepa)
        try madshops.scratch.write("data/mine.index", "junk".utf8)
        try madshops.withReadOnlyData { reader throws in #expect(try names(in: reader) == ["Botones Pepa"]) }
        #expect(try names() == ["Botones Pepa"])
    }

    @Test(arguments: ["gpx", "kml", "geojson", "csv", "csv --separator ;"], ["en", "es"])
    func anExportComesBackWhole(format: String, language: String) throws {
        let note = "=Two <b>lines</b> & more\n\nHours: a paragraph"
        try bring("Botones & Pepa;Calle Nueva 7;40,4163;-3,7058;\"L-V 10-20\nS 10-14\";;\"\(note)\"\n")
        let file = madshops.scratch.path + "/out"
        try madshops.prepare("export mine --lang \(language) --format \(format) --output", file)

        let other = try Madshops.withSample()
        try other.prepare("import", file)
        let back = try #require(places("list mine", in: other).first)
        #expect(back.name == "Botones & Pepa")
        #expect(back.address == "Calle Nueva 7")
        #expect([back.latitude, back.longitude] == [40.4163, -3.7058])
        #expect(back.hours == "L-V 10-20\nS 10-14")
        #expect(back.description == nil)
        #expect(try notes(in: other) == [note])
    }

    @Test(arguments: ["gpx", "kml", "geojson", "csv"])
    func theGuidesOwnExportDoublesNothing(format: String) throws {
        try madshops.prepare("note add 1 Fans")
        let before = try places("list shops")
        let file = madshops.scratch.path + "/out"
        try madshops.prepare("export shops --format \(format) --output", file)
        try madshops.prepare("import", file)
        #expect(try places("list mine").map(\.id) == before.map(\.id))
        #expect(try places("list shops").map(\.description) == before.map(\.description))
        #expect(try notes() == ["Fans"])
    }

    @Test func aFolderIsSyncedByContentAndWhatItPassesOverIsNamed() throws {
        let points =
            #"{"features":[{"properties":{"name":"Punto"},"geometry":{"type":"Point","coordinates":[-3.7,40.4]}}]}"#
        try madshops.scratch.write("lists/points.geojson", points.utf8)
        try madshops.scratch.write("lists/shops.txt", (Self.header + Self.pepa).utf8)
        try madshops.scratch.write("lists/README", "Read me first".utf8)
        let sync = try madshops.prepare("sync --refresh --map-source none --source", madshops.scratch.path + "/lists")
        #expect(sync.error.contains("README"))
        #expect(sync.output.contains("shops.txt, 1 place: 1 with a position, 1 with an address, 1 with hours"))
        #expect(try places("list shops").map(\.description) == ["Los de nácar", nil])
    }

    @Test func aSpanishSpreadsheetGetsSemicolonsAndDecimalCommas() throws {
        try bring(Self.pepa)
        #expect(try madshops.prepare("export mine --separator ;").output.contains("\"Calle Nueva 7\";40,4163;-3,7058;"))
        #expect(try madshops.prepare("export mine --format csv --lang es").error.contains("--separator ';'"))
    }

    @Test func favouritesComeFromAPipe() throws {
        try madshops.prepare("favorite add -", input: madshops.prepare("search hernanz --plain").output + "1 2\n")
        #expect(try places("list favorites").map(\.id).sorted() == ["1", "2", "4"])
    }

    @Test func aNoteThatOnlyTookTheSavedLocationIsPinnedAtItsPlace() throws {
        try madshops.prepare("note add 1 Here --no-location")
        let atItsPlace = try madshops.prepare("map --notes --center sol --zoom 16").output
        try madshops.prepare("note remove 1")
        try madshops.prepare("config location callao")
        try madshops.prepare("note add 1 Here")
        try madshops.prepare("config location --unset")
        func drawing(_ map: String) -> [Substring] { Array(map.split(separator: "\n").prefix(20)) }
        #expect(try drawing(madshops.prepare("map --notes --center sol --zoom 16").output) == drawing(atItsPlace))
        try madshops.prepare("note edit 2 --location callao")
        #expect(try drawing(madshops.prepare("map --notes --center sol --zoom 16").output) != drawing(atItsPlace))
    }
}
