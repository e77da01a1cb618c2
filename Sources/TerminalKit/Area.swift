/// A rectangle of cells.
package struct Area: Hashable, Sendable {
    package var column: Int
    package var row: Int
    package var width: Int
    package var height: Int

    package init(column: Int = 0, row: Int = 0, width: Int, height: Int) {
        self.column = column
        self.row = row
        self.width = max(0, width)
        self.height = max(0, height)
    }

    package func contains(column: Int, row: Int) -> Bool {
        (self.column..<self.column + width).contains(column) && (self.row..<self.row + height).contains(row)
    }

    /// Returns an area of the given size in the middle of this one, shrunk to fit if need be.
    package func centered(width: Int, height: Int) -> Area {
        let width = min(width, self.width)
        let height = min(height, self.height)
        return Area(
            column: column + (self.width - width) / 2, row: row + (self.height - height) / 2, width: width,
            height: height)
    }

    package var isEmpty: Bool { width == 0 || height == 0 }

    package func overlaps(_ other: Area) -> Bool {
        (column..<column + width).overlaps(other.column..<other.column + other.width)
            && (row..<row + height).overlaps(other.row..<other.row + other.height)
    }

    /// Splits the area into its first `columns` columns and what is left after a gap.
    package func split(left columns: Int, gap: Int = 0) -> (left: Area, right: Area) {
        let columns = max(0, min(columns, width))
        return (
            Area(column: column, row: row, width: columns, height: height),
            Area(column: column + columns + gap, row: row, width: width - columns - gap, height: height)
        )
    }

    /// Splits the area into its first `rows` rows and what is left after a gap.
    package func split(top rows: Int, gap: Int = 0) -> (top: Area, bottom: Area) {
        let rows = max(0, min(rows, height))
        return (
            Area(column: column, row: row, width: width, height: rows),
            Area(column: column, row: row + rows + gap, width: width, height: height - rows - gap)
        )
    }

    /// Returns `count` rows of the area, starting `offset` rows below its top.
    package func rows(from offset: Int, count: Int = 1) -> Area {
        Area(column: column, row: row + offset, width: width, height: min(count, height - offset))
    }

    /// The area less a border of one cell all round.
    package var insideBorder: Area { Area(column: column + 1, row: row + 1, width: width - 2, height: height - 2) }

    /// The room for text in a box: inside its border, less a column each side.
    package var textArea: Area { insideBorder.inset(by: 1) }

    /// Returns the area less a margin at the left and right.
    package func inset(by columns: Int) -> Area {
        Area(column: column + columns, row: row, width: width - 2 * columns, height: height)
    }
}
