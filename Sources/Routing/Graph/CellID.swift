import StreetMap

/// One square of the grid by which the walking graph is stored and read: about 470 m a side in Madrid.
package struct CellID: Hashable, Comparable, Sendable {
    /// In units of the world map. No edge is longer, so an edge ends in its own cell or in a neighbour.
    static let side: Double = 4_096
    private static let perRow = Int(MapPoint.worldSide / side)

    package let rawValue: Int

    init(containing point: MapPoint) {
        self.init(column: Self.index(point.x), row: Self.index(point.y))
    }

    private init(column: Int, row: Int) {
        rawValue = row * Self.perRow + column
    }

    private var column: Int { rawValue % Self.perRow }
    private var row: Int { rawValue / Self.perRow }

    static func covering(_ rect: MapRect) -> [CellID] {
        (index(rect.minY)...index(rect.maxY)).flatMap { row in
            (index(rect.minX)...index(rect.maxX)).map { CellID(column: $0, row: row) }
        }
    }

    /// Which of the nine cells round this one another is, row by row from 0. Nil when it is none of them.
    func direction(of other: CellID) -> Int? {
        let across = other.column - column
        let down = other.row - row
        return abs(across) <= 1 && abs(down) <= 1 ? 3 * (down + 1) + across + 1 : nil
    }

    func neighbour(_ direction: Int) -> CellID {
        CellID(column: column + direction % 3 - 1, row: row + direction / 3 - 1)
    }

    package static func < (left: CellID, right: CellID) -> Bool { left.rawValue < right.rawValue }

    private static func index(_ position: Double) -> Int {
        Int(max(0, min(Double(perRow - 1), position / side)))
    }
}
