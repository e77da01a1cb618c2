/// Rows of cells in aligned columns.
package struct Table {
    package struct Column {
        /// How a column gives way when the table is too wide. Among those of one kind, the lowest rank goes first.
        package enum Claim {
            /// The column is dropped before any other column's usual cells are cut.
            case extra(rank: Int)
            /// The column is narrowed, and is dropped only when the table is still too wide at its narrowest.
            case needed(rank: Int)
            /// The column is never dropped, and is the last to be narrowed.
            case always
        }

        package var title: Line
        package var claim: Claim
        package var isRightAligned: Bool
        /// The least width that the column may be narrowed to, or nil if it is never narrowed.
        package var minimumWidth: Int?
        /// Cuts a cell that is too wide.
        package var cut: (Line, _ width: Int) -> Line

        package init(
            _ title: Line, _ claim: Claim = .always, isRightAligned: Bool = false, minimumWidth: Int? = nil,
            cut: @escaping (Line, Int) -> Line = { $0.truncated(to: $1) }
        ) {
            self.title = title
            self.claim = claim
            self.isRightAligned = isRightAligned
            self.minimumWidth = minimumWidth
            self.cut = cut
        }

        fileprivate var isExtra: Bool { if case .extra = claim { true } else { false } }

        fileprivate var order: (kind: Int, rank: Int) {
            switch claim {
            case .extra(let rank): (0, rank)
            case .needed(let rank): (1, rank)
            case .always: (2, 0)
            }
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
                let whole = cells[index]
                let cell = whole.width > column.width ? columns[index].cut(whole, column.width) : whole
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

    /// The width that nearly all of each column's cells fit in. A few very long cells are not worth making room for.
    private var usualWidths: [Int] {
        columns.indices.map { index in
            let sorted = rows.map { $0[index].width }.sorted()
            return sorted.isEmpty ? 0 : sorted[sorted.count * Self.usualPercentile / 100]
        }
    }

    private func widths(fitting limit: Int) -> [Int] {
        var widths = wholeWidths
        let narrowest = zip(widths, columns).map { min($0, $1.minimumWidth ?? $0) }
        let usual = zip(usualWidths, narrowest).map(max)
        let wanted = columns.indices.map { columns[$0].isExtra ? narrowest[$0] : usual[$0] }
        func excess(_ sizes: [Int]) -> Int {
            let kept = sizes.indices.filter { widths[$0] > 0 }
            return kept.reduce(-Self.gap) { $0 + sizes[$1] + Self.gap } - limit
        }

        let weakestFirst = columns.indices.sorted { columns[$0].order < columns[$1].order }
        for index in weakestFirst {
            switch columns[index].claim {
            case .extra where excess(wanted) > 0, .needed where excess(narrowest) > 0: widths[index] = 0
            default: break
            }
        }
        for floors in [usual, narrowest] {
            for index in weakestFirst where widths[index] > floors[index] {
                widths[index] = max(floors[index], widths[index] - max(0, excess(widths)))
            }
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
