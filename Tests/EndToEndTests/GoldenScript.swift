/// The command lines of one file in `Tests/Golden`.
struct GoldenScript: CustomStringConvertible {
    struct Step {
        let line: String
        var isOnTerminal = false
    }

    let name: String
    /// Run as text in both languages, as `--json` and as `--plain`.
    var inEveryForm: [String] = []
    /// Run as text in both languages.
    var asText: [String] = []
    /// Run in English on a terminal of 90×36.
    var onTerminal: [String] = []

    var description: String { name }

    var runs: [Step] {
        let languages = ["--lang en", "--lang es"]
        let everyForm = inEveryForm.flatMap { line in (languages + ["--json", "--plain"]).map { "\(line) \($0)" } }
        let texts = asText.flatMap { line in languages.map { "\(line) \($0)" } }
        return (everyForm + texts).map { Step(line: $0) } + onTerminal.map { Step(line: $0, isOnTerminal: true) }
    }

    static let ownFeed = """
        [{"name": "My hotel", "address": "Calle de Atocha, 34", "lat": 40.4134, "lon": -3.7019}, {"id": 2},
         {"name": "Churros", "tags": "breakfast", "hours": "Lun-Dom 8:00-13:00", "lat": "40.41"}]
        """

    static let all = [
        GoldenScript(
            name: "list",
            inEveryForm: [
                "list shops", "list activities --near sol --limit 3", "list events", "list services --limit 2",
                "list restaurants --limit 3", "list everyday --near sol --limit 3", "list favorites", "list categories",
                "list --category books --within 1km --near chueca",
                "list --open --limit 3 --at 2027-01-06T12:00", "list --category florists",
            ],
            asText: [
                "list --sort category --within 300m", "list events --on fri..sun", "list --on sun --limit 5",
                "list --map --limit 4 --size 60x16", "list categories --within 200m", "list eventos --on 2027-01-15",
            ],
            onTerminal: [
                "list shops", "list --near sol --open --limit 5", "list events --no-map", "list categories --limit 4",
                "list --limit 3 --no-map --at 2027-03-19T12:00", "list --limit 2 --no-map --quiet",
                "list --category florists",
            ]),
        GoldenScript(
            name: "show",
            inEveryForm: [
                "show 1", "show botín --no-map", "show museo del prado --no-map", "show 301 --no-map", "show casa",
                "show 9999",
            ],
            asText: ["show 2 --pin --size 60x15 --zoom 16 --style braille --near sol", "show 'casa de deigo'"],
            onTerminal: ["show 5"]),
        GoldenScript(
            name: "map",
            inEveryForm: ["map 1 101", "map favorites --size 60x16", "map --notes --size 60x16"],
            asText: ["map", "map activities --center 'gran via' --zoom 16 --style braille", "map 1 --center 41,-4"],
            onTerminal: ["map services"]),
        GoldenScript(
            name: "search",
            inEveryForm: ["search zapatos", "search museo prado", "search guitaras", "search abuela", "search xyzzy"],
            asText: [
                "search c/ serrano --map --size 60x16", "search books --near sol --open --limit 2",
                "search where can I buy espadrilles", "search dónde comprar un mantón", "search vegan shoes",
                "search vape shop",
                "search turrón near sol open now", "search hats near me", "search vapes open on Sunday",
                "search Calle de Toledo 20, Madrid",
            ],
            onTerminal: ["search fans", "search guitaras", "search aspirin"]),
        GoldenScript(
            name: "route",
            inEveryForm: ["route sol 'casa hernanz'", "route 'museo del prado' bernabeu --no-map", "route 1 1"],
            asText: [
                "route 2 --no-map", "route sol 'cuatro caminos' --no-map --at 03:00", "route sol 41,-4 --no-map",
                "route 'puerta de alcala' to reina sofia --walk --style braille --size 60x20", "route sol nowhere",
                "route",
            ],
            onTerminal: ["route chueca 'museo del prado'"]),
        GoldenScript(
            name: "plan",
            inEveryForm: ["plan 1 2=1h30 --on sun --start 11:00 --no-map", "plan list"],
            asText: [
                "plan --buy 'espadrilles, turrón, unicorns' 'museo del prado=2h' --on sat --from atocha --to sol",
                "plan --buy 'milk, aspirin, lunch' --on wed --from sol --no-map",
                "plan --no-map --keep-order --on 2026-10-12", "plan 1=soon", "plan 1 --start 18:00 --end 17:00",
                "plan show nothing", "plan 101 --on 2027-05-01", "plan 1 --on mon --start 14:00 --end 14:10",
                "export shops --format ics",
                "plan 301 '101@tue 11:30' --buy 'turrón, lunch' --on sun..tue --from sol --no-map",
                "plan 101@11:30 104@12:00 --on mon --no-map",
            ],
            onTerminal: ["plan 1 --buy books --on sat --save sat"]),
        GoldenScript(
            name: "favorite",
            inEveryForm: [
                "favorite add 1 2", "favorite remove 'museo del prado' 3", "favorite add 9999", "favorite list",
            ],
            asText: ["favorite", "favorite drop 1", "fav add 2 --quiet"]),
        GoldenScript(
            name: "note",
            inEveryForm: [
                "note list", "note add 2 'A cape' --location sol", "note edit 1 Fans --no-photo", "note open 1",
                "note remove 2",
            ],
            asText: ["note list 5", "note list 2", "note open 2", "note remove 9", "note edit x", "note add 1 ''"],
            onTerminal: ["note list"]),
        GoldenScript(
            name: "import",
            inEveryForm: ["import mine.json --dry-run", "list mine"],
            asText: [
                "import mine.json", "import sample.backup", "import nothing.csv", "import",
                "import mine.json --encoding klingon",
            ]),
        GoldenScript(
            name: "place",
            inEveryForm: ["place add 'My hotel' --address 'Atocha 34' --category hotels"],
            asText: [
                "place add Botones --address 'Calle Inventada 4' --hours sometimes", "place add 'Casa de Diego'",
                "place add ''", "place edit 1 --name X", "place edit 1", "place remove --file x.csv",
                "place add X --name Y",
            ]),
        GoldenScript(name: "open", inEveryForm: ["open 101", "open 1 map", "open 1 photo", "open 1 document"]),
        GoldenScript(
            name: "export",
            inEveryForm: ["export favorites", "export events --output events.kml"],
            asText: [
                "export favorites --format kml", "export favorites --format csv", "export events --format geojson",
                "export favorites --separator ';'", "export --format kml --separator ';'", "export --output mine.json",
                "export --output places.txt",
            ]),
        GoldenScript(
            name: "backup",
            inEveryForm: ["backup copy", "restore sample.backup", "restore sample.backup --data-dir new"],
            asText: ["backup sample.backup", "restore mine.json", "restore nothing"]),
        GoldenScript(
            name: "status",
            inEveryForm: ["status", "status --data-dir new", "reset", "reset --data-dir new", "status --missing"],
            onTerminal: ["status"]),
        GoldenScript(
            name: "config",
            inEveryForm: ["config", "config location", "config lang", "config lang es", "config location --unset"],
            asText: ["config location chueca", "config map-style fancy"]),
        GoldenScript(
            name: "sync",
            inEveryForm: ["sync", "sync --data-dir new --source mine.json --map-source none"],
            asText: [
                "sync --source city", "sync --refresh", "sync --data-dir new", "sync --refresh --source sampel",
                "sync --undo",
            ]),
        GoldenScript(
            name: "help",
            asText: [
                "", "--version", "help --all", "help --man", "completions bash", "completions zsh", "completions fish",
            ]
                + ["sync", "list", "show", "map", "search", "note", "export", "import", "place"].map { "help \($0)" },
            onTerminal: ["config --help"]),
        GoldenScript(
            name: "mistakes",
            asText: [
                "lsit", "tiendas", "list --lmit 2", "list shpos", "list books", "show", "status now", "browse",
                "list --near narnia", "list --near 100,200", "list --at never", "list --category fasion",
                "list --json --plain", "list --near", "map --size 10x5", "list --data-dir new",
                "list --near chueca,malasaña",
            ]),
    ]
}
