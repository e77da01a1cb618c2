/// Points joined in order: an open line, or a ring when the last joins the first.
package typealias Polyline = [MapPoint]

extension [MapPoint] {
    package var length: Double {
        indices.dropFirst().reduce(0) { $0 + self[$1 - 1].distance(to: self[$1]) }
    }

    package var segments: [Segment] { zip(self, dropFirst()).map(Segment.init) }

    /// The point made of the median x and the median y.
    package var median: MapPoint? {
        isEmpty ? nil : MapPoint(x: map(\.x).sorted()[count / 2], y: map(\.y).sorted()[count / 2])
    }

    /// The area enclosed when the points are taken as a ring.
    package var area: Double { abs(signedArea) }

    /// The enclosed area, which is positive for a ring that runs clockwise on the map, and negative otherwise.
    package var signedArea: Double {
        guard let origin = first else { return 0 }
        let doubled = indices.dropFirst().reduce(0.0) { sum, index in
            let from = self[index - 1] - origin
            let to = self[index] - origin
            return sum + from.x * to.y - to.x * from.y
        }
        return doubled / 2
    }

    /// Whether a point lies inside the ring that these points form.
    package func encloses(_ point: MapPoint) -> Bool {
        guard var start = last else { return false }
        var isInside = false
        for end in self {
            defer { start = end }
            guard (start.y > point.y) != (end.y > point.y) else { continue }
            let crossing = start.x + (point.y - start.y) / (end.y - start.y) * (end.x - start.x)
            if point.x < crossing { isInside.toggle() }
        }
        return isInside
    }

    /// Returns the point at a distance along the line, or the last point if the line is shorter.
    package func point(after distance: Double) -> MapPoint? {
        var left = distance
        for (start, end) in zip(self, dropFirst()) {
            let length = start.distance(to: end)
            if left < length { return start + (end - start) * (left / length) }
            left -= length
        }
        return last
    }

    package func nearestPoint(to point: MapPoint) -> MapPoint? {
        var best = first
        for index in indices.dropFirst() {
            let candidate = point.nearest(from: self[index - 1], to: self[index])
            if candidate.distance(to: point) < best?.distance(to: point) ?? .infinity { best = candidate }
        }
        return best
    }

    /// Returns a point where two lines cross or else come closest, and the gap between them there.
    package func closestApproach(to other: Polyline) -> (point: MapPoint, gap: Double)? {
        let others = other.segments
        for own in segments {
            if let crossing = others.lazy.compactMap(own.crossing).first { return (crossing, 0) }
        }
        let approaches = [(self, other), (other, self)].flatMap { from, to in
            from.compactMap { point in to.nearestPoint(to: point).map { (point: $0, gap: $0.distance(to: point)) } }
        }
        return approaches.min { $0.gap < $1.gap }
    }

    /// Drops as many points as it can while the line stays within `tolerance` (Douglas and Peucker's method).
    package func simplified(tolerance: Double) -> Polyline {
        guard count > 2 else { return self }
        var result = [self[0]]
        var start = 0
        // Capping the spans keeps a zigzag of many points from taking quadratic time.
        var ends = [Int](stride(from: count - 1, to: 0, by: -1_024))
        while let end = ends.last {
            var farthest = (index: start, distance: tolerance)
            for index in start + 1..<end {
                let distance = self[index].distance(to: self[index].nearest(from: self[start], to: self[end]))
                if distance > farthest.distance { farthest = (index, distance) }
            }
            if farthest.index == start {
                result.append(self[end])
                start = ends.removeLast()
            } else {
                ends.append(farthest.index)
            }
        }
        return result
    }

    /// Returns the stretches of the line that lie in a rectangle.
    package func clipped(to rect: MapRect) -> [Polyline] {
        var pieces: [Polyline] = []
        var isInside = false
        for index in indices.dropFirst() {
            let start = self[index - 1]
            let along = self[index] - start
            var enter = 0.0
            var leave = 1.0
            func narrow(from origin: Double, by step: Double, between low: Double, _ high: Double) {
                guard step != 0 else {
                    leave = origin < low || origin > high ? -1 : leave
                    return
                }
                let first = (low - origin) / step
                let second = (high - origin) / step
                enter = Swift.max(enter, Swift.min(first, second))
                leave = Swift.min(leave, Swift.max(first, second))
            }
            narrow(from: start.x, by: along.x, between: rect.minX, rect.maxX)
            narrow(from: start.y, by: along.y, between: rect.minY, rect.maxY)
            guard enter < leave else {
                isInside = false
                continue
            }
            if !isInside || enter > 0 { pieces.append([start + along * enter]) }
            pieces[pieces.count - 1].append(start + along * leave)
            isInside = leave == 1
        }
        return pieces
    }

    /// Returns the part of the ring that lies in a rectangle (Sutherland and Hodgman's method).
    func clippedRing(to rect: MapRect) -> Polyline {
        func cut(_ ring: Polyline, depth: (MapPoint) -> Double) -> Polyline {
            guard var previous = ring.last else { return [] }
            var result: Polyline = []
            for point in ring {
                let before = depth(previous)
                let now = depth(point)
                if (before < 0) != (now < 0) {
                    result.append(previous + (point - previous) * (before / (before - now)))
                }
                if now >= 0 { result.append(point) }
                previous = point
            }
            return result
        }
        let upright = cut(cut(self) { $0.x - rect.minX }) { rect.maxX - $0.x }
        return cut(cut(upright) { $0.y - rect.minY }) { rect.maxY - $0.y }
    }
}

extension [Polyline] {
    /// Whether a point is inside these rings of an area, and in none of its holes.
    package func enclose(_ point: MapPoint) -> Bool {
        !count { $0.encloses(point) }.isMultiple(of: 2)
    }
}
