/// Counts and other facts about a whole guide, stored once so that no command has to work them out.
struct OverviewDAO {
    let database: Database

    func insert(_ catalog: Catalog, isMapSketch: Bool, unread: [String]) throws {
        try insertCounts(of: catalog.entries.map(\.place), titles: catalog.titles)
        let facts = [
            "map_is_sketch": String(isMapSketch),
            "credits": catalog.credits.joined(separator: "\n"),
            "described": String(catalog.entries.count { !$0.place.isMapPoint }),
            "unread": unread.joined(separator: "\n"),
        ]
        for (key, value) in facts {
            try database.run("INSERT INTO fact VALUES (?, ?)", [key, value])
        }
    }

    /// Stores each list's number of places. `counted` are the guide's versions of any places that the guide has counted
    /// already, and are subtracted.
    func insertCounts(of places: [Place], less counted: [Place] = [], titles: [PlaceList: String] = [:]) throws {
        let bits = places.map(\.lists.bits)
        let countedBits = counted.map(\.lists.bits)
        for list in PlaceList.allCases {
            let bit = list.traits.bit
            let count = bits.count { $0 & bit != 0 } - countedBits.count { $0 & bit != 0 }
            try database.run("INSERT INTO list VALUES (?, ?, ?)", [list.rawValue, titles[list], count])
        }
    }

    /// Returns a short text that changes when the guide's feeds, map or places change.
    func fingerprint() throws -> String? {
        try fact("fingerprint")
    }

    func setFingerprint(_ text: String) throws {
        try database.run("INSERT INTO fact VALUES ('fingerprint', ?)", [text])
    }

    func title(of list: PlaceList) throws -> String? {
        try database.first("SELECT title FROM list WHERE name = ?", [list.rawValue]) { $0.text(0) }
    }

    func count(of list: PlaceList) throws -> Int {
        try database.number("SELECT count FROM list WHERE name = ?", [list.rawValue])
    }

    func describedCount() throws -> Int {
        try fact("described").flatMap { Int($0) } ?? 0
    }

    func mapCredit() throws -> MapCredit {
        try fact("map_is_sketch") == "false" ? .attribution(MetaDAO(database: database).value(of: .mapCredit)) : .sketch
    }

    func credits() throws -> [String] {
        try lines(of: "credits")
    }

    func unreadDownloads() throws -> [String] {
        try lines(of: "unread")
    }

    private func lines(of key: String) throws -> [String] {
        try (fact(key) ?? "").pieces(between: "\n")
    }

    private func fact(_ key: String) throws -> String? {
        try database.first("SELECT value FROM fact WHERE key = ?", [key]) { $0.text(0) }
    }
}
