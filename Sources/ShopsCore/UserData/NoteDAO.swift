import OpeningHours

struct NoteDAO {
    private static let select = """
        SELECT id, text, created_at, updated_at, latitude, longitude, length(photo), uid, place, edits,
        is_position_chosen, is_imported FROM note
        """

    let database: Database

    /// Returns the notes oldest first, as every list of notes here does.
    func all() throws -> [Note] {
        try notes(where: "1")
    }

    /// Returns either the imported notes, which may be thousands, or the rest.
    func notes(imported: Bool) throws -> [Note] {
        try notes(where: imported ? "is_imported" : "NOT is_imported")
    }

    func notes(savedID: Int) throws -> [Note] {
        try notes(where: "place = ?", [savedID])
    }

    func note(id: Int) throws -> Note? {
        try notes(where: "id = ?", [id]).first
    }

    func count() throws -> Int {
        try database.number("SELECT count(*) FROM note")
    }

    func has(uid: String) throws -> Bool {
        try database.number("SELECT 1 FROM note WHERE uid = ?", [uid]) == 1
    }

    func photo(id: Int) throws -> [UInt8]? {
        try database.first("SELECT photo FROM note WHERE id = ?", [id]) { $0.blob(0) }
    }

    func version(of note: Note) throws -> NoteVersion {
        NoteVersion(note: note, photo: try photo(id: note.id))
    }

    /// Returns the new note's id.
    @discardableResult
    func insert(_ note: Note, photo: [UInt8]?) throws -> Int {
        if note.isImported { try OwnPlaceDAO(database: database).markChanged() }
        try database.run(
            "INSERT INTO note VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            [
                note.uid, note.savedPlaceID, note.text, note.createdAt.seconds, note.updatedAt.seconds,
                note.coordinate?.latitude, note.coordinate?.longitude, note.history.text, photo,
                note.isPositionChosen ? 1 : 0, note.isImported ? 1 : 0,
            ])
        return database.lastRowID
    }

    func update(_ note: Note) throws {
        try markChanged(id: note.id)
        try database.run(
            """
            UPDATE note SET text = ?, updated_at = ?, latitude = ?, longitude = ?, edits = ?, is_position_chosen = ?,
            is_imported = 0 WHERE id = ?
            """,
            [
                note.text, note.updatedAt.seconds, note.coordinate?.latitude, note.coordinate?.longitude,
                note.history.text,
                note.isPositionChosen ? 1 : 0, note.id,
            ])
    }

    func setPhoto(_ photo: [UInt8]?, id: Int) throws {
        try database.run("UPDATE note SET photo = ? WHERE id = ?", [photo, id])
    }

    /// Returns whether the note existed.
    @discardableResult
    func remove(id: Int) throws -> Bool {
        try markChanged(id: id)
        try database.run("DELETE FROM note WHERE id = ?", [id])
        return database.changes > 0
    }

    func move(id: Int, to savedID: Int) throws {
        try database.run("UPDATE note SET place = ? WHERE id = ?", [savedID, id])
        try markChanged(id: id)
    }

    /// Marks the index of own places as out of date if this note is imported, since that index holds such notes.
    private func markChanged(id: Int) throws {
        guard try note(id: id)?.isImported == true else { return }
        try OwnPlaceDAO(database: database).markChanged()
    }

    private func notes(where condition: String, _ arguments: [any SQLValue] = []) throws -> [Note] {
        try database.rows("\(Self.select) WHERE \(condition) ORDER BY id", arguments) { row in
            Note(
                id: row.int(0), text: CleanText.fromUser(row.text(1) ?? ""), createdAt: Moment(seconds: row.int(2)),
                updatedAt: Moment(seconds: row.int(3)), coordinate: row.coordinate(4),
                isPositionChosen: row.int(10) != 0, hasPhoto: row.int(6) > 0, uid: row.text(7) ?? "",
                history: History(text: row.text(9) ?? ""), savedPlaceID: row.int(8), isImported: row.int(11) != 0)
        }
    }
}
