import Platform
import ShopsCore
import StreetMap
import TerminalKit

/// A list's pins on a map: a dot for one place, a count for a crowd, and a highlighted name for the chosen place.
struct PinLayer {
    /// At most this many dots get a name, since more names would hide the map.
    private static let mostNamed = 30
    private static let longestName = 22

    /// The groups of pins in view. Their members are indices into `listing`.
    let clusters: [PinCluster]
    private let listing: PagedResults
    private let viewport: Viewport

    init(_ listing: PagedResults, in viewport: Viewport) {
        self.listing = listing
        self.viewport = viewport
        let bounds = viewport.bounds
        let pins = listing.pins
        let inView = pins.indices.filter { pins[$0].point.map(bounds.contains) == true }
        let found = PinCluster.spread(inView.compactMap { pins[$0].point }, in: viewport) {
            Self.marker(count: $0).count
        }
        clusters = found.map { cluster in
            var byRow = cluster
            byRow.members = cluster.members.map { inView[$0] }
            return byRow
        }
    }

    static func dot(in style: MapStyle) -> String {
        style == .ascii ? "*" : "●"
    }

    /// Returns a pin with its place's name after it, or before it when the name would run off the right edge.
    private func chosenMarker(_ name: String, at cell: CellPosition, style: MapStyle) -> MapMarker {
        let label = Line(name).truncated(to: max(8, viewport.columns / 3)).text
        let width = label.cellWidth + 4
        let isAfter = cell.column + width - 1 <= viewport.columns
        let dot = Self.dot(in: style)
        let text = isAfter ? " \(dot) \(label) " : " \(label) \(dot) "
        let start = isAfter ? cell.column - 1 : cell.column + 2 - width
        return MapMarker(text, at: CellPosition(column: start + width / 2, row: cell.row), ink: .selectedPin)
    }

    private static func marker(count: Int) -> String {
        count > 1 ? "(\(count))" : "*"
    }

    func painter(chosen: Int, scene: Scene) throws -> MapPainter {
        var painter = MapPainter(viewport: viewport, style: scene.mapStyle)
        if let place = try listing.row(at: chosen)?.place,
            let cell = place.coordinate.flatMap({ viewport.cell(of: MapPoint($0)) })
        {
            painter.markers = [chosenMarker(place.name(in: scene.language), at: cell, style: scene.mapStyle)]
        }
        let loud = painter
        var dots: [PinCluster] = []
        for cluster in clusters where cluster.members != [chosen] {
            let isDot = cluster.members.count == 1
            let text = isDot ? Self.dot(in: scene.mapStyle) : Self.marker(count: cluster.members.count)
            let marker = MapMarker(text, at: cluster.cell, ink: isDot ? .dot : .crowd)
            guard loud.hasRoom(for: marker) else { continue }
            painter.markers.append(marker)
            if isDot { dots.append(cluster) }
        }
        let middle = viewport.centerCell
        let nearest = dots.sorted { $0.cell.distance(to: middle) < $1.cell.distance(to: middle) }.prefix(Self.mostNamed)
        painter.pinLabels = try nearest.compactMap { dot in
            guard let name = try listing.row(at: dot.members[0])?.place.name(in: scene.language) else { return nil }
            return MapMarker(Line(name).truncated(to: Self.longestName).text, at: dot.cell, ink: .pinLabel)
        }
        return painter
    }

    func addTargets(in area: Area, to frame: inout Frame) {
        for cluster in clusters {
            let width = Self.marker(count: cluster.members.count).count
            let span = MapMarker.columns(width: width, at: cluster.cell, of: area.width)
            let cells = Area(
                column: area.column + span.lowerBound - 1, row: area.row + cluster.cell.row, width: span.count + 2,
                height: 1)
            frame.add(.pins(cluster.members), in: cells)
        }
    }
}
