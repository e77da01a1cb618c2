import Imaging
import OpeningHours
import Platform

/// Changes the user's favourites and notes. Each change is one transaction, which first rereads the notebook.
package struct NotebookEditor {
    /// What to write in a note. Nil leaves a part as it is, and `.some(nil)` removes it.
    package struct Change: Sendable {
        package var text: String?
        package var photo: [UInt8]??
        package var coordinate: Coordinate??
        /// Whether the user chose `coordinate`. If not, it is only where they are.
        package var isPositionChosen: Bool = false

        package init(text: String? = nil) {
            self.text = text
        }
    }

    let store: UserStore
    private let guide: Guide
    private var places: SavedPlaceDAO { store.savedPlaceDAO }
    private var notes: NoteDAO { store.noteDAO }

    package init(folder: DataFolder, guide: Guide) throws {
        store = try UserStore.writable(in: folder)
        self.guide = guide
    }

    /// Reads a picture file to keep with a note, and throws if it is too large or not a picture.
    package static func photo(at path: String) throws -> [UInt8] {
        let bytes = try Files.read(path, limit: Limits.pictureBytes)
        guard PictureFormat(of: bytes) != nil else { throw UserDataError.notAPicture(path: path) }
        return bytes
    }

    /// Returns, for each place, whether its star changed.
    @discardableResult
    package func setFavorite(_ isFavorite: Bool, _ chosen: [Place]) throws -> [Bool] {
        try edit { notebook in
            var seen: Set<Int> = []
            return try chosen.map { place in
                guard notebook.isFavorite(place) != isFavorite, seen.insert(place.key).inserted else { return false }
                let ids = try isFavorite ? [savedID(of: place, in: notebook)] : notebook.savedIDs[place.key] ?? []
                for id in ids { try places.setFavorite(isFavorite, id: id) }
                return true
            }
        }
    }

    /// Returns the new note's number.
    @discardableResult
    package func addNote(_ change: Change, to place: Place, now: Moment) throws -> Int {
        try edit { notebook in
            try insertNote(change, placeID: savedID(of: place, in: notebook), now: now)
        }
    }

    /// Changes a note, given as `page` was when the user began. If the note has been rewritten or removed since, the
    /// new text becomes a new note, so that neither is lost. Returns the number of the note that has the change.
    @discardableResult
    package func editNote(_ page: Notebook.Page, _ change: Change, now: Moment) throws -> Int {
        try edit { notebook in
            var change = change
            if change.text.map(CleanText.fromUser) == page.note.text { change.text = nil }
            let current = try notes.note(id: page.note.id)
            guard let text = change.text else {
                guard let current else { throw UserDataError.noSuchNote(page.note.id) }
                return try update(current, change, now: now)
            }
            if let current, [page.note.text, CleanText.fromUser(text)].contains(current.text) {
                return try update(current, change, now: now)
            }
            if change.coordinate == nil {
                change.coordinate = page.note.coordinate
                change.isPositionChosen = page.note.isPositionChosen
            }
            let placeID = try current?.savedPlaceID ?? savedID(of: page.place, in: notebook)
            return try insertNote(change, placeID: placeID, now: now)
        }
    }

    /// Reads a note afresh from the user's file.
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
        let isBlank = clean.unicodeScalars.allSatisfy { $0.properties.isWhitespace || $0.properties.isJoinControl }
        guard !isBlank || hasPhoto else { throw UserDataError.emptyNote }
        return clean
    }

    private func insertNote(_ change: Change, placeID: Int, now: Moment) throws -> Int {
        let photo = change.photo ?? nil
        let text = try Self.checked(change.text ?? "", hasPhoto: photo != nil)
        let note = Note(
            text: text, createdAt: now, updatedAt: now, coordinate: change.coordinate ?? nil,
            isPositionChosen: change.isPositionChosen, savedPlaceID: placeID)
        return try notes.insert(note, photo: photo)
    }

    private func update(_ current: Note, _ change: Change, now: Moment) throws -> Int {
        let old = try notes.version(of: current)
        var new = old
        new.photo = change.photo ?? old.photo
        new.note.text = try Self.checked(change.text ?? current.text, hasPhoto: new.photo != nil)
        if let coordinate = change.coordinate {
            new.note.coordinate = coordinate
            new.note.isPositionChosen = change.isPositionChosen
        }
        guard new != old else { return current.id }
        new.recordEdits(since: old)
        new.note.updatedAt = now
        try notes.update(new.note)
        if change.photo != nil { try notes.setPhoto(new.photo, id: current.id) }
        return current.id
    }

    /// Returns the `saved_place` id to attach a star, note or plan to, adding a row if needed. A row that only probably
    /// matches is never used. If the user and the guide both have the place, the user's row wins, since it lasts
    /// longer.
    func savedID(of place: Place, in notebook: Notebook) throws -> Int {
        let records = try guide.own?.savedIDs(key: place.key).compactMap(store.ownPlaceDAO.place(savedID:)) ?? []
        if let id = records.first(where: { !$0.isCorrection })?.savedID ?? notebook.certainIDs[place.key] { return id }
        if place.isGone {
            return try places.place(id: -place.key)?.id ?? places.insert(SavedPlace().describing(place, authors: nil))
        }
        guard let id = try places.id(ofPlaceAt: place.key, in: guide) else {
            throw UserDataError.notOwnPlace(place.name)
        }
        return id
    }

    func edit<Value>(_ work: (Notebook) throws -> Value) throws -> Value {
        try store.database.transaction {
            let notebook = try Notebook(store: store, guide: guide)
            for place in notebook.changed { try places.update(place) }
            let value = try work(notebook)
            try places.removeUnused()
            return value
        }
    }
}
