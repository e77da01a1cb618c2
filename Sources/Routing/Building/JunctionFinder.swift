import StreetMap

/// Finds where ways meet, from geometry alone: tiles have no node ids, and they merge and simplify their lines.
struct JunctionFinder {
    /// Where a point stands in its line, which decides what it may join.
    private enum Role {
        case inner, end, cutEnd
    }

    private struct Stretch {
        /// The index of the stretch's first point. The stretch runs from there to the next point.
        let first: Int
        let level: Int
        let traits: WayTraits
        let area: Int?
    }

    /// A point at which a stretch is to be cut in two.
    private struct Cut {
        let stretch: Int
        let offset: Double
        let point: Int
    }

    /// How near a point must be to a line to join it, in multiples of `grain`. The three limits are for a point on the
    /// line's own level, for a way's end on another level, and for an end that was made by a tile's edge.
    private static let sameLevelReach = 1.5
    private static let endReach = 1.0
    private static let cutEndReach = 3.0
    /// Ten times as many points as the whole city has.
    private static let mostPoints = 3_000_000

    private let grain: Double
    private var points: [MapPoint] = []
    private var roles: [Role] = []
    private var junctions = DisjointSets()
    private var stretches: [Stretch] = []
    private var cuts: [Cut] = []

    static func network(of walkways: Walkways) -> Network {
        var finder = JunctionFinder(grain: walkways.grain)
        for way in walkways.ways {
            let ends = [way.isCut.start, way.isCut.end].map { $0 ? Role.cutEnd : .end }
            finder.add(way.line, surface: way.surface, start: ends[0], end: ends[1], area: nil)
        }
        for (index, area) in walkways.areas.enumerated() {
            for ring in area.rings { finder.add(ring, surface: area.surface, start: .inner, end: .inner, area: index) }
        }
        finder.dropFalseEdges(of: walkways.areas)
        finder.joinAll()
        return finder.network()
    }

    private mutating func add(_ line: Polyline, surface: Walkways.Surface, start: Role, end: Role, area: Int?) {
        let subdivided = Segment.subdivided(line, most: Self.mostPoints - points.count)
        let traits = WayTraits(surface).union(area == nil ? [] : .square)
        for (index, point) in subdivided.enumerated() {
            let isLast = index == subdivided.count - 1
            let number = addPoint(point, role: index == 0 ? start : isLast ? end : .inner)
            if !isLast { stretches.append(Stretch(first: number, level: surface.level, traits: traits, area: area)) }
        }
    }

    private mutating func addPoint(_ point: MapPoint, role: Role) -> Int {
        points.append(point)
        roles.append(role)
        junctions.addOne()
        return points.count - 1
    }

    private func segment(_ stretch: Int) -> Segment {
        Segment(start: points[stretches[stretch].first], end: points[stretches[stretch].first + 1])
    }

    /// Drops the edges that only clipping made. Where a tile's edge cuts an area such as a U, the outline is closed
    /// across whatever stands between the arms.
    private mutating func dropFalseEdges(of areas: [Walkways.Area]) {
        stretches = stretches.indices.filter { index in
            stretches[index].area.map { areas[$0].isRealEdge(at: segment(index).middle) } ?? true
        }.map { stretches[$0] }
    }

    private mutating func joinAll() {
        let boxes = stretches.indices.map { segment($0).box.expanded(by: Self.cutEndReach * grain / 2) }
        var grid = BoxGrid(side: Segment.longestPart / 2)
        for (index, box) in boxes.enumerated() { grid.insert(index, in: box) }
        grid.forEachOverlap(among: boxes) { join($0, $1) }
    }

    private mutating func join(_ one: Int, _ other: Int) {
        guard stretches[one].first + 1 != stretches[other].first, cuts.count < Self.mostPoints else { return }
        let isOneLevel = stretches[one].level == stretches[other].level
        var didJoin = false
        for (own, facing) in [(one, other), (other, one)] {
            for point in stretches[own].first...stretches[own].first + 1 {
                guard let reach = reach(of: point, onOneLevel: isOneLevel),
                    segment(facing).distance(to: points[point]) <= reach
                else { continue }
                attach(point, to: facing, reach: reach)
                didJoin = true
            }
        }
        guard isOneLevel, !didJoin, let crossing = segment(one).crossing(segment(other)) else { return }
        let point = addPoint(crossing, role: .inner)
        cut(one, at: point)
        cut(other, at: point)
    }

    private func reach(of point: Int, onOneLevel: Bool) -> Double? {
        switch (roles[point], onOneLevel) {
        case (.cutEnd, true): Self.cutEndReach * grain
        case (_, true): Self.sameLevelReach * grain
        case (.end, false): Self.endReach * grain
        case (_, false): nil
        }
    }

    private mutating func attach(_ point: Int, to stretch: Int, reach: Double) {
        let first = stretches[stretch].first
        let toFirst = points[point].distance(to: points[first])
        let toLast = points[point].distance(to: points[first + 1])
        guard min(toFirst, toLast) <= reach else { return cut(stretch, at: point) }
        junctions.merge(point, toFirst <= toLast ? first : first + 1)
    }

    private mutating func cut(_ stretch: Int, at point: Int) {
        let segment = segment(stretch)
        cuts.append(Cut(stretch: stretch, offset: segment.along.dot(points[point] - segment.start), point: point))
    }

    private mutating func network() -> Network {
        cuts.sort { ($0.stretch, $0.offset, $0.point) < ($1.stretch, $1.offset, $1.point) }
        var network = Network(points: points.map { MapPoint(x: $0.x.rounded(), y: $0.y.rounded()) })
        var rest = cuts[...]
        for (index, stretch) in stretches.enumerated() {
            let own = rest.prefix { $0.stretch == index }
            rest = rest.dropFirst(own.count)
            var from = junctions.root(of: stretch.first)
            for point in own.map(\.point) + [stretch.first + 1] {
                let to = junctions.root(of: point)
                guard to != from else { continue }
                network.links.append(Network.Link(from: from, to: to, traits: stretch.traits, area: stretch.area))
                from = to
            }
        }
        return network
    }
}

/// A walking graph while it is being built.
struct Network {
    /// A straight stretch that can be walked both ways.
    struct Link {
        let from: Int
        let to: Int
        var traits: WayTraits
        /// The index in `Walkways.areas` of the area that the link runs round or across.
        var area: Int?
    }

    var points: [MapPoint] = []
    var links: [Link] = []

    func segment(of link: Link) -> Segment {
        Segment(start: points[link.from], end: points[link.to])
    }
}
