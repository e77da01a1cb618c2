/// A straight line between two points.
package struct Segment {
    /// The longest segment that `subdivided` leaves, in units of the world map: about 60 m in Madrid.
    package static let longestPart: Double = 512
    /// About 7 km. No street runs so far with no bend.
    private static let longestReal = 65_536.0

    package let start: MapPoint
    package let end: MapPoint

    package init(start: MapPoint, end: MapPoint) {
        self.start = start
        self.end = end
    }

    package var along: MapPoint { end - start }
    package var middle: MapPoint { (start + end) * 0.5 }

    /// The length is rounded up, so that the segments of a way never add up to less than the straight line.
    package var centimetres: Int { Int((along.length * middle.metresPerUnit * 100).rounded(.up)) }

    package var box: MapRect {
        MapRect(
            minX: min(start.x, end.x), minY: min(start.y, end.y), maxX: max(start.x, end.x), maxY: max(start.y, end.y))
    }

    /// Returns the line with points added, so that no segment is longer than `longestPart`. The result is empty if a
    /// segment is too long to be real, or if the line would have more than `most` points.
    package static func subdivided(_ line: Polyline, most: Int) -> Polyline {
        var points = Array(line.prefix(1))
        for (start, end) in zip(line, line.dropFirst()) {
            let length = start.distance(to: end)
            guard length <= longestReal, points.count < most else { return [] }
            let parts = Int((length / longestPart).rounded(.up))
            for part in stride(from: 1, through: parts, by: 1) {
                points.append(start + (end - start) * (Double(part) / Double(parts)))
            }
        }
        return points
    }

    package func distance(to point: MapPoint) -> Double {
        point.distance(to: point.nearest(from: start, to: end))
    }

    /// Returns the point where two segments cross, or nil if they miss or only touch.
    package func crossing(_ other: Segment) -> MapPoint? {
        let before = other.along.cross(start - other.start)
        let after = other.along.cross(end - other.start)
        guard before * after < 0, along.cross(other.start - start) * along.cross(other.end - start) < 0 else {
            return nil
        }
        return start + along * (before / (before - after))
    }
}
