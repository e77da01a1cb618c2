import Platform
import StreetMap

/// Makes the list `everyday` from the points of the map's tiles.
struct EverydayPlaces {
    private typealias Point = (interest: TilePoints.Interest, kind: MapKind)

    private static let longestName = 100
    /// How far to look for a street, in metres. A market stall or a park's fountain may be far from any.
    private static let streetReach = 250.0
    /// The side of a cell in units of the world map, which is about 60 m in Madrid.
    private static let cellSide = 512.0

    let streets: StreetGrid
    let credit: String

    /// `taken` holds the ids that other places already have.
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

    /// Returns the text that a point's id is made from. When the tiles give a feature id, as OpenFreeMap's do, the id
    /// survives a move and a new name. Never change this method, since users and their scripts keep the ids.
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

    /// Mappers sometimes draw a shop twice, as a point and as its building. Each double is returned with the index of
    /// its original in `distinct`.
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
        // For a shop of no listed kind, only the tag tells what it sells.
        if kind.isCatchAll { details.keywords = String(point.interest.subtype.folded.prefix(Self.longestName)) }
        details.credit = credit
        return Entry(place: place, details: details, language: nil)
    }
}

extension Coordinate {
    /// The position rounded to a tenth of a metre, which is finer than a tile's precision.
    fileprivate var rounded: Coordinate {
        Coordinate(clampingLatitude: (latitude * 1e6).rounded() / 1e6, longitude: (longitude * 1e6).rounded() / 1e6)
    }
}
