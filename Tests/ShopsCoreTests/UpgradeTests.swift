import Platform
import TestSupport
import Testing

@testable import ShopsCore

/// The first release's files, met by today's code.
final class UpgradeTests {
    let scratch: Scratch
    var notices: [RebuildNotice] = []

    init() throws {
        scratch = try Scratch()
        try Frozen.firstRelease.unpack(into: scratch.folder)
    }

    private func alter(_ sql: String) throws {
        try Database(path: scratch.folder.guidePath, access: .existing).execute(sql)
    }

    private func open(_ folder: DataFolder? = nil) throws -> Guide {
        notices = []
        return try Guide(in: folder ?? scratch.folder) { self.notices.append($0) }
    }

    private func expectWhole(_ guide: Guide, sourceLocation: SourceLocation = #_sourceLocation) throws {
        #expect(try guide.places(in: .shops).count == 64, sourceLocation: sourceLocation)
        let place = try #require(guide.search("casa de diego").first, sourceLocation: sourceLocation)
        #expect(try guide.picture(of: place) != nil, sourceLocation: sourceLocation)
    }

    private var storedVersion: Int {
        get throws { try GuideFile.openAsItIs(scratch.folder.guidePath).version }
    }

    @Test(arguments: [
        "", "DROP TABLE place; DROP TABLE search", "ALTER TABLE download ADD COLUMN etag TEXT",
        "ALTER TABLE feed RENAME TO was; CREATE TABLE feed AS SELECT list, source, location FROM was",
    ])
    func aGuideIsRebuiltOnceAndKept(change: String) throws {
        try alter(change)
        try expectWhole(open())
        #expect(notices == [.started])
        #expect(try storedVersion == GuideSchema.version)
        #expect(try Files.names(in: scratch.folder.path) == ["guide.sqlite", "user.sqlite"])
        try expectWhole(open())
        #expect(notices == [])
    }

    @Test(arguments: [true, false]) func aLaterMigrationReachesTheCopiedRows(copiesFiles: Bool) throws {
        let step: Migrations.Step = "ALTER TABLE feed ADD COLUMN title TEXT; UPDATE feed SET title = upper(list)"
        let tables = DownloadTables(migrations: Migrations(steps: DownloadTables.current.migrations.steps + [step]))
        let database = try Database(path: ":memory:", access: .create)
        try database.run("ATTACH ? AS old", [Database.uri(for: scratch.folder.guidePath, isImmutable: true)])
        try tables.copyFromOld(into: database, copiesFiles: copiesFiles)
        #expect(try database.first("SELECT title FROM feed") { $0.text(0) } == "SHOPS")
        #expect(try DownloadTables.version(in: database) == tables.migrations.latest)
        #expect(try DownloadDAO(database: database).tally(of: .picture).saved == 23)
    }

    @Test func whileASyncHoldsTheFolderTheCacheKeepsItUntilTheGuideIsReplaced() throws {
        let cache = try #require(GuideCache(folder: scratch.folder)).path
        try withExtendedLifetime(scratch.folder.lock()) {
            try expectWhole(open())
            #expect(notices == [.started, .keptInCache(path: cache, .syncRunning)])
            try expectWhole(open())
            #expect(notices == [])
        }
        #expect(try storedVersion == 1)
        try scratch.sync(json: #"[{"name": "A"}]"#)
        #expect(try Files.names(in: Path.folder(of: cache)) == [])
    }

    @Test func aDamagedCopyInTheCacheIsMadeAgain() throws {
        let cache = try #require(GuideCache(folder: scratch.folder))
        try cache.prepare()
        try Files.write(Array(repeating: 7, count: 9_000), to: cache.path)
        try expectWhole(open())
    }

    @Test func withNowhereToKeepItItSaysWhy() throws {
        let homeless = DataFolder(path: scratch.folder.path, environment: [:])
        try withExtendedLifetime(scratch.folder.lock()) { try expectWhole(open(homeless)) }
        #expect(notices == [.started, .notKept(inFolder: .syncRunning, inCache: .noCacheFolder)])
    }

    @Test(arguments: [("sample:events.json", 0), ("/maps/own.geojson", 5)])
    func aDownloadThatNoLongerParsesCostsOnlyItself(location: String, events: Int) throws {
        for table in ["download", "map_part"] {
            try alter("UPDATE \(table) SET location = '/maps/own.geojson' WHERE location = 'sample:map.geojson'")
        }
        try alter("UPDATE download SET body = CAST('{oops' AS BLOB) WHERE location = '\(location)'")
        let guide = try open()
        let lost = location
        try expectWhole(guide)
        #expect(try guide.count(of: .events) == events)
        #expect(notices == [.started, .lost(location: lost)])
        #expect(try open().summary().unread == [lost])
        #expect(try guide.file(at: location) == Array("{oops".utf8))
    }

    @Test func theStoredSketchGivesWayToTodays() throws {
        #expect(try open().mapCredit() == .sketch)
        #expect(try open().file(at: "sample:map.geojson") == nil)
    }

    private static let record = #"[{"id": "x", "name": "Ñu ñ"}]"#
    /// That record in a mix of Latin-1 and UTF-8, in UTF-16 with no byte-order mark, and inside a code fence.
    /// The last is a table whose only stray byte is its last.
    private static let oldBodies: [[UInt8]] = [
        Array(record.utf8).replacing("Ñ".utf8, with: [0xD1]),
        record.utf16.flatMap { [UInt8($0), 0] },
        Array("```json\n\(record)\n```".utf8),
        Array("id,name\nx,Ñu ".utf8) + [0xF1],
    ]

    @Test(arguments: oldBodies, [true, false])
    func aStoredFeedKeepsItsTextWhateverItsEncoding(body: [UInt8], canBeKept: Bool) throws {
        try Database(path: scratch.folder.guidePath, access: .existing)
            .run("UPDATE download SET body = ? WHERE location = 'sample:events.json'", [try gzipped(body)])
        let lock = try canBeKept ? nil : scratch.folder.lock()
        let guide = try withExtendedLifetime(lock) { try open(DataFolder(path: scratch.folder.path, environment: [:])) }
        #expect(try guide.place(id: "x")?.name == "Ñu ñ")
        try expectWhole(guide)
    }

    @Test func anOldNotesPositionIsChosenUnlessItIsTheSavedLocationOrIsShared() throws {
        try Database(path: scratch.folder.userPath, access: .existing).execute(
            """
            DELETE FROM note;
            UPDATE setting SET value = '40.41,-3.7' WHERE key = 'location';
            INSERT INTO note(uid, place, text, created_at, updated_at, latitude, longitude, edits) VALUES
                ('a', 1, 'home', 0, 0, 40.41, -3.7, ''), ('b', 1, 'hotel', 0, 0, 40.42, -3.7, ''),
                ('c', 2, 'hotel', 0, 0, 40.42, -3.7, ''), ('d', 2, 'door', 0, 0, 40.43, -3.7, ''),
                ('e', 2, 'nowhere', 0, 0, NULL, NULL, '');
            """)
        let notes = try #require(try UserStore.existing(at: scratch.folder.userPath)).noteDAO.all()
        #expect(notes.count == 5)
        #expect(notes.filter(\.isPositionChosen).map(\.text) == ["door"])
    }

    @Test func aGuideWithoutItsDownloadsIsDamagedAndLeftAsItIs() throws {
        try alter("ALTER TABLE feed DROP COLUMN source")
        #expect(throws: GuideError.damaged(path: scratch.folder.guidePath)) { try self.open() }
        #expect(try storedVersion == 1)
        #expect(try Files.names(in: scratch.folder.path) == ["guide.sqlite", "user.sqlite"])
    }

    @Test func anOlderBackupIsMigratedAsACopy() throws {
        let path = Frozen.firstRelease.backupPath
        let before = try Files.read(path, limit: .max)
        let backup = try Backup.open(path)
        #expect(try backup.version() == UserSchema.migrations.latest)
        #expect(try NoteDAO(database: backup.database).all().count == 2)
        #expect(try Files.read(path, limit: .max) == before)
    }

    @Test func theRebuiltGuideKeepsTheOldOnesMode() throws {
        try Run(["chmod", "640", scratch.folder.guidePath]).succeed()
        try expectWhole(open())
        #expect(try mode(of: scratch.folder.guidePath) == "640")
    }

    @Test func tilesThatNoLongerDecodeAreCounted() throws {
        try alter("INSERT INTO download VALUES ('t', 'map', x'1a7f01'); INSERT INTO map_part VALUES ('t', 14, 1, 1)")
        try expectWhole(open())
        #expect(notices == [.started, .damagedTiles(1)])
    }
}
