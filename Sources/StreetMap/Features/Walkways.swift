/// All that a map says of where one may walk. Its lines are as the map has them, with no junctions marked.
package struct Walkways: Sendable {
    /// How far a way is from the open air.
    package enum Cover: Sendable {
        case open
        /// A short road tunnel, or a passage one floor down.
        case underpass
        /// Indoors, deep underground or in a long road tunnel.
        case buried
    }

    /// What a way is like underfoot, and at what height.
    package struct Surface: Equatable, Sendable {
        /// Street level is 0. Ways that cross meet only when they are on the same level.
        package var level: Int
        package var isStairs: Bool
        package var cover: Cover

        package init(level: Int = 0, isStairs: Bool = false, cover: Cover = .open) {
            self.level = level
            self.isStairs = isStairs
            self.cover = cover
        }
    }

    package struct Way: Sendable {
        package let line: Polyline
        package let surface: Surface
        /// Whether each end is only the point where a tile's edge cut the way off.
        package let isCut: (start: Bool, end: Bool)

        package init(_ line: Polyline, surface: Surface = Surface(), isCut: (start: Bool, end: Bool) = (false, false)) {
            self.line = line
            self.surface = surface
            self.isCut = isCut
        }
    }

    /// A square or a pedestrian street that may be crossed in any direction.
    package struct Area: Sendable {
        /// The outline, and then the holes. Each ring ends on its first point.
        package let rings: [Polyline]
        package let surface: Surface
        package var name: String?
        /// For an area that was clipped to a tile: the rectangle that is clear of the cut, and the original rings.
        var uncut: (inside: MapRect, rings: [Polyline])?

        package init(rings: [Polyline], surface: Surface = Surface(), name: String? = nil) {
            self.rings = rings
            self.surface = surface
            self.name = name
        }

        /// Whether a point of the outline may be walked on. Clipping can add edges that lie outside the real area.
        package func isRealEdge(at point: MapPoint) -> Bool {
            guard let uncut, !uncut.inside.contains(point) else { return true }
            return uncut.rings.enclose(point)
        }
    }

    /// A line along which a street has this name.
    package struct NamedLine: Sendable {
        package let name: String
        package let line: Polyline

        package init(_ name: String, along line: Polyline) {
            self.name = name
            self.line = line
        }
    }

    package var ways: [Way] = []
    package var areas: [Area] = []
    package var names: [NamedLine] = []
    /// How far rounding may have moved a point, in units of the world map. It is one unit of a tile at zoom 14, unless
    /// coarser tiles are added.
    package var grain: Double = 4

    package init() {}

    package mutating func add(_ other: Walkways) {
        ways += other.ways
        areas += other.areas
        names += other.names
        grain = max(grain, other.grain)
    }

    /// Names the areas, since tiles give squares no names. An area takes the name of a known square whose middle it
    /// contains, unless the area is far larger than that square.
    package mutating func nameSquares(after known: [Area]) {
        let greatestRatio = 4.0
        for square in known {
            guard let middle = MapRect(around: square.rings[0])?.center else { continue }
            for index in areas.indices where areas[index].name == nil && areas[index].rings[0].encloses(middle) {
                if areas[index].rings[0].area <= greatestRatio * square.rings[0].area {
                    areas[index].name = square.name
                }
            }
        }
    }
}

extension Walkways {
    /// The names that a pavement may borrow. Tiles do not say which named lines are tunnels, so a line that is nearer
    /// to a covered road than to any open way is left out. Otherwise a park would be named after the road under it.
    package var namesAboveGround: StreetGrid {
        let (covered, open) = ("covered", "open")
        let reach = 8 * grain
        func label(of line: Segment, in grid: StreetGrid) -> String? {
            grid.name(along: line, reach: reach, leastCosine: 0.95)
        }

        var tunnels = StreetGrid()
        for way in ways where way.surface.cover != .open { tunnels.add(covered, along: way.line) }
        var neighbours = tunnels
        for way in ways where way.surface.cover == .open {
            for line in way.line.segments where label(of: line, in: tunnels) != nil {
                neighbours.add(open, along: [line.start, line.end])
            }
        }
        var streets = StreetGrid()
        for named in names {
            for line in named.line.segments where label(of: line, in: neighbours) != covered {
                streets.add(named.name, along: [line.start, line.end])
            }
        }
        return streets
    }
}
