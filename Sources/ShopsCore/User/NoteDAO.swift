import FoundationEssentials
import OpeningHours

/// Something that the user wrote about a place.
package struct Note: Equatable, Sendable {
    package var id: Int = 0
    package var text: String
    package var createdAt: Moment
    package var updatedAt: Moment
    package var coordinate: Coordinate?
    package var hasPhoto: Bool = false
    /// The same in every backup of it, on any machine.
    var uid: String = UUID().uuidString
    /// A random mark for each edit, in order. One copy descends from another whose marks it starts with.
    var edits: String = ""
    var savedPlaceID: Int
}

struct NoteDAO {
    let database: Database

    /// The oldest first.
    func all() throws -> [Note] {
        try database.rows(
            "SELECT id, text, created_at, updated_at, latitude, longitude, length(photo), uid, place, edits FROM note ORDER BY id"
        ) { row in
            Note(
                id: row.int(0), text: CleanText.fromUser(row.text(1) ?? ""), createdAt: Moment(seconds: row.int(2)),
                updatedAt: Moment(seconds: row.int(3)), coordinate: row.coordinate(4), hasPhoto: row.int(6) > 0,
                uid: row.text(7) ?? "", edits: row.text(9) ?? "", savedPlaceID: row.int(8))
        }
    }

    func photo(id: Int) throws -> [UInt8]? {
        try database.first("SELECT photo FROM note WHERE id = ?", [id]) { $0.blob(0) }
    }

    /// Returns its id.
    func insert(_ note: Note, photo: [UInt8]?) throws -> Int {
        try database.run(
            "INSERT INTO note VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            [
                note.uid, note.savedPlaceID, note.text, note.createdAt.seconds, note.updatedAt.seconds,
                note.coordinate?.latitude, note.coordinate?.longitude, note.edits, photo,
            ])
        return database.lastRowID
    }

    func update(_ note: Note) throws {
        try database.run(
            "UPDATE note SET text = ?, updated_at = ?, latitude = ?, longitude = ?, edits = ? WHERE id = ?",
            [
                note.text, note.updatedAt.seconds, note.coordinate?.latitude, note.coordinate?.longitude, note.edits,
                note.id,
            ])
    }

    func setPhoto(_ photo: [UInt8]?, id: Int) throws {
        try database.run("UPDATE note SET photo = ? WHERE id = ?", [photo, id])
    }

    /// Returns whether there was one.
    func remove(id: Int) throws -> Bool {
        try database.run("DELETE FROM note WHERE id = ?", [id])
        return database.changes > 0
    }
}
