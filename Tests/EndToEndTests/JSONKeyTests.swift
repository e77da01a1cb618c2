import Foundation
import TestSupport
import Testing

/// The keys that `docs/scripts.md` promises. A release may add others, and one with no value is `null`, never absent.
struct JSONKeyTests {
    private static let place = [
        "id", "source", "lists", "name", "address", "latitude", "longitude", "categories", "description", "language",
        "hours", "price", "open", "distance_m", "match", "phone", "email", "website", "authors", "favorite", "gone",
        "venue", "next_date", "dates", "also_on", "not_on", "score",
    ]
    private static let note = [
        "id", "place", "place_name", "text", "created_at", "updated_at", "latitude", "longitude", "photo", "gone",
    ]
    private static let status = [
        "saved", "saved_at", "sources", "counts", "pictures", "pictures_left_out", "documents", "map_files",
        "map_credit", "credits", "favorites", "notes", "size_bytes", "data_dir", "guide_path", "user_path", "version",
        "unread", "old_guides",
    ]

    @Test(arguments: [
        ("list shops", place), ("list events", place), ("search zapatos", place), ("map 1", place),
        ("show 2", place + ["metro", "notes", "credit", "walk_m"]),
        ("plan 1 2 --qr", ["name", "day", "start", "end", "distance_m", "finish", "stops", "left_out", "link"]),
        ("route 1 2", ["distance_m", "minutes", "estimated", "walk_minutes", "legs"]),
        ("list categories", ["key", "name", "count"]),
        ("note list", note), ("note add 2 text", note), ("note edit 1 text", note), ("note remove 1", note),
        ("status", status), ("sync", status), ("reset", status), ("favorite add 2", ["id", "favorite"]),
        ("open 1 map", ["target", "opened"]), ("config", ["lang", "location", "map-style"]),
        ("backup copy", ["favorites", "notes"]),
        ("restore BACKUP", ["favorites", "notes", "updated_notes", "settings"]),
    ])
    func everyPromisedKeyIsThere(line: String, keys: [String]) throws {
        let madshops = try Madshops.withUpgradedFirstRelease()
        let command = line.replacing("BACKUP", with: Frozen.firstRelease.backupPath)
        let outcome = try madshops.under("env", "-C", madshops.scratch.path).prepare("\(command) --json")
        let value = try JSONSerialization.jsonObject(with: Data(outcome.bytes))
        let objects = try #require(value as? [[String: Any]] ?? [value] as? [[String: Any]])
        #expect(!objects.isEmpty)
        for object in objects {
            #expect(keys.filter { object[$0] == nil } == [])
        }
    }
}
