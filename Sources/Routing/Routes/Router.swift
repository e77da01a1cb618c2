import StreetMap

/// Chooses between walking and the metro, and finds the way. It keeps what it has read of the graph.
package final class Router {
    /// A journey by metro, before its walks are traced.
    private struct Journey {
        let start: NearbyStations
        let end: NearbyStations
        let exit: NearbyStations.Access
        let minutes: Int

        var entrance: Int { start.search.entrance(for: exit.station) }
        var metres: Int { (start.accesses.first { $0.station == entrance }?.metres ?? 0) + exit.metres }
    }

    /// The metro is worth its fare and its stairs only when it saves this many minutes.
    package static let leastSaving: Int = 10
    /// No journey by metro takes fewer minutes: going down, waiting, riding one stop and coming up.
    private static let quickestRide = 8

    private var walker: Walker
    private lazy var metro = MetroNetwork.madrid
    private var roughCatchments: [Door: NearbyStations] = [:]
    private var catchments: [Door: NearbyStations] = [:]

    package init(graph: WalkGraph) {
        walker = Walker(graph: graph)
    }

    package func walk(from start: Door, to end: Door) throws -> Walk {
        try walker.walk(from: start, to: end)
    }

    /// Returns the quickest way by metro, or nil unless it beats the walk by `leastSaving`. It does not check that
    /// trains are running: see `Route.isPossible(leavingAt:)`.
    package func ride(from start: Door, to end: Door, beating walkingMinutes: Int) throws -> Route? {
        guard let journey = try journey(from: start, to: end, beating: walkingMinutes) else { return nil }
        let entrance = journey.entrance
        let exit = journey.exit.station
        let before = try entrance == journey.start.ownStation ? [] : [walk(from: start, to: door(of: entrance))]
        let after = try exit == journey.end.ownStation ? [] : [walk(from: door(of: exit), to: end)]
        let rides = journey.start.search.rides(to: exit)
        return Route(legs: before.map(Route.Leg.walk) + rides.map(Route.Leg.ride) + after.map(Route.Leg.walk))
    }

    /// Returns the minutes and walked metres between every pair of doors, as `walk` and `ride` would give them.
    package func legs(among doors: [Door], onFoot: Bool) throws -> [[TourProblem.Leg]] {
        try zip(doors, walker.metres(among: doors)).map { start, row in
            try zip(doors, row).map { end, metres in
                let minutes = Walk.minutes(metres: metres)
                let ride = onFoot ? nil : try journey(from: start, to: end, beating: minutes)
                guard let ride else { return TourProblem.Leg(time: minutes, length: metres) }
                return TourProblem.Leg(time: ride.minutes, length: ride.metres, penalty: Self.leastSaving)
            }
        }
    }

    /// Tries straight lines to the stations first, since they rule out most journeys without a search for any walk.
    private func journey(from start: Door, to end: Door, beating walkingMinutes: Int) throws -> Journey? {
        let longest = walkingMinutes - Self.leastSaving
        guard longest >= Self.quickestRide,
            let hope = roughCatchment(of: start).bestExit(for: roughCatchment(of: end)), hope.minutes <= longest
        else { return nil }
        let from = try catchment(of: start)
        let to = try catchment(of: end)
        guard let exit = from.bestExit(for: to), exit.minutes <= longest else { return nil }
        return Journey(start: from, end: to, exit: exit.access, minutes: exit.minutes)
    }

    private func roughCatchment(of door: Door) -> NearbyStations {
        if let known = roughCatchments[door] { return known }
        let catchment = NearbyStations(around: door, in: metro)
        roughCatchments[door] = catchment
        return catchment
    }

    private func catchment(of door: Door) throws -> NearbyStations {
        if let known = catchments[door] { return known }
        let rough = roughCatchment(of: door)
        let stations = rough.accesses.map { self.door(of: $0.station) }
        let catchment = rough.walked(metres: try walker.metres(from: door, to: stations))
        catchments[door] = catchment
        return catchment
    }

    private func door(of station: Int) -> Door {
        Door(metro.stations[station].coordinate)
    }
}
