import Platform

/// Adds, changes and removes the user's own places and their corrections to the guide, each change in one transaction.
package struct OwnPlaceEditor {
    package struct Removal: Sendable {
        package var places: Int = 0
        /// The notes that the user wrote or changed, which outlast their place.
        package var keptNotes: Int = 0
        /// The places that stay in the list, since another file has them too.
        package var stillListed: Int = 0
        /// The places of the guide that keep the user's corrections.
        package var stillCorrected: Int = 0
    }

    private let store: UserStore
    private let guide: Guide
    private var places: OwnPlaceDAO { store.ownPlaceDAO }

    /// `guide` must already include the user's own places.
    package init(folder: DataFolder, guide: Guide) throws {
        store = try UserStore.writable(in: folder)
        self.guide = guide
    }

    /// Adds a place and returns its id. Adding exactly the same place again only updates it.
    package func add(_ change: PlaceChange) throws -> String {
        var new = OwnPlace()
        try new.apply(change)
        new.given = OwnPlace.Given(name: new.place.name, address: new.place.address, coordinate: new.place.coordinate)
        // The name, address and position serve to find the place in the guide, so they must not count as corrections.
        var edits = change
        edits.name = nil
        edits.address = nil
        edits.coordinate = nil
        new.history = History()
        return try store.database.transaction {
            let same = try places.added().first { $0.given == new.given && $0.place.name == new.place.name }
            return try save(same ?? new, with: edits)
        }
    }

    /// Changes one of the user's own places, or corrects one of the guide's. Returns an id that leads to the place,
    /// whatever it has become.
    package func edit(_ place: Place, _ change: PlaceChange) throws -> String {
        guard !place.isGone else { throw UserDataError.notOwnPlace(place.name) }
        return try store.database.transaction {
            try moveSavedLocation(with: place, change)
            let own = try records(of: place)
            guard own.isEmpty else { return try own.map { try save($0, with: change) }[0] }
            var reopening = PlaceChange()
            reopening.isClosedDown = false
            guard change != reopening else { return place.id }
            guard let known = try guide.placeDAO.place(key: place.key) else {
                throw UserDataError.notOwnPlace(place.name)
            }
            return try save(OwnPlace(correcting: known, authors: guide.placeDAO.authors(key: known.key)), with: change)
        }
    }

    /// Whether the user's only records of a place are corrections to the guide.
    package func isOnlyCorrected(_ place: Place) throws -> Bool {
        let own = try records(of: place)
        return !own.isEmpty && own.allSatisfy(\.isCorrection)
    }

    /// An imported place stays out when its file is imported again. A corrected place reverts to the guide's.
    package func remove(_ chosen: [Place]) throws -> Removal {
        try store.database.transaction {
            let all = try chosen.uniqued(by: \.key).flatMap { place in
                let records = try records(of: place)
                guard !records.isEmpty else { throw UserDataError.notOwnPlace(place.name) }
                if let known = try guide.placeDAO.place(key: place.key) {
                    try moveSavedLocation(with: place, PlaceChange(reverting: place, to: known))
                }
                return records
            }
            return try remove(all, remembering: true)
        }
    }

    /// Removes all the places that a file brought. `typed` is the end of its path, or its name without the suffix.
    package func remove(file typed: String) throws -> (file: String, Removal) {
        try store.database.transaction {
            let all = try places.all()
            let files = all.compactMap(\.file).uniqued()
            let name = Path.name(of: typed).folded
            let readings: [(OwnPlace.File) -> Bool] = [
                { $0.path == Path.absolute(typed) && typed.contains("/") },
                { "/\($0.path ?? $0.name)".hasSuffix("/" + typed) },
                { [name, "\(name) \(Path.suffix(of: $0.name))"].contains($0.name.folded) },
            ]
            let meant = readings.lazy.map { files.filter($0) }.first { !$0.isEmpty } ?? []
            guard meant.count < 2 else { throw UserDataError.severalImports(typed, meant.map { $0.path ?? $0.name }) }
            guard let file = meant.first else {
                throw UserDataError.noSuchImport(Path.name(of: typed), known: files.map(\.name).uniqued())
            }
            let leaving = all.filter { $0.file == file }
            let corrections = try leaving.compactMap(correction(outlasting:))
            var removal = try remove(leaving, remembering: false)
            removal.stillCorrected = corrections.count
            for correction in corrections { _ = try save(correction, with: PlaceChange()) }
            return (file.name, removal)
        }
    }

    /// Returns an imported record's edits as a correction to the guide's place. Returns nil if the guide lacks the
    /// place, or if there are no edits that would be lost with the record's file.
    private func correction(outlasting record: OwnPlace) throws -> OwnPlace? {
        guard !record.edited.isEmpty, let id = record.savedID, let key = try guide.own?.place(savedID: id)?.key,
            let known = try guide.placeDAO.place(key: key)
        else { return nil }
        let staying = try records(of: known).filter { $0.file != record.file }
        let parts = record.edited.filter { !staying.flatMap(\.edited).contains($0) }
        guard !parts.isEmpty else { return nil }
        var correction =
            try staying.first(where: \.isCorrection)
            ?? OwnPlace(correcting: known, authors: guide.placeDAO.authors(key: key))
        correction.take(parts, from: record)
        for part in parts { correction.history.record(part) }
        return correction
    }

    /// A location that was set by naming this place follows its new name, address and position.
    private func moveSavedLocation(with place: Place, _ change: PlaceChange) throws {
        guard let old = try store.location(),
            let coordinate = place.coordinate, old.coordinate.distance(to: coordinate) < 1,
            Language.allCases.map(place.name).contains(old.name)
        else { return }
        let moved = SavedLocation(
            change.coordinate.flatMap(\.self) ?? coordinate, name: change.name.map(CleanText.line) ?? old.name,
            address: change.address.map(CleanText.line) ?? old.address)
        try store.write(SavedLocation.settingKey, as: moved.stored)
    }

    /// Applies a change, saves the record, and returns its id.
    private func save(_ known: OwnPlace, with change: PlaceChange) throws -> String {
        var record = known
        try record.apply(change)
        if record.savedID == nil {
            guard try places.count() < Limits.ownPlaces else { throw UserDataError.tooManyPlaces }
            var ids = try OwnIDs(guide: guide, store: store)
            try ids.save(new: &record)
        } else {
            try places.save(&record)
        }
        return record.place.id
    }

    private func remove(_ records: [OwnPlace], remembering: Bool) throws -> Removal {
        var removal = Removal(places: records.count { $0.savedID != nil })
        let leaving = Set(records.compactMap(\.savedID))
        for record in records {
            if let id = record.savedID { try bequeath(id, besides: leaving, removal: &removal) }
            try places.remove(record, remembering: remembering && (record.file != nil || record.isCorrection))
        }
        try store.savedPlaceDAO.removeUnused()
        return removal
    }

    /// Passes a record's star, notes and plans to another file's record of the place, or else to the guide's.
    /// An imported note is deleted instead, unless the other file has it too.
    private func bequeath(_ id: Int, besides leaving: Set<Int>, removal: inout Removal) throws {
        let key = try guide.own?.place(savedID: id)?.key
        let others = try key.map { try guide.own?.savedIDs(key: $0) ?? [] } ?? []
        let heir = try others.filter { !leaving.contains($0) }.compactMap(places.place(savedID:)).first {
            !$0.isCorrection
        }
        if heir != nil { removal.stillListed += 1 }
        let heirID = try heir?.savedID ?? key.flatMap { try store.savedPlaceDAO.id(ofPlaceAt: $0, in: guide) }
        if let heirID { try store.savedPlaceDAO.handOver(id: id, to: heirID) }
        for note in try store.noteDAO.notes(savedID: id) {
            if note.isImported, heir?.given.notes.contains(note.text) != true {
                try store.noteDAO.remove(id: note.id)
            } else if let heirID {
                try store.noteDAO.move(id: note.id, to: heirID)
            } else {
                removal.keptNotes += 1
            }
        }
    }

    private func records(of place: Place) throws -> [OwnPlace] {
        try guide.own?.savedIDs(key: place.key).compactMap(places.place(savedID:)) ?? []
    }
}

extension PlaceChange {
    /// The change that gives a corrected place the guide's name, address and position again.
    fileprivate init(reverting corrected: Place, to known: Place) {
        self.init()
        name = corrected.name == known.name ? nil : known.name
        address = known.address
        coordinate = known.coordinate
    }
}

extension OwnPlace {
    /// Each part that the change sets counts as the user's edit, even if the file or the guide had the same value.
    fileprivate mutating func apply(_ change: PlaceChange) throws {
        var new = OwnPlace()
        var parts: [PlacePart] = []
        if let name = change.name {
            guard let name = try Self.line(name), !name.folded.isEmpty else { throw UserDataError.badPlaceText }
            new.place.name = name
            parts.append(.name)
        }
        if let address = change.address {
            new.place.address = try Self.line(address)
            parts.append(.address)
        }
        if let coordinate = change.coordinate {
            new.place.coordinate = coordinate
            parts.append(.position)
        }
        if let hours = change.hours {
            let text = try Self.line(hours)
            new.details.hours = LocalizedText(spanish: text, english: text)
            parts.append(.hours)
        }
        if let categories = change.categories {
            new.place.categories = categories.uniqued()
            parts.append(.categories)
        }
        if let isClosedDown = change.isClosedDown {
            new.place.isClosedDown = isClosedDown
            parts.append(.closure)
        }
        for part in parts {
            let before = self
            take([part], from: new)
            if self != before || !edited.contains(part) { history.record(part) }
        }
    }

    private static func line(_ text: String) throws -> String? {
        guard text.utf8.count <= Limits.lineBytes else { throw UserDataError.badPlaceText }
        let line = CleanText.line(text)
        return line.isEmpty ? nil : line
    }
}
