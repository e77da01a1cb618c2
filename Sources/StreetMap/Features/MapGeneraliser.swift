import Foundation

/// Turns decoded features into a map that can be drawn at any zoom. It joins streets up, and gives each feature the
/// zoom from which it shows. A road's class says only how cars use it, so its length and fame count too.
package struct MapGeneraliser {
    private let landmarks: Set<String>

    /// `landmarks` are the full names of the streets by which people know the city, shown even in the overview.
    package init(landmarks: Set<String>) {
        self.landmarks = landmarks
    }

    package func generalise(_ features: [MapFeature]) -> [MapFeature] {
        let areas = features.filter(\.kind.isArea).flatMap(area)
        let points = features.filter { $0.kind.shape == .point && $0.name != nil }
        let parks = areas.filter { $0.kind == .park && $0.minZoom < 16 }.compactMap { park in
            park.bounds.map { (bounds: $0, minZoom: park.minZoom) }
        }
        return areas + lines(features.filter(\.kind.isLine)) + points.map { point($0, parks: parks) }
    }

    private func lines(_ features: [MapFeature]) -> [MapFeature] {
        struct Group: Hashable {
            let name: String?
            /// The kind is nil for a named street, so that the street stays in one group when its class changes.
            let kind: MapFeature.Kind?
        }
        var order: [Group] = []
        var members: [Group: [MapFeature]] = [:]
        for feature in features where feature.name?.hasPrefix("Túnel ") != true {
            let isWhole = feature.name != nil && feature.kind.isThoroughfare
            let group = Group(name: feature.name, kind: isWhole ? nil : feature.kind)
            if members[group] == nil { order.append(group) }
            members[group, default: []].append(feature)
        }
        return order.flatMap { group in
            let pieces = members[group] ?? []
            let metres = pieces.map { $0.parts[0].length * $0.parts[0][0].metresPerUnit }
            let commonest = commonestKind(of: pieces, metres: metres)
            let minZoom = minZoom(of: commonest, name: group.name, metres: metres.reduce(0, +))
            return LineJoiner.join(pieces.map { $0.parts[0] }).map {
                MapFeature(kind: commonest, name: group.name, parts: [$0.simplified(tolerance: 8)], minZoom: minZoom)
            }
        }
    }

    /// Returns the kind that covers most of a street's length. A tie goes to the more important kind.
    private func commonestKind(of pieces: [MapFeature], metres: [Double]) -> MapFeature.Kind {
        let totals = Dictionary(zip(pieces.map(\.kind), metres), uniquingKeysWith: +)
        let longest = totals.max { left, right in
            (left.value, left.key.streetRank ?? 0) < (right.value, right.key.streetRank ?? 0)
        }
        return longest?.key ?? .street
    }

    private func minZoom(of kind: MapFeature.Kind, name: String?, metres: Double) -> Double {
        if let name, landmarks.contains(name), kind != .lane, kind != .path { return MapFeature.landmarkZoom }
        let isLong = name != nil && metres > 1_200
        return switch kind {
        case .river: 9
        case .motorway: 10.5
        case .primary: isLong || name == nil ? 12.5 : 13.5
        case .secondary: isLong ? 13.5 : 14.25
        case .tertiary: isLong ? 14.25 : 14.75
        case .street, .pedestrian:
            name == nil ? 16.5 : metres > 700 ? 14.5 : metres > 400 ? 15 : metres > 250 ? 15.5 : 16
        case .lane: name == nil ? 17.5 : 16.5
        default: name == nil ? 17 : 16.5
        }
    }

    /// An area shows once it covers a few cells. A named park also gets a point for its name, which shows closer in.
    private func area(_ feature: MapFeature) -> [MapFeature] {
        var area = feature
        let side = max(1, feature.parts.map(\.area).max() ?? 0).squareRoot()
        area.minZoom = max(feature.kind == .square ? 15 : 8, min(19, 20 - log2(side / 28)))
        area.parts = feature.parts.map { $0.simplified(tolerance: 12) }
        guard area.kind == .park, area.name != nil, let center = area.bounds?.center else { return [area] }
        area.name = nil
        return [area, MapFeature(kind: .parkName, name: feature.name, parts: [[center]], minZoom: area.minZoom + 1.5)]
    }

    private func point(_ feature: MapFeature, parks: [(bounds: MapRect, minZoom: Double)]) -> MapFeature {
        var point = feature
        switch feature.kind {
        case .metro: point.minZoom = 15
        case .district: point.minZoom = 11
        case .neighbourhood: point.minZoom = 13.5
        default:
            // A name belongs to a park only if it lies near its middle: a rose garden is not the park around it.
            let position = feature.parts[0][0]
            let own = parks.filter {
                $0.bounds.center.distance(to: position) < min($0.bounds.width, $0.bounds.height) / 2
            }
            let isPark = feature.name?.hasPrefix("Parque") == true || feature.name?.hasPrefix("Casa de Campo") == true
            point.minZoom = max(isPark ? 12 : 16.5, (own.map(\.minZoom).min() ?? 15.5) + 1.5)
        }
        return point
    }
}

/// Builds one map from tiles of several zooms. Each area comes from the most detailed tile that has anything there.
package struct TileMosaic {
    package private(set) var features: [MapFeature] = []
    private var used: Set<TileID> = []
    private var partlyCovered: Set<TileID> = []

    package init() {}

    /// Tiles must be added in order of zoom, with the most detailed first.
    package mutating func add(_ tileFeatures: [MapFeature], from id: TileID) {
        let openings = uncovered(id)
        for feature in tileFeatures {
            guard let bounds = feature.bounds else { continue }
            for opening in openings where opening.intersects(bounds) {
                features += feature.clipped(to: opening)
            }
        }
        guard !tileFeatures.isEmpty else { return }
        used.insert(id)
        partlyCovered.formUnion(sequence(first: id, next: \.parent))
    }

    /// Returns the parts of a tile that no tile added so far has filled at this zoom or a more detailed one.
    package func uncovered(_ id: TileID) -> [MapRect] {
        guard !used.contains(id) else { return [] }
        return partlyCovered.contains(id) ? id.children.flatMap(uncovered) : [id.bounds]
    }
}
