import Platform
import StreetMap

/// A guide's places. Keys count from 1 in Spanish alphabetical order.
struct PlaceDAO {
    private static let columns = """
        SELECT key, id, feed_id, source, lists, name, english_name, address, latitude, longitude, categories, venue,
            schedule, dates FROM place
        """

    let database: Database
    let categories: CategoryDAO

    init(database: Database) {
        self.database = database
        categories = CategoryDAO(database: database)
    }

    func insert(_ place: Place, details: PlaceDetails, englishRank: Int) throws {
        try database.run(
            "INSERT INTO place VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            [
                place.key, place.id, place.feedID == place.id ? nil : place.feedID, place.source,
                place.lists.reduce(0) { $0 | $1.bit }, place.name, place.englishName, place.address,
                place.coordinate?.latitude, place.coordinate?.longitude, CategoryDAO.stored(place.categories),
                place.venue, place.schedule?.code, place.dates?.code, englishRank,
            ])
        try database.run(
            "INSERT INTO place_details VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            [
                place.key, details.description.spanish, details.description.english, details.hours.spanish,
                details.hours.english, details.price.spanish, details.price.english, details.phone, details.email,
                details.website, details.credit, details.authors, details.keywords, details.logo,
                details.pictures.joined(separator: "\n"), details.document,
            ])
        for name in [place.name, place.englishName].compactMap({ $0?.folded }) {
            try database.run("INSERT OR IGNORE INTO place_name VALUES (?, ?)", [name, place.key])
        }
    }

    func place(key: Int) throws -> Place? {
        try database.first(Self.columns + " WHERE key = ?", [key], place)
    }

    /// The place with this id, or else all that share it in their feeds, shops first.
    func places(id: String) throws -> [Place] {
        if let place = try database.first(Self.columns + " WHERE id = ?", [id], place) { return [place] }
        return try database.rows(
            Self.columns + " WHERE feed_id = ? ORDER BY lists & -lists, length(id), id", [id], place)
    }

    func places(foldedName: String) throws -> [Place] {
        try database.rows("SELECT key FROM place_name WHERE folded = ?", [foldedName]) { try place(key: $0.int(0)) }
    }

    /// Visits the places of a list, or all, in alphabetical order, until `visit` returns false.
    func scan(_ list: PlaceList?, language: Language, _ visit: (Place) throws -> Bool) throws {
        let order = language == .english ? "english_rank" : "key"
        try database.scan(Self.columns + " WHERE lists & ? ORDER BY \(order)", [list?.bit ?? -1]) {
            try visit(place($0))
        }
    }

    /// Those of a list, or all, within a distance of a position, and a few beyond.
    func places(in list: PlaceList?, around center: Coordinate, metres: Double) throws -> [Place] {
        let box = center.box(metres: metres)
        return try database.rows(
            Self.columns
                + " INDEXED BY place_position WHERE latitude BETWEEN ? AND ? AND longitude BETWEEN ? AND ? AND lists & ?",
            [box.south, box.north, box.west, box.east, list?.bit ?? -1], place)
    }

    /// By id, which outlasts a refresh where a key does not.
    func details(id: String) throws -> PlaceDetails? {
        try database.first("SELECT * FROM place_details WHERE key = (SELECT key FROM place WHERE id = ?)", [id]) {
            row in
            var details = PlaceDetails()
            details.description = LocalizedText(spanish: row.text(1), english: row.text(2))
            details.hours = LocalizedText(spanish: row.text(3), english: row.text(4))
            details.price = LocalizedText(spanish: row.text(5), english: row.text(6))
            (details.phone, details.email, details.website) = (row.text(7), row.text(8), row.text(9))
            (details.credit, details.authors, details.keywords) = (row.text(10), row.text(11), row.text(12))
            (details.logo, details.document) = (row.text(13), row.text(15))
            details.pictures = (row.text(14) ?? "").utf8.split(separator: 0x0A).map { String(Substring($0)) }
            return details
        }
    }

    private static let listSets: [[PlaceList]] = (0..<16).map { bits in PlaceList.allCases.filter { bits & $0.bit != 0 }
    }

    private func place(_ row: Row) throws -> Place {
        var place = Place(
            id: row.text(1) ?? "", source: row.text(3) ?? "", lists: Self.listSets[row.int(4) & 15],
            name: row.text(5) ?? "")
        place.key = row.int(0)
        place.feedID = row.text(2) ?? place.id
        place.englishName = row.text(6)
        place.address = row.text(7)
        place.coordinate = row.coordinate(8)
        place.categories = try categories.categories(stored: row.text(10))
        place.venue = row.text(11)
        place.schedule = row.blob(12, of: Int16.self).map(Schedule.init(code:))
        place.dates = row.blob(13, of: Int32.self).map(EventDates.init(code:))
        return place
    }
}
