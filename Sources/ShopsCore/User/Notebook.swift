/// The user's favourites and notes as they stand, each attached to its place in a guide, or to a stand-in where the
/// place has left it.
package struct Notebook: Sendable {
    package struct Page: Equatable, Sendable {
        package let note: Note
        package let place: Place
    }

    package private(set) var favorites: [Place] = []
    /// The oldest first.
    package private(set) var pages: [Page] = []
    /// The saved places that the guide lacks.
    package private(set) var gone: [Place] = []
    private var favoriteKeys: Set<Int> = []
    /// The rows of `saved_place` by the key of their place. Merged backups can bring several.
    private(set) var savedIDs: [Int: [Int]] = [:]

    /// The rows whose place has been renamed or moved by its own source since they were written.
    private(set) var changed: [(id: Int, place: Place)] = []

    package init() {}

    package init(store: UserStore, guide: Guide) throws {
        let (saved, notes) = try store.database.snapshot {
            (try SavedPlaceDAO(database: store.database).all(), try NoteDAO(database: store.database).all())
        }
        var places: [Int: Place] = [:]
        for entry in saved {
            let place = try entry.place(in: guide) ?? entry.gonePlace
            places[entry.id] = place
            savedIDs[place.key, default: []].append(entry.id)
            if place.isGone { gone.append(place) }
            if place.source == entry.source,
                (place.name, place.address, place.coordinate) != (entry.name, entry.address, entry.coordinate)
            {
                changed.append((entry.id, place))
            }
            if entry.isFavorite, favoriteKeys.insert(place.key).inserted { favorites.append(place) }
        }
        pages = notes.compactMap { note in places[note.savedPlaceID].map { Page(note: note, place: $0) } }
    }

    /// The places that have a note.
    package var annotated: [Place] { pages.map(\.place).uniqued(by: \.key) }

    package func isFavorite(_ place: Place) -> Bool {
        !favoriteKeys.isEmpty && favoriteKeys.contains(place.key)
    }

    package func notes(of place: Place) -> [Note] {
        pages.filter { $0.place.key == place.key }.map(\.note)
    }

    package func page(id: Int) throws -> Page {
        guard let page = pages.first(where: { $0.note.id == id }) else { throw UserDataError.noSuchNote(id) }
        return page
    }

    func places(withNoteMatching pattern: SearchPattern) -> [Place] {
        pages.filter { pattern.matches($0.note.text + " " + $0.place.name) }.map(\.place)
            + gone.filter { pattern.matches($0.name) }
    }
}
