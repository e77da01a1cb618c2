import Platform

/// The user's favourites and notes, each attached to its place in a guide, or to a stand-in if the place has left the
/// guide. Imported notes may be thousands, so they are read only when they are asked for.
package struct Notebook {
    package struct Page: Equatable, Sendable {
        package let note: Note
        package let place: Place

        package init(note: Note, place: Place) {
            self.note = note
            self.place = place
        }

        /// The note's position on a map: where the user put it, or else at its place.
        package var position: Coordinate? {
            note.isPositionChosen ? note.coordinate ?? place.coordinate : place.coordinate ?? note.coordinate
        }
    }

    package private(set) var favorites: [Place] = []
    /// The notes that the user wrote or changed.
    private(set) var writtenPages: [Page] = []
    /// The favourites and the places with notes that the guide lacks.
    package private(set) var gone: [Place] = []
    private var favoriteKeys: Set<Int> = []
    /// The `saved_place` ids of each place, by its key. A merged backup or a change of source can leave several.
    private(set) var savedIDs: [Int: [Int]] = [:]
    /// For each place's key, the id of a `saved_place` row that certainly stands for it.
    private(set) var certainIDs: [Int: Int] = [:]
    /// Updated rows for the places that their own source has renamed or corrected. Only certain matches are included.
    private(set) var changed: [SavedPlace] = []
    private(set) var store: UserStore?
    private var guide: Guide?
    private var notes: NoteDAO? { store?.noteDAO }
    private var own: OwnIndex? { guide?.own }

    package init() {}

    package init(store: UserStore, guide: Guide) throws {
        self.store = store
        self.guide = guide
        let (saved, notes) = try store.database.snapshot {
            try (store.savedPlaceDAO.starredOrAnnotated(), store.noteDAO.notes(imported: false))
        }
        var finder = SavedPlaceFinder(guide: guide)
        let matches = try finder.matches(for: saved.filter { !$0.isOwn })
        var places: [Int: Place] = [:]
        for entry in saved {
            let match = matches[entry.id]
            places[entry.id] = add(entry, as: try finder.place(of: entry, match: match), match: match)
        }
        writtenPages = notes.compactMap { note in places[note.savedPlaceID].map { Page(note: note, place: $0) } }
    }

    /// The places that some rows of `saved_place` stand for, with a stand-in for each that is gone.
    func places(savedIDs: [Int]) throws -> [Int: Place] {
        guard let store, let guide else { return [:] }
        let saved = try savedIDs.uniqued().compactMap(store.savedPlaceDAO.place(id:))
        var finder = SavedPlaceFinder(guide: guide)
        let matches = try finder.matches(for: saved.filter { !$0.isOwn })
        let places = try saved.map { ($0.id, try finder.place(of: $0, match: matches[$0.id]) ?? $0.gonePlace) }
        return Dictionary(places, uniquingKeysWith: { first, _ in first })
    }

    /// Returns the stand-in for a place that has left the guide, by an id such as `saved/3`.
    func gonePlace(id: String) throws -> Place? {
        guard id.hasPrefix(SavedPlace.idPrefix), let savedID = Int(id.dropFirst(SavedPlace.idPrefix.count)) else {
            return nil
        }
        return try gone.first { $0.id == id } ?? places(savedIDs: [savedID]).values.first(where: \.isGone)
    }

    /// Records a saved row, and returns the place that it stands for.
    private mutating func add(_ entry: SavedPlace, as found: Place?, match: SavedPlaceFinder.Recognition?) -> Place {
        let place = found ?? entry.gonePlace
        savedIDs[place.key, default: []].append(entry.id)
        if entry.isFavorite, favoriteKeys.insert(place.key).inserted { favorites.append(place) }
        if found == nil {
            gone.append(place)
        }
        if let match, match.comparison.isCertain {
            certainIDs[place.key] = entry.id
            let current = entry.describing(match.place, authors: match.authors)
            if current != entry { changed.append(current) }
        }
        return place
    }

    /// Every note, the oldest first.
    package func pages() throws -> [Page] {
        let owned = try own == nil ? [] : notes?.notes(imported: true).compactMap(ownPage) ?? []
        return (writtenPages + owned).sorted { $0.note.id < $1.note.id }
    }

    package func noteCount() throws -> Int {
        try notes?.count() ?? 0
    }

    /// The places that have a note.
    package func annotated() throws -> [Place] {
        try pages().map(\.place).uniqued(by: \.key)
    }

    package func isFavorite(_ place: Place) -> Bool {
        favoriteKeys.contains(place.key)
    }

    package func notes(of place: Place) throws -> [Note] {
        let others = writtenPages.filter { $0.place.key == place.key }.map(\.note)
        return try (others + importedNotes(of: place)).sorted { $0.id < $1.id }
    }

    /// Returns the text of the note in which a search found its words.
    package func text(of mention: Mention, in place: Place) throws -> String? {
        guard let id = mention.noteID else { return try importedNotes(of: place).asOneText }
        return writtenPages.first { $0.note.id == id }?.note.text
    }

    package func page(id: Int) throws -> Page {
        let page = try writtenPages.first { $0.note.id == id } ?? notes?.note(id: id).flatMap(ownPage)
        guard let page else { throw UserDataError.noSuchNote(id) }
        return page
    }

    private func importedNotes(of place: Place) throws -> [Note] {
        try own?.savedIDs(key: place.key).flatMap { try notes?.notes(savedID: $0).filter(\.isImported) ?? [] } ?? []
    }

    private func ownPage(of note: Note) throws -> Page? {
        try own?.place(savedID: note.savedPlaceID).map { Page(note: note, place: $0) }
    }
}

extension [Note] {
    /// The notes joined into one text, which is how a place's imported notes are indexed.
    var asOneText: String? { isEmpty ? nil : map(\.text).joined(separator: "\n") }
}
