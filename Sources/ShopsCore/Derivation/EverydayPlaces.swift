import Platform
import StreetMap

/// Makes the list `everyday` from the points of the map's tiles.
struct EverydayPlaces {
    private typealias Point = (interest: TilePoints.Interest, kind: MapKind)

    private static let longestName = 100
    /// In metres. A stall in a market, or a fountain in a park, may be far from any street.
    private static let streetReach = 250.0
    private static let doorway = 15.0
    /// Points come tile by tile, so a double is among the latest of its name.
    private static let mostCompared = 100
    /// In units of the world map: about 60 m in Madrid.
    private static let cellSide = 512.0

    let streets: StreetGrid
    let credit: String

    /// `taken` is the ids that other places have.
    func entries(of interests: [TilePoints.Interest], avoiding taken: Set<String>) -> [Entry] {
        let points: [Point] = interests.compactMap { interest in
            MapKind.of(type: interest.type, subtype: interest.subtype).map { (interest, $0) }
        }
        var taken = taken
        var sharers: [String: Int] = [:]
        return Self.withoutDoubles(points).map { point in
            let mark = Self.mark(of: point)
            var id: String
            repeat {
                sharers[mark, default: 0] += 1
                id = MadeUpID.ofMapPoint("\(mark)|\(sharers[mark] ?? 0)")
            } while !taken.insert(id).inserted
            return entry(of: point, id: id)
        }
    }

    /// What its id is made from. Where the tiles give an id, as OpenFreeMap's do, it outlasts a move and a new name.
    /// The method is fixed for good, since users and their scripts keep the results.
    private static func mark(of point: Point) -> String {
        let interest = point.interest
        guard let featureID = interest.featureID else {
            return "\(cell(of: interest.point))|\(interest.subtype)|\(interest.name?.folded ?? "")"
        }
        return "\(interest.tile.x)|\(interest.tile.y)|\(interest.subtype)|\(featureID)"
    }

    private static func cell(of point: MapPoint) -> String {
        "\(Int(point.x / cellSide)),\(Int(point.y / cellSide))"
    }

    /// Mappers sometimes draw a shop twice, as a point and as its building.
    private static func withoutDoubles(_ points: [Point]) -> [Point] {
        var latest: [String: [MapPoint]] = [:]
        return points.filter { interest, kind in
            let trade = kind.category?.known?.trade.rawValue ?? ""
            let name = interest.name.map { "\(trade)|\($0.folded)" } ?? interest.subtype
            let reach = interest.name == nil ? 0 : doorway / interest.point.metresPerUnit
            let isDouble = latest[name]?.suffix(mostCompared).contains { $0.distance(to: interest.point) <= reach }
            guard isDouble != true else { return false }
            latest[name, default: []].append(interest.point)
            return true
        }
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
