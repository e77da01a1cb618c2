import Platform

/// Draws a view of the map: areas, then streets, then markers, then as many names as fit.
package struct MapPainter {
    /// A street or river, with the cells that it was drawn in.
    private struct Drawn {
        let name: String
        let feature: MapFeature
        var cells: [CellPosition]
    }

    private static let stationSymbol = "<M>"

    package var viewport: Viewport
    package var style: MapStyle
    package var markers: [MapMarker] = []
    /// Names to write beside markers one cell wide, as far as there is room, the most wanted first.
    package var pinLabels: [MapMarker] = []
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

    /// Adds a marker one cell wide, moved aside if it would fall on another.
    package mutating func addMarker(beside marker: MapMarker) {
        var moved = marker
        for other in markers where other.cell.row == marker.cell.row {
            let span = MapMarker.columns(width: other.text.cellWidth, at: other.cell, of: viewport.columns)
            guard span.contains(marker.cell.column) else { continue }
            let goesLeft =
                (marker.cell.column < other.cell.column && span.lowerBound > 0) || span.upperBound == viewport.columns
            moved.cell.column = goesLeft ? span.lowerBound - 1 : span.upperBound
        }
        markers.append(moved)
    }

    /// Adds a marker, moved up or down as little as keeps it clear of the others.
    package mutating func addMarker(near marker: MapMarker) {
        let candidates = [0, 1, -1, 2, -2, 3, -3].map { down in
            MapMarker(
                marker.text, at: CellPosition(column: marker.cell.column, row: marker.cell.row + down), ink: marker.ink)
        }
        markers.append(candidates.first(where: hasRoom) ?? marker)
    }

    /// Whether it would be in view and touch no other.
    package func hasRoom(for marker: MapMarker) -> Bool {
        func span(_ marker: MapMarker) -> Range<Int> {
            MapMarker.columns(width: marker.text.cellWidth, at: marker.cell, of: viewport.columns)
        }
        let own = (span(marker).lowerBound - 1)..<(span(marker).upperBound + 1)
        let isInView = (0..<viewport.rows).contains(marker.cell.row)
        return isInView && !markers.contains { $0.cell.row == marker.cell.row && span($0).overlaps(own) }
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

        var placer = LabelPlacer(picture: picture, share: viewport.zoom < 15.5 ? 0.05 : 0.08)
        for marker in markers {
            let columns = MapMarker.columns(width: marker.text.cellWidth, at: marker.cell, of: viewport.columns)
            placer.mark(
                marker.text, at: CellPosition(column: columns.lowerBound, row: marker.cell.row), ink: marker.ink)
        }
        labelRoute(with: &placer)
        label(drawn, among: visible, ownName: ownName, with: &placer)
        // The streets come first, since a map with none named is no use.
        for label in pinLabels { placer.labelPin(label.text, beside: label.cell, ink: label.ink) }
        return focused(placer.picture)
    }

    /// The name of the nearest street or square that `ownStreet` could mean.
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
                // The rows whose middles, at odd units, this edge passes.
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

    /// Returns the named lines, the greatest first.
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
        let isMain = line.minZoom <= 10 || (line.minZoom <= 12.5 && viewport.zoom >= 15.5)
        return isMain && route == nil ? .mainStreet : .street
    }

    private func label(_ lines: [Drawn], among features: [MapFeature], ownName: String?, with placer: inout LabelPlacer)
    {
        let center = viewport.centerCell
        func points(_ kind: MapFeature.Kind) -> [(name: String, cell: CellPosition)] {
            let matching = features.filter { $0.kind == kind && $0.minZoom <= viewport.zoom }
            return matching.compactMap { feature in
                guard let name = feature.name, let cell = feature.bounds.flatMap({ viewport.cell(of: $0.center) })
                else {
                    return nil
                }
                return (name, cell)
            }
        }
        func labelLines(where isDue: (Drawn) -> Bool) {
            for line in lines where !placer.isFull && isDue(line) {
                let ink: MapPicture.Ink =
                    line.name == ownName ? .ownLabel : line.feature.kind == .river ? .waterLabel : .streetLabel
                placer.labelStreet(StreetName.label(for: line.name), cells: line.cells, ink: ink, near: center)
            }
        }
        func labelAreas(_ areas: [(name: String, cell: CellPosition)], ink: MapPicture.Ink) {
            // The nearest the middle first, and far enough apart to leave the streets between them readable.
            var placed: [CellPosition] = []
            for area in areas.sorted(by: { $0.cell.distance(to: center) < $1.cell.distance(to: center) })
            where !placer.isFull {
                guard ink != .areaLabel || placed.allSatisfy({ $0.distance(to: area.cell) > 24 }) else { continue }
                let text = ink == .areaLabel ? area.name.uppercased() : StreetName.label(for: area.name)
                if placer.labelArea(text, at: area.cell, ink: ink) { placed.append(area.cell) }
            }
        }

        labelAreas(points(.square).filter { $0.name == ownName }, ink: .ownLabel)
        labelLines { $0.name == ownName }
        var seen: Set<String> = []
        let stations = points(.metro).filter { seen.insert($0.name).inserted }.compactMap { station in
            placer.markStation(Self.stationSymbol, at: station.cell).map { (name: station.name, start: $0) }
        }
        func labelStations() {
            for station in stations where !placer.isFull {
                placer.labelStation(station.name, symbolAt: station.start, symbolWidth: Self.stationSymbol.count)
            }
        }
        let isClose = viewport.zoom >= 15.5
        if isClose { labelStations() }
        labelLines { $0.feature.minZoom <= 10 && $0.cells.count >= 5 }
        labelAreas(points(.parkName), ink: .parkLabel)
        if !isClose { labelStations() }
        if viewport.zoom < 13.5 { labelAreas(points(.district), ink: .areaLabel) }
        if viewport.zoom < 16.5 { labelAreas(points(.neighbourhood), ink: .areaLabel) }
        if viewport.zoom >= 16 { labelAreas(points(.square), ink: .streetLabel) }
        labelLines {
            $0.feature.minZoom > 10 && (isClose || $0.feature.kind != .motorway)
                && $0.feature.minZoom <= viewport.zoom - (isClose ? 0 : 1)
        }
    }
}
