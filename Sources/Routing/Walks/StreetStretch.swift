import Foundation
import StreetMap

/// A part of a walk that keeps to one street.
struct StreetStretch {
    /// The direction at each end is measured over this many metres.
    private static let lookAhead = 30.0
    /// In metres. A smaller bend is not noticed.
    private static let slightestBend = 2.0

    var street: String?
    /// Whether `street` is the name of a square.
    var isPlaza: Bool
    var line: Polyline
    /// The part of `line` that is on the street itself, without the crossings and short sidesteps at its ends.
    var core: Polyline
    var metres: Double
    var metresOfStairs: Double
    var metresOfSquare: Double

    init(_ segment: Segment, street: String?, traits: WayTraits) {
        self.street = street
        isPlaza = traits.contains(.plaza)
        line = [segment.start, segment.end]
        core = line
        metres = segment.along.length * segment.middle.metresPerUnit
        metresOfStairs = traits.contains(.stairs) ? metres : 0
        metresOfSquare = traits.contains(.square) ? metres : 0
    }

    var firstDirection: MapPoint { Self.direction(of: core) }
    var lastDirection: MapPoint { Self.direction(of: core.reversed()) * -1 }

    /// Appends the next reach, and keeps this reach's street name.
    mutating func extend(by next: StreetStretch) {
        line += next.line.dropFirst()
        core += next.core
        metres += next.metres
        metresOfStairs += next.metresOfStairs
        metresOfSquare += next.metresOfSquare
    }

    /// Returns the turn from this stretch into the next, in degrees to the right. It follows the sidesteps between
    /// them, since two right turns can add up to more than a half turn, which their ends alone would show as a left.
    func degrees(turningInto next: StreetStretch) -> Double {
        let leaving = line[(core.last.flatMap(line.lastIndex) ?? line.endIndex)...]
        let joining = next.line[...(next.core.first.flatMap(next.line.firstIndex) ?? 0)]
        let between = Array(leaving + joining).simplified(tolerance: Self.slightestBend / line[0].metresPerUnit)
        let sidesteps = zip(between, between.dropFirst()).filter { $0 != $1 }.map { $1 - $0 }
        let directions = [lastDirection] + sidesteps + [next.firstDirection]
        return zip(directions, directions.dropFirst()).reduce(0) { $0 + Self.degrees(from: $1.0, to: $1.1) }
    }

    /// Returns the angle from one direction to another. A turn to the right is positive.
    static func degrees(from before: MapPoint, to after: MapPoint) -> Double {
        atan2(before.cross(after), before.dot(after)) * 180 / .pi
    }

    private static func direction(of line: Polyline) -> MapPoint {
        let ahead = line.point(after: lookAhead / line[0].metresPerUnit) ?? line[0]
        return (ahead - line[0]).direction
    }
}
