import Platform
import ShopsCore
import TestSupport
import Testing

/// What a released madshops stored opens whole, with no network.
struct ReleasedFileTests {
    private struct Note: Decodable, Equatable {
        let place: String
        let text: String
        let updatedAt: String
        let latitude: Double?
    }

    private func expectTheUsersData(in madshops: Madshops) throws {
        #expect(try madshops.prepare("list favorites --plain").ids == ["1", "5", "101"])
        let notes: [Note] = try madshops.prepare("note list --json").json()
        let fans = Note(
            place: "1", text: "Ask for the hand-painted fans", updatedAt: "2026-12-20T09:00:00Z", latitude: 40.4168)
        let nougat = Note(
            place: "5", text: "Turrón de yema\npara la abuela", updatedAt: "2026-12-23T17:30:00Z", latitude: nil)
        #expect(notes == [fans, nougat])

        let photo = try Files.read(madshops.prepare("note open 1").lines[0], limit: .max)
        let picture = try Files.read(madshops.prepare("open 1 photo").lines[0], limit: .max)
        #expect(photo.starts(with: [0x89, 0x50]))
        #expect(picture.starts(with: [0x89, 0x50]))
        #expect(try madshops.prepare("config location").lines == ["40.4168,-3.7038"])
        #expect(try madshops.prepare("config map-style").lines == ["ascii"])
    }

    @Test(arguments: Frozen.all) func aDataFolderOpensWhole(frozen: Frozen) throws {
        let madshops = try Madshops.with(frozen)
        let status = try madshops.status()
        #expect(status.counts == frozen.counts)
        #expect(status.pictures == ["saved": 23, "missing": 0])
        try expectTheUsersData(in: madshops)
    }

    @Test(arguments: Frozen.all) func aReadOnlyDataFolderOpensWhole(frozen: Frozen) throws {
        let madshops = try Madshops.with(frozen)
        try madshops.withReadOnlyData { reader throws in
            #expect(try reader.status().counts == frozen.counts)
            try expectTheUsersData(in: reader)
        }
    }

    @Test(arguments: Frozen.all) func aBackupRestoresWhole(frozen: Frozen) throws {
        let madshops = try Madshops.with(frozen)
        try Files.remove(madshops.scratch.folder.userPath)
        let before = try Files.read(frozen.backupPath, limit: .max)
        let restored = try madshops.prepare("restore", frozen.backupPath)
        let settings = "Settings taken from the backup: location = 40.4168,-3.7038; map-style = ascii"
        #expect(restored.lines == ["Restored \(frozen.backedUp).", settings])
        try expectTheUsersData(in: madshops)
        #expect(try madshops.prepare("restore", frozen.backupPath).output.contains("already have everything"))
        #expect(try Files.read(frozen.backupPath, limit: .max) == before)
    }

    private func opening(_ frozen: Frozen, isFromBackup: Bool) throws -> Madshops {
        let madshops = try Madshops.with(frozen)
        guard isFromBackup else { return madshops }
        try Files.remove(madshops.scratch.folder.userPath)
        try madshops.prepare("restore", frozen.backupPath)
        return madshops
    }

    @Test(arguments: [false, true]) func tripsCorrectionsAndOwnColumnsAreKept(isFromBackup: Bool) throws {
        let madshops = try opening(.withTrips, isFromBackup: isFromBackup)
        #expect(try madshops.prepare("show 4 --json").json(Madshops.Place.self).hours == "L-V 17-20")
        #expect(try madshops.prepare("show mn4ese").output.contains("Old maps"))
        let trip = try madshops.plan("show trip")
        #expect(trip.days?.map(\.day) == ["2027-01-11", "2027-01-12"])
        #expect(trip.allStops.first { $0.place.id == "101" }?.enter == "11:30")
        #expect(trip.done == ["fans"])
        // Only a shop that was skipped can be brought back.
        #expect(try madshops("plan skip trip 30 --undo --at 2027-01-08T12:00").status == 0)
    }

    @Test(arguments: [Frozen.withPlans, .withTrips], [false, true])
    func ownPlacesAndPlansAreKept(frozen: Frozen, isFromBackup: Bool) throws {
        let madshops = try opening(frozen, isFromBackup: isFromBackup)
        let hotel = "qjdn6x\tMy hotel\t\tCalle de Atocha, 120\t40.4086\t-3.692"
        #expect(try madshops.prepare("list mine --plain").lines.count { $0.hasPrefix(hotel + "\t") } == 1)
        #expect(
            try madshops.prepare("plan list --plain").lines.first == "saturday\t2027-01-09\tCasa de Diego, turrón\t")
        #expect(try madshops.prepare("plan show saturday --no-map --at 2027-01-01T10:00").output.contains("My hotel"))
        try madshops.prepare("place edit qjdn6x --name Fonda")
        #expect(try madshops.prepare("plan show saturday --no-map --at 2027-01-01T10:00").output.contains("(A) Fonda"))
    }

    @Test func aRebuildIsAnnouncedOnStandardErrorOnce() throws {
        let madshops = try Madshops.with(.firstRelease)
        let runs = try (0..<10).map { _ in try madshops.start("show 1 --plain") }
        let outcomes = try runs.map { try $0.succeed() }
        #expect(outcomes.map(\.ids) == Array(repeating: ["1"], count: 10))
        #expect(outcomes.count { $0.error.contains("Updating the saved guide") } == 1)
        #expect(outcomes.count { $0.error.isEmpty } == 9)
    }

    @Test func aReadOnlyFoldersGuideIsKeptInTheCache() throws {
        let madshops = try Madshops.with(.firstRelease)
        try madshops.withReadOnlyData { reader throws in
            let first = try reader.prepare("show 1 --plain")
            #expect(first.error.contains("permission denied"))
            #expect(first.error.contains(madshops.scratch.path + "/cache/madshops/"))
            #expect(try reader.prepare("show 1 --plain").error.isEmpty)

            let homeless = try reader.with(["XDG_CACHE_HOME": ""]).prepare("show 1 --plain --lang es")
            #expect(homeless.ids == ["1"])
            #expect(homeless.error.contains("HOME no está definida"))
        }
    }

    @Test func aFeedThatNoLongerParsesIsNamedByTheRebuildAndByStatus() throws {
        let madshops = try Madshops.with(.firstRelease)
        try Database(path: madshops.scratch.folder.guidePath, access: .existing)
            .execute("UPDATE download SET body = x'00' WHERE location = 'sample:events.json'")
        let list = try madshops.prepare("list shops --plain")
        #expect(list.lines.count == 64)
        #expect(list.error.contains("sample:events.json cannot be read"))
        #expect(try madshops.prepare("status").output.contains("sample:events.json cannot be read"))
    }

    @Test(arguments: [
        "DROP TABLE note", "ALTER TABLE saved_place DROP COLUMN address", "DELETE FROM saved_place WHERE id = 1",
    ])
    func aFaultyBackupIsNamedAndTheGuideIsNotBlamed(fault: String) throws {
        let madshops = try Madshops.withSample()
        let backup = try madshops.scratch.write("faulty", Files.read(Frozen.firstRelease.backupPath, limit: .max))
        try Database(path: backup, access: .existing).execute(fault)
        let outcome = try madshops("restore", backup)
        #expect(outcome.status == 1)
        #expect(outcome.error == "madshops: \(backup) is not a madshops backup, or is damaged. Nothing was changed.\n")
        #expect(try madshops.status().favorites == 0)
    }
}
