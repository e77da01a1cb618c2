import Imaging
import OpeningHours
import Platform

/// Changes the user's favourites and notes. Each change is one transaction, which first looks again at what is there.
package struct NotebookEditor {
    /// What to write in a note. Nil leaves a part as it is, and `.some(nil)` removes it.
    package struct Change: Sendable {
        package var text: String?
        package var photo: [UInt8]??
        package var coordinate: Coordinate??

        package init(text: String? = nil) {
            self.text = text
        }
    }

    private let store: UserStore
    private let guide: Guide
    private var places: SavedPlaceDAO { SavedPlaceDAO(database: store.database) }
    private var notes: NoteDAO { NoteDAO(database: store.database) }

    package init(folder: DataFolder, guide: Guide) throws {
        store = try UserStore.writable(in: folder)
        self.guide = guide
    }

    /// A picture file's bytes, to keep with a note.
    package static func photo(at path: String) throws -> [UInt8] {
        let bytes = try Files.read(path, limit: Limits.pictureBytes)
        guard PictureFormat(of: bytes) != nil else { throw UserDataError.notAPicture(path: path) }
        return bytes
    }

    /// Returns, for each place, whether that changed anything.
    @discardableResult
    package func setFavorite(_ isFavorite: Bool, _ chosen: [Place]) throws -> [Bool] {
        try edit { notebook in
            var seen: Set<Int> = []
            return try chosen.map { place in
                guard notebook.isFavorite(place) != isFavorite, seen.insert(place.key).inserted else { return false }
                for id in try savedIDs(of: place, in: notebook) { try places.setFavorite(isFavorite, id: id) }
                return true
            }
        }
    }

    /// Returns the new note's number.
    @discardableResult
    package func addNote(_ change: Change, to place: Place, now: Moment) throws -> Int {
        let text = try Self.checked(change.text ?? "", hasPhoto: (change.photo ?? nil) != nil)
        return try edit { notebook in
            let note = Note(
                text: text, createdAt: now, updatedAt: now, coordinate: change.coordinate ?? nil,
                savedPlaceID: try savedIDs(of: place, in: notebook)[0])
            return try notes.insert(note, photo: change.photo ?? nil)
        }
    }

    package func editNote(id: Int, _ change: Change, now: Moment) throws {
        try edit { notebook in
            var note = try notebook.page(id: id).note
            note.text = try Self.checked(
                change.text ?? note.text, hasPhoto: change.photo.map { $0 != nil } ?? note.hasPhoto)
            note.coordinate = change.coordinate ?? note.coordinate
            note.updatedAt = now
            note.edits += String(UInt32.random(in: 0...UInt32.max), radix: 36) + " "
            try notes.update(note)
            if let photo = change.photo { try notes.setPhoto(photo, id: id) }
        }
    }

    /// A note as it stands now.
    package func page(id: Int) throws -> Notebook.Page {
        try Notebook(store: store, guide: guide).page(id: id)
    }

    package func removeNotes(ids: [Int]) throws {
        try edit { _ in
            for id in ids.uniqued() where try !notes.remove(id: id) { throw UserDataError.noSuchNote(id) }
        }
    }

    private static func checked(_ text: String, hasPhoto: Bool) throws -> String {
        guard text.utf8.count <= Limits.textBytes else { throw UserDataError.noteTooLong }
        let clean = CleanText.fromUser(text)
        guard !clean.allSatisfy(\.isWhitespace) || hasPhoto else { throw UserDataError.emptyNote }
        return clean
    }

    private func savedIDs(of place: Place, in notebook: Notebook) throws -> [Int] {
        try notebook.savedIDs[place.key] ?? [places.insert(SavedPlace(place))]
    }

    private func edit<Value>(_ work: (Notebook) throws -> Value) throws -> Value {
        try store.database.transaction {
            let notebook = try Notebook(store: store, guide: guide)
            for (id, place) in notebook.changed { try places.update(SavedPlace(place), id: id) }
            let value = try work(notebook)
            try places.removeUnused()
            return value
        }
    }
}

extension UserStore {
    package func photo(ofNote id: Int) throws -> [UInt8]? {
        try NoteDAO(database: database).photo(id: id)
    }
}
