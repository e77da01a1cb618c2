import Platform

/// Writes names on a picture where they hide the least: whole, and clear of each other and of the markers.
struct LabelPlacer {
    private(set) var picture: MapPicture
    private let hasRoute: Bool
    private var taken: [Bool]
    private var written: Set<String> = []
    /// How many more cells labels may fill before the streets get lost among them.
    private var room: Int

    /// `share` is how much of the picture labels may fill.
    init(picture: MapPicture, share: Double) {
        self.picture = picture
        hasRoute = picture.has(.route)
        taken = Array(repeating: false, count: picture.columns * picture.rows)
        room = 30 + Int(Double(picture.columns * picture.rows) * share)
    }

    var isFull: Bool { room <= 0 }

    /// Writes a marker exactly at `start`, over whatever is there.
    mutating func mark(_ text: String, at start: CellPosition, ink: MapPicture.Ink) {
        picture.write(text, at: start, ink: ink)
        for column in start.column..<start.column + text.cellWidth where picture.contains(column, start.row) {
            taken[start.row * picture.columns + column] = true
        }
    }

    /// Writes a street's name along the street, or across it where the street runs up the screen.
    mutating func labelStreet(_ text: String, cells: [CellPosition], ink: MapPicture.Ink, near focus: CellPosition) {
        let width = text.cellWidth
        let isRequired = ink == .ownLabel
        guard isRequired || cells.count >= 3, !written.contains(text.folded) else { return }
        var own = [Bool](repeating: false, count: taken.count)
        for cell in cells { own[cell.row * picture.columns + cell.column] = true }
        func isOwn(_ column: Int, _ row: Int) -> Bool {
            picture.contains(column, row) && own[row * picture.columns + column]
        }
        var best: (start: CellPosition, cost: Double)?
        for cell in cells {
            let start = CellPosition(column: clamped(cell.column - width / 2, width: width), row: cell.row)
            guard isFree(start, width: width) else { continue }
            var covered = 0
            var hidden = 0.0
            for column in start.column..<start.column + width {
                if isOwn(column, start.row) { covered += 1 } else { hidden += worth(of: column, start.row) }
            }
            guard isRequired || (cells.count > covered && hidden <= Double(max(2, width / 4))) else { continue }
            // If the street shows on neither side of its name, the name could belong to any street.
            let sides = [-1, 1].count { side in
                let end = side < 0 ? start.column - 1 : start.column + width
                return isOwn(end, start.row)
                    || (start.column - 1...start.column + width).contains { isOwn($0, start.row + side) }
            }
            guard isRequired || sides > 0 else { continue }
            let offset = cell.distance(to: focus)
            let cost =
                2 * hidden - 3 * Double(covered) / Double(width) - 2 * Double(sides) + crowding(start, width: width)
                + offset * (isRequired ? 0.4 : 0.03) + Double(abs(start.column + width / 2 - cell.column))
            if cost < best?.cost ?? (isRequired ? .infinity : 4) { best = (start, cost) }
        }
        if let best { write(text, at: best.start, ink: ink) }
    }

    /// Writes the name of a street on the route beside the street's cells, as near their middle as there is room.
    mutating func labelRoute(_ text: String, beside cells: [CellPosition]) {
        guard !written.contains(text.folded), !cells.isEmpty else { return }
        let width = text.cellWidth
        let middle = cells[cells.count / 2]
        var best: (start: CellPosition, cost: Double)?
        for cell in cells {
            let above = CellPosition(column: cell.column - width / 2, row: cell.row - 1)
            let below = CellPosition(column: above.column, row: cell.row + 1)
            let right = CellPosition(column: cell.column + 2, row: cell.row)
            let left = CellPosition(column: cell.column - 1 - width, row: cell.row)
            for start in [right, left, above, below] where isFree(start, width: width, margin: 1) {
                let cost = cell.distance(to: middle) + cost(start, width: width) / 3
                if cost < best?.cost ?? .infinity { best = (start, cost) }
            }
        }
        guard let best else { return }
        write(text, at: best.start, ink: .routeLabel)
        for column in [best.start.column - 1, best.start.column + width]
        where picture[column, best.start.row].ink.isStroke {
            picture[column, best.start.row].scalar = " "
        }
    }

    /// Writes a name on or near a point, such as the middle of a park, and returns whether it found room.
    mutating func labelArea(_ text: String, at center: CellPosition, ink: MapPicture.Ink) -> Bool {
        let width = text.cellWidth
        guard !written.contains(text.folded) else { return false }
        let starts = [0, -1, 1].flatMap { down in
            [0, -2, 2, -4, 4].map { across in
                CellPosition(column: clamped(center.column + across - width / 2, width: width), row: center.row + down)
            }
        }
        guard
            let start = cheapest(
                of: starts, width: width, limit: ink == .ownLabel ? .infinity : ink == .areaLabel ? 2.4 : 5)
        else { return false }
        write(text, at: start, ink: ink)
        return true
    }

    /// Writes a station's symbol and returns where it starts, or returns nil when there is no room for it.
    mutating func markStation(_ symbol: String, at cell: CellPosition) -> CellPosition? {
        let starts = [0, -1, 1].map { CellPosition(column: cell.column - symbol.cellWidth / 2, row: cell.row + $0) }
        guard let start = starts.first(where: { isFree($0, width: symbol.cellWidth) }) else { return nil }
        mark(symbol, at: start, ink: .metro)
        return start
    }

    /// Writes a station's name directly before or after its symbol.
    mutating func labelStation(_ text: String, symbolAt symbol: CellPosition, symbolWidth: Int) {
        let width = text.cellWidth
        let after = CellPosition(column: symbol.column + symbolWidth, row: symbol.row)
        let before = CellPosition(column: symbol.column - width, row: symbol.row)
        let fitting = [(after, 1), (before, -1)].filter { start, side in
            isFree(CellPosition(column: start.column + side, row: start.row), width: width, margin: 0)
                && isFree(start, width: width, margin: 0)
        }
        guard let start = fitting.map(\.0).min(by: { cost($0, width: width) + 2 < cost($1, width: width) }) else {
            return
        }
        mark(text, at: start, ink: .metroLabel)
        room -= width
    }

    /// Writes a pin's name after or before the pin, provided that it touches no other text there.
    mutating func labelPin(_ text: String, beside pin: CellPosition, ink: MapPicture.Ink) {
        let width = text.cellWidth
        let sides = [
            (start: pin.column + 2, cleared: pin.column + 1),
            (start: pin.column - 1 - width, cleared: pin.column - width - 3),
        ]
        for side in sides where isFree(CellPosition(column: side.cleared, row: pin.row), width: width + 3, margin: 0) {
            return write(text, at: CellPosition(column: side.start, row: pin.row), ink: ink)
        }
    }

    /// Writes a one-cell pin in its cell or the next, unless it would hide a street or crowd a name or another pin.
    mutating func markDot(_ dot: MapMarker) {
        let cells = [0, -1, 1].map { CellPosition(column: dot.cell.column + $0, row: dot.cell.row) }
        let free = cells.first { cell in
            let isAlone = [-1, 1].allSatisfy { down in
                (-1...1).allSatisfy { !isTaken(cell.column + $0, cell.row + down) }
            }
            return !picture[cell.column, cell.row].ink.isStroke && isFree(cell, width: 1, margin: 3) && isAlone
        }
        if let free { mark(dot.text, at: free, ink: dot.ink) }
    }

    private mutating func write(_ text: String, at start: CellPosition, ink: MapPicture.Ink) {
        mark(text, at: start, ink: ink)
        written.insert(text.folded)
        room -= text.cellWidth
        // Clear the texture at both ends, since a mark that touches a name reads as part of it.
        for column in [start.column - 1, start.column + text.cellWidth]
        where picture[column, start.row].ink.isTexture && !isTaken(column, start.row) {
            picture[column, start.row].scalar = " "
        }
    }

    private func cheapest(of starts: [CellPosition], width: Int, limit: Double) -> CellPosition? {
        let costs = starts.enumerated().filter { isFree($0.element, width: width) }.map { index, start in
            (start: start, cost: cost(start, width: width) + Double(index) * 0.1)
        }
        return costs.filter { $0.cost <= limit }.min { $0.cost < $1.cost }?.start
    }

    private func cost(_ start: CellPosition, width: Int) -> Double {
        (start.column..<start.column + width).reduce(crowding(start, width: width)) { $0 + worth(of: $1, start.row) }
    }

    /// Returns the cost of hiding a cell under a label.
    private func worth(of column: Int, _ row: Int) -> Double {
        switch picture[column, row].ink {
        case .mainStreet, .ownStreet, .water: 3
        case .street: 1
        default: 0
        }
    }

    /// Returns the cost of putting a label right above or below other text.
    private func crowding(_ start: CellPosition, width: Int) -> Double {
        var cost = 0.0
        for row in [start.row - 1, start.row + 1] where row >= 0 && row < picture.rows {
            if !isFree(CellPosition(column: start.column, row: row), width: width, margin: 0) { cost += 2.5 }
        }
        return cost
    }

    private func isTaken(_ column: Int, _ row: Int) -> Bool {
        picture.contains(column, row) && taken[row * picture.columns + column]
    }

    private func clamped(_ column: Int, width: Int) -> Int {
        max(0, min(picture.columns - width, column))
    }

    private func isFree(_ start: CellPosition, width: Int, margin: Int = 2) -> Bool {
        guard width > 0, picture.contains(start.column, start.row), start.column + width <= picture.columns else {
            return false
        }
        let first = start.row * picture.columns
        let columns = max(0, start.column - margin)..<min(picture.columns, start.column + width + margin)
        guard !columns.contains(where: { taken[first + $0] }) else { return false }
        return !hasRoute || !(start.column..<start.column + width).contains { picture[$0, start.row].ink == .route }
    }
}
