import StreetMap

/// Finds a street by the name in an address.
struct StreetFinder {
    /// In metres, from a place to the street in its address.
    private static let reach = 300.0

    private var streets: [String: [MapFeature]] = [:]

    init(_ features: [MapFeature]) {
        for feature in features where feature.kind.isStreet || feature.kind == .square {
            guard let words = feature.name.map({ StreetName($0).key.split(separator: " ") }) else { continue }
            // Under each ending too, since addresses drop first names: `Ortega y Gasset`.
            for start in words.indices where start == 0 || words.count - start > 1 {
                streets[words[start...].joined(separator: " "), default: []].append(feature)
            }
        }
    }

    func knows(_ name: StreetName) -> Bool {
        (streets[name.key] ?? []).contains { $0.name.map { name.couldMean(StreetName($0)) } == true }
    }

    func nearest(_ name: StreetName, to coordinate: Coordinate) -> String? {
        let point = MapPoint(coordinate)
        let distances = (streets[name.key] ?? []).compactMap { street in
            Self.metres(from: point, to: street).map { (name: street.name, metres: $0) }
        }
        return distances.filter { $0.metres <= Self.reach }.min { $0.metres < $1.metres }?.name
    }

    private static func metres(from point: MapPoint, to street: MapFeature) -> Double? {
        if street.kind == .square, street.bounds?.contains(point) == true { return 0 }
        return street.parts[0].nearestPoint(to: point).map { $0.distance(to: point) * point.metresPerUnit }
    }
}
