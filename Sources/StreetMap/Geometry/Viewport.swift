import Foundation

/// One character's place in a picture, from the top left.
package struct CellPosition: Hashable, Sendable {
    package var column: Int
    package var row: Int

    package init(column: Int, row: Int) {
        self.column = column
        self.row = row
    }

    /// Returns the distance in columns. A row counts as two, since a cell is twice as high as it is wide.
    package func distance(to other: CellPosition) -> Double {
        MapPoint(x: Double(column - other.column), y: Double(2 * (row - other.row))).length
    }
}

/// The part of the world that a grid of characters shows. A cell stands for 8 by 16 pixels of a web map at the same
/// zoom, which gives true proportions in a terminal.
package struct Viewport: Equatable, Sendable {
    package static let zooms: ClosedRange<Double> = 1...20

    /// The point of the world map that is shown in the middle of `centerCell`.
    package var center: MapPoint
    package let zoom: Double
    package let columns: Int
    package let rows: Int
    private let unitsPerColumn: Double

    package init(center: MapPoint, zoom: Double, columns: Int, rows: Int) {
        self.center = center
        self.zoom = max(Self.zooms.lowerBound, min(Self.zooms.upperBound, zoom))
        self.columns = max(1, columns)
        self.rows = max(1, rows)
        unitsPerColumn = 8 * exp2(20 - self.zoom)
    }

    /// Makes the closest view that holds a rectangle with room for pins at its edges, round `center` if one is given.
    package init(fitting rect: MapRect, center: MapPoint? = nil, closest: Double, columns: Int, rows: Int) {
        let center = center ?? rect.center
        let width = 2 * max(center.x - rect.minX, rect.maxX - center.x) / Double(max(1, columns - 8))
        let height = 2 * max(center.y - rect.minY, rect.maxY - center.y) / Double(max(1, rows - 2) * 2)
        let zoom = min(closest, 20 - log2(max(width, height, 1) / 8))
        self.init(center: center, zoom: (zoom * 10).rounded(.down) / 10, columns: columns, rows: rows)
    }

    package var centerCell: CellPosition { CellPosition(column: columns / 2, row: rows / 2) }

    package var metresPerColumn: Double { unitsPerColumn * center.metresPerUnit }

    package var bounds: MapRect {
        let topLeft = point(at: CellPosition(column: 0, row: 0)) - MapPoint(x: 0.5, y: 1) * unitsPerColumn
        return MapRect(
            minX: topLeft.x, minY: topLeft.y, maxX: topLeft.x + Double(columns) * unitsPerColumn,
            maxY: topLeft.y + Double(rows * 2) * unitsPerColumn)
    }

    /// Returns the cell that shows a point of the world map, or nil if the point is outside the view.
    package func cell(of point: MapPoint) -> CellPosition? {
        let place = project(point)
        guard screen.contains(place) else { return nil }
        return CellPosition(column: Int(place.x), row: Int(place.y / 2))
    }

    /// Returns the point of the world map in the middle of a cell. The cell may lie outside the view.
    package func point(at cell: CellPosition) -> MapPoint {
        let offset = MapPoint(x: Double(cell.column - columns / 2), y: Double(2 * (cell.row - rows / 2)))
        return center + offset * unitsPerColumn
    }

    /// The view in screen units, which are square: a column is 1 wide and a row 2 high.
    var screen: MapRect { MapRect(minX: 0, minY: 0, maxX: Double(columns), maxY: Double(rows * 2)) }

    func project(_ point: MapPoint) -> MapPoint {
        (point - center) * (1 / unitsPerColumn) + MapPoint(x: Double(columns / 2) + 0.5, y: Double(rows / 2 * 2 + 1))
    }
}
