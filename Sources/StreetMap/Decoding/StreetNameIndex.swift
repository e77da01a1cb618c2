/// Gives streets their names. OpenMapTiles keeps the two in separate layers, whose lines coincide but are cut and
/// merged differently, so each stretch of street takes the name that runs along it.
struct StreetNameIndex {
    private struct Segment {
        let start: MapPoint
        let end: MapPoint
        let name: Int
    }

    private static let side = 48
    /// A real tile has a few dozen segments in a square; the cap keeps a degenerate one from taking minutes.
    private static let mostPerSquare = 256

    private let bounds: MapRect
    private let tolerance: Double
    private var names: [String] = []
    private var squares = [[Segment]](repeating: [], count: side * side)

    init(bounds: MapRect) {
        self.bounds = bounds
        tolerance = bounds.width / 400
    }

    mutating func add(_ name: String, along lines: [Polyline]) {
        names.append(name)
        for line in lines.flatMap({ $0.clipped(to: bounds.expanded(by: tolerance)) }) {
            for (start, end) in zip(line, line.dropFirst()) {
                guard let box = MapRect(around: [start, end])?.expanded(by: tolerance) else { continue }
                for row in index(box.minY - bounds.minY)...index(box.maxY - bounds.minY) {
                    for column in index(box.minX - bounds.minX)...index(box.maxX - bounds.minX)
                    where squares[row * Self.side + column].count < Self.mostPerSquare {
                        squares[row * Self.side + column].append(Segment(start: start, end: end, name: names.count - 1))
                    }
                }
            }
        }
    }

    /// The part of a street that is in the tile, cut wherever its name changes.
    func naming(_ street: MapFeature) -> [MapFeature] {
        var pieces: [MapFeature] = []
        for line in street.parts.flatMap({ $0.clipped(to: bounds) }) {
            var first = 0
            var current = name(from: line[0], to: line[1])
            for last in 1..<line.count {
                let isEnd = last == line.count - 1
                let next = isEnd ? nil : name(from: line[last], to: line[last + 1])
                guard isEnd || next != current else { continue }
                let name = current.map { names[$0] } ?? street.name
                pieces.append(MapFeature(kind: street.kind, name: name, parts: [Array(line[first...last])]))
                first = last
                current = next
            }
        }
        return pieces
    }

    private func name(from start: MapPoint, to end: MapPoint) -> Int? {
        let middle = (start + end) * 0.5
        let direction = (end - start).direction
        var best: (name: Int?, distance: Double) = (nil, tolerance)
        for segment in squares[index(middle.y - bounds.minY) * Self.side + index(middle.x - bounds.minX)] {
            let distance = middle.distance(to: middle.nearest(from: segment.start, to: segment.end))
            if distance < best.distance, abs(direction.dot((segment.end - segment.start).direction)) > 0.8 {
                best = (segment.name, distance)
            }
        }
        return best.name
    }

    private func index(_ offset: Double) -> Int {
        max(0, min(Self.side - 1, Int(offset / bounds.width * Double(Self.side))))
    }
}
