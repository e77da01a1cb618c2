/// The user's own places. Each also has a row of `saved_place`, which its notes and plans refer to.
struct OwnPlaceDAO {
    private typealias Column = RecordTable<OwnPlace>.Column

    /// Separates the items of a list in one column. No cleaned text contains this character.
    private static let separator: Character = "\u{1E}"

    private static let table = RecordTable<OwnPlace>(
        "own_place",
        columns: [
            .init("id", write: { $0.place.id }, read: { $0.place.id = CleanText.code($1.text) }),
            .init("place", write: { $0.savedID }, read: { $0.savedID = $1.optionalText.flatMap { Int($0) } }),
            .init(
                "file", write: { $0.file?.name },
                read: { $0.file = $1.optionalText.map { OwnPlace.File(name: CleanText.line($0), path: nil) } }),
            .init("path", write: { $0.file?.path }, read: { $0.file?.path = $1.optionalText }),
            text("corrected_source", \.correctedSource),
            text("id_in_file", \.idInFile),
            .init("name", write: { $0.place.name }, read: { $0.place.name = CleanText.line($1.text) }),
            text("english_name", \.place.englishName),
            text("address", \.place.address),
            .init("latitude", write: { $0.place.coordinate?.latitude }, read: { $0.place.coordinate = $1.coordinate }),
            .init("longitude", write: { $0.place.coordinate?.longitude }),
            .init(
                "categories", write: { joined($0.place.categories.map { $0.isKnown ? $0.key : $0.spanishName }) },
                read: { $0.place.categories = items(in: $1.text).compactMap(Category.init(label:)) }),
            text("venue", \.place.venue),
            .init(
                "dates", write: { $0.place.dates.map { joined($0.code.map(String.init)) } },
                read: {
                    $0.place.dates = $1.optionalText.map { EventDates(code: items(in: $0).compactMap(Int32.init)) }
                }),
            text("description_es", \.details.description.spanish),
            text("description_en", \.details.description.english),
            text("hours_es", \.details.hours.spanish),
            text("hours_en", \.details.hours.english),
            text("price_es", \.details.price.spanish),
            text("price_en", \.details.price.english),
            text("phone", \.details.phone),
            text("email", \.details.email),
            .init(
                "website", write: { $0.details.website },
                read: { $0.details.website = $1.optionalText.flatMap { WebAddress($0)?.text } }),
            text("credit", \.details.credit),
            text("authors", \.details.authors),
            text("keywords", \.details.keywords),
            .init(
                "labelled", write: { $0.details.labelled.stored },
                read: { $0.details.labelled = [LabelledDetail](stored: $1.text) }),
            flag("has_unread_location", \.hasUnreadLocation),
            flag("has_borrowed_name", \.place.hasBorrowedName),
            flag("is_sight", \.isSight),
            flag("is_closed_down", \.place.isClosedDown),
            .init("edits", write: { $0.history.text }, read: { $0.history = History(text: $1.text) }),
            .init("given_name", write: { $0.given.name }, read: { $0.given.name = $1.text }),
            text("given_address", \.given.address),
            .init(
                "given_latitude", write: { $0.given.coordinate?.latitude },
                read: { $0.given.coordinate = $1.coordinate }),
            .init("given_longitude", write: { $0.given.coordinate?.longitude }),
            .init("given_notes", write: { joined($0.given.notes) }, read: { $0.given.notes = items(in: $1.text) }),
        ])

    let database: Database
    private var saved: SavedPlaceDAO { SavedPlaceDAO(database: database) }

    /// Returns a number that changes with any own place or imported note, or nil if the user has no own places.
    func revision() throws -> Int? {
        let sql = "SELECT mark FROM own_revision WHERE EXISTS (SELECT 1 FROM own_place WHERE place > 0)"
        return try database.first(sql) { $0.int(0) }
    }

    /// Returns every record, the oldest first, including those that were removed.
    func all() throws -> [OwnPlace] {
        try database.rows(Self.table.select + " ORDER BY rowid", [], Self.place)
    }

    func ids() throws -> [String] {
        try database.rows("SELECT id FROM own_place") { $0.text(0) }
    }

    /// Returns the places that were added by hand, and not imported.
    func added() throws -> [OwnPlace] {
        let sql = Self.table.select + " WHERE file IS NULL AND corrected_source IS NULL ORDER BY rowid"
        return try database.rows(sql, [], Self.place)
    }

    func place(savedID: Int) throws -> OwnPlace? {
        try database.first(Self.table.select + " WHERE place = ?", [savedID], Self.place)
    }

    /// Counts the places, without those that were removed.
    func count() throws -> Int {
        try database.number("SELECT count(place) FROM own_place")
    }

    /// Stores a place, replacing any with its id. `earlier` is the `saved_place` row that still has the notes of a
    /// removed place with this id.
    func save(_ place: inout OwnPlace, earlier: Int? = nil) throws {
        var row = SavedPlace().describing(place.place, authors: nil)
        row.feedID = place.place.id
        row.id = try place.savedID ?? earlier ?? saved.insert(row)
        try saved.describeAsOwn(row)
        place.savedID = row.id
        try store(place)
    }

    /// Removes a place, and with `remembering` leaves a marker that keeps it from coming back. Its `saved_place` row
    /// becomes an ordinary one, which lasts while a note or plan needs it.
    func remove(_ place: OwnPlace, remembering: Bool) throws {
        if let id = place.savedID { try saved.disown(id: id) }
        try database.run("DELETE FROM own_place WHERE id = ?", [place.place.id])
        try markChanged()
        guard remembering else { return }
        var marker = OwnPlace(file: place.file, idInFile: place.idInFile, given: place.given)
        marker.correctedSource = place.correctedSource
        if place.isCorrection { marker.history = place.history }
        marker.place.id = place.place.id
        marker.place.hasBorrowedName = place.place.hasBorrowedName
        marker.details.authors = place.details.authors
        try store(marker)
    }

    func move(_ file: OwnPlace.File, to new: OwnPlace.File) throws {
        try database.run(
            "UPDATE own_place SET file = ?, path = ? WHERE file = ? AND path IS ?",
            [new.name, new.path, file.name, file.path])
    }

    private func store(_ place: OwnPlace) throws {
        try Self.table.insertOrUpdate(place, in: database)
        try markChanged()
    }

    /// Makes the index of own places out of date.
    func markChanged() throws {
        try database.run("UPDATE own_revision SET mark = random()")
    }

    private static func place(_ row: SQLRow) -> OwnPlace {
        table.read(row, into: OwnPlace())
    }

    private static func text(_ name: String, _ field: WritableKeyPath<OwnPlace, String?> & Sendable) -> Column {
        Column(
            name, write: { $0[keyPath: field] }, read: { $0[keyPath: field] = $1.optionalText.map(CleanText.fromUser) })
    }

    private static func flag(_ name: String, _ field: WritableKeyPath<OwnPlace, Bool> & Sendable) -> Column {
        Column(name, write: { $0[keyPath: field] ? 1 : 0 }, read: { $0[keyPath: field] = $1.int != 0 })
    }

    private static func joined(_ items: [String]) -> String {
        items.joined(separator: String(separator))
    }

    private static func items(in text: String) -> [String] {
        text.split(separator: separator).map(String.init)
    }
}

/// Gives new own places ids that nothing else has.
struct OwnIDs {
    private let guide: Guide
    private let places: OwnPlaceDAO
    private let formerlyOwn: [String: Int]
    private var taken: Set<String>
    /// The next number to try for each set of identical records, by the id of the first.
    private var nextNumbers: [String: Int] = [:]

    init(guide: Guide, store: UserStore) throws {
        self.guide = guide
        places = store.ownPlaceDAO
        taken = Set(try places.ids())
        formerlyOwn = try store.savedPlaceDAO.formerlyOwn()
    }

    /// Gives a record an id and saves it. A place that comes back under its old id gets its old notes back.
    mutating func save(new record: inout OwnPlace) throws {
        let first = record.madeUpID(number: 1)
        for number in nextNumbers[first, default: 1]... {
            nextNumbers[first] = number + 1
            record.place.id = record.madeUpID(number: number)
            if taken.insert(record.place.id).inserted, try guide.placeDAO.places(id: record.place.id).isEmpty { break }
        }
        try places.save(&record, earlier: formerlyOwn[record.place.id])
    }
}
