/// What the user's data remembers of a place, so that it can find it again in any guide, or name it when it is gone.
struct SavedPlace: Equatable {
    static let idPrefix = "saved/"

    /// 0 until it is stored.
    var id = 0
    var source = ""
    var feedID = ""
    var name = ""
    var address: String?
    var coordinate: Coordinate?
    var authors: String?
    var isFavorite = false
    /// Whether it is one of the user's own places, which need no finding.
    var isOwn = false

    var traits: PlaceTraits {
        PlaceTraits(source: source, id: feedID, name: name, address: address, coordinate: coordinate, authors: authors)
    }

    /// Stands in for a place that has left the guide.
    var gonePlace: Place {
        var place = Place(id: "\(Self.idPrefix)\(id)", source: source, lists: [], name: name)
        place.key = -max(1, id)
        place.feedID = feedID
        place.address = address
        place.coordinate = coordinate
        return place
    }

    /// The same row, remembering a place as it now is.
    func describing(_ place: Place, authors: String?) -> SavedPlace {
        SavedPlace(
            id: id, source: place.source, feedID: place.feedID, name: place.name, address: place.address,
            coordinate: place.coordinate, authors: authors, isFavorite: isFavorite)
    }
}
