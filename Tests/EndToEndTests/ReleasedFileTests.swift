import Platform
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
        #expect(status.counts == ["shops": 64, "activities": 22, "events": 5, "services": 10])
        #expect(status.pictures == ["saved": 23, "missing": 0])
        try expectTheUsersData(in: madshops)
    }

    @Test(arguments: Frozen.all) func aReadOnlyDataFolderOpensWhole(frozen: Frozen) throws {
        let madshops = try Madshops.with(frozen)
        try madshops.withReadOnlyData { reader throws in
            #expect(try reader.status().counts["shops"] == 64)
            try expectTheUsersData(in: reader)
        }
    }

    @Test(arguments: Frozen.all) func aBackupRestoresWhole(frozen: Frozen) throws {
        let madshops = try Madshops.with(frozen)
        try Files.remove(madshops.scratch.folder.userPath)
        let before = try Files.read(frozen.backupPath, limit: .max)
        let restored = try madshops.prepare("restore", frozen.backupPath)
        #expect(restored.lines.first == "Restored 3 favourites and 2 notes.")
        try expectTheUsersData(in: madshops)
        #expect(try madshops.prepare("restore", frozen.backupPath).output.contains("already have everything"))
        #expect(try Files.read(frozen.backupPath, limit: .max) == before)
    }
}
