import Platform
import TestSupport
import Testing

/// Lists as people really keep them, imported on the sample.
struct BroughtListTests {
    private let madshops: Madshops

    init() throws {
        madshops = try Madshops.withSample()
    }

    @discardableResult
    private func bring(_ text: String, as name: String = "list.csv") throws -> String {
        try madshops.prepare("import", madshops.scratch.write(name, text.utf8)).output
    }

    private func places(_ command: String) throws -> [Madshops.Place] {
        try madshops.prepare(command + " --json").json()
    }

    @Test func aFriendsListJoinsTheGuideAndItsOtherLinesAreNamed() throws {
        let summary = try bring(
            "# Madrid\n- Casa Hernanz – the red ones\n- Prado\n- the bar by my flat\n- Casa Mira, Calle de Serrano 9\n",
            as: "tips.md")
        #expect(try places("list mine").map(\.id) == ["4", "101"])
        #expect(summary.contains("line 4: the bar by my flat") && summary.contains("line 5: Casa Mira"))
        #expect(try madshops.prepare("show 4").output.contains("the red ones"))
    }

    @Test func aNameAboveItsRemarksIsNoHeading() throws {
        let summary = try bring(
            "Casa Hernanz\n- red ones\n\nLa Latina:\n- Casa Lucio:\n  huevos rotos\n", as: "tips.txt")
        #expect(try places("list mine").map(\.name) == ["Casa Hernanz", "Casa Lucio"])
        #expect(summary.contains("La Latina") && !summary.contains("Not matched"))
        #expect(try madshops.prepare("note list").lines.count { $0.contains("red ones") || $0.contains("huevos") } == 2)
    }

    @Test func aNamesakeElsewhereIsNotTheGuidesPlace() throws {
        try bring(
            "Botín (Sol)\nCasa Mira (Barcelona)\nCasa Lucio - Goya\n# Day trip to Segovia\nCasa Hernanz", as: "tips.md")
        #expect(try places("list mine").map(\.name) == ["Botín"])
    }

    @Test func proseIsRefused() throws {
        let outcome = try madshops("import", madshops.scratch.write("letter.txt", "Dear Ana\nSee you soon".utf8))
        #expect(outcome.status == 1 && outcome.error.contains("Dear Ana"))
    }

    @Test func anUnknownColumnIsShownSearchedAndPrivate() throws {
        try bring("Nombre;Qué compro\nCasa Mira;paraguas\n")
        #expect(try madshops.prepare("show 11").output.contains("Qué compro  paraguas"))
        #expect(try places("search umbrella").map(\.id).contains("11"))
        for format in ["csv", "geojson", "gpx", "kml", "html"] {
            #expect(try madshops.prepare("export mine --format \(format)").output.contains("Qué compro"))
            #expect(try !madshops.prepare("export mine --no-notes --format \(format)").output.contains("paraguas"))
        }
        try bring("Nombre;Qué compro\nCasa Mira;mazapán\n")
        #expect(try !madshops.prepare("show 11").output.contains("paraguas"))
    }

    @Test(arguments: [
        "name;x;y\nCasa Mira;-402977,1;4921172,5", "name;city\nCasa Mira;Valencia", "name;CP\nCasa Mira;08001",
        "name;Plus code\nCasa Mira;8FH495PC+2X", "name;Rechts\nCasa Mira;447370,57",
    ])
    func aRowThatIsSomewhereUnknownIsNotMatchedByName(text: String) throws {
        try bring(text)
        #expect(try places("list mine").map(\.address) == [nil])
    }

    @Test func aDateMakesAnEventWhateverTheFileIsCalled() throws {
        try bring("name,date\nCante,2027-03-05 20:00\nCasa Mira,2027-03-05", as: "shops.csv")
        #expect(try !places("list mine").map(\.id).contains("11"))
        #expect(try places("list events --on 2027-03-05").filter { $0.name == "Cante" }.map(\.hours) == ["20:00"])
    }

    @Test func anExportedWorkbookIsImportedElsewhere() throws {
        let path = madshops.scratch.path + "/shops.xlsx"
        try madshops.prepare("export shops --output", path)
        let other = try Madshops()
        try other.prepare("import", path)
        let imported: [Madshops.Place] = try other.prepare("list mine --json").json()
        #expect(try imported.map(\.name) == places("list shops").map(\.name))
    }

    @Test(.enabled(if: Captures.areHere)) func theCitysCensusHasEveryPremisesAtItsPosition() throws {
        let other = try Madshops()
        try other.prepare("import", Captures.path("lists/census-terraces.csv"))
        let imported: [Madshops.Place] = try other.prepare("list mine --json").json()
        #expect(imported.count == 6_275)
        #expect(imported.count { $0.latitude != nil } == 6_174)
    }

    @Test func aCellOfSymbolsIsKept() throws {
        try bring("name,lat,lon,rating,notes\nBar Uno,40.41,-3.70,★★★★,👍\n")
        let page = try madshops.prepare("show", "Bar Uno").output
        #expect(page.contains("★★★★") && page.contains("👍"))
    }

    @Test func aRowWithAPositionIsNoRowOfTotals() throws {
        try bring("name,lat,lon\nUno,40.42,-3.71\nSuma,40.41,-3.70\n")
        #expect(try places("list mine").map(\.name) == ["Suma", "Uno"])
    }

    @Test func aBranchIsDroppedOnlyWhenTheNameHasThatWord() throws {
        try bring("name,branch,lat,lon\nSoloptical,Sol,40.41,-3.7\nTienda Sol,Sol,40.42,-3.7\n")
        #expect(try places("list mine").map(\.name) == ["Soloptical (Sol)", "Tienda Sol"])
    }

    @Test func everyMemberOfAGzipFileIsRead() throws {
        let bytes = try gzipped("name,lat,lon\nUno,40.41,-3.70\n".utf8) + gzipped("Dos,40.42,-3.71\n".utf8)
        try madshops.prepare("import", madshops.scratch.write("list.csv.gz", bytes))
        #expect(try madshops.prepare("list mine --plain").lines.count == 2)
    }
}
