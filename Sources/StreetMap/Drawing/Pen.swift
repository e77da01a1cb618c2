/// Draws lines and areas in a picture, in one style. Lines are given in screen units, with the most important first.
protocol Pen {
    /// How close two parallel strokes may be and still read as two.
    static var clearance: Double { get }
    /// How many zoom levels of detail this style can show beyond the view's own zoom.
    static var extraDetail: Double { get }

    static func texture(of ink: MapPicture.Ink, column: Int, row: Int) -> Unicode.Scalar

    /// Returns the cells that the line passes through.
    static func stroke(_ line: Polyline, ink: MapPicture.Ink, in picture: inout MapPicture) -> [CellPosition]

    /// Draws a route, over whatever is there.
    static func trace(_ line: Polyline, in picture: inout MapPicture)
}

extension Polyline {
    /// The cells that a line in screen units passes through, each touching the last at least by a corner.
    var cells: [CellPosition] {
        let corners = map { CellPosition(column: Int($0.x.rounded(.down)), row: Int(($0.y / 2).rounded(.down))) }
        var cells = [CellPosition](corners.prefix(1))
        for (from, to) in zip(corners, corners.dropFirst()) {
            let across = to.column - from.column
            let down = to.row - from.row
            let steps = Swift.max(abs(across), abs(down))
            for step in stride(from: 1, through: steps, by: 1) {
                let share = Double(step) / Double(steps)
                let column = from.column + Int((Double(across) * share).rounded())
                cells.append(CellPosition(column: column, row: from.row + Int((Double(down) * share).rounded())))
            }
        }
        return cells
    }
}

/// Draws with the characters that reach the edges of their cells (`_`, `|`, `/` and `\`), so that strokes join.
/// Main streets are heavier, so that they stand out without colour.
enum ASCIIPen: Pen {
    static let clearance = 2.2
    static let extraDetail = 0.0

    static func texture(of ink: MapPicture.Ink, column: Int, row: Int) -> Unicode.Scalar {
        switch ink {
        case .water: "~"
        case .park: (column + row).isMultiple(of: 2) ? "\"" : " "
        default: (column + row).isMultiple(of: 2) ? "." : " "
        }
    }

    static func stroke(_ line: Polyline, ink: MapPicture.Ink, in picture: inout MapPicture) -> [CellPosition] {
        var cells: [CellPosition] = []
        func plot(_ scalar: Unicode.Scalar, _ column: Int, _ row: Int, heavy: Unicode.Scalar = "=") {
            guard picture.contains(column, row) else { return }
            cells.append(CellPosition(column: column, row: row))
            let old = picture[column, row]
            // An upright stroke shows over a flat one, whose neighbours still carry it across.
            let crossesFlat = old.scalar == "_" && scalar != "_"
            guard !old.ink.isStroke || crossesFlat else { return }
            let shown = ink == .path ? "." : ink == .water ? "~" : ink == .mainStreet ? heavy : scalar
            picture[column, row] = MapPicture.Cell(scalar: shown, ink: old.ink.isStroke ? old.ink : ink)
        }
        // A corner is a column and a line between two rows: the place where an underscore lies.
        let corners = line.map { (column: Int($0.x.rounded(.down)), level: Int(($0.y / 2).rounded())) }
        for (index, (from, to)) in zip(corners, corners.dropFirst()).enumerated() {
            let across = to.column - from.column
            let down = to.level - from.level
            let slash: Unicode.Scalar = (across > 0) == (down > 0) ? "\\" : "/"
            if abs(across) > abs(down) {
                var level = from.level
                for step in (index == 0 ? 0 : 1)...abs(across) {
                    let next = from.level + Int((Double(down * step) / Double(abs(across))).rounded())
                    let column = from.column + step * across.signum()
                    if next == level { plot("_", column, level - 1) } else { plot(slash, column, min(level, next)) }
                    level = next
                }
            } else if down != 0 {
                var column = from.column
                for step in 1...abs(down) {
                    let next = from.column + Int((Double(across * step) / Double(abs(down))).rounded())
                    plot(
                        next == column ? "|" : slash, next, down > 0 ? from.level + step - 1 : from.level - step,
                        heavy: "#")
                    column = next
                }
            }
        }
        return cells
    }

    static func trace(_ line: Polyline, in picture: inout MapPicture) {
        for cell in line.cells { picture[cell.column, cell.row] = MapPicture.Cell(scalar: "#", ink: .route) }
    }
}

/// Draws with braille patterns, two dots across and four down in each cell.
enum BraillePen: Pen {
    static let clearance = 1.4
    static let extraDetail = 0.5

    /// The braille pattern with no dots. Each dot adds one bit to this code point.
    private static let blank: UInt32 = 0x2800
    /// The bit for each dot of a cell, row by row from the top left.
    private static let dots: [UInt32] = [0x01, 0x08, 0x02, 0x10, 0x04, 0x20, 0x40, 0x80]

    static func texture(of ink: MapPicture.Ink, column: Int, row: Int) -> Unicode.Scalar {
        switch ink {
        case .water: "⣿"
        case .park: "⢂"
        default: (column + row).isMultiple(of: 2) ? "⠂" : " "
        }
    }

    static func stroke(_ line: Polyline, ink: MapPicture.Ink, in picture: inout MapPicture) -> [CellPosition] {
        var cells: [CellPosition] = []
        func plot(_ x: Int, _ y: Int) {
            let cell = CellPosition(column: x >> 1, row: y >> 2)
            guard picture.contains(cell.column, cell.row) else { return }
            if cells.last != cell { cells.append(cell) }
            let old = picture[cell.column, cell.row]
            let kept = old.ink.isStroke || old.ink == ink ? max(blank, old.scalar?.value ?? 0) : blank
            picture[cell.column, cell.row] = MapPicture.Cell(
                scalar: Unicode.Scalar(kept | dot(x, y)), ink: old.ink.isStroke ? old.ink : ink)
        }
        let isThick = ink == .mainStreet || ink == .ownStreet || ink == .water
        for (start, end) in zip(line, line.dropFirst()) {
            let along = (end - start) * 2
            let steps = max(1, Int(max(abs(along.x), abs(along.y)).rounded(.up)))
            for step in stride(from: 0, through: steps, by: ink == .path ? 2 : 1) {
                let point = start * 2 + along * (Double(step) / Double(steps))
                let x = Int(point.x.rounded(.down))
                let y = Int(point.y.rounded(.down))
                plot(x, y)
                if isThick { abs(along.x) > abs(along.y) ? plot(x, y + 1) : plot(x + 1, y) }
            }
        }
        return cells
    }

    /// Returns the bit that shows a dot within its cell. `x` and `y` count dots across the whole picture.
    private static func dot(_ x: Int, _ y: Int) -> UInt32 {
        dots[(y & 3) * 2 + (x & 1)]
    }

    /// Draws a route three dots wide, while an ordinary street is one dot wide.
    static func trace(_ line: Polyline, in picture: inout MapPicture) {
        let brush = [(0, 0), (-1, 0), (1, 0), (0, -1), (0, 1)]
        for (start, end) in zip(line, line.dropFirst()) {
            let steps = max(1, Int((start.distance(to: end) * 2).rounded(.up)))
            for step in 0...steps {
                let point = (start + (end - start) * (Double(step) / Double(steps))) * 2
                for (across, down) in brush {
                    let x = Int(point.x.rounded(.down)) + across
                    let y = Int(point.y.rounded(.down)) + down
                    let old = picture[x >> 1, y >> 2]
                    let kept = old.ink == .route ? old.scalar?.value ?? 0 : blank
                    let scalar = Unicode.Scalar(kept | dot(x, y))
                    picture[x >> 1, y >> 2] = MapPicture.Cell(scalar: scalar, ink: .route)
                }
            }
        }
    }
}
