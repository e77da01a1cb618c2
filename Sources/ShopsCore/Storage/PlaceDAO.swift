import Platform
import StreetMap

/// A guide's places. Keys count from 1 in Spanish alphabetical order, with the map points after all the other places.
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

    /// Returns the place with this id, or else all the places that have it as their feed id, shops first.
    func places(id: String) throws -> [Place] {
        if let place = try database.first(Self.select + " WHERE id = ?", [id], place) { return [place] }
        let sharers = try database.rows(
            Self.select + " WHERE feed_id = ? ORDER BY lists & -lists, length(id), id", [id], place)
        let merged = try twins(id: id).map(\.key).compactMap(place(key:))
        return (sharers + merged).uniqued(by: \.key)
    }

    func keys(foldedName: String) throws -> [Int] {
        try database.rows("SELECT key FROM place_name WHERE folded = ?", [foldedName]) { $0.int(0) }
    }

    func places(foldedName: String) throws -> [Place] {
        try keys(foldedName: foldedName).compactMap(place(key:))
    }

    /// Returns the places whose id or folded name begins with a text.
    func places(beginning text: String, withMapPoints: Bool) throws -> [Place] {
        let sql = """
            \(Self.select) WHERE (?3 OR \(GuideSchema.isDescribed)) AND key IN (
                SELECT key FROM place_name WHERE folded >= ?1 AND folded < ?1 || char(1114111)
                UNION SELECT key FROM place WHERE id >= ?2 AND id < ?2 || char(1114111))
            """
        return try database.rows(sql, [text.folded, text, withMapPoints ? 1 : 0], place)
    }

    /// Visits the places of a list, or of every list when it is nil, in alphabetical order with the map points last,
    /// until `visit` returns false. With `inOutline`, each place has only its key, lists, position and categories.
    func scan(_ list: PlaceList?, language: Language, inOutline: Bool, _ visit: (Place) throws -> Bool) throws {
        let select = inOutline ? "SELECT key, lists, latitude, longitude, categories FROM place" : Self.select
        let order = language == .english ? "english_rank" : "key"
        var wantsMore = true
        for part in [GuideSchema.isDescribed] + ([nil, .everyday].contains(list) ? [GuideSchema.isMapPoint] : [])
        where wantsMore {
            try database.scan("\(select) WHERE \(part) AND lists & ? ORDER BY \(order)", [Self.bits(of: list)]) {
                wantsMore = try visit(inOutline ? outline($0) : place($0))
                return wantsMore
            }
        }
    }

    /// Returns the places of a list, or of every list when it is nil, in a square around `center`. Those in its corners
    /// are farther than `metres`.
    func places(in list: PlaceList?, around center: Coordinate, metres: Double) throws -> [Place] {
        let box = center.box(metres: metres)
        return try database.rows(
            Self.select
                + " INDEXED BY place_position WHERE latitude BETWEEN ? AND ? AND longitude BETWEEN ? AND ? AND lists & ?",
            [box.south, box.north, box.west, box.east, Self.bits(of: list)], place)
    }

    /// The lookup is by id, because an id survives a refresh and a key does not.
    func details(id: String) throws -> PlaceDetails? {
        try database.first(Self.selectDetails, [id]) { DetailsRecord.table.read($0, into: DetailsRecord()).details }
    }

    /// Reads the description without the other details, since a search shows a piece of it on every row.
    func description(key: Int, in language: Language) throws -> String? {
        let column = language == .spanish ? "description_es" : "description_en"
        return try database.first("SELECT \(column) FROM place_details WHERE key = ?", [key]) { $0.text(0) }
    }

    /// Returns every place except those that come from the map.
    func allFromFeeds() throws -> [Place] {
        try database.rows(Self.select + " WHERE source != ? ORDER BY key", [Place.mapSource], place)
    }

    func count() throws -> Int {
        try database.number("SELECT max(key) FROM place")
    }

    func highlightCount() throws -> Int {
        try database.number("SELECT count(*) FROM place WHERE \(GuideSchema.isDescribed) AND is_highlight")
    }

    /// Returns how many places are not map points.
    func describedCount() throws -> Int {
        try OverviewDAO(database: database).describedCount()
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

    /// Returns every place that has this id in its feed, whether or not another place shares it.
    func places(feedID: String) throws -> [Place] {
        try database.rows(Self.select + " WHERE feed_id = ?1 OR (id = ?1 AND feed_id IS NULL)", [feedID], place)
    }

    private static func bits(of list: PlaceList?) -> Int {
        list?.traits.bit ?? PlaceList.allCases.bits
    }

    private func outline(_ row: SQLRow) throws -> Place {
        var place = Place(id: "", source: "", lists: [PlaceList](bits: row.int(1)), name: "")
        place.isOutline = true
        place.key = row.int(0)
        place.coordinate = row.coordinate(2)
        place.categories = try categories.categories(stored: row.text(4))
        return place
    }

    private func place(_ row: SQLRow) throws -> Place {
        var record = PlaceRecord.table.read(row, into: PlaceRecord())
        record.place.categories = try categories.categories(stored: record.categoryKeys)
        return record.place
    }

    /// Keeps a record that was merged into another place, so that its id and name still lead there.
    func insert(twin: Place, key: Int) throws {
        try database.run(
            "INSERT OR IGNORE INTO place_twin VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
            [
                twin.id, twin.feedID, twin.source, twin.name, twin.address, twin.coordinate?.latitude,
                twin.coordinate?.longitude, key,
            ])
        guard !twin.isNameless else { return }
        try database.run("INSERT OR IGNORE INTO place_name VALUES (?, ?)", [twin.name.folded, key])
    }

    /// Returns the merged records with this id or feed id, each with the key of the place that it was merged into.
    func twins(id: String) throws -> [(key: Int, traits: PlaceTraits)] {
        let sql = "SELECT key, source, feed_id, name, address, latitude, longitude FROM place_twin"
        return try database.rows(sql + " WHERE id = ?1 OR feed_id = ?1", [id]) { row in
            let traits = PlaceTraits(
                source: row.text(1) ?? "", id: row.text(2) ?? "", name: row.text(3) ?? "", address: row.text(4),
                coordinate: row.coordinate(5), authors: nil)
            return (row.int(0), traits)
        }
    }
}
