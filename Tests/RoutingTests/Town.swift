import Routing
import StreetMap

/// A made-up map, in metres east and north of a point in Madrid.
struct Town {
    private static let origin = MapPoint(Coordinate(clampingLatitude: 40.42, longitude: -3.70))

    var walkways = Walkways()

    static func point(_ place: (Double, Double)) -> MapPoint {
        origin + MapPoint(x: place.0, y: -place.1) * (1 / origin.metresPerUnit)
    }

    static func door(_ east: Double, _ north: Double, on street: String? = nil) -> Door {
        Door(point((east, north)).coordinate, street: street.map { StreetName($0) })
    }

    var mobility = Mobility()

    var router: Router { Router(graph: BuiltGraph(walkways).graph, mobility: mobility) }

    mutating func add(_ name: String? = nil, _ places: (Double, Double)..., surface: Walkways.Surface = .init()) {
        let line = places.map(Self.point)
        walkways.ways.append(Walkways.Way(line, surface: surface))
        if let name { walkways.names.append(Walkways.NamedLine(name, along: line)) }
    }

    mutating func addSquare(_ name: String? = nil, _ rings: [(Double, Double)]...) {
        walkways.areas.append(Walkways.Area(rings: rings.map { ($0 + [$0[0]]).map(Self.point) }, name: name))
    }

    func walk(from start: (Double, Double), to end: (Double, Double)) throws -> Walk {
        try router.walk(from: Self.door(start.0, start.1), to: Self.door(end.0, end.1))
    }
}

extension Walk {
    /// Each edge is rounded up, and each point to a tenth of a metre.
    func isAbout(_ expected: Int) -> Bool { abs(metres - expected) <= 2 }
}
