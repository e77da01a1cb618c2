import Platform
import TestSupport
import Testing

/// A refresh keeps what it cannot get again, or leaves the old guide alone; and a first sync gets through.
@Suite(.mostlyWaits) struct RefreshTests {
    typealias Exception = @Sendable (String) -> LoopbackServer.Reply?

    static let webPage = LoopbackServer.Reply.ok("<!doctype html><h1>Back soon</h1>".utf8)

    let server: LoopbackServer
    let madshops: Madshops

    init() throws {
        server = try LoopbackServer { _ in .notFound }
        madshops = try Madshops(mirror: server.url)
        serve { _ in nil }
    }

    /// madrid-shops.com, the city and the tiles of one week, bar the exceptions.
    private func serve(week: String = "Tienda", _ exception: @escaping Exception) {
        let services = Synthetic.services(name: week)
        server.restart { exception($0.path) ?? Self.city($0.path) ?? services($0) }
    }

    private static func city(_ path: String) -> LoopbackServer.Reply? {
        func feed(_ ids: [Int], type: Int, language: String = "es") -> LoopbackServer.Reply {
            let records = ids.map {
                ($0, Synthetic.cityRecord("N\($0)", type: type, language: language, body: language))
            }
            return .ok(Synthetic.cityFeed(records))
        }
        return switch Path.name(of: path) {
        case "tiendas_v1_es.xml": feed(Array(1...10), type: 5)
        case "tiendas_v1_en.xml": feed(Array(1...10), type: 5, language: "en")
        case "turismo_v1_es.xml": feed([21, 22], type: 1)
        default: nil
        }
    }

    private var hasStreetMap: Bool {
        get throws { try madshops("map --center", "calle larga").output.contains("OpenMapTiles") }
    }

    private func ownFeed(_ count: Int) throws -> String {
        try madshops.scratch.write("mine.json", Synthetic.shops(1...count, name: "Mía"))
    }

    @Test(arguments: [LoopbackServer.Reply.http(503), .notFound, webPage, .ok([])])
    func anEnglishFeedThatFailsIsKeptWithoutItsClosedShops(reply: LoopbackServer.Reply) throws {
        try madshops.prepare("sync --source city")
        let fewer = Synthetic.cityFeed((1...9).map { ($0, Synthetic.cityRecord("N\($0)", body: "es")) })
        serve { $0.hasSuffix("tiendas_v1_en.xml") ? reply : $0.hasSuffix("tiendas_v1_es.xml") ? .ok(fewer) : nil }
        for _ in 0..<2 {
            #expect(try madshops.prepare("sync --refresh").error.contains("Keeping the old copy of"))
        }
        let shops: [Madshops.Place] = try madshops.prepare("list --json").json()
        #expect(shops.map(\.description) == Array(repeating: "en", count: 9))
    }

    @Test(arguments: [LoopbackServer.Reply.http(403), webPage, .ok([])])
    func aWeekOfUselessTilesKeepsTheOldMap(reply: LoopbackServer.Reply) throws {
        try madshops.prepare("sync --source madrid-shops")
        serve(week: "Nueva") { $0.hasSuffix(".pbf") ? reply : nil }
        #expect(try madshops.prepare("sync --refresh").error.contains("keeping the old one"))
        #expect(try hasStreetMap)
        #expect(try madshops.prepare("show 1 --plain").output.contains("Nueva 1"))
    }

    @Test(arguments: [LoopbackServer.Reply.http(403), webPage])
    func oneTileThatFailsIsTakenFromTheOldMapAndAskedForAgain(reply: LoopbackServer.Reply) throws {
        try madshops.prepare("sync --source madrid-shops")
        let other = Synthetic.streetTile(name: "Calle Otra")
        serve(week: "Nueva") {
            $0.hasSuffix("8023/6177.pbf") ? reply : $0.hasSuffix("8024/6177.pbf") ? .ok(other) : nil
        }
        #expect(try madshops.prepare("sync --refresh").error.contains("1 map tile could not be had again"))
        #expect(try hasStreetMap)
        try madshops.prepare("map --center", "calle otra")

        serve(week: "Nueva") { _ in nil }
        try madshops.prepare("sync --refresh")
        #expect(server.paths.filter { $0.hasSuffix(".pbf") } == ["tiles.openfreemap.org/Nueva/14/8023/6177.pbf"])
    }

    @Test(arguments: [webPage, .notFound, .http(503)])
    func aRefreshNeverSwapsMadridShopsForTheCity(reply: LoopbackServer.Reply) throws {
        try madshops.prepare("sync --source madrid-shops")
        serve { $0.hasPrefix("madrid-shops.com") ? reply : nil }
        let outcome = try madshops("sync --refresh")
        #expect(outcome.status != 0)
        #expect(outcome.error.contains("madshops sync --refresh --source city"))
        #expect(try madshops.status().sources == ["madrid-shops"])
    }

    @Test func aFailedSyncNamesTheOldServiceAndThatSaysItsAge() throws {
        serve { $0.contains("madrid.") ? .notFound : nil }
        #expect(try madshops("sync").error.contains("madshops sync --source madrid-shops"))
        #expect(try madshops.prepare("sync --source madrid-shops").output.contains("2018"))
        #expect(try madshops.prepare("status").output.contains("2018"))
        serve { _ in nil }
        try madshops.prepare("sync --refresh --source auto")
        #expect(try madshops.status().sources == ["city"])
    }

    @Test func aRefreshRemembersImagesAndMapSourceUntilToldOtherwise() throws {
        try madshops.prepare("sync --source madrid-shops --images none --map-source none")
        try madshops.prepare("sync --refresh")
        try madshops.prepare("sync --refresh --source madrid-shops --source", ownFeed(1))
        #expect(server.paths.allSatisfy { $0.hasSuffix(".php") })
        try madshops.prepare("sync --refresh --images cover --map-source auto")
        #expect(try madshops.status().pictures["saved"] == 13)
        #expect(try hasStreetMap)
    }

    @Test func filesThatHaveLeftThisMachineAreKept() throws {
        let feed = try madshops.scratch.write("mine/shops.json", #"[{"name": "A", "img": "a.jpg"}]"#.utf8)
        let picture = try madshops.scratch.write("mine/a.jpg", Synthetic.jpeg())
        let map = madshops.scratch.path + "/map.mbtiles"
        try Synthetic.writeMBTiles(to: map, tile: Synthetic.streetTile(), metadata: ["attribution": "OpenMapTiles"])
        try madshops.prepare("sync --source \(feed) --map-source \(map)")
        try Files.remove(picture)
        try Files.remove(map)
        let outcome = try madshops.prepare("sync --refresh")
        #expect(outcome.error.contains("keeping the saved copy"))
        #expect(outcome.error.contains("map.mbtiles is no longer there"))
        #expect(try madshops.status().pictures == ["saved": 1, "missing": 0])
        #expect(try hasStreetMap)
    }

    @Test func aRefreshThatDropsASourceCanBeUndoneAndRedoneOffline() throws {
        try madshops.prepare("sync --source madrid-shops")
        let outcome = try madshops.prepare("sync --refresh --quiet --map-source none --source", ownFeed(3))
        #expect(outcome.error.contains("leaves out madrid-shops.com and the street map"))
        #expect(outcome.error.contains("(9): Tienda 10, "))
        #expect(outcome.error.contains("madshops sync --undo"))
        #expect(try madshops.prepare("status").lines.contains { $0.hasPrefix("Old guide  madrid-shops.com, ") })

        serve { _ in .hangUp }
        try madshops.prepare("sync --undo")
        #expect(try madshops.status().counts["shops"] == 12)
        #expect(try hasStreetMap)
        try madshops.prepare("sync --undo")
        #expect(try madshops.status().counts["shops"] == 3)
        #expect(server.requests.isEmpty)

        try madshops.prepare("reset")
        #expect(try madshops.files() == [])
        #expect(try madshops("sync --undo").status == 1)
    }

    @Test(arguments: [(8, false), (7, true)]) func moreThanAFifthOfThePlacesIsALoss(left: Int, isKept: Bool) throws {
        try madshops.prepare("sync --source sample")
        #expect(try !madshops.prepare("sync --refresh --source", ownFeed(10)).error.contains("--undo"))
        _ = try ownFeed(left)
        #expect(try madshops.prepare("sync --refresh").error.contains("--undo") == isKept)
        #expect(try madshops.files() == (isKept ? ["guide.previous"] : []) + ["guide.sqlite"])
    }

    @Test func furtherLossesDoNotCostTheGuideThatTheFirstReplaced() throws {
        try madshops.prepare("sync --source madrid-shops")
        for count in [4, 2, 1] {
            try madshops.prepare("sync --refresh --images none --map-source none --source", ownFeed(count))
        }
        let counts = try (0..<3).map { _ in
            try madshops.prepare("sync --undo")
            return try madshops.status().counts["shops"]
        }
        #expect(counts == [2, 12, 1])
    }

    @Test(arguments: [webPage, .ok([]), .ok("<serviceList/>".utf8)])
    func aFirstSyncGoesOnWithoutABlankFeedUnlessItIsTheShops(reply: LoopbackServer.Reply) throws {
        serve { $0.hasSuffix("tiendas_v1_es.xml") ? reply : nil }
        #expect(try madshops("sync --source city").status == 1)
        try madshops.prepare("reset")

        serve { $0.hasSuffix("turismo_v1_es.xml") ? reply : nil }
        let lines = try madshops.prepare("sync --source city").error.split(separator: "\n")
        #expect(lines.contains { $0.contains("turismo_v1_es.xml") && $0.hasSuffix("madshops sync --refresh") })
        #expect(try madshops.status().counts == ["shops": 10, "activities": 0])
    }

    @Test(arguments: ["turismo_v1_es.xml", "tiendas_v1_es.xml", "_es.xml", ".xml", "planet", ".pbf"], [false, true])
    func aFailureNamesSkipMissingExactlyWhenThatWouldPassIt(suffix: String, isRefresh: Bool) throws {
        let command = "sync --refresh --source city --source \(try ownFeed(1))"
        if isRefresh { try madshops.prepare(command) }
        let before = try madshops.status().counts
        serve(week: "Nueva") { $0.hasSuffix(suffix) ? .http(503, ["Retry-After": "9999"]) : nil }
        let outcome = try madshops(command)
        #expect(outcome.status == 4)
        let skipping = try madshops(command + " --skip-missing")
        #expect(outcome.error.contains("--skip-missing") == (skipping.status == 0))
        guard isRefresh else { return }
        #expect(try madshops.status().counts == before)
        #expect(try hasStreetMap)
    }

    @Test func tilesOfAnotherSchemaAreNamed() throws {
        let map = madshops.scratch.path + "/map.mbtiles"
        try Synthetic.writeMBTiles(
            to: map, tile: Synthetic.tile([.init("streets", [("kind", "primary")], [(0, 0), (9, 9)])]))
        #expect(try madshops.prepare("sync --map-source \(map)").error.contains("not in the OpenMapTiles schema"))
    }

    @Test func missingPicturesCanBeListed() throws {
        serve { $0.hasSuffix("a5.jpg") ? .notFound : nil }
        #expect(try madshops.prepare("sync --source madrid-shops").output.contains("madshops status --missing"))
        let missing = try madshops.prepare("status --missing --plain")
        #expect(missing.lines == ["5\tTienda 5\thttps://madrid-shops.com/media/Tienda5.jpg"])
    }

    @Test(arguments: [false, true]) func aProxyThatFailsIsNamedWithoutItsPassword(answers: Bool) throws {
        server.restart { _ in .http(407) }
        let host = (answers ? server.url : LoopbackServer.closedPort).dropFirst("http://".count)
        let outcome = try madshops.with(["http_proxy": "http://ana:secreto@\(host)/"])("sync")
        #expect(outcome.status == 4)
        #expect(outcome.error.contains("the proxy \(host) (http_proxy) \(answers ? "asks for" : "does not answer")"))
        #expect(!outcome.error.contains("secreto"))
    }

    @Test func aPipeInASourceFolderIsPassedOver() throws {
        let folder = Path.folder(of: try madshops.scratch.write("mine/shops.json", #"[{"name": "A"}]"#.utf8))
        try Run(["mkfifo", folder + "/pipe.json", folder + "/map.geojson"]).succeed()
        let outcome = try madshops.under("timeout", "60").prepare("sync --source \(folder)")
        #expect(outcome.error.contains("pipe.json: it is not an ordinary file"))
    }

    @Test func otherPlacesUnderTheSameIDsAreALoss() throws {
        try madshops.prepare("sync --source", ownFeed(2))
        try madshops.scratch.write("mine.json", #"[{"id": 1, "name": "Uno"}, {"id": 2, "name": "Dos"}]"#.utf8)
        #expect(try madshops.prepare("sync --refresh").error.contains("--undo"))
    }
}
