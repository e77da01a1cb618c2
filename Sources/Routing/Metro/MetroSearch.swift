/// Finds the quickest ways by metro from some stations to all the others (Dijkstra's method, a train at a time).
struct MetroSearch {
    /// The last train of the best way to a station.
    private struct Arrival {
        let minutes: Int
        var train: Train?
        /// The station where that train was boarded or, if a passage led to it, the station where the passage began.
        var previous: Int?
    }

    private struct Train {
        let run: Int
        let boarding: Int
        let forward: Bool
        let stops: Int
    }

    /// Minutes between the street and a platform, and between two platforms.
    private static let stairs = 2
    private static let change = 3.0
    /// Tunnels bend, so they are longer than the straight line between stations.
    private static let tunnelDetour = 1.1

    private let network: MetroNetwork
    private let mobility: Mobility
    private var arrivals: [Arrival?]
    private var frontier = MinHeap()

    /// `entrances` lists the stations at which the journey may start, with the minutes on foot to each.
    init(in network: MetroNetwork, entrances: [(station: Int, minutes: Int)], mobility: Mobility) {
        self.mobility = mobility
        self.network = network
        arrivals = Array(repeating: nil, count: network.stations.count)
        for (station, minutes) in entrances { reach(station, by: Arrival(minutes: minutes)) }
        while let next = frontier.least {
            frontier.removeLeast()
            guard let arrival = arrivals[next.item], arrival.minutes == next.key else { continue }
            leave(next.item, after: arrival)
        }
    }

    /// Returns the minutes from setting off to reaching the street at a station, or nil if no train makes that quicker.
    func minutes(to station: Int) -> Int? {
        arrivals[station].flatMap { $0.train == nil ? nil : $0.minutes + Self.stairs }
    }

    /// Returns the station where the best way to `station` enters the metro.
    func entrance(for station: Int) -> Int {
        arrivals[station]?.previous.map(entrance(for:)) ?? station
    }

    /// Returns the minutes from setting off until reaching the stations of the first and the last train to `station`.
    func boardings(for station: Int) -> ClosedRange<Int> {
        let first = arrivals[entrance(for: station)]?.minutes ?? 0
        let last = arrivals[station]?.previous.flatMap { arrivals[$0]?.minutes } ?? first
        return first...max(first, last)
    }

    func rides(to station: Int) -> [Ride] {
        var rides: [Ride] = []
        var current = station
        while let arrival = arrivals[current], let train = arrival.train, let previous = arrival.previous {
            let minutes = arrival.minutes - (arrivals[previous]?.minutes ?? 0) + (rides.isEmpty ? Self.stairs : 0)
            rides.append(ride(on: train, minutes: minutes))
            current = previous
        }
        return rides.reversed()
    }

    private mutating func reach(_ station: Int, by arrival: Arrival) {
        guard mobility.canUse(network.stations[station]), arrival.minutes < arrivals[station]?.minutes ?? .max else {
            return
        }
        arrivals[station] = arrival
        frontier.insert(station, key: arrival.minutes)
    }

    private mutating func leave(_ station: Int, after arrival: Arrival) {
        guard arrival.train != nil else { return board(at: station, from: station, walking: Double(Self.stairs)) }
        board(at: station, from: station, walking: mobility.pace.minutes(usually: Self.change))
        for passage in network.passages where passage.ends.contains(station) {
            for end in passage.ends where end != station && mobility.canUse(network.stations[end]) {
                board(at: end, from: station, walking: mobility.pace.minutes(usually: passage.minutes))
            }
        }
    }

    private mutating func board(at station: Int, from previous: Int, walking: Double) {
        let start = Double(arrivals[previous]?.minutes ?? 0) + walking
        for (number, place) in network.platforms[station] {
            let run = network.runs[number]
            for forward in [true, false] {
                var minutes = start + run.minutesBetweenTrains / 2
                var current = place
                var stops = 0
                while let next = run.place(after: current, forward: forward), next != place {
                    minutes += run.hops[forward ? current : next] * Self.tunnelDetour / run.metresPerMinute
                    stops += 1
                    let train = Train(run: number, boarding: place, forward: forward, stops: stops)
                    reach(run.stops[next], by: Arrival(minutes: Int(minutes + 0.5), train: train, previous: previous))
                    current = next
                }
            }
        }
    }

    private func ride(on train: Train, minutes: Int) -> Ride {
        let run = network.runs[train.run]
        let places = sequence(first: train.boarding) { run.place(after: $0, forward: train.forward) }
        let stations = places.prefix(train.stops + 1).map { network.stations[run.stops[$0]] }
        let terminus = network.stations[run.stops[train.forward ? run.stops.count - 1 : 0]]
        return Ride(
            line: run.line, stations: stations, towards: (run.isCircle ? stations[1] : terminus).name,
            isOnCircle: run.isCircle, minutes: minutes)
    }
}

extension Mobility {
    /// A train may pass through any station, but a step-free journey gets on, changes and gets off only at some.
    func canUse(_ station: MetroNetwork.Station) -> Bool {
        !isStepFree || station.isStepFree
    }
}
