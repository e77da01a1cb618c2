import StreetMap

/// The stations worth trying from a door, and the quickest ways by metro from them.
final class NearbyStations {
    struct Access {
        let station: Int
        let metres: Int
        let minutes: Int
    }

    private static let farthestStation = 3_000.0
    /// A station is worth trying if it is at most this many metres farther away than the nearest station.
    private static let worthTrying = 600.0
    private static let mostStations = 5
    /// Someone who is going to a station will accept this many extra minutes to arrive at that very station by train.
    private static let patience = 4

    let accesses: [Access]
    /// The station at the door, when the door is itself a metro station.
    let ownStation: Int?
    private let network: MetroNetwork
    private let mobility: Mobility

    private(set) lazy var search: MetroSearch = MetroSearch(
        in: network, entrances: accesses.map { ($0.station, $0.minutes) }, mobility: mobility)

    /// Measures the distance to each station as the crow flies, so no real walk is shorter.
    convenience init(around door: Door, in network: MetroNetwork, mobility: Mobility) {
        let atDoor = network.stations(near: door.coordinate, within: MetroNetwork.stationSpan).first
        let usable = network.stations(near: door.coordinate, within: Self.farthestStation).filter {
            mobility.canUse(network.stations[$0])
        }
        let all = usable.prefix(Self.mostStations).map {
            (station: $0, metres: Int(door.coordinate.distance(to: network.stations[$0].coordinate)))
        }
        let own = all.prefix(1).first { door.isStation && $0.station == atDoor }
        let near = all.filter { Double($0.metres - all[0].metres) <= Self.worthTrying }
        self.init(near, ownStation: own?.station, in: network, mobility: mobility)
    }

    private init(_ walks: [(station: Int, metres: Int)], ownStation: Int?, in network: MetroNetwork, mobility: Mobility)
    {
        accesses = walks.map { station, distance in
            let metres = station == ownStation ? 0 : distance
            return Access(station: station, metres: metres, minutes: mobility.pace.minutes(metres: metres))
        }
        self.ownStation = ownStation
        self.network = network
        self.mobility = mobility
    }

    /// Returns a copy with real walking distances. `metres` has one for each of `accesses`, in order.
    func walked(metres: [Int]) -> NearbyStations {
        let walks = zip(accesses, metres).map { (station: $0.station, metres: $1) }
        return NearbyStations(walks, ownStation: ownStation, in: network, mobility: mobility)
    }

    /// Returns where to get off for another door, and the minutes from door to door.
    func bestExit(for end: NearbyStations) -> (access: Access, minutes: Int)? {
        let exits = end.accesses.compactMap { access in
            search.minutes(to: access.station).map { (access: access, minutes: $0 + access.minutes) }
        }
        guard let quickest = exits.min(by: { $0.minutes < $1.minutes }) else { return nil }
        let own = exits.first { $0.access.station == end.ownStation && $0.minutes <= quickest.minutes + Self.patience }
        return own ?? quickest
    }
}
