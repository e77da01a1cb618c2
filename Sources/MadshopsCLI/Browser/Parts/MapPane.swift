import ShopsCore
import StreetMap
import TerminalKit

/// A map that any screen can hold. Each method is given the pane's area, border included.
struct MapPane {
    /// A zoom that is close enough to read the streets' names.
    static let streetZoom = 16.5
    private static let zooms = 9.0...19.5
    private static let closestFit = 18.0

    var center = MapPoint(Madrid.center)
    var zoom = Self.streetZoom
    /// Whether the map stays centred on the user, whichever place is chosen.
    var isOnUser = false
    private var drag: (last: CellPosition, didMove: Bool)?

    func viewport(in area: Area) -> Viewport {
        Viewport(center: center, zoom: zoom, columns: area.insideBorder.width, rows: area.insideBorder.height)
    }

    /// Centres the map on the user's new location, if the map is following the user.
    mutating func keepUp(with location: Coordinate?) {
        if location == nil { isOnUser = false }
        if isOnUser, let location { center = MapPoint(location) }
    }

    /// Centres the map on a point, unless it is near the middle already. So the map holds still between neighbours.
    mutating func reveal(_ point: MapPoint, in area: Area) {
        let viewport = viewport(in: area)
        let middle = viewport.centerCell
        let isWellInside = viewport.cell(of: point).map {
            abs($0.column - middle.column) <= viewport.columns / 4 && abs($0.row - middle.row) <= viewport.rows / 4
        }
        if !isOnUser, isWellInside != true { center = point }
    }

    mutating func fit(_ points: [MapPoint], in area: Area) {
        guard let box = MapRect(around: points) else { return }
        let fitted = Viewport(
            fitting: box, closest: Self.closestFit, columns: area.insideBorder.width, rows: area.insideBorder.height)
        center = fitted.center
        zoom = fitted.zoom
    }

    /// Returns false for an action that does not apply to a map. A zoom leaves `anchor` where it is on the screen.
    @discardableResult
    mutating func perform(_ action: Action, in area: Area, anchor: MapPoint? = nil, scene: inout Scene) -> Bool {
        switch action {
        case .pan(let columns, let rows):
            pan(columns: columns * max(2, area.width / 8), rows: rows * max(1, area.height / 4), in: area)
        case .nudge(let columns, let rows):
            pan(columns: columns, rows: rows, in: area)
        case .zoom(let change):
            zoom(by: change, around: anchor.flatMap(viewport(in: area).cell), in: area)
        case .mapStyle:
            scene.toggleMapStyle()
        default:
            return false
        }
        return true
    }

    /// Pans on a drag and zooms on the wheel. Returns the clicked cell when the button is released without a drag.
    @discardableResult
    mutating func point(_ mouse: Mouse, in area: Area) -> CellPosition? {
        let inside = area.insideBorder
        let cell = CellPosition(column: mouse.column - inside.column, row: mouse.row - inside.row)
        let isInside = mouse.isOver(inside)
        switch mouse.action {
        case .wheelUp where isInside, .wheelDown where isInside:
            zoom(by: mouse.action == .wheelUp ? 0.5 : -0.5, around: cell, in: area)
        case .press where isInside:
            drag = (cell, false)
        case .drag:
            guard let last = drag?.last, last != cell else { break }
            pan(columns: last.column - cell.column, rows: last.row - cell.row, in: area)
            drag = (cell, true)
        case .release:
            defer { drag = nil }
            return drag?.didMove == false ? cell : nil
        default:
            break
        }
        return nil
    }

    /// Zooms so that the point in `cell` stays in that cell, unless the map is following the user.
    mutating func zoom(by change: Double, around cell: CellPosition?, in area: Area) {
        let before = viewport(in: area)
        zoom = max(min(Self.zooms.lowerBound, zoom), min(Self.zooms.upperBound, zoom + change))
        guard let cell, !isOnUser else { return }
        center = before.center + before.point(at: cell) - viewport(in: area).point(at: cell)
    }

    private mutating func pan(columns: Int, rows: Int, in area: Area) {
        let viewport = viewport(in: area)
        let middle = viewport.centerCell
        let moved = viewport.point(at: CellPosition(column: middle.column + columns, row: middle.row + rows))
        // The round trip through a coordinate keeps the centre inside the world's bounds.
        center = MapPoint(moved.coordinate)
        isOnUser = false
    }
}
