import Platform

/// A whole screen of cells, which can be sent to a terminal as its difference from the previous screen.
package struct Canvas: Equatable, Sendable {
    package struct Cell: Equatable, Sendable {
        /// The cell's character, or nil in the second half of a wide character.
        package var scalar: Unicode.Scalar? = " "
        package var style: Style = .plain
        /// A combining mark drawn over the character.
        var mark: Unicode.Scalar?
    }

    package let columns: Int
    package let rows: Int
    private var cells: [Cell]

    package init(columns: Int, rows: Int) {
        self.columns = max(1, columns)
        self.rows = max(1, rows)
        cells = Array(repeating: Cell(), count: self.columns * self.rows)
    }

    package subscript(column: Int, row: Int) -> Cell {
        contains(column, row) ? cells[row * columns + column] : Cell()
    }

    /// The rows without their styles.
    package var text: [String] {
        (0..<rows).map { row in
            let scalars = (0..<columns).flatMap { [self[$0, row].scalar, self[$0, row].mark] }.compactMap { $0 }
            return String(String.UnicodeScalarView(scalars))
        }
    }

    /// Writes a character one cell wide.
    package mutating func put(_ scalar: Unicode.Scalar, _ style: Style, column: Int, row: Int) {
        guard contains(column, row) else { return }
        let index = row * columns + column
        // Half of a wide character cannot stay on screen.
        if cells[index].scalar == nil, column > 0 { cells[index - 1] = Cell(style: cells[index - 1].style) }
        if column + 1 < columns, cells[index + 1].scalar == nil { cells[index + 1].scalar = " " }
        cells[index] = Cell(scalar: scalar.isTerminalControl ? " " : scalar, style: style)
    }

    package mutating func draw(_ line: Line, column start: Int, row: Int) {
        var column = start
        for span in line.spans {
            for scalar in span.text.unicodeScalars {
                let width = scalar.cellWidth
                if width == 0 {
                    // Joiners and variation selectors change a character's width differently in each terminal.
                    let isMark =
                        scalar.properties.generalCategory == .nonspacingMark && !scalar.properties.isVariationSelector
                    if isMark, column > start { addMark(scalar, column: column - 1, row: row) }
                    continue
                }
                guard column + width <= columns else { return }
                let style = span.style
                if width > 1 { put(" ", style, column: column + 1, row: row) }
                put(scalar, style, column: column, row: row)
                if width > 1, contains(column, row) { cells[row * columns + column + 1].scalar = nil }
                column += width
            }
        }
    }

    /// Draws as many of the lines as fit, each cut to the area's width.
    package mutating func draw(_ lines: some Sequence<Line>, in area: Area) {
        for (offset, line) in lines.prefix(area.height).enumerated() {
            draw(line.truncated(to: area.width), column: area.column, row: area.row + offset)
        }
    }

    package mutating func fill(_ area: Area) {
        for row in area.row..<area.row + area.height {
            for column in area.column..<area.column + area.width { put(" ", .plain, column: column, row: row) }
        }
    }

    /// Clears an area and draws a border round its edge. Returns the room inside, less a column each side.
    @discardableResult
    package mutating func box(_ area: Area, title: Line = Line(), _ style: Style) -> Area {
        fill(area)
        let rule = String(repeating: "─", count: max(0, area.width - 2))
        draw(Line("╭\(rule)╮", style), column: area.column, row: area.row)
        draw(Line("╰\(rule)╯", style), column: area.column, row: area.row + area.height - 1)
        for row in stride(from: area.row + 1, to: area.row + area.height - 1, by: 1) {
            put("│", style, column: area.column, row: row)
            put("│", style, column: area.column + area.width - 1, row: row)
        }
        if !title.isEmpty {
            draw(Line(" ") + title.truncated(to: area.width - 6) + Line(" "), column: area.column + 2, row: area.row)
        }
        return area.textArea
    }

    /// Puts plainer characters in place of those that the Linux console's font lacks.
    package mutating func simplify() {
        let plain = Dictionary(
            uniqueKeysWithValues: zip("┃●◆↳★✓▸›‹╭╮╰╯–“”…".unicodeScalars, "█*+>*+>><┌┐└┘-\"\".".unicodeScalars))
        for index in cells.indices {
            if let scalar = cells[index].scalar, !scalar.isASCII, let other = plain[scalar] {
                cells[index].scalar = other
            }
        }
    }

    /// Makes the next update from this screen rewrite these cells, even if their contents stay the same.
    mutating func forget(_ area: Area) {
        for row in area.row..<area.row + area.height {
            for column in area.column..<area.column + area.width where contains(column, row) {
                cells[row * columns + column].scalar = "\0"
            }
        }
    }

    /// Returns the bytes that turn the last screen into this one, writing only the cells that differ.
    package func update(from last: Canvas?, depth: ColorDepth) -> [UInt8] {
        let isFresh = last?.columns != columns || last?.rows != rows
        let old = (isFresh ? nil : last?.cells) ?? Array(repeating: Cell(), count: cells.count)
        var bytes = Array((isFresh ? "\u{1B}[0m\u{1B}[2J" : "").utf8)
        var style: Style?
        var cursor = -1
        for index in cells.indices where cells[index] != old[index] {
            let cell = cells[index]
            guard let scalar = cell.scalar else { continue }
            if cursor != index || index % columns == 0 {
                bytes.appendMove(column: index % columns, row: index / columns)
            }
            if cell.style != style { cell.style.appendCode(to: &bytes, depth: depth) }
            for byte in scalar.utf8 { bytes.append(byte) }
            if let mark = cell.mark { bytes += mark.utf8 }
            style = cell.style
            // Terminals disagree on how wide some symbols are, so after one the cursor is placed again.
            cursor = scalar.value < 0x2900 ? index + 1 : -1
        }
        return bytes
    }

    /// On a wide character, the mark goes in the first cell, since the second is never sent to the terminal.
    private mutating func addMark(_ mark: Unicode.Scalar, column: Int, row: Int) {
        let first = self[column, row].scalar == nil ? column - 1 : column
        if contains(first, row) { cells[row * columns + first].mark = mark }
    }

    private func contains(_ column: Int, _ row: Int) -> Bool {
        column >= 0 && column < columns && row >= 0 && row < rows
    }
}
