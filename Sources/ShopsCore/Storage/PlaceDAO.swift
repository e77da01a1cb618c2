import Platform
import StreetMap

/// A guide's places. Keys count from 1 in Spanish alphabetical order, first the curated places and then the bare ones.
struct PlaceDAO {
    private static let select = PlaceRecord.table.select
    private static let selectByKey = select + " WHERE key = ?"
    private static let selectDetails = DetailsRecord.table.select + " WHERE key = (SELECT key FROM place WHERE id = ?)"

    let database: Database
    let categories: CategoryDAO

    init(database: Database) {
        self.database = database
        categories = CategoryDAO(database: database)
    }

    func insert(_ place: Place, details: PlaceDetails, englishRank: Int) throws {
        let record = PlaceRecord(
            place: place, categoryKeys: CategoryDAO.stored(place.categories), englishRank: englishRank)
        try PlaceRecord.table.insert(record, in: database)
        try DetailsRecord.table.insert(DetailsRecord(key: place.key, details: details), in: database)
        for name in [place.name, place.englishName].compactMap({ $0?.folded }) where !place.isNameless {
            try database.run("INSERT OR IGNORE INTO place_name VALUES (?, ?)", [name, place.key])
        }
    }

    func place(key: Int) throws -> Place? {
        try database.first(Self.selectByKey, [key], place)
    }

    /// The place with this id, or else all that share it in their feeds, shops first.
    func places(id: String) throws -> [Place] {
        if let place = try database.first(Self.select + " WHERE id = ?", [id], place) { return [place] }
        let sharers = try database.rows(
            Self.select + " WHERE feed_id = ? ORDER BY lists & -lists, length(id), id", [id], place)
        let merged = try TwinDAO(database: database).twins(id: id).map(\.key).compactMap(place(key:))
        return (sharers + merged).uniqued(by: \.key)
    }

    func keys(foldedName: String) throws -> [Int] {
        try database.rows("SELECT key FROM place_name WHERE folded = ?", [foldedName]) { $0.int(0) }
    }

    func places(foldedName: String) throws -> [Place] {
        try keys(foldedName: foldedName).compactMap(place(key:))
    }

    /// Visits the places of a list, or all, in alphabetical order with the bare ones last, until `visit` returns false.
    func scan(_ list: PlaceList?, language: Language, withBare: Bool, _ visit: (Place) throws -> Bool) throws {
        let order = language == .english ? "english_rank" : "key"
        let last = try withBare ? Int.max : curatedCount()
        try database.scan(
            Self.select + " WHERE lists & ? AND \(order) <= ? ORDER BY \(order)", [Self.bits(of: list), last]
        ) {
            try visit(place($0))
        }
    }

    /// A list in the order of `scan`, at a fraction of the cost.
    func stubs(in list: PlaceList?, language: Language) throws -> [PlaceStub] {
        let order = language == .english ? "english_rank" : "key"
        let last = try [nil, .everyday].contains(list) ? Int.max : curatedCount()
        let sql =
            "SELECT key, latitude, longitude, categories FROM place WHERE lists & ? AND \(order) <= ? ORDER BY \(order)"
        return try database.rows(sql, [Self.bits(of: list), last]) { row in
            PlaceStub(
                key: row.int(0), point: row.coordinate(1).map(MapPoint.init),
                categories: try categories.categories(stored: row.text(3)))
        }
    }

    /// Those of a list, or all, within a distance of a position, and a few beyond.
    func places(in list: PlaceList?, around center: Coordinate, metres: Double) throws -> [Place] {
        let box = center.box(metres: metres)
        return try database.rows(
            Self.select
                + " INDEXED BY place_position WHERE latitude BETWEEN ? AND ? AND longitude BETWEEN ? AND ? AND lists & ?",
            [box.south, box.north, box.west, box.east, Self.bits(of: list)], place)
    }

    /// By id, which outlasts a refresh where a key does not.
    func details(id: String) throws -> PlaceDetails? {
        try database.first(Self.selectDetails, [id]) { DetailsRecord.table.read($0, into: DetailsRecord()).details }
    }

    /// By itself, since a search shows a piece of it on every row.
    func description(key: Int, in language: Language) throws -> String? {
        let column = language == .spanish ? "description_es" : "description_en"
        return try database.first("SELECT \(column) FROM place_details WHERE key = ?", [key]) { $0.text(0) }
    }

    func all() throws -> [Place] {
        try database.rows(Self.select + " ORDER BY key", [], place)
    }

    /// All but the map's own.
    func allFromFeeds() throws -> [Place] {
        try database.rows(Self.select + " WHERE source != ? ORDER BY key", [Place.mapSource], place)
    }

    func count() throws -> Int {
        try database.number("SELECT max(key) FROM place")
    }

    func highlightCount() throws -> Int {
        try database.number("SELECT count(*) FROM place WHERE is_highlight AND key <= ?", [curatedCount()])
    }

    /// The last key of a place that is not bare.
    func curatedCount() throws -> Int {
        try OverviewDAO(database: database).curatedCount()
    }

    func namesAnyPicture() throws -> Bool {
        try database.number("SELECT 1 FROM place_details WHERE pictures != '' OR logo IS NOT NULL LIMIT 1") == 1
    }

    /// Visits the details of every place, in order of key.
    func scanDetails(_ visit: (_ key: Int, PlaceDetails) throws -> Void) throws {
        let table = DetailsRecord.table
        try database.scan(table.select + " ORDER BY key") { row in
            let record = table.read(row, into: DetailsRecord())
            try visit(record.key, record.details)
            return true
        }
    }

    func address(key: Int) throws -> String? {
        try database.first("SELECT address FROM place WHERE key = ?", [key]) { $0.text(0) }
    }

    func authors(key: Int) throws -> String? {
        try database.first("SELECT authors FROM place_details WHERE key = ?", [key]) { $0.text(0) }
    }

    /// All that have this id in their feeds, whether or not they share it.
    func places(feedID: String) throws -> [Place] {
        try database.rows(Self.select + " WHERE feed_id = ?1 OR (id = ?1 AND feed_id IS NULL)", [feedID], place)
    }

    private static func bits(of list: PlaceList?) -> Int {
        list?.traits.bit ?? PlaceList.allCases.bits
    }

    private func place(_ row: Row) throws -> Place {
        var record = PlaceRecord.table.read(row, into: PlaceRecord())
        record.place.categories = try categories.categories(stored: record.categoryKeys)
        return record.place
    }
}
