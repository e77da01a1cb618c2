import StreetMap

/// Chooses between walking and the metro, and finds the way. It keeps what it has read of the graph.
package final class Router {
    /// A station within walking distance of a door.
    private struct Access {
        let station: Int
        let metres: Int

        var minutes: Int { Walk.minutes(metres: metres) }
    }

    /// The metro is worth its fare and its stairs only when it saves this many minutes.
    package static let leastSaving: Int = 10
    /// No journey by metro is quicker: down, a wait, one stop and up.
    private static let quickestRide = 8
    /// The minutes that someone bound for a station will lose to arrive by train.
    private static let patience = 4
    private static let farthestStation = 3_000.0
    /// The stations worth trying are those within these metres of the nearest.
    private static let worthTrying = 600.0
    private static let mostStations = 5

    private var walker: Walker
    private let loadMetro: () -> MetroNetwork
    private lazy var metro = loadMetro()
    private var accesses: [(door: Door, stations: [Access])] = []

    package init(graph: WalkGraph, metro: @autoclosure @escaping () -> MetroNetwork = .madrid) {
        walker = Walker(graph: graph)
        loadMetro = metro
    }

    package func walk(from start: Door, to end: Door) throws -> Walk {
        try walker.walk(from: start, to: end)
    }

    /// The quickest way by metro, if that saves enough on a walk of so many minutes. It may be the night.
    package func ride(from start: Door, to end: Door, beating walkingMinutes: Int) throws -> Route? {
        guard walkingMinutes >= Self.leastSaving + Self.quickestRide else { return nil }
        let search = try metroSearch(from: start)
        guard let exit = try bestExit(of: search, for: end), exit.minutes <= walkingMinutes - Self.leastSaving else {
            return nil
        }
        let entrance = search.entrance(for: exit.station)
        let rides = search.rides(to: exit.station)
        let before = try isAt(start, station: entrance) ? [] : [walk(from: start, to: door(of: entrance))]
        let after = try isAt(end, station: exit.station) ? [] : [walk(from: door(of: exit.station), to: end)]
        return Route(legs: before.map(Route.Leg.walk) + rides.map(Route.Leg.ride) + after.map(Route.Leg.walk))
    }

    /// The minutes and walked metres from each door to each, as `walk` and `ride` would give them.
    package func legs(among doors: [Door], onFoot: Bool) throws -> [[TourProblem.Leg]] {
        // A walk is as long there as back.
        let onward = try doors.indices.map { try walker.metres(from: doors[$0], to: Array(doors[$0...])) }
        return try doors.indices.map { from in
            var search: MetroSearch?
            return try doors.indices.map { to in
                let metres = onward[min(from, to)][abs(to - from)]
                let walk = TourProblem.Leg(time: Walk.minutes(metres: metres), length: metres)
                guard !onFoot, walk.time >= Self.leastSaving + Self.quickestRide else { return walk }
                let trains = try search ?? metroSearch(from: doors[from])
                search = trains
                return try leg(by: trains, from: doors[from], to: doors[to], beating: walk.time) ?? walk
            }
        }
    }

    private func leg(by search: MetroSearch, from start: Door, to end: Door, beating walkingMinutes: Int) throws
        -> TourProblem.Leg?
    {
        guard let exit = try bestExit(of: search, for: end), exit.minutes <= walkingMinutes - Self.leastSaving else {
            return nil
        }
        let entrance = search.entrance(for: exit.station)
        let before = try stations(near: start).first { $0.station == entrance }
        let after = try stations(near: end).first { $0.station == exit.station }
        return TourProblem.Leg(time: exit.minutes, length: (before?.metres ?? 0) + (after?.metres ?? 0))
    }

    private func metroSearch(from start: Door) throws -> MetroSearch {
        MetroSearch(in: metro, entrances: try stations(near: start).map { ($0.station, $0.minutes) })
    }

    private func bestExit(of search: MetroSearch, for end: Door) throws -> (station: Int, minutes: Int)? {
        let exits = try stations(near: end).compactMap { access in
            search.minutes(to: access.station).map { (station: access.station, minutes: $0 + access.minutes) }
        }
        let quickest = exits.min { $0.minutes < $1.minutes }
        let own = exits.first {
            isAt(end, station: $0.station) && $0.minutes <= (quickest?.minutes ?? 0) + Self.patience
        }
        return own ?? quickest
    }

    private func stations(near door: Door) throws -> [Access] {
        if let known = accesses.first(where: { $0.door == door }) { return known.stations }
        func distance(_ station: Int) -> Double { door.coordinate.distance(to: metro.stations[station].coordinate) }
        let all = metro.stations(near: door.coordinate, within: Self.farthestStation)
        let near = all.prefix(Self.mostStations).filter { distance($0) <= distance(all[0]) + Self.worthTrying }
        let found = zip(near, try walker.metres(from: door, to: near.map(self.door))).map { station, metres in
            Access(station: station, metres: isAt(door, station: station) ? 0 : metres)
        }
        accesses.append((door, found))
        return found
    }

    private func isAt(_ door: Door, station: Int) -> Bool {
        door.isStation && metro.stations(near: door.coordinate, within: MetroNetwork.stationSpan).first == station
    }

    private func door(of station: Int) -> Door {
        Door(metro.stations[station].coordinate)
    }
}
