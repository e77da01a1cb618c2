import OpeningHours
import TestSupport
import Testing

@testable import ShopsCore

struct WorkbookTests {
    private func xlsx(_ rows: String..., strings: String = "", options: String = "") throws -> Feed {
        try feed(Workbooks.zip(Workbooks.xlsxParts([("Hoja1", rows.joined())], strings: strings, options: options)))
    }

    private func ods(_ rows: String...) throws -> Feed {
        try feed(Workbooks.zip(Workbooks.odsParts("<table name=\"Hoja1\">\(rows.joined())</table>")))
    }

    @Test func excelsNumbersKeepEveryDigitAndAPhoneStaysAPhone() throws {
        let read = try xlsx(
            #"<row r="2"><c r="C2" t="s"><v>0</v></c></row><row r="5"/>"#,
            Workbooks.row(#"<c r="C6" t="s"><v>1</v></c>"#, "Teléfono", "<c/>", "Lat", "Lon", "CP"),
            Workbooks.row(
                #"<c r="C7" t="s"><v>2</v></c>"#, "<c><v>9.15213456E8</v></c>", "<c/>",
                #"<c s="5"><v>40.416312345678</v></c>"#, "<c><v>-3.7058000000000001</v></c>",
                #"<c s="4"><v>8001</v></c>"#),
            strings: """
                <si><t>Mi lista</t></si><si><t>Nombre</t></si>\
                <si><r><t>La </t></r><r><t>"Ñ"_x000D_</t></r><rPh><t>enye</t></rPh></si>
                """)
        let entry = try #require(read.entries.first)
        #expect(read.title == "Mi lista")
        #expect(entry.place.name == "La \"Ñ\"")
        #expect(entry.details.phone == "915213456")
        #expect(entry.place.coordinate == Coordinate(latitude: 40.416312345678, longitude: -3.7058))
        #expect(entry.details.labelled.map(\.line) == ["CP: 08001"])
    }

    /// Excel counts 46,451 days to 5 March 2027, or 1,462 fewer in a workbook of the 1904 system.
    @Test(arguments: [("", 46_451.0), ("date1904=\"1\"", 44_989)])
    func excelsDatesMakeEvents(options: String, serial: Double) throws {
        let read = try xlsx(
            Workbooks.row("Title", "Date", "Doors"),
            Workbooks.row("Cante", "<c s=\"2\"><v>\(serial + 20.5 / 24)</v></c>", #"<c s="3"><v>0.8125</v></c>"#),
            Workbooks.row("Feria", "<c s=\"1\"><v>\(serial + 1)</v></c>"), options: options)
        #expect(read.entries.map { $0.place.dates?.runs.first?.first?.iso } == ["2027-03-05", "2027-03-06"])
        #expect(read.entries.map(\.details.hours.spanish) == ["20:30", nil])
        #expect(read.entries[0].details.labelled.map(\.text) == ["19:30"])
    }

    @Test func openDocumentGivesValuesAndNotWhatItShows() throws {
        let read = try ods(
            Workbooks.odsRow("<table-cell/>", repeats: 3),
            Workbooks.odsRow(#"<table-cell number-columns-repeated="2"/>"#, "Name", "Lat", "Lon", "Date", "Notes"),
            Workbooks.odsRow(
                "<table-cell/><covered-table-cell/>",
                "<table-cell><annotation><p>Check</p></annotation><p>La<s/><span>Ñ</span></p></table-cell>",
                #"<table-cell value="40.4163"><p>40,42</p></table-cell><table-cell value="-3.7058"><p>-4</p></table-cell>"#,
                #"<table-cell date-value="2027-03-05T00:00:00"><p>03/05/27</p></table-cell>"#,
                #"<table-cell><p>One</p><p>Two</p></table-cell><table-cell number-columns-repeated="16000"/>"#),
            Workbooks.odsRow(#"<table-cell number-columns-repeated="16384"/>"#, repeats: 1_048_570))
        let entry = try #require(read.entries.first)
        #expect(read.entries.count == 1)
        #expect(entry.place.name == "La Ñ")
        #expect(entry.place.coordinate == Coordinate(latitude: 40.4163, longitude: -3.7058))
        #expect(entry.place.dates?.runs.first?.first?.iso == "2027-03-05")
        #expect(entry.notes == ["One\nTwo"])
    }

    @Test func everySheetWithAListIsReadAndTheOthersAreNamed() throws {
        let sheets = [
            (
                "Bares &amp; tapas",
                Workbooks.row("Nombre", "Tel") + "<row r=\"8\"/>" + Workbooks.row("A", "<c><f>1/0</f></c>")
            ),
            ("Gastos", Workbooks.row("Taxi", "12") + Workbooks.row("Cena", "40")), ("Vacía", ""),
            ("Hoja4", Workbooks.row("Location", "Address") + Workbooks.row("B", "Calle Mayor 7")),
        ]
        let text = try FeedText(received: Workbooks.zip(Workbooks.xlsxParts(sheets)))
        let read = try Feed(stored: text.stored, origin: FeedOrigin(source: "test", location: "/feeds/a.xlsx"))
        #expect(read.entries.map(\.place.name) == ["A", "B"])
        #expect(read.entries.map { $0.place.categories.map(\.spanishName) }.map(\.last) == ["Bares & tapas", nil])
        #expect(read.skippedParts == ["Gastos"])
        #expect(
            read.problems.map { "\($0.kind) \($0.part ?? "") \($0.line ?? 0)" } == ["unreadableValue Bares & tapas 9"])
    }

    @Test func aWorkbookPastALimitIsRefused() {
        let wide = #"<table-cell number-columns-repeated="16000"><p>x</p></table-cell>"#
        #expect(throws: FeedFault.tooManyValues) { try ods(Workbooks.odsRow(wide, repeats: 2_000_000_000)) }
        #expect(throws: FeedFault.tooManyValues) {
            try ods(Workbooks.odsRow("<table-cell/>", repeats: 2_000_000), Workbooks.odsRow("Name"))
        }
        let long = String(repeating: "x", count: 1_000_000)
        #expect(throws: FeedFault.tooLarge) { try ods(Workbooks.odsRow(long, repeats: 200)) }
        #expect(throws: FeedFault.oldWorkbook) { try feed([0xD0, 0xCF, 0x11, 0xE0, 0xA1, 0xB1, 0x1A, 0xE1, 0]) }
    }

    @Test(arguments: 1...20) func whatIsExportedIsReadBackTheSame(seed: UInt64) throws {
        var random = SeededRandom(seed: seed)
        let pieces = ["=1+1", "007", "\"", "\t", "a\nb", "<b>", "&amp;", "_x0041_", "ñ", "東", ";", ", ", "1/2", "x"]
        func text() -> String { "a" + (0..<4).compactMap { _ in pieces.randomElement(using: &random) }.joined() + "z" }
        let items = (0..<10).map { number in
            var place = Place(id: "\(number)", source: "test", lists: [.shops], name: "Shop \(number)")
            place.coordinate = Coordinate(
                latitude: .random(in: 40...41, using: &random).toSevenDecimals, longitude: -3.7)
            var details = PlaceDetails()
            details.phone = "+34 0\(number)"
            details.labelled = (0..<30).map { LabelledDetail(label: "Q\($0)", text: CleanText.fromUser(text())) }
            return Export.Item(
                place: place, details: details, notes: [CleanText.fromUser(text())], isFavorite: false, summary: "")
        }
        let read = try feed(Export(title: "T", credit: "C", language: .english, items: items).workbook).entries
        #expect(read.map(\.place.coordinate) == items.map(\.place.coordinate))
        #expect(read.map(\.details.phone) == items.map(\.details.phone))
        #expect(read.map(\.details.labelled) == items.map(\.details.labelled))
        #expect(read.map(\.notes) == items.map(\.notes))
    }
}

struct ArchiveTests {
    private static let gpx = #"<gpx><wpt lat="40.4163" lon="-3.7058"><name>A</name></wpt></gpx>"#

    @Test func eachListInAZipIsReadInItsOwnFormat() throws {
        let read = try feed(
            Workbooks.zip([
                ("favorites.gpx", Self.gpx), ("Takeout/Saved/Want to go.csv", "Title,Note\nB,Horn ones"),
                ("profile.json", #"[{"name": "Driving"}]"#), ("tips.md", "**Shops**\n- C"), ("photo.jpg", "\0"),
                ("__MACOSX/._a.csv", "\0"),
            ]))
        #expect(read.entries.map(\.place.name) == ["A", "B"])
        #expect(read.entries[1].place.categories.map(\.spanishName) == ["Want to go"])
        #expect(read.skippedParts == ["profile.json", "tips.md"])
    }

    @Test func aBrokenListRefusesTheWholeZipAndIsNamed() {
        #expect(throws: FeedFault.inPart("b.json", .cutShort)) {
            try feed(Workbooks.zip([("a.gpx", Self.gpx), ("b.json", #"[{"name": "B""#)]))
        }
        #expect(throws: FeedFault.archive) { try feed(Workbooks.zip([("notes.txt", "Hello there")])) }
    }

    @Test(.enabled(if: Run.canTest(with: "python3"))) func zip64IsRead() throws {
        let scratch = try Scratch()
        let script = """
            import sys, zipfile
            zipfile.ZIP64_LIMIT = zipfile.ZIP_FILECOUNT_LIMIT = 1
            with zipfile.ZipFile(sys.argv[1], "w", zipfile.ZIP_DEFLATED) as file:
                file.writestr("a.gpx", sys.argv[2])
                file.writestr("b.csv", "name\\nB")
            """
        try Run(["python3", "-c", script, scratch.path + "/a.zip", Self.gpx]).succeed()
        let bytes = try FileLocation.path(scratch.path + "/a.zip").read(limit: .max)
        #expect(bytes.contains([0x50, 0x4B, 6, 6]))
        #expect(try feed(bytes).entries.map(\.place.name) == ["A", "B"])
    }
}
