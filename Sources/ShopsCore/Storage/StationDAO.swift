import Routing
import StreetMap

/// The metro's stations and their lines, stored so that a command need not read the whole network to name one.
struct StationDAO {
    private static let columns = "name, latitude, longitude, lines, is_step_free"

    let database: Database

    func insert(_ stations: [MetroNetwork.Station]) throws {
        for station in stations {
            try database.run(
                "INSERT INTO metro_station VALUES (?, ?, ?, ?, ?, ?)",
                [
                    StreetName(station.name).folded, station.name, station.coordinate.latitude,
                    station.coordinate.longitude, station.lines.joined(separator: " "), station.isStepFree ? 1 : 0,
                ])
        }
    }

    func stations(withWord word: String) throws -> [MetroNetwork.Station] {
        try database.rows(
            "SELECT \(Self.columns) FROM metro_station WHERE instr(' ' || key || ' ', ' ' || ? || ' ')", [word],
            Self.station)
    }

    /// Returns every word of every station's name.
    func words() throws -> [String] {
        try database.rows("SELECT key FROM metro_station") { $0.text(0) }.flatMap { $0.pieces(between: " ") }
    }

    /// Returns the stations within a distance, the nearest first.
    func stations(near coordinate: Coordinate, within metres: Double) throws -> [MetroNetwork.Station] {
        let box = coordinate.box(metres: metres)
        let stations = try database.rows(
            "SELECT \(Self.columns) FROM metro_station WHERE latitude BETWEEN ? AND ? AND longitude BETWEEN ? AND ?",
            [box.south, box.north, box.west, box.east], Self.station)
        return stations.filter { $0.coordinate.distance(to: coordinate) <= metres }
            .sorted { $0.coordinate.distance(to: coordinate) < $1.coordinate.distance(to: coordinate) }
    }

    private static func station(_ row: SQLRow) -> MetroNetwork.Station? {
        guard let name = row.text(0), let coordinate = row.coordinate(1) else { return nil }
        let lines = row.text(3)?.pieces(between: " ") ?? []
        return MetroNetwork.Station(name: name, coordinate: coordinate, lines: lines, isStepFree: row.int(4) == 1)
    }
}
