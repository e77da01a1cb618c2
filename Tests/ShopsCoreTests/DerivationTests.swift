import Platform
import TestSupport
import Testing

@testable import ShopsCore

/// Old guides are rebuilt only when the format version rises, so a change to what is derived must raise it.
struct DerivationTests {
    private static let path = testsFolder + "/Golden/derived.txt"

    @Test func whatIsDerivedChangesOnlyWithTheFormatVersion() throws {
        let heading = "Guide format \(GuideSchema.version)"
        let lines = try [heading] + digests(of: rebuiltGuide())
        var recorded = String(decoding: (try? Files.read(Self.path, limit: .max)) ?? [], as: UTF8.self)
        // Recording cannot bless a change under the same version.
        if isRecording, !recorded.hasPrefix(heading + "\n") {
            recorded = lines.joined(separator: "\n") + "\n"
            try Files.write(Array(recorded.utf8), to: Self.path)
        }
        let expected = recorded.split(separator: "\n").map(String.init)
        #expect(lines == expected, "Raise GuideSchema.version, then run make golden.")
    }

    /// The first release's downloads of the sample, with a feed of each other kind and a tile.
    private func rebuiltGuide() throws -> Database {
        let scratch = try Scratch()
        try Frozen.firstRelease.unpack(into: scratch.folder)
        let guide = try Database(path: scratch.folder.guidePath, access: .existing)
        for feed in FixedDownloads.feeds {
            try guide.run("INSERT INTO download VALUES (?, 'feed', ?)", [feed.location, feed.body])
            try guide.run(
                "INSERT INTO feed(location, source, list) VALUES (?, ?, ?)", [feed.location, feed.source, feed.list])
        }
        for table in ["download", "map_part"] {
            try guide.run("UPDATE \(table) SET location = '/own/map.geojson' WHERE location = 'sample:map.geojson'")
        }
        try guide.run("INSERT INTO download VALUES ('tile', 'map', ?)", [FixedDownloads.tile])
        try guide.execute("INSERT INTO map_part VALUES ('tile', 14, 8023, 6177); PRAGMA user_version = 0")
        return try Guide(in: scratch.folder).database
    }

    /// A line for each derived table. The inner tables of the R*Tree vary with SQLite, so its line is what it answers.
    private func digests(of guide: Database) throws -> [String] {
        let all = try guide.rows("SELECT name, sql FROM sqlite_schema WHERE type = 'table' ORDER BY name") {
            (name: $0.text(0) ?? "", sql: $0.text(1) ?? "")
        }
        let virtual = all.filter { $0.sql.hasPrefix("CREATE VIRTUAL") }
        let derived = all.filter { table in
            !DownloadTables.names.contains(table.name)
                && !virtual.contains { table.name.hasPrefix($0.name + "_") }
        }
        return try derived.map { table in
            let rows = try rows(of: table.name, in: guide)
            let digest = checksum(of: ([table.sql] + rows).joined(separator: "\n"))
            return "\(table.name): \(rows.count) rows, \(String(digest, radix: 16))"
        }
    }

    /// Fractions are rounded, since the last digit of a logarithm depends on the C library.
    private func rows(of table: String, in guide: Database) throws -> [String] {
        let columns = try guide.rows("SELECT name FROM pragma_table_info(?)", [table]) { $0.text(0) }
        let values = columns.map { "quote(iif(typeof(\($0)) = 'real', printf('%.5f', \($0)), \($0)))" }
        return try guide.rows("SELECT \(values.joined(separator: " || ',' || ")) FROM \(table)") { $0.text(0) }.sorted()
    }

    /// The test's own, so that no change to the sources can alter every digest at once.
    private func checksum(of text: String) -> UInt64 {
        text.utf8.reduce(5_381) { hash, byte in hash &* 33 &+ UInt64(byte) }
    }
}
