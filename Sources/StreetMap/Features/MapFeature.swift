/// One thing on the street map.
package struct MapFeature: Equatable, Sendable {
    /// The raw values are stored. Streets come first, the greatest first.
    package enum Kind: Int, Sendable {
        case motorway, primary, secondary, tertiary, street, pedestrian, lane, path
        case river
        case park, water, square
        case metro, district, neighbourhood, parkName
    }

    package var kind: Kind
    package var name: String?
    /// One point, one line, or the rings of an area with its holes.
    package var parts: [Polyline]
    /// The zoom from which it is worth drawing, and so its importance: the lower, the greater.
    package var minZoom: Double

    package init(kind: Kind, name: String?, parts: [Polyline], minZoom: Double = 0) {
        self.kind = kind
        self.name = name
        self.parts = parts
        self.minZoom = minZoom
    }

    package var bounds: MapRect? { MapRect(around: parts.count == 1 ? parts[0] : parts.flatMap { $0 }) }

    /// One feature for an area, or one for each point or line.
    static func features(_ kind: Kind, name: String?, parts: [Polyline]) -> [MapFeature] {
        let usable = parts.filter { $0.count >= (kind.isArea ? 3 : kind.isLine ? 2 : 1) }
        guard !kind.isArea else { return usable.isEmpty ? [] : [MapFeature(kind: kind, name: name, parts: usable)] }
        return usable.map { MapFeature(kind: kind, name: name, parts: [$0]) }
    }

    func clipped(to rect: MapRect) -> [MapFeature] {
        if kind.isArea { return Self.features(kind, name: name, parts: parts.map { $0.clippedRing(to: rect) }) }
        if kind.isLine { return Self.features(kind, name: name, parts: parts.flatMap { $0.clipped(to: rect) }) }
        return parts.first?.first.map(rect.contains) == true ? [self] : []
    }
}

extension MapFeature.Kind {
    package var isStreet: Bool { rawValue <= Self.path.rawValue }
    package var isLine: Bool { isStreet || self == .river }
    package var isArea: Bool { self == .park || self == .water || self == .square }

    /// From OpenStreetMap's `highway` tag or OpenMapTiles' class.
    init?(highway: String) {
        switch highway {
        case "motorway", "trunk": self = .motorway
        case "primary": self = .primary
        case "secondary": self = .secondary
        case "tertiary": self = .tertiary
        case "minor", "residential", "unclassified", "living_street": self = .street
        case "pedestrian": self = .pedestrian
        case _ where highway == "service" || highway.hasSuffix("_link"): self = .lane
        case "path", "footway", "steps", "track": self = .path
        default: return nil
        }
    }

    init?(place: String) {
        switch place {
        case "suburb", "borough", "town", "village": self = .district
        case "quarter", "neighbourhood": self = .neighbourhood
        default: return nil
        }
    }
}
