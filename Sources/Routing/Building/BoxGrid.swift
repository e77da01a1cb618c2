import StreetMap

/// Numbered things, filed under each square of a grid that their boxes touch.
struct BoxGrid {
    /// In units of the world map: about 30 m in Madrid.
    private static let side = 256.0
    private static let perRow = 1 << 24
    /// A real square has a few dozen; the cap keeps a degenerate map from taking minutes.
    private static let mostPerSquare = 160

    private var squares: [Int: [Int32]] = [:]

    mutating func insert(_ item: Int, in box: MapRect) {
        Self.forEachSquare(in: box) { square in
            squares[square, default: []].appendIfRoom(Int32(item), most: Self.mostPerSquare)
        }
    }

    /// A thing that spans several squares is visited once for each.
    func forEach(in box: MapRect, _ visit: (Int) -> Void) {
        Self.forEachSquare(in: box) { square in
            for item in squares[square] ?? [] { visit(Int(item)) }
        }
    }

    /// Visits each pair whose boxes overlap once, always in the same order. `boxes` are those that were inserted.
    func forEachOverlap(among boxes: [MapRect], _ visit: (Int, Int) -> Void) {
        for (square, members) in squares.sorted(by: { $0.key < $1.key }) {
            for (place, one) in members.enumerated() {
                let box = boxes[Int(one)]
                for other in members[(place + 1)...] where box.intersects(boxes[Int(other)]) {
                    // A pair may share several squares. It belongs to the one with the corner of its overlap.
                    let row = Self.index(max(box.minY, boxes[Int(other)].minY))
                    let column = Self.index(max(box.minX, boxes[Int(other)].minX))
                    if row * Self.perRow + column == square { visit(Int(one), Int(other)) }
                }
            }
        }
    }

    private static func forEachSquare(in box: MapRect, _ visit: (Int) -> Void) {
        for row in index(box.minY)...index(box.maxY) {
            for column in index(box.minX)...index(box.maxX) { visit(row * perRow + column) }
        }
    }

    private static func index(_ position: Double) -> Int { Int(position / side) }
}

extension [Int32] {
    fileprivate mutating func appendIfRoom(_ item: Int32, most: Int) {
        if count < most { append(item) }
    }
}
