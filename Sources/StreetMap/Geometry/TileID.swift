/// One square of the world map at one zoom, numbered from the north-west.
package struct TileID: Hashable, Comparable, Sendable {
    package let zoom: Int
    package let x: Int
    package let y: Int

    package init?(zoom: Int, x: Int, y: Int) {
        guard (0...22).contains(zoom), (0..<1 << zoom).contains(x), (0..<1 << zoom).contains(y) else { return nil }
        self.zoom = zoom
        self.x = x
        self.y = y
    }

    /// Returns the tiles that touch a rectangle of the world map.
    package static func covering(_ rect: MapRect, zoom: Int) -> [TileID] {
        func index(_ position: Double) -> Int { Int(position / MapPoint.worldSide * Double(1 << zoom)) }
        return (index(rect.minY)...index(rect.maxY)).flatMap { y in
            (index(rect.minX)...index(rect.maxX)).compactMap { TileID(zoom: zoom, x: $0, y: y) }
        }
    }

    package var bounds: MapRect {
        let side = MapPoint.worldSide / Double(1 << zoom)
        return MapRect(
            minX: Double(x) * side, minY: Double(y) * side, maxX: Double(x + 1) * side, maxY: Double(y + 1) * side)
    }

    /// The row as MBTiles counts them, from the south.
    package var southernRow: Int { (1 << zoom) - 1 - y }

    var parent: TileID? { TileID(zoom: zoom - 1, x: x / 2, y: y / 2) }

    var children: [TileID] {
        (0..<4).compactMap { TileID(zoom: zoom + 1, x: 2 * x + $0 % 2, y: 2 * y + $0 / 2) }
    }

    package static func < (left: TileID, right: TileID) -> Bool {
        (left.zoom, left.x, left.y) < (right.zoom, right.x, right.y)
    }
}
