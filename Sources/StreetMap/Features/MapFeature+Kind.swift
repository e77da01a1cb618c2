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

    /// How great a street of this kind is, counted from 1 for a path. Nil for what is no street.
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

    /// Whether it is a street proper, and not a slip road or pavement that may share the street's name.
    var isThoroughfare: Bool { isStreet && self != .lane && self != .path }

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
