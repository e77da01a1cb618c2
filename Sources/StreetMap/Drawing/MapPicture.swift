import Platform

package enum MapStyle: String, CaseIterable, Sendable {
    case ascii, braille
}

/// A drawn map: a character for each cell, and what it depicts, for the caller to colour.
package struct MapPicture: Equatable, Sendable {
    package enum Ink: UInt8, Sendable {
        case blank, park, water, square, path, street, mainStreet, ownStreet
        case streetLabel, ownLabel, areaLabel, parkLabel, waterLabel, metro, metroLabel
        case pin, dot, selectedPin, note, user
        case crowd, pinLabel
        case route, routeLabel, routeStep, routeFocus

        var isStroke: Bool { self == .street || self == .mainStreet || self == .ownStreet }
        var isTexture: Bool { !isStroke && self != .route }
    }

    package struct Cell: Equatable, Sendable {
        /// Nil in the second half of a wide character.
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
