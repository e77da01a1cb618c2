import Foundation

/// Keeps parallel carriageways, side lanes and pavements from smearing together. It is given the most important street
/// first, and drops whatever runs right beside a stroke that is already there. It works in screen units.
struct StrokeThinner {
    private struct Sample {
        let point: MapPoint
        let direction: MapPoint
        /// The direction as a single bit out of twelve, one for each 15 degrees.
        let heading: UInt16
    }

    private let width: Int
    private let height: Int
    private let clearance: Double
    /// For each square of the screen, the headings in which a new line would run beside an earlier stroke.
    private var shadows: [UInt16]
    private var strokes: [Bool]

    init(screen: MapRect, clearance: Double) {
        width = Int(screen.width)
        height = Int(screen.height)
        self.clearance = clearance
        shadows = Array(repeating: 0, count: width * height)
        strokes = Array(repeating: false, count: width * height)
    }

    /// Returns the stretches of a line that are worth drawing, and records them so that later lines keep clear.
    mutating func admit(_ line: Polyline) -> [Polyline] {
        let samples = Self.samples(along: line)
        var runs: [Range<Int>] = []
        for (index, sample) in samples.enumerated() where !isShadowed(sample) {
            // A short shadow is a junction at a sharp angle, not a second carriageway.
            if let last = runs.last, index - last.upperBound <= 3 {
                runs[runs.count - 1] = last.lowerBound..<index + 1
            } else {
                runs.append(index..<index + 1)
            }
        }
        runs.removeAll { $0.count < 2 || ($0.count < samples.count && $0.count < 5) }
        let kept = runs.map { run in
            let reach = Int(clearance.rounded(.up))
            var points = samples[max(0, run.lowerBound - reach)..<min(samples.count, run.upperBound + reach)].map(
                \.point)
            let first = samples[run.lowerBound]
            let last = samples[run.upperBound - 1]
            if run.lowerBound == 0, let join = stroke(from: first.point, along: first.direction * -1) {
                points.insert(join, at: 0)
            }
            if run.upperBound == samples.count, let join = stroke(from: last.point, along: last.direction) {
                points.append(join)
            }
            return points.simplified(tolerance: clearance / 4)
        }
        for run in runs {
            for sample in samples[run] { cast(sample) }
        }
        return kept
    }

    /// Returns a sample for about each unit of length, and one at the very end.
    private static func samples(along line: Polyline) -> [Sample] {
        var samples: [Sample] = []
        for index in line.indices.dropFirst() {
            let along = line[index] - line[index - 1]
            guard along.length > 0 else { continue }
            let heading = UInt16(1) << (Int((atan2(along.y, along.x) / .pi * 12 + 24).rounded()) % 12)
            let steps = Int((along.length / 0.9).rounded(.up))
            for step in 0..<(index == line.count - 1 ? steps + 1 : steps) {
                let point = line[index - 1] + along * (Double(step) / Double(steps))
                samples.append(Sample(point: point, direction: along.direction, heading: heading))
            }
        }
        return samples
    }

    private func square(of point: MapPoint) -> Int? {
        guard point.x >= 0, point.y >= 0, point.x < Double(width), point.y < Double(height) else { return nil }
        return Int(point.y) * width + Int(point.x)
    }

    private func isShadowed(_ sample: Sample) -> Bool {
        square(of: sample.point).map { shadows[$0] & sample.heading != 0 } ?? false
    }

    /// Returns where a street that stops just short of a stroke would meet it. Such a gap is left when the street ended
    /// on a carriageway that was dropped.
    private func stroke(from end: MapPoint, along direction: MapPoint) -> MapPoint? {
        for distance in stride(from: 0, through: clearance + 0.5, by: 0.5) {
            let point = end + direction * distance
            if let square = square(of: point), strokes[square] { return distance == 0 ? nil : point }
        }
        return nil
    }

    private mutating func cast(_ sample: Sample) {
        let bit = sample.heading
        let similar = (bit | bit << 1 | bit >> 1 | bit >> 11 | bit << 11) & 0xFFF
        let across = MapPoint(x: -sample.direction.y, y: sample.direction.x)
        for step in -3...3 {
            if let square = square(of: sample.point + across * (clearance * Double(step) / 3)) {
                shadows[square] |= similar
            }
        }
        if let square = square(of: sample.point) { strokes[square] = true }
    }
}
