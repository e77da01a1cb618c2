/// Finds the named street that is nearest to a point, or that a line runs along.
package struct StreetGrid {
    /// A segment that crosses more squares is skipped: it is a motorway seen from far out.
    private static let mostSquaresCrossed = 256.0
    /// Ten times as many segments as the whole city has.
    private static let mostSegments = 1_000_000

    private var segments: [(line: Segment, name: String)] = []
    private var grid: BoxGrid

    /// `side` is the width of the grid's squares, in units of the world map. The default is about 30 m in Madrid.
    package init(side: Double = 256) {
        grid = BoxGrid(side: side)
    }

    /// Holds the streets and squares that have names, without the motorways.
    package init(_ features: [MapFeature]) {
        self.init(side: 512)
        for feature in features where feature.kind.isStreet || feature.kind == .square {
            guard let name = feature.name, feature.kind != .motorway else { continue }
            for line in feature.parts { add(name, along: line) }
        }
    }

    /// A long segment is cut into parts, so that a diagonal one is not filed under every square of its box.
    package mutating func add(_ name: String, along line: Polyline) {
        for (start, end) in zip(line, line.dropFirst()) {
            let parts = (start.distance(to: end) / grid.side).rounded(.down) + 1
            guard parts <= Self.mostSquaresCrossed, segments.count < Self.mostSegments else { continue }
            let step = (end - start) * (1 / parts)
            for part in stride(from: 0, to: parts, by: 1) {
                let segment = Segment(start: start + step * part, end: start + step * (part + 1))
                grid.insert(segments.count, in: segment.box)
                segments.append((segment, name))
            }
        }
    }

    package func nearest(to point: MapPoint, within metres: Double) -> String? {
        nearest(to: point, reach: metres / point.metresPerUnit) { _ in true }
    }

    /// Returns the name of the nearest street that runs the same way as a segment. The cosine of the angle between them
    /// must be at least `leastCosine`.
    package func name(along line: Segment, reach: Double, leastCosine: Double) -> String? {
        let direction = line.along.direction
        return nearest(to: line.middle, reach: reach) { abs(direction.dot($0.along.direction)) >= leastCosine }
    }

    private func nearest(to point: MapPoint, reach: Double, where fits: (Segment) -> Bool) -> String? {
        // Most points have a street close by, and never need the wide search.
        if reach > grid.side / 2, let close = nearest(to: point, reach: grid.side / 4, where: fits) { return close }
        var best: (index: Int?, distance: Double) = (nil, reach)
        grid.forEach(in: MapRect(at: point).expanded(by: reach)) { index in
            let distance = segments[index].line.distance(to: point)
            if distance < best.distance, fits(segments[index].line) { best = (index, distance) }
        }
        return best.index.map { segments[$0].name }
    }
}
