/// Finds numbered items by where they are. Each item is filed under every square of the grid that its box touches.
package struct BoxGrid {
    private static let perRow = 1 << 24
    /// A square of a real map has a few dozen items. The cap keeps a degenerate map from taking minutes.
    private static let mostPerSquare = 256

    let side: Double
    private var squares: [Int: [Int32]] = [:]

    /// `side` is the width of a square, in units of the world map. 256 units are about 30 m in Madrid.
    package init(side: Double) {
        self.side = side
    }

    package mutating func insert(_ item: Int, in box: MapRect) {
        Self.forEachSquare(in: box, side: side) { square in
            if squares[square]?.count ?? 0 < Self.mostPerSquare { squares[square, default: []].append(Int32(item)) }
        }
    }

    /// An item that spans several squares is visited once for each.
    package func forEach(in box: MapRect, _ visit: (Int) -> Void) {
        Self.forEachSquare(in: box, side: side) { square in
            for item in squares[square] ?? [] { visit(Int(item)) }
        }
    }

    /// Visits each pair of overlapping items once, always in the same order. `boxes[n]` is the box inserted for item n.
    package func forEachOverlap(among boxes: [MapRect], _ visit: (Int, Int) -> Void) {
        for (square, members) in squares.sorted(by: { $0.key < $1.key }) {
            for (place, one) in members.enumerated() {
                let box = boxes[Int(one)]
                for other in members[(place + 1)...] where box.intersects(boxes[Int(other)]) {
                    // A pair may share several squares. Only the square with the overlap's top left corner counts.
                    let row = Int(max(box.minY, boxes[Int(other)].minY) / side)
                    let column = Int(max(box.minX, boxes[Int(other)].minX) / side)
                    if row * Self.perRow + column == square { visit(Int(one), Int(other)) }
                }
            }
        }
    }

    private static func forEachSquare(in box: MapRect, side: Double, _ visit: (Int) -> Void) {
        for row in Int(box.minY / side)...Int(box.maxY / side) {
            for column in Int(box.minX / side)...Int(box.maxX / side) { visit(row * perRow + column) }
        }
    }
}
