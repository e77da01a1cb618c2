import Platform

package enum MapStyle: String, CaseIterable, Sendable {
    case ascii, braille

    /// The character that a journey by metro is drawn with.
    package var rideMark: Unicode.Scalar { self == .ascii ? "o" : "•" }
}

/// What a pin says of its place. Each state has its own shape, so that it can be told without colour.
package enum PinState: CaseIterable, Sendable {
    case open, closed, unsure
    /// An event, which has dates and no opening hours, or a crowd whose places differ.
    case neutral

    package func symbol(in style: MapStyle) -> String {
        switch self {
        case .open: style == .ascii ? "*" : "●"
        case .closed: style == .ascii ? "x" : "×"
        case .unsure: "?"
        case .neutral: style == .ascii ? "+" : "◆"
        }
    }
}

/// A drawn map: a character for each cell, and what it depicts, for the caller to colour.
package struct MapPicture: Equatable, Sendable {
    package enum Ink: Equatable, Sendable {
        case blank, park, water, square, path, street, mainStreet, ownStreet
        case streetLabel, ownLabel, areaLabel, parkLabel, waterLabel, metro, metroLabel
        case pin(PinState)
        case pinLabel(PinState)
        /// A pin with a letter that a table or a legend refers to.
        case letter(PinState)
        case selectedPin
        /// Something of the user's own: their position, a stop or a note.
        case user
        case route, routeLabel, routeStep, routeFocus, ride

        var isStroke: Bool { self == .street || self == .mainStreet || self == .ownStreet }
        var isTexture: Bool { !isStroke && self != .route && self != .ride }
    }

    package struct Cell: Equatable, Sendable {
        /// The character, or nil in the second cell of a wide character.
        package var scalar: Unicode.Scalar?
        package var ink: Ink
    }

    package let columns: Int
    package let rows: Int
    private var cells: [Cell]

    init(columns: Int, rows: Int) {
        self.columns = columns
        self.rows = rows
        cells = Array(repeating: Cell(scalar: " ", ink: .blank), count: columns * rows)
    }

    package internal(set) subscript(column: Int, row: Int) -> Cell {
        get { contains(column, row) ? cells[row * columns + column] : Cell(scalar: " ", ink: .blank) }
        set { if contains(column, row) { cells[row * columns + column] = newValue } }
    }

    /// The rows without their inks.
    package var text: [String] {
        (0..<rows).map { row in String(String.UnicodeScalarView((0..<columns).compactMap { self[$0, row].scalar })) }
    }

    func contains(_ column: Int, _ row: Int) -> Bool {
        column >= 0 && column < columns && row >= 0 && row < rows
    }

    func has(_ ink: Ink) -> Bool {
        cells.contains { $0.ink == ink }
    }

    mutating func write(_ text: String, at start: CellPosition, ink: Ink) {
        var column = start.column
        for scalar in text.unicodeScalars where scalar.cellWidth > 0 {
            self[column, start.row] = Cell(scalar: scalar, ink: ink)
            if scalar.cellWidth > 1 { self[column + 1, start.row] = Cell(scalar: nil, ink: ink) }
            column += scalar.cellWidth
        }
    }
}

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

    /// Returns the columns that a marker covers. A marker that would cross the edge is moved inward.
    package static func columns(width: Int, at cell: CellPosition, of total: Int) -> Range<Int> {
        let start = max(0, min(total - width, cell.column - width / 2))
        return start..<min(total, start + width)
    }
}

/// A round distance, and the columns that it spans in a view.
package struct ScaleBar: Equatable, Sendable {
    package let metres: Int
    package let columns: Int

    /// Picks the longest distance of 1, 2 or 5 times a power of ten that takes at most `widest` columns.
    package init(viewport: Viewport, widest: Int) {
        let lengths = sequence(first: 1) { $0 < 10_000_000 ? $0 * 10 : nil }.flatMap { [$0, 2 * $0, 5 * $0] }
        metres = lengths.last { Double($0) / viewport.metresPerColumn <= Double(widest) } ?? 1
        columns = max(2, Int(min(Double(widest), (Double(metres) / viewport.metresPerColumn).rounded())))
    }
}
