/// One thing on the street map.
package struct MapFeature: Equatable, Sendable {
    /// The raw values are stored in the database. Their order has no meaning.
    package enum Kind: Int, Sendable {
        case motorway = 0
        case primary = 1
        case secondary = 2
        case tertiary = 3
        case street = 4
        case pedestrian = 5
        case lane = 6
        case path = 7
        case river = 8
        case park = 9
        case water = 10
        case square = 11
        case metro = 12
        case district = 13
        case neighbourhood = 14
        case parkName = 15
    }

    package var kind: Kind
    package var name: String?
    /// One point, one line, or the rings of an area with its holes.
    package var parts: [Polyline]
    /// The zoom from which the feature is worth drawing. A lower value also means a more important feature.
    package var minZoom: Double

    /// The streets by which people know the city show from this zoom.
    static let landmarkZoom = 10.0

    package init(kind: Kind, name: String?, parts: [Polyline], minZoom: Double = 0) {
        self.kind = kind
        self.name = name
        self.parts = parts
        self.minZoom = minZoom
    }

    package var bounds: MapRect? { MapRect(around: parts.count == 1 ? parts[0] : parts.flatMap { $0 }) }

    /// Returns one feature for an area, or one feature for each point or line.
    static func features(_ kind: Kind, name: String?, parts: [Polyline]) -> [MapFeature] {
        let usable = parts.filter { $0.count >= kind.shape.fewestPoints }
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
    enum Shape {
        case point, line, area

        var fewestPoints: Int {
            switch self {
            case .point: 1
            case .line: 2
            case .area: 3
            }
        }
    }

    var shape: Shape {
        switch self {
        case .motorway, .primary, .secondary, .tertiary, .street, .pedestrian, .lane, .path, .river: .line
        case .park, .water, .square: .area
        case .metro, .district, .neighbourhood, .parkName: .point
        }
    }

    /// The importance of a street of this kind, from 1 for a path to 8 for a motorway. It is nil for anything else.
    var streetRank: Int? {
        switch self {
        case .motorway: 8
        case .primary: 7
        case .secondary: 6
        case .tertiary: 5
        case .street: 4
        case .pedestrian: 3
        case .lane: 2
        case .path: 1
        case .river, .park, .water, .square, .metro, .district, .neighbourhood, .parkName: nil
        }
    }

    package var isStreet: Bool { streetRank != nil }
    package var isLine: Bool { shape == .line }
    package var isArea: Bool { shape == .area }

    /// Whether this is a street proper, and not a slip road or pavement that may share the street's name.
    var isThoroughfare: Bool { isStreet && self != .lane && self != .path }

    /// Reads OpenStreetMap's `highway` tag or OpenMapTiles' `class`.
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
