import Platform

/// The user's favourites and notes as they stand, each attached to its place in a guide, or to a stand-in where the
/// place has left it.
package struct Notebook: Sendable {
    package struct Page: Equatable, Sendable {
        package let note: Note
        package let place: Place

        package init(note: Note, place: Place) {
            self.note = note
            self.place = place
        }
    }

    /// What was asked for, which is worked out afresh each time.
    package struct SavedPlan: Equatable, Sendable {
        package let name: String
        package var request: PlanRequest
    }

    package private(set) var plans: [SavedPlan] = []
    package private(set) var favorites: [Place] = []
    /// The oldest first.
    package private(set) var pages: [Page] = []
    /// The saved places that the guide lacks.
    package private(set) var gone: [Place] = []
    private var favoriteKeys: Set<Int> = []
    /// The rows of `saved_place` by the key of their place. Merged backups and changes of source can bring several.
    private(set) var savedIDs: [Int: [Int]] = [:]
    /// For each place, a row that stands for it beyond doubt.
    private(set) var certainIDs: [Int: Int] = [:]
    /// The rows whose own source has renamed or corrected their place, as they should now be. A guess is never one.
    private(set) var changed: [SavedPlace] = []

    package init() {}

    package init(store: UserStore, guide: Guide) throws {
        let database = store.database
        let (saved, notes, storedPlans) = try database.snapshot {
            try (
                SavedPlaceDAO(database: database).all(), NoteDAO(database: database).all(),
                PlanDAO(database: database).all()
            )
        }
        var finder = SavedPlaceFinder(guide: guide)
        let matches = try finder.matches(for: saved)
        var places: [Int: Place] = [:]
        for entry in saved {
            places[entry.id] = add(entry, match: matches[entry.id])
        }
        pages = notes.compactMap { note in places[note.savedPlaceID].map { Page(note: note, place: $0) } }
        plans = storedPlans.map { stored in
            var request = stored.request
            let visits = stored.visits.compactMap { visit in
                places[visit.place].map { PlanRequest.Visit($0, stay: visit.stay) }
            }
            request.add(visits: visits, needs: [])
            return SavedPlan(name: stored.name, request: request)
        }
    }

    /// Returns the place that it stands for.
    private mutating func add(_ entry: SavedPlace, match: SavedPlaceFinder.Recognition?) -> Place {
        let place = match?.place ?? entry.gonePlace
        savedIDs[place.key, default: []].append(entry.id)
        if entry.isFavorite, favoriteKeys.insert(place.key).inserted { favorites.append(place) }
        guard let match else {
            gone.append(place)
            certainIDs[place.key] = entry.id
            return place
        }
        if match.likeness.isCertain {
            certainIDs[place.key] = entry.id
            let current = entry.describing(place, authors: match.authors)
            if current != entry { changed.append(current) }
        }
        return place
    }

    /// The places that have a note.
    package var annotated: [Place] { pages.map(\.place).uniqued(by: \.key) }

    package func isFavorite(_ place: Place) -> Bool {
        !favoriteKeys.isEmpty && favoriteKeys.contains(place.key)
    }

    package func notes(of place: Place) -> [Note] {
        pages.filter { $0.place.key == place.key }.map(\.note)
    }

    /// Capitals and accents make no difference.
    package func plan(named name: String) throws -> SavedPlan {
        guard let plan = plans.first(where: { $0.name.folded == CleanText.line(name).folded }) else {
            throw UserDataError.noSuchPlan(name)
        }
        return plan
    }

    package func page(id: Int) throws -> Page {
        guard let page = pages.first(where: { $0.note.id == id }) else { throw UserDataError.noSuchNote(id) }
        return page
    }
}
