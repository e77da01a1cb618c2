import Platform

/// Adds, changes and removes the user's own places, each change in one transaction.
package struct OwnPlaceEditor {
    /// Nil leaves a part as it is. An empty text or list, or `.some(nil)`, removes it.
    package struct Change: Sendable {
        package var name: String?
        package var address: String?
        package var coordinate: Coordinate??
        package var hours: String?
        package var categories: [Category]?

        package init() {}
    }

    package struct Removal: Sendable {
        package var places: Int = 0
        /// The notes that the user wrote or changed, which outlast their place.
        package var keptNotes: Int = 0
        /// The places that stay in the list, since another file has them too.
        package var stillListed: Int = 0
    }

    private let store: UserStore
    private let guide: Guide
    private var places: OwnPlaceDAO { store.ownPlaceDAO }

    /// `guide` has the user's places in it.
    package init(folder: DataFolder, guide: Guide) throws {
        store = try UserStore.writable(in: folder)
        self.guide = guide
    }

    /// Returns its id. The very same place added again is only updated.
    package func add(_ change: Change) throws -> String {
        var record = OwnPlace()
        try Self.apply(change, to: &record)
        let place = record.place
        record.given = OwnPlace.Given(name: place.name, address: place.address, coordinate: place.coordinate)
        // Where the guide has the place, these are how it was found and no correction.
        record.edited.subtract([.name, .address, .position])
        return try store.database.transaction {
            let added = try places.all(file: nil)
            if var same = added.first(where: { $0.given == record.given && $0.place.name == place.name }) {
                same.take(record.edited, from: record)
                same.edits += Note.newEditMark()
                try places.save(&same)
                return same.place.id
            }
            guard try places.count() < Limits.ownPlaces else { throw UserDataError.tooManyPlaces }
            var ids = try OwnIDs(guide: guide, store: store)
            try ids.save(new: &record)
            return record.place.id
        }
    }

    /// Returns an id that leads to the place, whatever it has become.
    package func edit(_ place: Place, _ change: Change) throws -> String {
        try store.database.transaction {
            let all = try records(of: place)
            for var record in all {
                try Self.apply(change, to: &record)
                record.edits += Note.newEditMark()
                try places.save(&record)
            }
            return all[0].place.id
        }
    }

    /// An imported one stays out when its file is imported again.
    package func remove(_ chosen: [Place]) throws -> Removal {
        try store.database.transaction {
            try remove(chosen.uniqued(by: \.key).flatMap(records), remembering: true)
        }
    }

    /// Takes back all that a file brought. It goes by its name, with or without its folder and suffix.
    package func remove(file path: String) throws -> (file: String, Removal) {
        try store.database.transaction {
            let all = try places.all()
            let files = all.compactMap(\.file).uniqued()
            let name = Path.name(of: path)
            let alike = files.filter {
                $0.folded == name.folded || $0.folded == "\(name).\(Path.suffix(of: $0))".folded
            }
            guard let file = files.contains(name) ? name : alike.count == 1 ? alike[0] : nil else {
                throw UserDataError.noSuchImport(name, known: files)
            }
            return (file, try remove(all.filter { $0.file == file }, remembering: false))
        }
    }

    private func remove(_ records: [OwnPlace], remembering: Bool) throws -> Removal {
        let notes = store.noteDAO
        var removal = Removal(places: records.count { $0.savedID != nil })
        let leaving = Set(records.compactMap(\.savedID))
        for record in records {
            let heir = try heir(of: record, besides: leaving)
            if let id = record.savedID, let heirID = heir?.savedID {
                removal.stillListed += 1
                try store.savedPlaceDAO.handOver(id: id, to: heirID)
            }
            for note in try record.savedID.map(notes.notes(savedID:)) ?? [] {
                if let heir, let heirID = heir.savedID, !note.isImported || heir.given.notes.contains(note.text) {
                    try notes.move(id: note.id, to: heirID)
                } else if note.isImported {
                    try notes.remove(id: note.id)
                } else {
                    removal.keptNotes += 1
                }
            }
            try places.remove(record, remembering: remembering && record.file != nil)
        }
        try store.savedPlaceDAO.removeUnused()
        return removal
    }

    /// Another file's record of the same place, which takes over what the user has put on it.
    private func heir(of record: OwnPlace, besides leaving: Set<Int>) throws -> OwnPlace? {
        guard let own = guide.own, let place = try record.savedID.flatMap(own.place(savedID:)) else { return nil }
        return try own.savedIDs(key: place.key).first { !leaving.contains($0) }.flatMap(places.place(savedID:))
    }

    /// At least one.
    private func records(of place: Place) throws -> [OwnPlace] {
        let records = try guide.own?.savedIDs(key: place.key).compactMap(places.place(savedID:)) ?? []
        guard !records.isEmpty else { throw UserDataError.notOwnPlace(place.name) }
        return records
    }

    private static func apply(_ change: Change, to record: inout OwnPlace) throws {
        var new = OwnPlace()
        if let name = change.name {
            guard let name = try line(name), !name.folded.isEmpty else { throw UserDataError.badPlaceText }
            new.place.name = name
            new.edited.insert(.name)
        }
        if let address = change.address {
            new.place.address = try line(address)
            new.edited.insert(.address)
        }
        if let coordinate = change.coordinate {
            new.place.coordinate = coordinate
            new.edited.insert(.position)
        }
        if let hours = change.hours {
            let text = try line(hours)
            new.details.hours = LocalizedText(spanish: text, english: text)
            new.edited.insert(.hours)
        }
        if let categories = change.categories {
            new.place.categories = categories.uniqued()
            new.edited.insert(.categories)
        }
        record.take(new.edited, from: new)
    }

    private static func line(_ text: String) throws -> String? {
        guard text.utf8.count <= Limits.lineBytes else { throw UserDataError.badPlaceText }
        let line = CleanText.line(text)
        return line.isEmpty ? nil : line
    }
}
