import Platform
import StreetMap

/// Madrid's metro, as `metro.txt` describes it.
package struct MetroNetwork: Sendable {
    package struct Station: Equatable, Sendable {
        package let name: String
        package let coordinate: Coordinate
        /// The lines that stop here, in order, named as on the signs: `1`, `10`, `R`.
        package var lines: [String]
        /// Whether every platform can be reached with no stairs. It is false where that is not known.
        package let isStepFree: Bool

        package init(name: String, coordinate: Coordinate, lines: [String] = [], isStepFree: Bool) {
            self.isStepFree = isStepFree
            self.name = name
            self.coordinate = coordinate
            self.lines = lines
        }

        /// Whether a journey that starts or ends here pays the airport's supplement.
        package var isAtAirport: Bool { name.hasPrefix("Aeropuerto") }
    }

    /// The stops that one train serves from end to end. Lines 7, 9 and 10 each have two runs, with a change between.
    package struct Run: Sendable {
        package let line: String
        let minutesBetweenTrains: Double
        let metresPerMinute: Double
        /// Indices into `stations`. On a circle, the first stop is not repeated at the end.
        package let stops: [Int]
        package let isCircle: Bool
        /// The metres from each stop to the next, as the crow flies.
        let hops: [Double]

        /// Returns the index in `stops` of the next stop, or nil at the end of the line.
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
    /// How far a map may put a station from the station's true middle, in metres.
    package static let stationSpan: Double = 250

    /// The minutes of the day from when the last train has gone until the first.
    package static let night: Range<Int> = (60 + 30)..<(6 * 60)
    private static let minutesInDay = 24 * 60

    /// The date of the facts on step-free access, as `2026-05-29`, and who to credit for them.
    package let access: (date: String, credit: String)

    package private(set) var stations: [Station] = []
    package private(set) var runs: [Run] = []
    private(set) var passages: [Passage] = []
    /// For each station, the runs that stop there, each with the station's index in the run's `stops`.
    private(set) var platforms: [[(run: Int, place: Int)]] = []

    private init(_ rows: [TableRow]) {
        let sections = Dictionary(grouping: rows, by: \.section)
        access = (sections["access"]?.first?[0] ?? "", sections["access"]?.first?[1] ?? "")
        var numbers: [String: Int] = [:]
        for row in sections["stations"] ?? [] {
            guard let latitude = Double(row[1]), let longitude = Double(row[2]),
                let coordinate = Coordinate(latitude: latitude, longitude: longitude)
            else { continue }
            numbers[row[0]] = stations.count
            stations.append(Station(name: row[0], coordinate: coordinate, isStepFree: row[3] == "step-free"))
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

    /// Returns how long a journey must be put off for trains to be running at all its boardings. Their minutes count
    /// from midnight, and may run on into the next day.
    package static func wait(toBoard boardings: ClosedRange<Int>) -> Int {
        guard boardings.upperBound >= night.lowerBound else { return 0 }
        let lastMidnight = (boardings.upperBound - night.lowerBound) / minutesInDay * minutesInDay
        return max(0, lastMidnight + night.upperBound - boardings.lowerBound)
    }

    /// Returns indices into `stations`, with the nearest station first.
    func stations(near coordinate: Coordinate, within metres: Double) -> [Int] {
        let circle = Circle(around: coordinate, metres: metres)
        let near = stations.indices.filter { circle.contains(stations[$0].coordinate) }
        let measured = near.map { (station: $0, metres: coordinate.distance(to: stations[$0].coordinate)) }
        return measured.sorted { $0.metres < $1.metres }.map(\.station)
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
    /// Every station of the ride, from where the traveller gets on to where they get off.
    package let stations: [MetroNetwork.Station]
    /// The name of the station at the end of the line, or of the next station on a circle.
    package let towards: String
    package let isOnCircle: Bool
    /// Includes the walk to the platform and the wait there. A journey's last ride also includes the way out.
    package let minutes: Int
    /// The minutes spent before that, waiting for the metro to open.
    package var wait: Int = 0

    package var from: MetroNetwork.Station { stations[0] }
    package var to: MetroNetwork.Station { stations[stations.count - 1] }
    package var stops: Int { stations.count - 1 }
    package var path: Polyline { stations.map { MapPoint($0.coordinate) } }
}
