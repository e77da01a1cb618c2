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

    /// The ways between two doors, in figures.
    package struct Ways: Sendable {
        fileprivate let walk: TourProblem.Leg
        /// The metro, if it is worth taking by day, and how many minutes after setting off its trains are boarded.
        fileprivate var ride: (leg: TourProblem.Leg, boardings: ClosedRange<Int>)?

        /// The way to go while trains are running. At no hour is there a quicker one.
        package var byDay: TourProblem.Leg { ride?.leg ?? walk }

        /// Returns the way to go for someone who sets off at this minute from midnight.
        package func leg(leaving minute: Int) -> TourProblem.Leg {
            guard let ride, let wait = Router.waitToRide(self, leaving: minute) else { return walk }
            return TourProblem.Leg(time: wait + ride.leg.time, length: ride.leg.length, penalty: ride.leg.penalty)
        }
    }

    /// The metro is worth its fare and its stairs only when it saves this many minutes.
    package static let leastSaving: Int = 10
    /// In minutes. Nobody would walk for longer when they can wait for the first train.
    private static let longestWalk = 120
    /// No journey by metro takes fewer minutes: going down, waiting, riding one stop and coming up.
    private static let quickestRide = 8

    private var walker: Walker
    /// The router for the hours when the parks are shut. Its walks go round them.
    package private(set) lazy var atNight: Router = Router(walker: walker.atNight)
    private lazy var metro = MetroNetwork.madrid
    private var roughCatchments: [Door: NearbyStations] = [:]
    private var catchments: [Door: NearbyStations] = [:]

    package var mobility: Mobility { walker.mobility }

    package convenience init(graph: WalkGraph, mobility: Mobility = Mobility()) {
        self.init(walker: Walker(graph: graph, mobility: mobility))
    }

    private init(walker: Walker) {
        self.walker = walker
    }

    package func walk(from start: Door, to end: Door) throws -> Walk {
        try walker.walk(from: start, to: end)
    }

    /// `minute` counts from midnight, and may run on into the next day.
    package func walk(from start: Door, to end: Door, leaving minute: Int) throws -> Walk {
        try way(leaving: minute, minutes: \.minutes) { try $0.walk(from: start, to: end) }
    }

    package func directions(from start: Door, to end: Door, leaving minute: Int) throws -> Directions {
        try way(leaving: minute, minutes: \.route.minutes) { try $0.walkOrRide(from: start, to: end, leaving: minute) }
    }

    /// Finds a way with this router or, if the parks are shut during any part of it, with the night's.
    private func way<Way>(leaving minute: Int, minutes: (Way) -> Int, find: (Router) throws -> Way) rethrows -> Way {
        guard !GatedPark.mayBeShut(leaving: minute, taking: 0) else { return try find(atNight) }
        let byDay = try find(self)
        return try GatedPark.mayBeShut(leaving: minute, taking: minutes(byDay)) ? find(atNight) : byDay
    }

    private func walkOrRide(from start: Door, to end: Door, leaving minute: Int) throws -> Directions {
        let walk = try walk(from: start, to: end)
        let journey = try journey(from: start, to: end, beating: walk.minutes)
        guard let journey, let wait = Self.waitToRide(ways(walking: walk.metres, or: journey), leaving: minute) else {
            return Directions(route: Route(legs: [.walk(walk)]), walk: walk, missedRide: journey?.minutes)
        }
        let (entrance, exit) = (journey.entrance, journey.exit.station)
        let before = try entrance == journey.start.ownStation ? [] : [self.walk(from: start, to: door(of: entrance))]
        let after = try exit == journey.end.ownStation ? [] : [self.walk(from: door(of: exit), to: end)]
        var rides = journey.start.search.rides(to: exit)
        rides[0].wait = wait
        let legs = before.map(Route.Leg.walk) + rides.map(Route.Leg.ride) + after.map(Route.Leg.walk)
        return Directions(route: Route(legs: legs), walk: walk, missedRide: nil)
    }

    /// Returns the ways between every pair of doors. Their figures are those that `directions` would give.
    package func ways(among doors: [Door]) throws -> [[Ways]] {
        try zip(doors, walker.metres(among: doors)).map { start, row in
            try zip(doors, row).map { end, metres in
                let minutes = mobility.pace.minutes(metres: metres)
                return ways(walking: metres, or: try journey(from: start, to: end, beating: minutes))
            }
        }
    }

    /// Chooses between walking and the metro, for routes and plans alike. Returns nil to walk, and otherwise the
    /// minutes to wait for the metro to open.
    private static func waitToRide(_ ways: Ways, leaving minute: Int) -> Int? {
        guard let (ride, boardings) = ways.ride else { return nil }
        let wait = MetroNetwork.wait(toBoard: minute + boardings.lowerBound...minute + boardings.upperBound)
        let saving = ways.walk.time - (wait + ride.time)
        return saving >= leastSaving || ways.walk.time > longestWalk ? wait : nil
    }

    private func ways(walking metres: Int, or journey: Journey?) -> Ways {
        var ways = Ways(walk: TourProblem.Leg(time: mobility.pace.minutes(metres: metres), length: metres))
        guard let journey else { return ways }
        let leg = TourProblem.Leg(time: journey.minutes, length: journey.metres, penalty: Self.leastSaving)
        ways.ride = (leg, journey.start.search.boardings(for: journey.exit.station))
        return ways
    }

    /// Returns the quickest way by metro, if it is worth taking by day. It tries straight lines to the stations first,
    /// since they rule out most journeys without a search for any walk.
    private func journey(from start: Door, to end: Door, beating walkingMinutes: Int) throws -> Journey? {
        let longest = walkingMinutes - Self.leastSaving
        guard !mobility.isOnFoot, longest >= Self.quickestRide,
            let hope = roughCatchment(of: start).bestExit(for: roughCatchment(of: end)), hope.minutes <= longest
        else { return nil }
        let from = try catchment(of: start)
        let to = try catchment(of: end)
        guard let exit = from.bestExit(for: to), exit.minutes <= longest else { return nil }
        return Journey(start: from, end: to, exit: exit.access, minutes: exit.minutes)
    }

    private func roughCatchment(of door: Door) -> NearbyStations {
        if let known = roughCatchments[door] { return known }
        let catchment = NearbyStations(around: door, in: metro, mobility: mobility)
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

extension Mobility {
    /// A usual journey by metro takes this many minutes to and from the trains, and covers this many metres a minute.
    private static let roughRide = (minutes: 20, metresPerMinute: 330.0)

    /// Estimates the way between two points that are this far apart in a straight line, with no search.
    package func roughLeg(metres: Double) -> TourProblem.Leg {
        let length = Int(metres * Walk.usualDetour)
        let walking = pace.minutes(metres: length)
        let riding = Self.roughRide.minutes + Int(metres / Self.roughRide.metresPerMinute)
        guard !isOnFoot, riding + Router.leastSaving <= walking else {
            return TourProblem.Leg(time: walking, length: length)
        }
        return TourProblem.Leg(time: riding, length: 0, penalty: Router.leastSaving)
    }
}
