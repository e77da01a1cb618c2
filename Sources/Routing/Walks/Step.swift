import StreetMap

/// One instruction of a walk, as data that is not yet put into words.
package struct Step: Equatable, Sendable {
    package enum Turn: Equatable, Sendable {
        /// The bearing is in degrees clockwise from north.
        case setOff(bearing: Double)
        case straight
        case bear(Walk.Side)
        case turn(Walk.Side)
        case turnSharply(Walk.Side)
    }

    package enum Way: Equatable, Sendable {
        case street, square, stairs
        /// The map has no street there.
        case unknown
    }

    package let turn: Turn
    package let way: Way
    package let street: String?
    package var metres: Int
    package let line: Polyline
    /// Whether there are stairs on the way.
    package var hasStairs: Bool = false
    /// Whether the previous step was on the same street.
    package var staysOnStreet: Bool = false
}

extension Step {
    init(unmappedFrom start: MapPoint, to end: MapPoint, metres: Int = 0) {
        let bearing = start.coordinate.bearing(to: end.coordinate)
        self.init(turn: .setOff(bearing: bearing), way: .unknown, street: nil, metres: metres, line: [start, end])
    }
}

extension Step.Turn {
    /// Whether the walker turns to the left or the right.
    package var isChange: Bool {
        switch self {
        case .setOff, .straight: false
        case .bear, .turn, .turnSharply: true
        }
    }

    /// `degrees` is the change of direction, and is positive to the right.
    init(degrees: Double) {
        let side: Walk.Side = degrees > 0 ? .right : .left
        self =
            switch abs(degrees) {
            case ..<25: .straight
            case ..<55: .bear(side)
            case ..<135: .turn(side)
            default: .turnSharply(side)
            }
    }
}
