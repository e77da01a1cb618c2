import StreetMap

/// A walk from door to door.
package struct Walk: Equatable, Sendable {
    package enum Side: String, Sendable {
        case left, right
    }

    /// Streets make a walk about a quarter longer than the straight line.
    package static let usualDetour: Double = 1.25

    package let metres: Int
    package let minutes: Int
    /// The whole walk from door to door, with straight lines where no street is known.
    package let line: Polyline
    /// The part of `line` that follows known streets. It is empty when no part does.
    package let streets: Polyline
    /// The lengths of the steps add up to `metres`.
    package let steps: [Step]
    /// The side that the door is on as the walker arrives, or nil when that is not clear.
    package var doorSide: Side?
    /// The number of flights of stairs.
    package var stairs: Int = 0

    /// Whether part of the walk is a straight line because the map has no streets there.
    package var isEstimated: Bool { steps.contains { $0.way == .unknown } }
}

extension Walk {
    /// Estimates a walk between two points that no known streets join.
    init(straightFrom start: Coordinate, to end: Coordinate, pace: Pace) {
        let metres = Self.estimatedMetres(from: start, to: end)
        let step = Step(unmappedFrom: MapPoint(start), to: MapPoint(end), metres: metres)
        self.init(
            metres: metres, minutes: pace.minutes(metres: metres), line: step.line, streets: [],
            steps: metres > 0 ? [step] : [])
    }

    static func estimatedMetres(from start: Coordinate, to end: Coordinate) -> Int {
        Int((start.distance(to: end) * usualDetour).rounded(.up))
    }
}

/// Where a walk starts or ends.
package struct Door: Hashable, Sendable {
    package let coordinate: Coordinate
    /// The street that the door opens on, if known. The nearest street may be the one behind the building.
    package let street: StreetName?
    /// Whether the door is a metro station, so that a train may be taken with no walk.
    package let isStation: Bool

    package init(_ coordinate: Coordinate, street: StreetName? = nil, isStation: Bool = false) {
        self.isStation = isStation
        self.coordinate = coordinate
        self.street = street
    }

    /// Whether the door is known to open on a street of that name.
    func opens(on name: String?) -> Bool {
        guard let street, let name else { return false }
        return street.couldMean(StreetName(name))
    }
}
