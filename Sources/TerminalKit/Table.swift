/// Rows of cells in aligned columns.
package struct Table {
    package struct Column {
        package var title: Line
        package var isRightAligned: Bool
        /// The least width that the column may be narrowed to so that the table fits, or nil if it is never narrowed.
        package var minimumWidth: Int?
        /// Whether the column keeps its usual width until the other columns can be narrowed no further.
        package var isCutLast: Bool
        /// Whether the column is kept even when that means narrowing an `isCutLast` column.
        package var isAskedFor: Bool
        /// When narrowing is not enough, columns are dropped in this order. A column with nil is never dropped.
        package var dropOrder: Int?

        package init(
            _ title: Line, isRightAligned: Bool = false, minimumWidth: Int? = nil, isCutLast: Bool = false,
            dropOrder: Int? = nil, isAskedFor: Bool = false
        ) {
            self.title = title
            self.isRightAligned = isRightAligned
            self.minimumWidth = minimumWidth
            self.isCutLast = isCutLast
            self.dropOrder = dropOrder
            self.isAskedFor = isAskedFor
        }
    }

    private static let gap = 2
    private static let usualPercentile = 95

    private let columns: [Column]
    private let rows: [[Line]]

    /// Each row has a cell for each column. A column whose cells are all empty is left out.
    package init(columns: [Column], rows: [[Line]]) {
        self.columns = columns
        self.rows = rows
    }

    /// Returns a line of titles, then a line for each row. When `width` is nil, nothing is cut.
    package func lines(width: Int?) -> [Line] {
        let widths = width.map(widths(fitting:)) ?? wholeWidths
        let layout = zip(widths, columns).map { (width: $0, isRightAligned: $1.isRightAligned) }
        let room = widths.reduce(0) { $0 + $1 + Self.gap }
        return ([columns.map(\.title)] + rows).map { cells in
            var line = Line()
            line.reserve(bytes: room)
            var owed = 0
            for (index, column) in layout.enumerated() where column.width > 0 {
                let cell = cells[index].truncated(to: column.width)
                let slack = max(0, column.width - cell.width)
                if column.isRightAligned { owed += slack }
                if !cell.isEmpty {
                    line += .spaces(owed)
                    line += cell
                    owed = 0
                }
                owed += Self.gap + (column.isRightAligned ? 0 : slack)
            }
            return line
        }
    }

    private var wholeWidths: [Int] {
        var widest = Array(repeating: 0, count: columns.count)
        for cells in rows {
            for index in widest.indices { widest[index] = max(widest[index], cells[index].width) }
        }
        return zip(widest, columns).map { $0 == 0 ? 0 : max($0, $1.title.width) }
    }

    private func widths(fitting limit: Int) -> [Int] {
        let cellWidths = columns.indices.map { index in rows.map { $0[index].width }.sorted() }
        var widths = wholeWidths
        func total(_ widths: [Int]) -> Int { widths.reduce(-Self.gap) { $1 == 0 ? $0 : $0 + $1 + Self.gap } }
        var narrowest: [Int] { zip(widths, columns).map { min($0, $1.minimumWidth ?? $0) } }
        // A few very long cells are not worth dropping or narrowing other columns for.
        let usual = cellWidths.map { $0.isEmpty ? 0 : $0[$0.count * Self.usualPercentile / 100] }
        var wanted: [Int] {
            columns.indices.map {
                columns[$0].isCutLast ? max(narrowest[$0], min(usual[$0], limit / 2)) : narrowest[$0]
            }
        }

        let droppable = columns.indices.compactMap { index in columns[index].dropOrder.map { (order: $0, index: index) }
        }
        for column in droppable.sorted(by: <) where total(columns[column.index].isAskedFor ? narrowest : wanted) > limit
        {
            widths[column.index] = 0
        }
        // Each step narrows one column by one, choosing the column where that cuts the fewest rows.
        let floors = narrowest
        var uncut = cellWidths.map(\.count)
        while total(widths) > limit {
            for index in columns.indices {
                while uncut[index] > 0, cellWidths[index][uncut[index] - 1] >= widths[index] { uncut[index] -= 1 }
            }
            let flexible = columns.indices.filter { widths[$0] > floors[$0] }
            let others = flexible.filter { !columns[$0].isCutLast || widths[$0] > usual[$0] }
            guard let index = (others.isEmpty ? flexible : others).max(by: { uncut[$0] < uncut[$1] }) else { break }
            widths[index] -= 1
        }
        return widths
    }
}

extension Table {
    /// Returns the rows aligned in columns, uncut and with no titles.
    package static func untitledLines(_ rows: [[Line]]) -> [Line] {
        let columns = Array(repeating: Column(Line()), count: rows.first?.count ?? 0)
        return Array(Table(columns: columns, rows: rows).lines(width: nil).dropFirst())
    }
}
