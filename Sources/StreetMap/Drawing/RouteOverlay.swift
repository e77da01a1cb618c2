/// A way to draw over a map, louder than anything else on it.
package struct RouteOverlay: Sendable {
    /// In units of the world map: about 30 m in Madrid.
    private static let sampling = 256.0

    package let lines: [Polyline]
    /// The streets that it follows, which are labelled before any others.
    package let streets: [Walkways.NamedLine]
    /// The stretch of it that is being read about.
    package var focus: Polyline = []

    package init(lines: [Polyline], streets: [Walkways.NamedLine]) {
        self.lines = lines.filter { $0.count > 1 }
        self.streets = streets
    }

    /// The parks that it goes through, and not only past.
    package func parks(among features: [MapFeature]) -> [MapFeature] {
        let fewestInside = 3
        let samples = lines.flatMap { line in
            stride(from: 0, to: line.length, by: Self.sampling).compactMap(line.point(after:))
        }
        return features.filter { park in
            guard park.kind == .park, let bounds = park.bounds else { return false }
            return samples.count { bounds.contains($0) && park.parts.enclose($0) } >= fewestInside
        }
    }
}
