import Platform

/// The user's favourites and notes as they stand, each attached to its place in a guide, or to a stand-in where the
/// place has left it. The notes that were imported may be thousands, so they are read when they are asked for.
package struct Notebook {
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

        package init(name: String, request: PlanRequest) {
            self.name = name
            self.request = request
        }
    }

    package private(set) var plans: [SavedPlan] = []
    package private(set) var favorites: [Place] = []
    /// The notes that the user wrote or changed.
    private(set) var writtenPages: [Page] = []
    /// The saved places that the guide lacks.
    package private(set) var gone: [Place] = []
    private var favoriteKeys: Set<Int> = []
    /// The rows of `saved_place` by the key of their place. Merged backups and changes of source can bring several.
    private(set) var savedIDs: [Int: [Int]] = [:]
    /// For each place, a row that stands for it beyond doubt.
    private(set) var certainIDs: [Int: Int] = [:]
    /// The rows whose own source has renamed or corrected their place, as they should now be. A guess is never one.
    private(set) var changed: [SavedPlace] = []
    private var notes: NoteDAO?
    private var own: OwnIndex?

    package init() {}

    package init(store: UserStore, guide: Guide) throws {
        let (saved, notes, storedPlans) = try store.database.snapshot {
            try (store.savedPlaceDAO.inUse(), store.noteDAO.notes(imported: false), store.planDAO.all())
        }
        var finder = SavedPlaceFinder(guide: guide)
        let matches = try finder.matches(for: saved.filter { !$0.isOwn })
        self.notes = store.noteDAO
        own = guide.own
        var places: [Int: Place] = [:]
        for entry in saved {
            let match = matches[entry.id]
            let place = try entry.isOwn ? own?.place(savedID: entry.id) : (match?.place).map(guide.directory.current)
            places[entry.id] = add(entry, as: place, match: match)
        }
        writtenPages = notes.compactMap { note in places[note.savedPlaceID].map { Page(note: note, place: $0) } }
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
    private mutating func add(_ entry: SavedPlace, as found: Place?, match: SavedPlaceFinder.Recognition?) -> Place {
        let place = found ?? entry.gonePlace
        savedIDs[place.key, default: []].append(entry.id)
        if entry.isFavorite, favoriteKeys.insert(place.key).inserted { favorites.append(place) }
        if found == nil {
            gone.append(place)
            certainIDs[place.key] = entry.id
        }
        if let match, match.likeness.isCertain {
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
        !favoriteKeys.isEmpty && favoriteKeys.contains(place.key)
    }

    package func notes(of place: Place) throws -> [Note] {
        let others = writtenPages.filter { $0.place.key == place.key }.map(\.note)
        return try (others + importedNotes(of: place)).sorted { $0.id < $1.id }
    }

    /// The text that a search found its words in.
    package func text(of mention: Mention, in place: Place) throws -> String? {
        guard let id = mention.noteID else { return try importedNotes(of: place).asOneText }
        return writtenPages.first { $0.note.id == id }?.note.text
    }

    /// Capitals and accents make no difference.
    package func savedPlan(named name: String) -> SavedPlan? {
        plans.first { $0.name.folded == CleanText.line(name).folded }
    }

    package func plan(named name: String) throws -> SavedPlan {
        guard let plan = savedPlan(named: name) else { throw UserDataError.noSuchPlan(name) }
        return plan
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
    /// As a place's imported notes are indexed.
    var asOneText: String? { isEmpty ? nil : map(\.text).joined(separator: "\n") }
}
