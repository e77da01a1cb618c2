import StreetMap
import TerminalKit

/// Where things go in a window of some size.
struct BrowserLayout {
    static let smallest = (columns: 40, rows: 14)

    let columns: Int
    let rows: Int
    let hasMap: Bool

    var isTooSmall: Bool { columns < Self.smallest.columns || rows < Self.smallest.rows }

    /// Between the header and the footer.
    var body: Area { Area(row: 1, width: columns, height: rows - 2) }

    /// The lines that one place takes in the list.
    var rowHeight: Int { rows >= 36 ? 3 : 2 }
    var visibleRows: Int { max(1, ((hasMap ? rows / 2 : rows) - 2) / rowHeight) }
    var list: Area {
        Area(row: hasMap ? rows - 1 - visibleRows * rowHeight : 1, width: columns, height: visibleRows * rowHeight)
    }
    /// The map, and under it a line with its scale and credit.
    var map: Area { Area(row: 1, width: columns, height: list.row - 2) }

    /// A cell is twice as high as it is wide.
    var isWide: Bool { columns > 2 * rows && columns >= 70 }
    var detailPhoto: Area { Area(column: 1, row: 2, width: columns * 3 / 10 - 2, height: rows - 4) }
    var detailText: Area {
        let left = isWide ? columns * 3 / 10 + 1 : 1
        return Area(column: left, row: 2, width: columns - left - 2, height: rows - 3)
    }

    /// The lines of each picture in the gallery, which has its name and a gap below.
    var galleryHeight: Int { min(body.height / galleryLines - 2, max(8, columns / 10)) }
    var galleryLines: Int { max(1, min(4, body.height / 11)) }

    func viewport(for list: ListState) -> Viewport {
        Viewport(center: list.center, zoom: list.zoom, columns: map.width, rows: map.height)
    }
}
