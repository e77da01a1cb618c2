/// Finds the named street that is nearest to a point.
package struct StreetGrid {
    private struct Segment {
        let start: MapPoint
        let end: MapPoint
        let name: Int
    }

    private struct Cell: Hashable {
        let x: Int
        let y: Int
    }

    /// In units of the world map: about 60 m in Madrid.
    private static let side = 512.0
    /// A longer segment is a motorway seen from far out.
    private static let mostCellsCrossed = 100
    /// A real cell has a few dozen segments; the cap keeps a degenerate map from taking minutes.
    private static let mostPerCell = 256

    private var names: [String] = []
    private var cells: [Cell: [Segment]] = [:]

    package init(_ features: [MapFeature]) {
        for feature in features where feature.kind.isStreet || feature.kind == .square {
            guard let name = feature.name, feature.kind != .motorway else { continue }
            names.append(name)
            for line in feature.parts {
                for (start, end) in zip(line, line.dropFirst()) {
                    add(Segment(start: start, end: end, name: names.count - 1))
                }
            }
        }
    }

    package func nearest(to point: MapPoint, within metres: Double) -> String? {
        let reach = metres / point.metresPerUnit
        // Most points have a street close by, and never need the wide search.
        let name = nearest(to: point, reach: min(reach, Self.side / 2)) ?? nearest(to: point, reach: reach)
        return name.map { names[$0] }
    }

    private func nearest(to point: MapPoint, reach: Double) -> Int? {
        var best: (name: Int?, distance: Double) = (nil, reach)
        let margin = MapPoint(x: reach, y: reach)
        for cell in Self.cells(from: point - margin, to: point + margin) {
            for segment in cells[cell] ?? [] {
                let distance = point.distance(to: point.nearest(from: segment.start, to: segment.end))
                if distance < best.distance { best = (segment.name, distance) }
            }
        }
        return best.name
    }

    private mutating func add(_ segment: Segment) {
        let along = segment.end - segment.start
        guard along.length < Self.side * Double(Self.mostCellsCrossed) else { return }
        let count = Int(along.length / Self.side) + 1
        let step = along * (1 / Double(count))
        let crossed = (0..<count).flatMap { index in
            Self.cells(from: segment.start + step * Double(index), to: segment.start + step * Double(index + 1))
        }
        for cell in Set(crossed) where cells[cell]?.count ?? 0 < Self.mostPerCell {
            cells[cell, default: []].append(segment)
        }
    }

    /// Those of the box that has these opposite corners.
    private static func cells(from corner: MapPoint, to opposite: MapPoint) -> [Cell] {
        func span(_ one: Double, _ other: Double) -> ClosedRange<Int> {
            Int(min(one, other) / side)...Int(max(one, other) / side)
        }
        return span(corner.y, opposite.y).flatMap { y in span(corner.x, opposite.x).map { Cell(x: $0, y: y) } }
    }
}
