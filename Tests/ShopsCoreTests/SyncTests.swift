import Foundation
import Imaging
import Platform
import StreetMap
import TestSupport
import Testing

@testable import ShopsCore

struct SyncTests {
    let scratch: Scratch
    let server: LoopbackServer
    let services = Synthetic.services()

    init() throws {
        scratch = try Scratch()
        server = try LoopbackServer(services)
    }

    @discardableResult
    private func sync(_ adjust: (inout SyncOptions) -> Void = { _ in }) throws -> SyncReport {
        var options = SyncOptions(sources: [.madridShops])
        options.mirror = server.url
        options.policy.backOff = .milliseconds(1)
        adjust(&options)
        return try GuideSync(folder: scratch.folder, options: options).run()
    }

    private func serve(_ exceptions: @escaping @Sendable (String) -> LoopbackServer.Reply?) {
        server.restart { [services] in exceptions($0.path) ?? services($0) }
    }

    private static let city: @Sendable (String) -> LoopbackServer.Reply? = { path in
        path.hasSuffix("tiendas_v1_es.xml") ? .ok(Synthetic.cityFeed([(70, Synthetic.cityRecord("Axón"))])) : nil
    }

    @Test func everythingIsStoredAndASecondSyncAsksForNothing() throws {
        let summary = try sync().summary
        #expect(summary.sources == [.madridShops])
        #expect(summary.counts[.shops] == 12)
        #expect(summary.counts[.activities] == 2)
        #expect(summary.pictures == FileTally(saved: 12, missing: 0))
        #expect(Set(server.paths).count == server.paths.count)
        server.restart(services)
        #expect(try !sync().didDownload)
        #expect(try !sync { $0.sources = [] }.didDownload)
        #expect(throws: SyncError.savedFromOtherSources([.madridShops])) { try sync { $0.sources = [.city] } }
        #expect(server.requests.isEmpty)
    }

    @Test func theShareThatIsSavedRisesThroughEveryStep() throws {
        var options = SyncOptions(sources: [.madridShops])
        options.mirror = server.url
        var shares: [Double] = []
        try GuideSync(folder: scratch.folder, options: options).run { progress in
            if progress.stage == .saving { shares.append(progress.share) }
        }
        #expect(shares == shares.sorted())
        #expect(Set(shares).isSuperset(of: BuildProgress.Step.allCases.map(\.rawValue)))
    }

    @Test func tilesComeFourAtATime() throws {
        server.restart { [services] request in
            usleep(request.path.hasSuffix(".pbf") ? 10_000 : 0)
            return services(request)
        }
        try sync { $0.images = .none }
        #expect(server.peak <= 4)
        #expect(!server.paths.contains { $0.hasSuffix(".jpg") })
        #expect(try Guide(in: scratch.folder).nearestMetro(to: Madrid.center)?.name == "Andén")
    }

    @Test func whatIsGoneForGoodIsMissingAndDoesNotBlock() throws {
        let feed = String(decoding: Synthetic.shops(1...12), as: UTF8.self).replacing(
            "https://madrid-shops.com/media/Tienda3.jpg", with: LoopbackServer.closedPort + "/3.jpg")
        serve {
            $0.hasSuffix("Shops.php")
                ? .ok(feed.utf8)
                : $0.hasSuffix("a1.jpg") ? .http(410) : $0.hasSuffix("a2.jpg") ? .ok("<html>".utf8) : nil
        }
        #expect(try sync().summary.pictures == FileTally(saved: 9, missing: 3))
    }

    @Test(arguments: [
        LoopbackServer.Reply.http(500), .http(429), .hangUp, .cutShort([0xFF]), .http(302, ["Location": "Tienda5.jpg"]),
    ])
    func anyOtherFailureLeavesTheFlagUnsetAndTheNextSyncFetchesOnlyTheRest(reply: LoopbackServer.Reply) throws {
        serve { $0.hasSuffix("a5.jpg") ? reply : nil }
        #expect(throws: SyncError.self) { try sync() }
        #expect(throws: GuideError.notSaved) { try Guide(in: scratch.folder) }
        server.restart(services)
        #expect(try sync().summary.pictures == FileTally(saved: 12, missing: 0))
        #expect(server.paths == ["madrid-shops.com/media/Tienda5.jpg"])
        #expect(try Files.names(in: scratch.folder.path) == ["guide.sqlite"])
    }

    @Test func skipMissingSavesWithoutTheFile() throws {
        serve { $0.hasSuffix("a5.jpg") ? .http(500) : nil }
        #expect(try sync { $0.skipsMissing = true }.summary.pictures == FileTally(saved: 11, missing: 1))
    }

    @Test func resumingOfflineDoesNotGiveThePicturesUpForLost() throws {
        serve { $0.hasSuffix(".jpg") ? .http(500) : nil }
        #expect(throws: SyncError.self) { try sync() }
        #expect(throws: SyncError.noConnection) { try sync { $0.mirror = LoopbackServer.closedPort } }
    }

    @Test func aLocalFeedIsSavedOffline() throws {
        let path = try scratch.write("mine/shops.json", Synthetic.shops(1...3))
        let report = try sync { ($0.sources, $0.mirror) = ([Source(path)], LoopbackServer.closedPort) }
        #expect(report.summary.pictures == FileTally(saved: 0, missing: 3))
        #expect(report.summary.mapCredit == .sketch)
        #expect(report.notices == [.unfetched(count: 3, .refused), .noMap(.download(.refused), keptOld: false)])
    }

    @Test func aLinkOutOfALocalFolderIsNotFollowed() throws {
        try scratch.write("mine/shops.json", #"[{"name": "A", "img": "in.jpg"}, {"name": "B", "img": "out.jpg"}]"#.utf8)
        try scratch.write("mine/in.jpg", Synthetic.jpeg())
        symlink(try scratch.write("secret.jpg", Synthetic.jpeg()), scratch.path + "/mine/out.jpg")
        #expect(try scratch.sync(Source(scratch.path + "/mine")).summary().pictures == FileTally(saved: 1, missing: 1))
    }

    @Test func aRefreshDownloadsNothingThatItHoldsAndAFailedOneKeepsTheOldGuide() throws {
        try sync()
        serve { $0.hasSuffix("Shops.php") ? .ok(Synthetic.shops(1...13)) : $0.hasSuffix("13.jpg") ? .http(500) : nil }
        #expect(throws: SyncError.self) { try sync { $0.refresh = true } }
        #expect(
            Set(server.paths.filter { $0.hasSuffix(".jpg") || $0.hasSuffix(".pbf") }) == [
                "madrid-shops.com/media/Tienda13.jpg"
            ])
        #expect(try Guide(in: scratch.folder).places(in: .shops).count == 12)
        server.restart(services)
        #expect(try sync { $0.refresh = true }.summary.counts[.shops] == 13)
    }

    @Test(arguments: [("getActivities.php", 403), ("php", 503)]) func aRefreshNeverTradesTheGuideForALesserOne(
        feed: String, status: Int
    ) throws {
        try sync()
        serve { $0.hasSuffix(feed) ? .http(status) : Self.city($0) }
        #expect(throws: SyncError.self) { try sync { $0.refresh = true } }
        #expect(try Guide(in: scratch.folder).count(of: .activities) == 2)
    }

    @Test func aRefreshKeepsTheOldMapWhenTheNewOneCannotBeHad() throws {
        let before = try sync().summary
        serve { $0.hasSuffix("planet") ? .http(403) : nil }
        let after = try sync { $0.refresh = true }
        #expect(after.summary.mapParts == before.mapParts)
        #expect(after.summary.mapCredit == before.mapCredit)
        #expect(after.notices == [.noMap(.download(.status(403)), keptOld: true)])
    }

    @Test func aPictureThatRedirectsToAVanishedHostIsMissing() throws {
        serve { $0.hasSuffix("a1.jpg") ? .http(302, ["Location": LoopbackServer.closedPort + "/a.jpg"]) : nil }
        #expect(try sync().summary.pictures == FileTally(saved: 11, missing: 1))
    }

    @Test func aRefreshOfTheSampleGetsTheRealGuide() throws {
        try sync { $0.sources = [.sample] }
        #expect(server.requests.isEmpty)
        serve(Self.city)
        #expect(try sync { ($0.refresh, $0.sources) = (true, []) }.summary.sources == [.city])
    }

    @Test func aGuideForWhichAutoChoseMadridShopsStillRefreshesFromThere() throws {
        try sync()
        try Database(path: scratch.folder.guidePath, access: .existing).execute(
            "UPDATE meta SET value = 'auto' WHERE key = 'sources'")
        serve(Self.city)
        #expect(try sync { ($0.refresh, $0.sources) = (true, []) }.summary.sources == [.madridShops])
        #expect(try sync { ($0.refresh, $0.sources) = (true, [.auto]) }.summary.sources == [.city])
    }

    @Test func theUsualSourceIsTheCityWithNoFallback() throws {
        #expect(throws: SyncError.self) { try sync { $0.sources = [] } }
        #expect(!server.paths.contains { $0.hasPrefix("madrid-shops.com") })
        serve(Self.city)
        let report = try sync { $0.sources = [] }
        #expect(report.summary.sources == [.city])
        #expect(report.summary.credits == ["Madrid Destino"])
        #expect(report.notices.contains(.noEnglish([.shops], mayReturn: false)))
    }

    @Test func theCitysOtherFeedsFillTheirListsAndNeverStopASync() throws {
        let labels = #"<item name="Categoria">Internacional</item><item name="SubCategoria">Japonesa</item>"#
        let restaurants = Synthetic.cityFeed([(900, Synthetic.cityRecord("Miso", type: 2, extra: labels))])
        serve { path in
            if path.hasSuffix("restaurantes_v1_es.xml") { return .ok(restaurants) }
            return path.hasSuffix("noche_v1_es.xml") ? .ok("<serviceList><serv".utf8) : Self.city(path)
        }
        let summary = try sync { $0.sources = [.city] }.summary
        #expect(summary.counts[.restaurants] == 1)
        #expect(summary.counts[.nightlife] == 0)
        let categories = try Guide(in: scratch.folder).place(id: "900")?.categories.map(\.key)
        #expect(categories == ["japanese-food", "international-food", "restaurants"])

        let file = try scratch.sync(Source(scratch.write("restaurantes.xml", restaurants)))
        #expect(try file.place(id: "900")?.lists == [.shops])
    }

    @Test func thePortalIsTriedWhenTheCitysAddressFails() throws {
        serve {
            $0.hasSuffix("turismo-comercio.xml")
                ? Self.city("tiendas_v1_es.xml") : $0.hasSuffix("tiendas_v1_es.xml") ? .ok("<html></html>".utf8) : nil
        }
        #expect(try sync { $0.sources = [.city] }.summary.counts[.shops] == 1)
    }

    @Test func coverStopsAtItsBudgetAndLargePicturesAreScaled() throws {
        let large = Synthetic.jpeg(width: 1_000, height: 500)
        serve { $0.hasSuffix("Shops.php") ? .ok(Synthetic.shops(1...40)) : $0.hasSuffix(".jpg") ? .ok(large) : nil }
        let summary = try sync { $0.coverBudget = 1 }.summary
        // Two rounds of six may have started before the first reply is counted.
        #expect(summary.pictures.saved <= 12)
        #expect(summary.pictures.saved + summary.picturesLeftOut == 40)
        let guide = try Guide(in: scratch.folder)
        let size = try guide.place(id: "1").flatMap(guide.picture).flatMap(PictureCodec.size)
        #expect(size?.width == 800)
        #expect(size?.height == 400)
    }

    @Test func aDamagedTileCostsOnlyItself() throws {
        serve { $0.hasSuffix("14/8024/6177.pbf") ? .ok([0x1A, 0x7F, 1]) : nil }
        let report = try sync()
        #expect(report.notices == [.damagedTiles(1)])
        #expect(report.summary.mapCredit == .attribution("© OpenMapTiles © OpenStreetMap"))
        server.restart(services)
        #expect(report.summary.mapParts.missing == 1)
        #expect(try sync { $0.refresh = true }.summary.mapParts.missing == 0)
    }

    @Test func aWorldOfPlacesStaysWithinTheTileServicesLimit() throws {
        let records = (0..<1_500).map { #"{"name": "P\#($0)", "lat": \#(Double($0) / 30), "lon": 20}"# }
        let path = try scratch.write("far.json", "[\(records.joined(separator: ","))]".utf8)
        let positions = try feed(Files.read(path, limit: .max)).entries.compactMap(\.place.coordinate)
        let session = try SyncSession(
            options: {
                var options = SyncOptions()
                options.mirror = server.url
                return options
            }(), draft: .resume(in: DataFolder(path: scratch.path)), previous: nil, listener: SyncListener())
        #expect(
            try MapFetcher(session: session).plan(
                for: SyncChoices(SyncOptions(), earlier: []), around: positions
            )
            .parts.count == 3_000)
    }

    @Test func aMapSourceThatIsNoMapIsNamedAndNotResumedWith() throws {
        for name in ["map.geojson", "map.mbtiles"] {
            let path = try scratch.write(name, "{}".utf8)
            #expect(throws: SyncError.unusableSource(location: path)) { try sync { $0.mapSource = .location(path) } }
        }
        #expect(try sync().didDownload)
    }

    @Test func coverKeepsFurtherPicturesThatItHoldsAndFetchesNoOthers() throws {
        let path = try scratch.write("mine/shops.json", #"[{"name": "A", "images": ["1.jpg", "2.jpg"]}]"#.utf8)
        for name in ["1", "2"] { try scratch.write("mine/\(name).jpg", Synthetic.jpeg()) }
        let saved = try [ImagePolicy.cover, .cover, .all, .cover].map { policy in
            try sync { ($0.sources, $0.images, $0.refresh) = ([Source(path)], policy, true) }.summary.pictures.saved
        }
        #expect(saved == [1, 1, 2, 2])
    }

    @Test func aDamagedDraftIsStartedAgain() throws {
        try scratch.write("data/guide.draft", repeatElement(7, count: 9_000))
        #expect(try sync().summary.counts[.shops] == 12)
    }

    @Test(arguments: [1, 3, 10]) func tilesNeverOvershootTheirBudget(room: Int) throws {
        let tile = Synthetic.streetTile()
        serve { $0.hasSuffix(".pbf") ? .ok(tile) : nil }
        let report = try sync { $0.tileBudget = room * tile.count + 1 }
        #expect(report.summary.mapParts == FileTally(saved: room, missing: 0))
        // Two rounds of four may have started before any size is known.
        #expect(server.paths.count { $0.hasSuffix(".pbf") } <= max(8, room))
    }
}
