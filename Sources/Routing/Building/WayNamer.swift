import StreetMap

/// Gives each stretch of way the name of the street that it runs along. A pavement has none of its own.
struct WayNamer {
    private static let reachInMetres = 25.0
    /// The cosine of the widest angle at which two lines still run the same way.
    private static let parallel = 0.85
    /// Ten times the whole city's.
    private static let mostSegments = 1_000_000

    private var segments: [(line: Segment, name: String)] = []
    private var grid = BoxGrid()
    private var areaNames: [String?] = []

    init(_ walkways: Walkways) {
        for named in walkways.names {
            let line = Segment.evened(named.line, most: Self.mostSegments - segments.count)
            for (start, end) in zip(line, line.dropFirst()) {
                let segment = Segment(start: start, end: end)
                grid.insert(segments.count, in: segment.box)
                segments.append((segment, named.name))
            }
        }
        areaNames = walkways.areas.map(\.name)
    }

    func name(of link: Network.Link, along line: Segment) -> String? {
        if let own = link.area.flatMap({ areaNames[$0] }) { return own }
        let reach = Self.reachInMetres / line.start.metresPerUnit
        // Most have their own name right on them, and never need the wide search.
        return name(along: line, within: reach / 10) ?? name(along: line, within: reach)
    }

    private func name(along line: Segment, within reach: Double) -> String? {
        let middle = line.middle
        let direction = line.along.direction
        var best: (index: Int?, distance: Double) = (nil, reach)
        grid.forEach(in: MapRect(at: middle).expanded(by: reach)) { index in
            let street = segments[index].line
            let distance = street.distance(to: middle)
            guard distance < best.distance, abs(direction.dot(street.along.direction)) >= Self.parallel else { return }
            best = (index, distance)
        }
        return best.index.map { segments[$0].name }
    }
}
