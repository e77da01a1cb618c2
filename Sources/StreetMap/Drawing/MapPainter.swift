import Platform

/// Draws a view of the map: areas, then streets, then markers, then as many names as fit.
package struct MapPainter {
    /// A street or river, with the cells that it was drawn in.
    struct Drawn {
        let name: String
        let feature: MapFeature
        var cells: [CellPosition]
    }

    package var viewport: Viewport
    package var style: MapStyle
    package var markers: [MapMarker] = []
    /// Names to write beside one-cell markers, with the most important first. A name with no room is left out.
    package var pinLabels: [MapMarker] = []
    /// One-cell pins that give way to the map: each is drawn only where it hides no street and no name.
    package var dots: [MapMarker] = []
    /// The street to draw and label before any other.
    package var ownStreet: StreetName?
    package var route: RouteOverlay?

    package init(viewport: Viewport, style: MapStyle) {
        self.viewport = viewport
        self.style = style
    }

    /// Features whose `minZoom` is above this are not drawn.
    package var detail: Double { viewport.zoom + pen.extraDetail }

    var pen: any Pen.Type { style == .ascii ? ASCIIPen.self : BraillePen.self }
    var isClose: Bool { viewport.zoom >= 15.5 }

    /// Adds a marker one cell wide, moved aside if it would fall on another.
    package mutating func addMarker(beside marker: MapMarker) {
        var moved = marker
        for other in markers where other.cell.row == marker.cell.row {
            let span = columns(of: other)
            guard span.contains(marker.cell.column) else { continue }
            let goesLeft =
                (marker.cell.column < other.cell.column && span.lowerBound > 0) || span.upperBound == viewport.columns
            moved.cell.column = goesLeft ? span.lowerBound - 1 : span.upperBound
        }
        markers.append(moved)
    }

    /// Adds a marker, moved up or down just far enough to be clear of the others.
    package mutating func addMarker(near marker: MapMarker) {
        let candidates = [0, 1, -1, 2, -2, 3, -3].map { down in
            MapMarker(
                marker.text, at: CellPosition(column: marker.cell.column, row: marker.cell.row + down), ink: marker.ink)
        }
        markers.append(candidates.first(where: hasRoom) ?? marker)
    }

    /// Whether a marker would be in view and touch no other marker.
    package func hasRoom(for marker: MapMarker) -> Bool {
        let span = columns(of: marker)
        let own = (span.lowerBound - 1)..<(span.upperBound + 1)
        let isInView = (0..<viewport.rows).contains(marker.cell.row)
        return isInView && !markers.contains { $0.cell.row == marker.cell.row && columns(of: $0).overlaps(own) }
    }

    package func paint(_ features: [MapFeature]) -> MapPicture {
        var picture = MapPicture(columns: viewport.columns, rows: viewport.rows)
        let visible = features.filter { $0.minZoom <= detail }
        for (kind, ink) in [(MapFeature.Kind.square, MapPicture.Ink.square), (.park, .park), (.water, .water)] {
            for area in visible where area.kind == kind { fill(area, ink: ink, in: &picture) }
        }
        let ownName = ownName(among: visible)
        let drawn = strokeLines(visible.filter(\.kind.isLine), ownName: ownName, in: &picture)

        if let route { draw(route, in: &picture) }

        var placer = LabelPlacer(picture: picture, share: isClose ? 0.08 : 0.05)
        for marker in markers {
            let start = CellPosition(column: columns(of: marker).lowerBound, row: marker.cell.row)
            placer.mark(marker.text, at: start, ink: marker.ink)
        }
        labelRoute(with: &placer)
        label(drawn, among: visible, ownName: ownName, with: &placer)
        // Pins are labelled last, since a map with no street names is of no use.
        for label in pinLabels { placer.labelPin(label.text, beside: label.cell, ink: label.ink) }
        for dot in dots { placer.markDot(dot) }
        return focused(placer.picture)
    }

    private func columns(of marker: MapMarker) -> Range<Int> {
        MapMarker.columns(width: marker.text.cellWidth, at: marker.cell, of: viewport.columns)
    }

    /// Returns the name of the nearest street or square that `ownStreet` could mean.
    private func ownName(among features: [MapFeature]) -> String? {
        guard let ownStreet else { return nil }
        let reach = 120 / viewport.center.metresPerUnit
        let near = features.compactMap { feature -> (name: String, distance: Double)? in
            guard feature.kind.isStreet || feature.kind == .square, let name = feature.name,
                let distance = feature.parts.first?.nearestPoint(to: viewport.center)?.distance(to: viewport.center),
                distance < reach, ownStreet.couldMean(StreetName(name))
            else { return nil }
            return (name, distance)
        }
        return near.min { $0.distance < $1.distance }?.name
    }

    private func fill(_ area: MapFeature, ink: MapPicture.Ink, in picture: inout MapPicture) {
        var crossings: [(row: Int, x: Double)] = []
        for ring in area.parts {
            guard var previous = ring.last.map(viewport.project) else { continue }
            for point in ring.lazy.map(viewport.project) {
                defer { previous = point }
                // Find the rows whose middles this edge crosses. A row's middle is at an odd number of screen units.
                let first = max(0, Int(((min(previous.y, point.y) - 1) / 2).rounded(.up)))
                let end = min(viewport.rows, Int(((max(previous.y, point.y) - 1) / 2).rounded(.up)))
                for row in stride(from: first, to: end, by: 1) {
                    let share = (Double(2 * row + 1) - previous.y) / (point.y - previous.y)
                    crossings.append((row, previous.x + share * (point.x - previous.x)))
                }
            }
        }
        crossings.sort { ($0.row, $0.x) < ($1.row, $1.x) }
        let pen = pen
        for index in stride(from: 1, to: crossings.count, by: 2) {
            let row = crossings[index].row
            let first = max(0, Int(crossings[index - 1].x.rounded()))
            for column in stride(from: first, to: min(viewport.columns, Int(crossings[index].x.rounded())), by: 1) {
                picture[column, row] = MapPicture.Cell(scalar: pen.texture(of: ink, column: column, row: row), ink: ink)
            }
        }
    }

    /// Draws the lines, and returns the ones that have names, with the most important first.
    private func strokeLines(_ lines: [MapFeature], ownName: String?, in picture: inout MapPicture) -> [Drawn] {
        let ranks = lines.map { (ownName != nil && $0.name == ownName ? 0 : $0.minZoom, -$0.parts[0].length) }
        var thinner = StrokeThinner(screen: viewport.screen, clearance: pen.clearance)
        var drawn: [Drawn] = []
        var indices: [String: Int] = [:]
        for index in lines.indices.sorted(by: { ranks[$0] < ranks[$1] }) {
            let line = lines[index]
            let ink = ranks[index].0 == 0 && ownName != nil ? .ownStreet : ink(of: line)
            var cells: [CellPosition] = []
            for piece in line.parts[0].map(viewport.project).clipped(to: viewport.screen.expanded(by: 2)) {
                // Outside parks, unnamed paths are pavements and crossings.
                if line.kind == .path, line.name == nil, !isInPark(piece[piece.count / 2], of: picture) { continue }
                for stroke in thinner.admit(piece) { cells += pen.stroke(stroke, ink: ink, in: &picture) }
            }
            guard let name = line.name, !cells.isEmpty else { continue }
            if let known = indices[name] {
                drawn[known].cells += cells
            } else {
                indices[name] = drawn.count
                drawn.append(Drawn(name: name, feature: line, cells: cells))
            }
        }
        return drawn.sorted { ($0.feature.minZoom, $1.cells.count) < ($1.feature.minZoom, $0.cells.count) }
    }

    private func isInPark(_ point: MapPoint, of picture: MapPicture) -> Bool {
        [.park, .path].contains(picture[Int(point.x), Int(point.y / 2)].ink)
    }

    private func ink(of line: MapFeature) -> MapPicture.Ink {
        if line.kind == .river { return .water }
        if line.kind == .path { return .path }
        let isMain = line.minZoom <= MapFeature.landmarkZoom || (line.minZoom <= 12.5 && isClose)
        return isMain && route == nil ? .mainStreet : .street
    }
}
