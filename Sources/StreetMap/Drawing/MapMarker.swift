/// Text to draw over the map, centred on a cell.
package struct MapMarker: Equatable, Sendable {
    package var text: String
    package var cell: CellPosition
    package var ink: MapPicture.Ink

    package init(_ text: String, at cell: CellPosition, ink: MapPicture.Ink) {
        self.text = text
        self.cell = cell
        self.ink = ink
    }

    /// The columns that a marker covers, moved inward where it would cross the edge.
    package static func columns(width: Int, at cell: CellPosition, of total: Int) -> Range<Int> {
        let start = max(0, min(total - width, cell.column - width / 2))
        return start..<min(total, start + width)
    }
}
