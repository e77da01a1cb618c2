import Platform

/// What the user's data remembers of a place, so that it can find it again in any guide, or name it when it is gone.
struct SavedPlace: Equatable {
    var id = 0
    let source: String
    let feedID: String
    let name: String
    let address: String?
    let coordinate: Coordinate?
    var isFavorite = false

    /// Whether a guide's place is this one. An id counts only within its own source, and even there something else
    /// must agree, since a user's file can be rewritten and a feed can reuse a number.
    func isSame(as place: Place) -> Bool {
        let metres = coordinate.flatMap { place.coordinate?.distance(to: $0) }
        let isNamesake = place.name.folded == name.folded
        let sharesAddress = place.address?.folded == address?.folded
        if place.source == source, place.feedID == feedID {
            let isInPlace = metres ?? 0 <= 100
            // An id that we made from the name says no more than the name does.
            let isOwnID = feedID.utf8.first?.isASCIIDigit == true
            return (isNamesake && (isOwnID || isInPlace))
                || (sharesAddress && address != nil && (isNamesake || isInPlace))
        }
        guard let metres else {
            return isNamesake && sharesAddress && (address != nil || coordinate == place.coordinate)
        }
        return isNamesake && metres <= 100
    }

    /// The place in a guide that this is, if any.
    func place(in guide: Guide) throws -> Place? {
        let sameID = try guide.placeDAO.places(id: feedID).filter { $0.source == source && isSame(as: $0) }
        let namesakes = sameID.filter { $0.name.folded == name.folded }
        let candidates =
            try [namesakes, sameID].first { !$0.isEmpty }
            ?? guide.placeDAO.places(foldedName: name.folded).filter(isSame)
        return candidates.min { left, right in
            (coordinate.flatMap { left.coordinate?.distance(to: $0) } ?? 0)
                < (coordinate.flatMap { right.coordinate?.distance(to: $0) } ?? 0)
        }
    }

    /// Stands in for a place that has left the guide.
    var gonePlace: Place {
        var place = Place(id: "saved/\(id)", source: source, lists: [], name: name)
        place.key = -max(1, id)
        place.feedID = feedID
        place.address = address
        place.coordinate = coordinate
        return place
    }
}

extension SavedPlace {
    init(_ place: Place) {
        self.init(
            source: place.source, feedID: place.feedID, name: place.name, address: place.address,
            coordinate: place.coordinate)
    }
}

struct SavedPlaceDAO {
    let database: Database

    func all() throws -> [SavedPlace] {
        try database.rows(
            "SELECT id, source, feed_id, name, address, latitude, longitude, is_favorite FROM saved_place ORDER BY id"
        ) { row in
            SavedPlace(
                id: row.int(0), source: row.text(1) ?? "", feedID: row.text(2) ?? "",
                name: CleanText.line(row.text(3) ?? ""),
                address: row.text(4).map(CleanText.line), coordinate: row.coordinate(5), isFavorite: row.int(7) != 0)
        }
    }

    /// Returns its id.
    func insert(_ place: SavedPlace) throws -> Int {
        try database.run(
            "INSERT INTO saved_place VALUES (NULL, ?, ?, ?, ?, ?, ?, 0)",
            [
                place.source, place.feedID, place.name, place.address, place.coordinate?.latitude,
                place.coordinate?.longitude,
            ])
        return database.lastRowID
    }

    func update(_ place: SavedPlace, id: Int) throws {
        try database.run(
            "UPDATE saved_place SET feed_id = ?, name = ?, address = ?, latitude = ?, longitude = ? WHERE id = ?",
            [place.feedID, place.name, place.address, place.coordinate?.latitude, place.coordinate?.longitude, id])
    }

    func setFavorite(_ isFavorite: Bool, id: Int) throws {
        try database.run("UPDATE saved_place SET is_favorite = ? WHERE id = ?", [isFavorite ? 1 : 0, id])
    }

    /// Forgets those that are no favourite and have no note.
    func removeUnused() throws {
        try database.run("DELETE FROM saved_place WHERE NOT is_favorite AND id NOT IN (SELECT place FROM note)")
    }
}
