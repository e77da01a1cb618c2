import Platform
import StreetMap

/// Madrid's metro, as `metro.txt` has it.
package struct MetroNetwork: Sendable {
    package struct Station: Equatable, Sendable {
        package let name: String
        package let coordinate: Coordinate
        /// As they are signed, in order: `1`, `10`, `R`.
        package var lines: [String]

        package init(name: String, coordinate: Coordinate, lines: [String] = []) {
            self.name = name
            self.coordinate = coordinate
            self.lines = lines
        }
    }

    /// What one train does from end to end. Three lines have two, with a change between them.
    package struct Run: Sendable {
        package let line: String
        let minutesBetweenTrains: Double
        let metresPerMinute: Double
        /// By their places in `stations`. A circle's first is not repeated.
        package let stops: [Int]
        package let isCircle: Bool
        /// The metres from each stop to the next, as the crow flies.
        let hops: [Double]

        /// The next place in `stops`. Nil at the end of the line.
        func place(after place: Int, forward: Bool) -> Int? {
            let next = forward ? place + 1 : place - 1
            if isCircle { return (next + stops.count) % stops.count }
            return stops.indices.contains(next) ? next : nil
        }
    }

    /// A corridor between two stations.
    struct Passage {
        let ends: [Int]
        let minutes: Double
    }

    package static let madrid: MetroNetwork = MetroNetwork(Resource.table("metro"))
    /// In metres: how far a map may put a station from its middle.
    package static let stationSpan: Double = 250

    /// The minutes of the day from when the last train has gone until the first.
    private static let night = (60 + 30)..<(6 * 60)

    package private(set) var stations: [Station] = []
    package private(set) var runs: [Run] = []
    private(set) var passages: [Passage] = []
    /// For each station, the runs that stop there, and where it stands among their stops.
    private(set) var platforms: [[(run: Int, place: Int)]] = []

    package init(_ rows: [TableRow]) {
        let sections = Dictionary(grouping: rows, by: \.section)
        var numbers: [String: Int] = [:]
        for row in sections["stations"] ?? [] {
            guard let latitude = Double(row[1]), let longitude = Double(row[2]),
                let coordinate = Coordinate(latitude: latitude, longitude: longitude)
            else { continue }
            numbers[row[0]] = stations.count
            stations.append(Station(name: row[0], coordinate: coordinate))
            platforms.append([])
        }
        for row in sections["trains"] ?? [] {
            addRun(row, stops: (sections[row[0]] ?? []).flatMap { $0.items(0) }.compactMap { numbers[$0] })
        }
        for row in sections["passages"] ?? [] {
            guard let one = numbers[row[0]], let other = numbers[row[1]], let minutes = Double(row[2]) else { continue }
            passages.append(Passage(ends: [one, other], minutes: minutes))
        }
    }

    /// `minute` counts from a midnight, and may run past the next.
    package static func isRunning(at minute: Int) -> Bool {
        !night.contains(minute % (24 * 60))
    }

    /// The nearest first.
    func stations(near coordinate: Coordinate, within metres: Double) -> [Int] {
        let box = coordinate.box(metres: metres)
        let near = stations.indices.filter { (box.south...box.north).contains(stations[$0].coordinate.latitude) }
        let measured = near.map { (station: $0, metres: coordinate.distance(to: stations[$0].coordinate)) }
        return measured.filter { $0.metres <= metres }.sorted { $0.metres < $1.metres }.map(\.station)
    }

    private mutating func addRun(_ row: TableRow, stops: [Int]) {
        guard let interval = Double(row[2]), let speed = Double(row[3]), stops.count > 1 else { return }
        let line = row[1]
        let isCircle = stops.first == stops.last
        let hops = zip(stops, stops.dropFirst()).map { stations[$0].coordinate.distance(to: stations[$1].coordinate) }
        let run = Run(
            line: line, minutesBetweenTrains: interval, metresPerMinute: speed * 1_000 / 60,
            stops: isCircle ? stops.dropLast() : stops, isCircle: isCircle, hops: hops)
        for (place, stop) in run.stops.enumerated() {
            platforms[stop].append((runs.count, place))
            if !stations[stop].lines.contains(line) { stations[stop].lines.append(line) }
        }
        runs.append(run)
    }
}

/// A journey on one train.
package struct Ride: Equatable, Sendable {
    package let line: String
    /// From the one where it is boarded to the one where it is left.
    package let stations: [MetroNetwork.Station]
    /// The end of the line, or on a circle the next station.
    package let towards: String
    package let isOnCircle: Bool
    /// With the way to its platform and the wait there; for the last train, also the way out.
    package let minutes: Int

    package var from: MetroNetwork.Station { stations[0] }
    package var to: MetroNetwork.Station { stations[stations.count - 1] }
    package var stops: Int { stations.count - 1 }
}
