import StreetMap

/// Gathers each street's house numbers, from the places' addresses and from the map.
struct DoorBuilder {
    /// The farthest that a house number may be from its street, in metres.
    private static let reach = 45.0

    let grid: StreetGrid
    let streets: StreetFinder

    /// Returns the doors of each street, keyed by the street's name.
    func doors(of places: [Place], and numbers: [TilePoints.HouseNumber]) -> [String: [KnownDoor]] {
        var doors: [String: [KnownDoor]] = [:]
        func add(_ run: ClosedRange<Int>, to street: String, at coordinate: Coordinate, isFromFeed: Bool) {
            doors[street, default: []] +=
                (Array(stride(from: run.lowerBound, to: run.upperBound, by: 2)) + [run.upperBound]).map {
                    KnownDoor(number: $0, coordinate: coordinate, isFromFeed: isFromFeed)
                }
        }
        for place in places where place.source != Place.mapSource {
            guard let address = place.address, let coordinate = place.coordinate,
                let run = HouseNumbers.of(address: address), let street = street(of: address, at: coordinate)
            else { continue }
            add(run, to: street, at: coordinate, isFromFeed: true)
        }
        for number in numbers {
            guard let run = HouseNumbers.first(in: number.text[...]),
                let street = grid.nearest(to: number.point, within: Self.reach)
            else { continue }
            add(run, to: street, at: number.point.coordinate, isFromFeed: false)
        }
        return doors
    }

    /// Returns the map's name for an address's street, or else the feed's. Returns nil when the map shows that the
    /// position is in another street.
    private func street(of address: String, at coordinate: Coordinate) -> String? {
        let name = StreetName(address: address)
        if let mapped = streets.nearest(name, to: coordinate), name.couldMean(StreetName(mapped)) { return mapped }
        let isMisplaced = streets.knows(name) && grid.nearest(to: MapPoint(coordinate), within: Self.reach) != nil
        return isMisplaced ? nil : String(StreetName.street(in: Address.completed(address) { _ in nil }))
    }
}

/// Finds a street by the name in an address.
struct StreetFinder {
    /// The farthest that a place may be from the street in its address, in metres.
    static let reach = 300.0

    private var streets: [String: [MapFeature]] = [:]

    init(_ features: [MapFeature]) {
        for feature in features where feature.kind.isStreet || feature.kind == .square {
            guard let words = feature.name.map({ StreetName($0).key.split(separator: " ") }) else { continue }
            // Index each ending of the name too, since addresses drop first names: `Ortega y Gasset`.
            for start in words.indices where start == 0 || words.count - start > 1 {
                streets[words[start...].joined(separator: " "), default: []].append(feature)
            }
        }
    }

    func knows(_ name: StreetName) -> Bool {
        (streets[name.key] ?? []).contains { $0.name.map { name.couldMean(StreetName($0)) } == true }
    }

    func nearest(_ name: StreetName, to coordinate: Coordinate, within metres: Double = reach) -> String? {
        let point = MapPoint(coordinate)
        let distances = (streets[name.key] ?? []).compactMap { street in
            Self.metres(from: point, to: street).map { (name: street.name, metres: $0) }
        }
        return distances.filter { $0.metres <= metres }.min { $0.metres < $1.metres }?.name
    }

    private static func metres(from point: MapPoint, to street: MapFeature) -> Double? {
        if street.kind == .square, street.bounds?.contains(point) == true { return 0 }
        return street.parts[0].nearestPoint(to: point).map { $0.distance(to: point) * point.metresPerUnit }
    }
}
