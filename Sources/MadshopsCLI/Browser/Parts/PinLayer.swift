import OpeningHours
import Platform
import ShopsCore
import StreetMap
import TerminalKit

/// A list's pins on a map: a symbol for one place's state, a count for a crowd, and the chosen place's name.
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

    /// Returns a pin with its place's name after it, or before it when the name would run off the right edge.
    private func chosenMarker(_ name: String, symbol: String, at cell: CellPosition) -> MapMarker {
        let label = Line(name).truncated(to: max(8, viewport.columns / 3)).text
        let width = label.cellWidth + 4
        let isAfter = cell.column + width - 1 <= viewport.columns
        let text = isAfter ? " \(symbol) \(label) " : " \(label) \(symbol) "
        let start = isAfter ? cell.column - 1 : cell.column + 2 - width
        return MapMarker(text, at: CellPosition(column: start + width / 2, row: cell.row), ink: .selectedPin)
    }

    private static func marker(count: Int) -> String {
        count > 1 ? "(\(count))" : "*"
    }

    /// `days` are the days that the list is about, if it is not about now.
    func painter(chosen: Int?, during days: ClosedRange<Day>? = nil, scene: Scene) throws -> MapPainter {
        var painter = MapPainter(viewport: viewport, style: scene.mapStyle)
        if let row = try chosen.flatMap(listing.row),
            let cell = row.place.coordinate.flatMap({ viewport.cell(of: MapPoint($0)) })
        {
            let symbol = PinState(row, during: days).symbol(in: scene.mapStyle)
            painter.markers = [chosenMarker(row.place.name(in: scene.language), symbol: symbol, at: cell)]
        }
        let loud = painter
        var labels: [MapMarker] = []
        for cluster in clusters where cluster.members != [chosen] {
            var marker = MapMarker(
                Self.marker(count: cluster.members.count), at: cluster.cell, ink: .pinLabel(.neutral))
            guard loud.hasRoom(for: marker) else { continue }
            if cluster.members.count == 1, let row = try listing.row(at: cluster.members[0]) {
                let state = PinState(row, during: days)
                marker = MapMarker(state.symbol(in: scene.mapStyle), at: cluster.cell, ink: .pin(state))
                let name = Line(row.place.name(in: scene.language)).truncated(to: Self.longestName).text
                labels.append(MapMarker(name, at: cluster.cell, ink: .pinLabel(state)))
            }
            painter.markers.append(marker)
        }
        let middle = viewport.centerCell
        labels.sort { $0.cell.distance(to: middle) < $1.cell.distance(to: middle) }
        painter.pinLabels = Array(labels.prefix(Self.mostNamed))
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
