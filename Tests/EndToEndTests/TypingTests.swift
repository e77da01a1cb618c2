import TestSupport
import Testing

/// Arguments as people type them.
struct TypingTests {
    @Test(arguments: [
        ("plan prado --stay 1.5", "with its unit"), ("plan prado=2", "with its unit"),
        ("plan prado=1h prado=3h", "two different stays"),
        ("list --near sol --within 2", "with its unit"), ("export --plan a --plan b", "--plan was given twice"),
        ("plan list --from sol", "plan list has no option --from"), ("config location 40.4168,3.7038", "minus"),
    ])
    func whatIsAmbiguousIsRefusedWithItsCause(line: String, cause: String) throws {
        let outcome = try Madshops.withSample()(line)
        #expect(outcome.status == 2)
        #expect(outcome.error.contains(cause))
    }

    @Test func unitsMayBeSpeltOut() throws {
        let madshops = try Madshops.withSample()
        func ids(within distance: String) throws -> [String] {
            try madshops.prepare("list --plain --near sol --within", distance).ids
        }
        #expect(try ids(within: "500 metros") == ids(within: "500m"))
        #expect(try ids(within: "1 mile") == ids(within: "1609m"))
        #expect(try ids(within: "1 mile").count > ids(within: "500m").count)
        let plan = try madshops.prepare("plan prado=2hrs --plain --on 2026-10-21 --start 11am")
        #expect(plan.output.contains("11:00\t13:00"))
    }

    @Test func aSightIsNoStopForAnUnknownThing() throws {
        let madshops = try Madshops.withSample()
        func stops(for need: String) throws -> [String] {
            try madshops.prepare("plan --plain --from sol --on 2026-10-21 --at 2026-10-20 --buy", need).ids
        }
        #expect(try stops(for: "tren").count == 1)
        #expect(try stops(for: "tren fueraborda").isEmpty)
    }

    @Test func typedHoursAreEchoed() throws {
        let outcome = try Madshops.withSample().prepare("place add Casa --location sol --hours", "M-S 10am-8pm")
        #expect(outcome.error.contains("Hours understood: Mon–Sat 10:00–20:00; Sun closed."))
    }

    @Test func aHomeWordMeansTheOwnPlace() throws {
        let madshops = try Madshops.withSample()
        #expect(try madshops("list --near casa").error.contains("You have no place called “casa”"))
        try madshops.prepare("place add Casa --location 40.42,-3.71")
        #expect(try madshops.prepare("config location casa --json").output.contains("40.42,-3.71"))
    }

    @Test func aFeastIsToldAndAPlanNamesAnOrdinaryDay() throws {
        let madshops = try Madshops.withSample()
        let open = try madshops.prepare("list shops --open --plain --at 2027-01-06T12:00")
        let usual = try madshops.prepare("list shops --open --plain --at 2027-01-07T12:00")
        #expect(open.ids.count * 10 < usual.ids.count)
        #expect(open.error.contains("Three Kings' Day is a holiday"))
        let plan = try madshops.prepare("plan --buy fans --on 6/1 --at 2027-01-02").output
        #expect(plan.contains("day is Thursday 7 January 2027."))
        #expect(plan.contains("expected to be closed that day"))
    }

    @Test func anImportedDateMayBeWrittenInWords() throws {
        let madshops = try Madshops.withSample()
        let table = "name,start date\nUno,6 de enero de 2099\nDos,\"January 6, 2099\"\nTres,6/1/99\n"
        try madshops.prepare("import", madshops.scratch.write("events.csv", table.utf8))
        #expect(try madshops.prepare("list mine --plain --on 2099-01-06").ids.count == 3)
        #expect(try madshops.prepare("list mine --plain --on 2099-01-07").ids.isEmpty)
    }
}
