import Foundation
import Platform
import TestSupport
import Testing

struct CommandTests {
    let madshops: Madshops

    init() throws { madshops = try .withSample() }

    @Test func aPipedListIsWholeRowsWithNoMapOrColour() throws {
        let list = try madshops("list tiendas --at 2026-10-21")
        #expect(list.lines.count == 106)
        #expect(list.error.isEmpty)
        #expect(!list.output.contains("\u{1B}"))
        #expect(!list.output.contains("…"))
        #expect(try madshops("show 1 --plain").output.hasPrefix("1\tCasa de Diego\tTraditional shops\t"))
        #expect(try madshops("list --color always").output.contains("\u{1B}["))
    }

    @Test(arguments: [
        ("https://www.esmadrid.com/compras/axon", "City's page"), ("https://esmadrid.com.example/axon", "Website"),
    ])
    func theCitysPageOnAPlaceIsNotCalledItsWebsite(link: String, label: String) throws {
        let feed = try madshops.scratch.write("feed.json", #"[{"id": 1, "name": "Axón", "url": "\#(link)"}]"#.utf8)
        try madshops.prepare("sync --refresh --map-source none --source", feed)
        #expect(try madshops("show 1").lines.first { $0.contains(link) }?.hasPrefix(label) == true)
    }

    @Test func showHasTicksAndNoPinUnlessAsked() throws {
        let shown = try madshops("show 1 --lang es --size 60x15")
        let map = Array(shown.lines.drop { !$0.hasPrefix("+--") }.prefix(15))
        #expect(shown.output.contains("Dirección"))
        #expect(shown.output.contains("Metro      Sol (1, 2, 3), "))
        #expect(shown.output.contains("Croquis"))
        #expect(map.map(\.count) == Array(repeating: 60, count: 15))
        #expect(map.joined().allSatisfy { $0.isASCII || $0.isLetter })
        #expect(map[0].dropFirst(30).first == "v")
        #expect(map[14].dropFirst(30).first == "^")
        #expect(map[7].first == ">")
        #expect(map[7].last == "<")
        #expect(!shown.output.contains("(*)"))
        #expect(
            try madshops("show 1 --size 60x15 --pin").lines.first { $0.hasPrefix(">") }?.dropFirst(29).hasPrefix("(*)")
                == true)
    }

    @Test func theMapsLegendNamesEveryPinAndMarksTheUser() throws {
        try madshops.prepare("config location 40.4200,-3.6950")
        let map = try madshops("map 1 101 --size 80x24")
        #expect(map.lines.contains { $0.hasPrefix("(") && $0.hasSuffix("1 Casa de Diego") })
        #expect(map.lines.prefix(24).joined().contains("@"))
        #expect(try madshops("map 1 --center 41,-4").output.contains("No streets here"))
        #expect(try madshops("map 1 --center 41,-4").output.contains("1 place is outside"))
    }

    @Test(arguments: [
        ("lsit", 2, "Did you mean list?"), ("list --lmit 2", 2, "Did you mean --limit?"),
        ("list shpos", 2, "Did you mean shops?"),
        ("list --lim 2 --lang es", 2, "¿Querías decir --limit?"), ("show", 2, "show PLACE"), ("show 9999", 1, "9999"),
        ("show casa", 1, "several"),
        ("map --size 10x5", 2, "40x12"), ("list --within 1km", 2, "config location"),
        ("list --near narnia", 1, "not on the map"),
        ("list --near 100,200", 2, "not a position"), ("list --at never", 2, "--at"),
        ("list --category fasion", 2, "Did you mean Fashion?"),
        ("sync --source city", 2, "madshops sync --refresh --source city"), ("browse", 2, "terminal"),
        ("note remove 4", 1, "no note 4"),
        ("sync --refresh --source /nowhere.json", 1, "/nowhere.json: no such file"),
        ("config colour red", 2, "map-style"), ("list --at 1969-07-20", 2, "from 1970"),
        ("list --at 1970-01-01T00:30", 2, "from 1970"), ("sync --undo --refresh", 2, "not both"),
    ])
    func mistakesGetTheirStatusAndAWayOut(line: String, status: Int32, message: String) throws {
        let outcome = try madshops(line)
        #expect(
            outcome.status == status && outcome.error.contains(message) && outcome.bytes.isEmpty, "\(outcome.error)")
    }

    @Test func aClosedPipeIsSilent() throws {
        let outcome = try madshops.under("bash", "-c", #"exec > >(:); sleep 0.2; exec "$@""#, "-")("list --json")
        #expect(outcome.status == 0)
        #expect(outcome.error.isEmpty)
    }

    @Test func theLanguageSettingOutranksTheLocaleAndTheFlagBoth() throws {
        let spanish = madshops.with(["LANG": "es_AR.UTF-8"])
        #expect(try spanish("show 1 --json").json(Madshops.Place.self).language == "es")
        try madshops.prepare("config lang en")
        #expect(try spanish("help").output.contains("Commands"))
        #expect(try spanish("help --lang es").output.contains("Comandos"))
    }

    @Test func resetKeepsTheUsersData() throws {
        try madshops.prepare("fav add 1")
        try madshops.prepare("reset")
        #expect(try madshops.files() == ["user.sqlite"])
        #expect(try !madshops.status().saved)
        let list = try madshops("list")
        #expect(list.status == 3)
        #expect(list.error.contains("madshops sync\n"))
        #expect(list.error.contains("madshops sync --source sample"))
        try madshops.prepare("sync --source sample")
        #expect(try madshops("list favoritos --plain").ids == ["1"])
    }

    @Test func aSharedIDShowsTheShopAndMentionsTheOther() throws {
        try madshops.scratch.write("mine/shops.json", #"[{"id": 1, "name": "Zara", "description_es": "Ropa"}]"#.utf8)
        try madshops.scratch.write("mine/activities.json", #"[{"id": 1, "name": "Prado"}]"#.utf8)
        try madshops.prepare("sync --refresh --source \(madshops.scratch.path)/mine")
        let shown = try madshops("show 1")
        #expect(shown.lines.first == "Zara")
        #expect(shown.output.contains("only available in Spanish"))
        #expect(shown.error.contains("show activity/1"))
        #expect(try madshops("show activity/1").lines.first == "Prado")
    }

    @Test func ourOwnJSONIsAFeed() throws {
        let events = try madshops("list events --json --at 2026-10-21")
        try madshops.prepare("sync --refresh --source", madshops.scratch.write("again.json", events.bytes))
        let again = try madshops("list events --json --at 2026-10-21").output
        #expect(again.replacing(madshops.scratch.path + "/again.json", with: "sample") == events.output)
    }

    @Test func escapeSequencesFromAnywhereNeverReachTheOutput() throws {
        let evil = #"\u001b]0;x\u0007\u001b[2J\u009b"#
        let fields = [
            "id", "name", "address", "description", "hours", "phone", "email", "website", "category", "authors",
            "price",
        ]
        let feed =
            "{\"title\": \"T\(evil)\", \"rows\": [{\(fields.map { "\"\($0)\": \"a\(evil)\"" }.joined(separator: ",")), \"lat\": 40.4, \"lon\": -3.7}]}"
        let map =
            #"{"attribution": "\#(evil)", "features": [{"properties": {"name": "b\#(evil)"}, "geometry": {"type": "LineString", "coordinates": [[-3.71, 40.4], [-3.69, 40.4]]}}]}"#
        try madshops.scratch.write("x\u{1B}[2J/shops.json", feed.utf8)
        try madshops.scratch.write("x\u{1B}[2J/map.geojson", map.utf8)
        var outcomes = [
            try madshops("sync --refresh --source", madshops.scratch.path + "/x\u{1B}[2J"),
            try madshops("note add a", "n\u{1B}[2J\u{7}"),
        ]
        outcomes += try [
            "list", "list --plain", "list --json", "show a", "map", "search a", "status", "note list",
            "export --format csv", "export",
        ].map { try madshops($0) }
        #expect(outcomes.allSatisfy { $0.status == 0 })
        for outcome in outcomes + [try madshops("show", "\u{1B}[2Jzz")] {
            #expect(
                !(outcome.output + outcome.error).unicodeScalars.contains {
                    ["\u{1B}", "\u{7}", "\u{9B}"].contains($0)
                })
        }
    }
}
