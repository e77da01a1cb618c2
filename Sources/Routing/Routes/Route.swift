/// The way from one door to another.
package struct Route: Equatable, Sendable {
    package enum Leg: Equatable, Sendable {
        case walk(Walk)
        case ride(Ride)

        package var minutes: Int {
            switch self {
            case .walk(let walk): walk.minutes
            case .ride(let ride): ride.wait + ride.minutes
            }
        }
    }

    /// Either a single walk, or rides with a walk at each end. An end that is itself a station has no walk.
    package let legs: [Leg]

    package init(legs: [Leg]) {
        self.legs = legs
    }

    package var walks: [Walk] { legs.compactMap { if case .walk(let walk) = $0 { walk } else { nil } } }
    package var rides: [Ride] { legs.compactMap { if case .ride(let ride) = $0 { ride } else { nil } } }

    /// The first and last legs, or nil where that leg is a ride.
    package var firstWalk: Walk? { if case .walk(let walk) = legs.first { walk } else { nil } }
    package var lastWalk: Walk? { if case .walk(let walk) = legs.last { walk } else { nil } }

    /// The distance walked. Rides do not count.
    package var metres: Int { walks.reduce(0) { $0 + $1.metres } }
    package var minutes: Int { legs.reduce(0) { $0 + $1.minutes } }
    package var isEstimated: Bool { walks.contains(where: \.isEstimated) }
    /// The flights of stairs in the streets.
    package var stairs: Int { walks.reduce(0) { $0 + $1.stairs } }

    /// The stations at which the traveller gets on, changes or gets off.
    package var stations: [MetroNetwork.Station] {
        rides.flatMap { [$0.from, $0.to] }.reduce(into: []) { if $0.last != $1 { $0.append($1) } }
    }
}

/// The route from one door to another at a given time, with the alternatives to it.
package struct Directions {
    package let route: Route
    /// The whole way on foot, whether or not it was chosen as `route`.
    package let walk: Walk
    /// The minutes that the metro would take, when only the hour of the night rules it out.
    package let missedRide: Int?
}
