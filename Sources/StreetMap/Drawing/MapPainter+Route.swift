/// Draws a route over the streets, and names the streets that it follows.
extension MapPainter {
    func draw(_ route: RouteOverlay, in picture: inout MapPicture) {
        for piece in route.rides.flatMap(onScreen) {
            for cell in piece.cells {
                picture[cell.column, cell.row] = MapPicture.Cell(scalar: style.rideMark, ink: .ride)
            }
        }
        for piece in route.lines.flatMap(onScreen) { pen.trace(piece, in: &picture) }
        clearGrass(in: &picture)
    }

    func labelRoute(with placer: inout LabelPlacer) {
        for street in route?.streets.sorted(by: { $0.line.length > $1.line.length }) ?? [] {
            placer.labelRoute(StreetName.label(for: street.name), beside: onScreen(street.line).flatMap(\.cells))
        }
    }

    /// Returns the picture with the route's `focus` in an ink of its own. Neighbouring cells are recoloured too,
    /// because a pen strays from a line by up to a cell.
    func focused(_ drawn: MapPicture) -> MapPicture {
        var picture = drawn
        for cell in onScreen(route?.focus ?? []).flatMap(\.cells) {
            for (across, down) in [(0, 0), (1, 0), (-1, 0), (0, 1), (0, -1)]
            where picture[cell.column + across, cell.row + down].ink == .route {
                picture[cell.column + across, cell.row + down].ink = .routeFocus
            }
        }
        return picture
    }

    /// Clears the grass beside paths and the route. Without colour, they would be lost among the marks for grass.
    private func clearGrass(in picture: inout MapPicture) {
        func isWay(_ column: Int, _ row: Int) -> Bool {
            picture[column, row].ink == .path || picture[column, row].ink == .route
        }
        for row in 0..<picture.rows {
            for column in 0..<picture.columns where picture[column, row].ink == .park {
                let isBeside = (column - 2...column + 2).contains { isWay($0, row) }
                if isBeside || isWay(column, row - 1) || isWay(column, row + 1) { picture[column, row].scalar = " " }
            }
        }
    }

    /// Returns the stretches of a line that are in view, in screen units, with no bends finer than a cell.
    private func onScreen(_ line: Polyline) -> [Polyline] {
        line.map(viewport.project).clipped(to: viewport.screen).map { $0.simplified(tolerance: 0.7) }
    }
}

/// A route to draw over a map, more boldly than anything else on it.
package struct RouteOverlay: Sendable {
    /// The distance between the points that are tested for being in a park. In units of the world map: about 30 m.
    private static let sampling = 256.0

    package let lines: [Polyline]
    /// The journeys by metro, each through its stations.
    package var rides: [Polyline] = []
    /// The streets that the route follows, which are labelled before any others.
    package let streets: [Walkways.NamedLine]
    /// The stretch of the route to highlight, because the user is reading about it.
    package var focus: Polyline = []

    package init(lines: [Polyline], streets: [Walkways.NamedLine]) {
        self.lines = lines.filter { $0.count > 1 }
        self.streets = streets
    }

    /// Returns the parks that the route goes through, but not the parks that it only passes.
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
