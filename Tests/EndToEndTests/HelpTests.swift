import TestSupport
import Testing

struct HelpTests {
    private static let languages = ["en", "es"]

    @Test(arguments: languages) func theOverviewIsOneScreen(language: String) throws {
        let help = try Madshops().prepare("help --lang \(language)").output
        let lines = help.split(separator: "\n", omittingEmptySubsequences: false)
        #expect(lines.count <= 24)
        #expect(lines.allSatisfy { $0.count <= 80 })
    }

    @Test func spanishHelpShowsTheSpanishCommands() throws {
        let madshops = try Madshops()
        #expect(try madshops.prepare("help --lang es").output.contains("madshops listar tiendas"))
        #expect(try madshops.prepare("help --all --lang es").output.contains("buscar, search"))
        let plan = try madshops.prepare("help plan --lang es").output
        #expect(plan.contains("madshops plan tachar madrid abanicos"))
        #expect(plan.contains("--comprar, --buy"))
    }

    @Test func aNamedCommandIsExplainedAloneEvenWithAll() throws {
        let madshops = try Madshops()
        #expect(try madshops.prepare("help --all search").output == madshops.prepare("help search").output)
    }

    @Test func theExamplesNameThePlacesOfTheGuideAtHand() throws {
        let madshops = try Madshops()
        let feed = try madshops.scratch.write("shops.json", Synthetic.shops(70_113...70_116))
        try madshops.prepare("sync --images none --map-source none --source", feed)
        try madshops.prepare("config location sol")
        #expect(try madshops.prepare("help").output.contains("madshops show 7011"))
        let examples = try ["show", "route"].flatMap { Example.all(inHelp: try madshops.prepare("help \($0)").lines) }
        #expect(examples.count >= 6)
        for example in examples {
            let outcome = try madshops.under("sh", "-c", "exec \"$0\"" + example.line.trimmingPrefix("madshops"))("")
            #expect(outcome.status == 0, "\(example.line): \(outcome.error)")
        }
    }

    @Test(arguments: [
        ("buscar zapatos --cerca sol", "search zapatos --near sol"),
        ("lista tiendas --near sol --sort distancia", "list shops --near sol --sort distance"),
        ("list --orden categoría --límite 3", "list --sort category --limit 3"),
        ("ver 1 --sin-mapa", "show 1 --no-map"), ("ruta sol 4 --a-pie", "route sol 4 --walk"),
        ("list ocio-nocturno", "list nightlife"), ("list noche", "list nightlife"), ("list barrio", "list everyday"),
        ("list sitios-de-barrio", "list everyday"), ("favorito añadir 1 --json", "favorite add 1 --json"),
        ("ayuda buscar", "help search"),
    ])
    func spanishWordsMeanWhatTheEnglishOnesDo(spanish: String, english: String) throws {
        let clock = " --at 2026-10-07T12:00"
        let expected = try Madshops.withSample().prepare(english + clock).output
        #expect(!expected.isEmpty)
        #expect(try Madshops.withSample().prepare(spanish + clock).output == expected)
    }

    @Test(arguments: ["--style fancy", "--size huge"], ["list shops", "show 1 --no-map", "search fans --json"])
    func aBadMapOptionIsWarnedOfWhenNoMapIsDrawn(option: String, command: String) throws {
        let madshops = try Madshops.withSample()
        let outcome = try madshops("\(command) \(option)")
        #expect(outcome.status == 0)
        #expect(!outcome.bytes.isEmpty)
        #expect(outcome.error.contains(option.split(separator: " ")[1]))
    }
}
