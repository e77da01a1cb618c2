import Platform
import TestSupport
import Testing

/// What `list` and `show` print, on the sample, on a Wednesday at lunchtime.
struct PrintedTests {
    private static let clock = " --at 2026-10-21T14:30"

    private let madshops: Madshops

    init() throws {
        madshops = try Madshops.withSample()
    }

    /// Returns the lines that a terminal of 80 by 24 gets, with no colour and no pager.
    private func onTerminal(_ line: String) throws -> [String] {
        let command = "stty cols 80 rows 24; \(madshops.binary) \(line)\(Self.clock)"
        let environment = madshops.with(["NO_COLOR": "1", "PAGER": "", "SHELL": "/bin/sh"]).environment
        let outcome = try Run(["script", "--quiet", "--return", "-c", command, "/dev/null"], environment: environment)
        return try outcome.succeed().output.split(whereSeparator: \.isNewline).map(String.init)
    }

    private func hours(_ text: String) throws -> String {
        try madshops.prepare("place add Prueba --location sol --hours", text)
        return try madshops.prepare("show Prueba --no-map" + Self.clock).output
    }

    @Test(arguments: [("en", "opens 17:00"), ("es", "abre a las 17:00")])
    func aNarrowTableKeepsTheNameNumberDistanceAndState(language: String, state: String) throws {
        try madshops.prepare(
            "place add Alpargatería-del-Centro --location 40.42,-3.7033 --hours", "L-S 10-14, 17-20", "--address",
            "Glorieta del Emperador Carlos V, 118, local 3")
        let lines = try onTerminal("list mine --near 40.4168,-3.7033 --no-map --lang \(language)")
        let row = try #require(lines.first { $0.contains("Alpargatería-del-Centro") })
        #expect(row.count <= 80)
        #expect(row.contains(/…, 118 +360 m +\w/) && row.hasSuffix(state))
    }

    @Test func aMapsLettersRunDownTheRows() throws {
        let lines = try onTerminal("list shops --near sol --limit 12")
        let letters = lines.compactMap { $0.firstMatch(of: /^([A-Z]) +\d+\s/).map { String($0.1) } }
        #expect(letters.count == 12)
        #expect(letters.uniqued().joined() == "ABCDEFGHIJKL".prefix(Set(letters).count))
    }

    @Test func aLongListOpensWithStreetsAndStationsAndNoCounts() throws {
        let map = try onTerminal("list shops").prefix { !$0.contains(" m ") }.joined()
        #expect(["<M>Sol", "Mayor", "Arenal", "Alcalá", "*", "x"].allSatisfy(map.contains))
        #expect(!map.contains(/\(\d+\)/))
        #expect(map.unicodeScalars.allSatisfy { $0.isASCII || $0.properties.isAlphabetic })
    }

    @Test func showNamesThePlaceOnItsMapAndPinsItOnlyWhenAsked() throws {
        let plain = try madshops.prepare("show casa hernanz").output
        #expect(plain.contains("[Casa Hernanz]") && !plain.contains("(*)"))
        #expect(try madshops.prepare("show casa hernanz --pin").output.contains("(*)"))
    }

    @Test func hoursThatTheWeekSaysAreNotRepeated() throws {
        let shown = try hours("Lunes a sábado: 10:00 - 20:00 h. Domingos y festivos: 11:00 - 15:00 h")
        #expect(!shown.contains("Lunes"))
        #expect(shown.contains(/Mon–Sat +10:00–20:00/) && shown.contains(/Holidays +11:00–15:00/))
    }

    @Test(arguments: ["Agosto cerrado", "Verano: 10:00 - 14:00", "Último acceso 19:30", "Vísperas de festivo: 10-22"])
    func hoursThatSayMoreThanTheWeekAreShown(remark: String) throws {
        #expect(try hours("Lunes a domingo: 10:00 - 20:00 h\n" + remark).contains(remark))
    }

    @Test func plainRowsEndWithTheStateAndTheMetres() throws {
        try madshops.prepare("place add Abierta --location 40.42,-3.7033 --hours", "L-S 10-20")
        try madshops.prepare("place add Cerrada --location 40.42,-3.7133 --hours", "L-S 10-14")
        try madshops.prepare("place add Dudosa")
        func endings(_ options: String) throws -> [String] {
            try madshops.prepare("list mine --plain --sort name \(options)" + Self.clock).lines.map {
                $0.split(separator: "\t", omittingEmptySubsequences: false).dropFirst(6).joined(separator: "|")
            }
        }
        #expect(try endings("") == ["open|", "closed|", "|"])
        #expect(try endings("--near 40.4168,-3.7033 --lang es").first == "abierto|356")
    }

    @Test func showAndPlanReadPlacesFromAPipe() throws {
        let rows = try madshops.prepare("list shops --plain --limit 2")
        let ids = rows.ids.joined(separator: " ")
        let options = " --json --on sat" + Self.clock
        #expect(
            try madshops.prepare("plan -" + options, input: rows.output).output
                == madshops.prepare("plan \(ids)" + options).output)
        #expect(
            try madshops.prepare("show -" + Self.clock, input: "4\r\n").output
                == madshops.prepare("show 4" + Self.clock).output)
        let several: [Madshops.Place] = try madshops.prepare("show - --json", input: rows.output).json()
        #expect(several.map(\.id) == rows.ids)
    }

    @Test(arguments: [("show -", ""), ("plan -", "\n"), ("plan - --buy -", "1\n")])
    func anEmptyOrSharedPipeIsAnError(line: String, input: String) throws {
        try madshops.prepare("favorite add 1")
        let outcome = try madshops(line, input: input)
        #expect(outcome.status == 2 && outcome.error.contains("Standard input"))
    }
}
