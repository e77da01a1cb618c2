import Platform
import StreetMap

/// Makes the list `everyday` from the points of the map's tiles.
struct EverydayPlaces {
    private typealias Point = (interest: TilePoints.Interest, kind: MapKind)

    private static let longestName = 100
    /// In metres. A stall in a market, or a fountain in a park, may be far from any street.
    private static let streetReach = 250.0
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
        func entry(of point: Point) -> Entry {
            let mark = Self.mark(of: point)
            var id: String
            repeat {
                sharers[mark, default: 0] += 1
                id = MadeUpID.ofMapPoint("\(mark)|\(sharers[mark] ?? 0)")
            } while !taken.insert(id).inserted
            return self.entry(of: point, id: id)
        }
        let (distinct, doubles) = Self.separatingDoubles(points)
        var entries = distinct.map(entry)
        for (point, original) in doubles {
            entries[original].absorb(twin: entry(of: point))
        }
        return entries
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

    /// Mappers sometimes draw a shop twice, as a point and as its building. Each double comes with the position of its
    /// original among the distinct points.
    private static func separatingDoubles(_ points: [Point]) -> (distinct: [Point], doubles: [(Point, original: Int)]) {
        var matcher = PlaceMatcher(.repeated)
        var named: [Int] = []
        var distinct: [Point] = []
        var doubles: [(Point, original: Int)] = []
        struct Repeat: Hashable {
            let point: MapPoint
            let subtype: String
            let name: String?
        }
        let unique = points.uniqued {
            Repeat(point: $0.interest.point, subtype: $0.interest.subtype, name: $0.interest.name)
        }
        for point in unique {
            if let name = point.interest.name {
                var traits = PlaceTraits(name: name, address: nil, coordinate: point.interest.point.coordinate)
                traits.trade = point.kind.category?.known?.trade
                if let number = matcher.matches(for: traits).first {
                    doubles.append((point, named[number]))
                    continue
                }
                matcher.add(traits)
                named.append(distinct.count)
            }
            distinct.append(point)
        }
        return (distinct, doubles)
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
