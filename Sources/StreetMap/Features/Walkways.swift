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
        /// Zero in the street. Ways that cross meet only when they are on one level.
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
        /// Whether its first point, and its last, is only where a tile's edge cut it off.
        package let isCut: (start: Bool, end: Bool)

        package init(_ line: Polyline, surface: Surface = Surface(), isCut: (start: Bool, end: Bool) = (false, false)) {
            self.line = line
            self.surface = surface
            self.isCut = isCut
        }
    }

    /// A square or a pedestrian street that may be crossed in any direction.
    package struct Area: Sendable {
        /// Its outline, then its holes. Each ends on its first point.
        package let rings: [Polyline]
        package let surface: Surface
        package var name: String?
        /// When it was cut to a tile: all that is clear of the cut, and its rings before it.
        var uncut: (inside: MapRect, rings: [Polyline])?

        package init(rings: [Polyline], surface: Surface = Surface(), name: String? = nil) {
            self.rings = rings
            self.surface = surface
            self.name = name
        }

        /// Whether a point of its outline may be walked on.
        package func isRealEdge(at point: MapPoint) -> Bool {
            guard let uncut, !uncut.inside.contains(point) else { return true }
            return uncut.rings.enclose(point)
        }
    }

    /// A line along which a street's name holds.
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
    /// How far rounding may have moved a point, in units of the world map: one unit of a tile at zoom 14, unless
    /// coarser ones are added.
    package var grain: Double = 4

    package init() {}

    package mutating func add(_ other: Walkways) {
        ways += other.ways
        areas += other.areas
        names += other.names
        grain = max(grain, other.grain)
    }

    /// Tiles give squares no names. One takes that of a known square whose middle it holds, unless it is far larger.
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
