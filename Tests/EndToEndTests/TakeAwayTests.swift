import Foundation
import Platform
import TestSupport
import Testing

/// What a plan says, its files, and codes for the phone.
struct TakeAwayTests {
    private static let note = "<script>alert(1)</script>; a, b\\ " + String(repeating: "ñ", count: 80)

    let madshops: Madshops

    init() throws {
        madshops = try Madshops.withUpgradedFirstRelease()
        _ = try madshops("note add 1", Self.note)
        try madshops.prepare("plan 1 2 --from sol --on 2026-10-10 --at 2026-10-07T09:00 --save day")
    }

    private func export(_ options: String) throws -> String {
        try madshops.prepare("export --plan day --at 2026-10-07T09:00 \(options)").output
    }

    /// Each code in some output as a picture (plain PGM), with the link under it.
    private func codes(in lines: [String]) -> [(picture: String, link: String)] {
        var codes: [(picture: String, link: String)] = []
        var rows: [[Bool]] = []
        for line in lines {
            if line.hasPrefix("█") {
                rows += [line.map("█▀".contains), line.map("█▄".contains)]
            } else if let width = rows.first?.count {
                let pixels = rows.flatMap { row in
                    repeatElement(row.map { $0 ? "9 9 9 9" : "0 0 0 0" }.joined(separator: " "), count: 4)
                }
                codes.append(("P2 \(4 * width) \(4 * rows.count) 9\n" + pixels.joined(separator: "\n") + "\n", line))
                rows = []
            }
        }
        return codes
    }

    @Test(
        .enabled(if: Run.canTest(with: "zbarimg")),
        arguments: [
            ("show 1", "https://omaps.app/map?v=1&ll=", 1),
            ("plan show day --app google", "https://www.google.com/maps/dir/?api=1&origin=", 1),
            ("route 1 2 --app apple", "https://maps.apple.com/directions?source=", 1),
            ("list shops --limit 12 --app google", "https://www.google.com/", 3),
            ("search zapatos --app osmand", "https://osmand.net/map/?", 1),
        ])
    func aCodeSpellsTheLinkUnderIt(line: String, start: String, count: Int) throws {
        let codes = codes(in: try madshops.prepare("\(line) --qr --no-map --at 2026-10-07T09:00").lines)
        #expect(codes.count == count)
        for code in codes {
            let path = try madshops.scratch.write("code.pgm", code.picture.utf8)
            let read = try Run(["/usr/bin/zbarimg", "--nodbus", "--quiet", "--raw", path], environment: [:], input: [])
                .wait()
            #expect(read.lines == [code.link])
            #expect(code.link.hasPrefix(start))
        }
    }

    @Test(.enabled(if: Run.canTest(with: "zbarimg"))) func aNarrowWindowGetsSeveralCodesWithEveryPlace()
        throws
    {
        var narrow = madshops
        narrow.environment["COLUMNS"] = "40"
        let lines = try narrow.prepare("list shops --limit 9 --qr").lines
        #expect(lines.filter { $0.hasPrefix("█") }.allSatisfy { $0.count <= 40 })
        #expect(codes(in: lines).map { $0.link.components(separatedBy: "&ll=").count - 1 }.reduce(0, +) == 9)
    }

    @Test func aPlaceShutOnTwoFeastsIsNotSaidToShutOnThatWeekday() throws {
        let own = try Madshops()
        let feed =
            #"[{"id": 1, "name": "A", "lat": 40.4168, "lon": -3.7038, "hours": "L-D 10-20. Cerrado: 25 de diciembre y 1 de enero"}]"#
        try own.prepare("sync --map-source none --source \(own.scratch.write("shops.json", feed.utf8))")
        let output = try own.prepare("plan 1 --at 2026-12-25T09:00").output
        #expect(output.contains("closed that day; open on Saturday from 10:00"))
    }

    @Test func aPageKeepsANoteAsTextAndAsksForNothing() throws {
        let page = try export("--format html")
        #expect(page.contains("&lt;script&gt;alert(1)"))
        #expect(page.contains("<svg"))
        for forbidden in ["<script", "src=", "url(", "<link", "@import"] { #expect(!page.contains(forbidden)) }
    }

    @Test(arguments: ["html", "ics", "gpx", "kml", "geojson", "csv"]) func notesCanBeLeftOut(format: String) throws {
        #expect(try export("--format \(format)").contains("alert"))
        #expect(try !export("--format \(format) --no-notes").contains("alert"))
    }

    @Test func aCalendarHasAnEntryForEachStopInShortLines() throws {
        let lines = try export("--format ics").components(separatedBy: "\r\n")
        #expect(lines.allSatisfy { $0.utf8.count <= 75 && !$0.contains("\n") })
        #expect(lines.count { $0.hasPrefix("DTSTART;TZID=Europe/Madrid:20261010T1") } == 2)
        #expect(lines.joined(separator: "\n").replacing("\n ", with: "").contains(#"</script>\; a\, b\\ ññ"#))
    }

    @Test(arguments: [("gpx", "<trkseg>"), ("kml", "<LineString>"), ("geojson", "MultiLineString")])
    func aMapFileHasTheTrack(format: String, track: String) throws {
        #expect(try export("--format \(format)").contains(track))
        #expect(try !madshops.prepare("export --place 1 --place 2 --format \(format)").output.contains(track))
    }
}
