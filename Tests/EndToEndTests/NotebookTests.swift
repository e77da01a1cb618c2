import Foundation
import Platform
import TestSupport
import Testing

struct NotebookTests {
    struct Note: Decodable {
        let text: String
        let latitude: Double?
        let photo: Bool
    }

    let madshops: Madshops

    init() throws { madshops = try .withSample() }

    private func notes() throws -> [Note] { try madshops("note list --json").json() }

    @Test func aPlaceWithNoNotesIsNamedWhenOthersHaveSome() throws {
        #expect(try madshops("note list 1").error.contains("no notes yet"))
        try madshops.prepare("note add 2 Closed")
        #expect(try madshops("note list 1").error.contains("no notes on Casa de Diego"))
    }

    private func script(_ name: String, _ body: String) throws -> String {
        let path = try madshops.scratch.write("bin/\(name)", "#!/bin/sh\n\(body)\n".utf8)
        chmod(path, 0o755)
        return path
    }

    @Test func twentyCommandsWritingAtOnceLoseNothing() throws {
        let runs = try (1...10).flatMap {
            [try madshops.start("favorite add \($0)"), try madshops.start("note add 1 nota-\($0)")]
        }
        #expect(try runs.map { try $0.wait().status } == Array(repeating: 0, count: 20))
        #expect(try madshops.status().favorites == 10)
        #expect(try Set(notes().map(\.text)).count == 10)
    }

    @Test func aKillAtAnyMomentLosesNothingThatWasSaved() throws {
        var saved: Set<String> = []
        for step in 0..<30 {
            let run = try madshops.start("note add 1 n\(step)")
            usleep(UInt32(step * step * 60))
            run.send(signal: SIGKILL)
            if try run.wait().status == 0 { saved.insert("n\(step)") }
        }
        #expect(try madshops("note add 1 last").status == 0)
        #expect(try Set(notes().map(\.text)).isSuperset(of: saved.union(["last"])))
    }

    @Test func aNotesTextPhotoAndPositionCanEachBeChanged() throws {
        let photo = try madshops.scratch.write("photo.jpg", Synthetic.jpeg())
        try madshops.prepare("config location 40.42,-3.7")
        try madshops.prepare("note add 1 --photo \(photo)", input: "Por la tubería\n")
        try Files.remove(photo)
        #expect(try Files.read(madshops("note open 1").lines[0], limit: .max) == Synthetic.jpeg())
        #expect(try madshops("show 1").output.contains("Por la tubería"))
        #expect(try madshops("map --notes").output.contains("note 1"))
        try madshops.with(["EDITOR": script("editor", #"echo "$1 más" >> "$2""#) + " y"]).prepare("note edit 1")
        #expect(try notes().map(\.text) == ["Por la tubería\ny más"])
        #expect(try notes()[0].latitude == 40.42)
        #expect(try notes()[0].photo)
        try madshops.prepare("note edit 1 --no-photo --no-location")
        #expect(try notes()[0].latitude == nil)
        #expect(try !notes()[0].photo)
        #expect(try madshops("note edit 1").status == 1)
        #expect(try notes()[0].text.hasPrefix("Por la"))
    }

    @Test func textFromAnEditorThatFailsIsKept() throws {
        let outcome = try madshops.with(["VISUAL": script("editor", #"echo mío > "$1"; exit 1"#)])("note add 1")
        let path = try #require(outcome.error.split(whereSeparator: \.isWhitespace).last)
        #expect(outcome.status == 1)
        #expect(try Files.read(String(path), limit: 9) == Array("mío\n".utf8))
    }

    @Test func aDamagedFileIsReportedAndLeftAndTheGuideStillReads() throws {
        let garbage = Array(repeating: UInt8(7), count: 5_000)
        let path = try madshops.scratch.write("data/user.sqlite", garbage)
        let list = try madshops("list")
        #expect(list.status == 0)
        #expect(list.lines.count == 106)
        #expect(list.error.contains("damaged"))
        for line in ["favorite add 1", "note add 1 x", "list favorites", "config lang es", "backup \(path).copy"] {
            #expect(try madshops(line).status == 1, "\(line)")
        }
        #expect(try Files.read(path, limit: .max) == garbage)
        #expect(try madshops.files() == ["guide.sqlite", "user.sqlite"])
    }

    @Test func openHandsOneArgumentToTheDesktopOrPrintsIt() throws {
        let link = try madshops("open 1 map").lines
        #expect(link.count == 1)
        #expect(link[0].hasPrefix("geo:40.41"))
        let log = madshops.scratch.path + "/opened"
        let opener = try script("xdg-open", #"echo "$# $1" > \#(log)"#)
        try madshops.with(["DISPLAY": ":0", "PATH": Path.folder(of: opener)]).prepare("open 1 map")
        #expect(eventually { (try? Files.read(log, limit: 99)) == Array("1 \(link[0])\n".utf8) })
    }

    private func awkwardGuide() throws {
        let feed =
            #"[{"id": 1, "name": "H&M <Ñ> \"x\"", "lat": 40.42, "lon": -3.705, "phone": "+34 900"}, {"id": 2, "name": "Sin sitio"}]"#
        try madshops.prepare("sync --refresh --source", madshops.scratch.write("shops.json", feed.utf8))
        try madshops.prepare("note add 1 =1+1")
    }

    @Test func exportKeepsTextAsTextAndReplacesOnlyWhenForced() throws {
        try awkwardGuide()
        let csv = try madshops("export --format csv")
        #expect(csv.bytes.starts(with: [0xEF, 0xBB, 0xBF]))
        #expect(csv.output.contains(#""'+34 900""#))
        #expect(csv.output.contains(#""'=1+1""#))
        #expect(csv.output.contains(",-3.705,"))
        let path = try madshops.scratch.write("out.gpx", [1])
        #expect(try madshops("export --output \(path)").status == 1)
        #expect(try Files.read(path, limit: 9) == [1])
        #expect(try madshops("export --output \(path) --force").error.contains("left out: Sin sitio (2)"))
    }

    @Test(.enabled(if: Run.canTest(with: "ogrinfo")), arguments: [("gpx", 1), ("kml", 1), ("geojson", 2), ("csv", 2)])
    func gdalReadsEachFormatBack(format: String, count: Int) throws {
        try awkwardGuide()
        let path = "\(madshops.scratch.path)/out.\(format)"
        try madshops.prepare("export --output \(path)")
        let columns = format == "csv" ? ["-oo", "X_POSSIBLE_NAMES=longitude", "-oo", "Y_POSSIBLE_NAMES=latitude"] : []
        let read = try Run(["ogrinfo", "-ro", "-al", "-q", path] + columns).wait()
        #expect(read.lines.count { $0.hasPrefix("OGRFeature") } == count)
        #expect(read.output.contains(#"(String) = H&M <Ñ> "x""#))
        #expect(read.output.contains("(-3.705 40.42"))
        #expect(read.output.contains("=1+1"))
    }
}
