import Platform
import StreetMap

/// Makes the list `everyday` from the points of the map's tiles.
struct EverydayPlaces {
    private typealias Point = (interest: TilePoints.Interest, kind: MapKind)

    private static let longestName = 100
    /// In metres. A stall in a market, or a fountain in a park, may be far from any street.
    private static let streetReach = 250.0

    let streets: StreetGrid
    let credit: String

    /// `taken` is the ids that other places have.
    func entries(of interests: [TilePoints.Interest], avoiding taken: Set<String>) -> [Entry] {
        let points: [Point] = interests.compactMap { interest in
            MapKind.of(type: interest.type, subtype: interest.subtype).map { (interest, $0) }
        }
        let marks = points.map(Self.mark)
        let counts = Dictionary(marks.map { ($0, 1) }, uniquingKeysWith: +)
        var taken = taken
        return zip(points, marks).map { point, mark in
            var mark = counts[mark] == 1 ? mark : "\(mark)|\(point.interest.point.coordinate.text)"
            while !taken.insert(MadeUpID.ofMapPoint(mark)).inserted { mark += "+" }
            return entry(of: point, id: MadeUpID.ofMapPoint(mark))
        }
    }

    /// What its id is made from, which outlasts a small move and, where the tiles give it an id, a new name.
    /// The method is fixed for good, since users and their scripts keep the results.
    private static func mark(of point: Point) -> String {
        let interest = point.interest
        let identity = interest.featureID.map(String.init) ?? interest.name?.folded ?? ""
        return "\(interest.tile.x)|\(interest.tile.y)|\(interest.subtype)|\(identity)"
    }

    private func entry(of point: Point, id: String) -> Entry {
        let kind = point.kind
        let name = String(CleanText.line(point.interest.name ?? "").prefix(Self.longestName))
        var place = Place(
            id: id, source: Place.mapSource, lists: [.everyday], name: name.isEmpty ? kind.spanishName : name)
        if name.isEmpty, kind.englishName != kind.spanishName { place.englishName = kind.englishName }
        place.coordinate = point.interest.point.coordinate.rounded
        place.address = streets.nearest(to: point.interest.point, within: Self.streetReach)
        place.categories = kind.category.map { [$0] } ?? []

        var details = PlaceDetails()
        details.description = LocalizedText(spanish: kind.spanishName, english: kind.englishName)
        // The tag is then all that tells what it sells.
        if kind.isCatchAll { details.keywords = String(point.interest.subtype.folded.prefix(Self.longestName)) }
        details.credit = credit
        return Entry(place: place, details: details, language: nil)
    }
}

extension Coordinate {
    /// To a tenth of a metre, which is more than a tile knows.
    fileprivate var rounded: Coordinate {
        Coordinate(clampingLatitude: (latitude * 1e6).rounded() / 1e6, longitude: (longitude * 1e6).rounded() / 1e6)
    }
}
