import Platform
import Routing
import StreetMap
import TestSupport
import Testing

struct MetroTests {
    private let network = MetroNetwork.madrid

    /// With no streets, so that every walk is an estimate.
    private func route(_ from: String, _ to: String) throws -> Route? {
        let doors = try [from, to].map { name in
            Door(try #require(network.stations.first { $0.name == name }).coordinate, isStation: true)
        }
        let router = Town().router
        return try router.ride(from: doors[0], to: doors[1], beating: router.walk(from: doors[0], to: doors[1]).minutes)
    }

    @Test func everyStationInTheFileIsPlacedAndOnALine() {
        let sections = Dictionary(grouping: Resource.table("metro"), by: \.section)
        let named = (sections["trains"] ?? []).flatMap { sections[$0[0]] ?? [] }.flatMap { $0.items(0) }
        #expect(Set(named) == Set(network.stations.map(\.name)))
        #expect(network.runs.count == sections["trains"]?.count)
        #expect(network.stations.first { $0.name == "Sol" }?.lines == ["1", "2", "3"])
    }

    @Test func aRideGivesItsLineDirectionAndStops() throws {
        let rides = try #require(try route("Tribunal", "Santiago Bernabéu")).rides
        #expect(rides.map(\.line) == ["10"])
        #expect(rides[0].towards == "Tres Olivos")
        #expect(rides[0].stops == 4)
        #expect((12...18).contains(rides[0].minutes))
    }

    @Test func aWalkThatIsAlmostAsQuickIsKept() throws {
        #expect(try route("Sol", "Tribunal") == nil)
    }

    @Test func trainsAreChangedWithinALineAndThroughAPassage() throws {
        #expect(try route("Begoña", "Las Tablas")?.rides.map(\.to.name) == ["Tres Olivos", "Las Tablas"])
        #expect(try route("Urgel", "Delicias")?.rides.map(\.from.name) == ["Urgel", "Embajadores"])
    }

    @Test func aCircleIsRiddenTheShorterWayRound() throws {
        let ride = try #require(try route("Opañel", "Alto de Extremadura")?.rides.first)
        #expect(ride.stops == 5)
        #expect(ride.towards == "Oporto")
    }

    @Test(arguments: [(5 * 60 + 30, false), (6 * 60, true), (60, true), (100, false), (23 * 60 + 55, true)])
    func trainsRunFromSixUntilHalfPastOne(minute: Int, runs: Bool) throws {
        #expect(try route("Tribunal", "Santiago Bernabéu")?.isPossible(leavingAt: minute) == runs)
    }

    @Test(.enabled(if: Captures.areHere)) func theStationsAreInThePublishedOrderAndAsFarApart() throws {
        func key(_ name: String) -> [UInt8] { name.folded.utf8.filter { $0 > 0x2F }.suffix(6) }
        let rows = try Captures.table("metro/station-order-2023.tsv").dropFirst()
        for (previous, row) in zip(rows, rows.dropFirst()) where previous[0] == row[0] {
            let line = row[0] == "R" ? "R" : String(row[0].prefix(while: \.isNumber))
            let hops = network.runs.filter { $0.line == line }.flatMap { run in
                // Arroyofresno is newer than that list.
                let stations = run.stops.map { network.stations[$0] }.filter { $0.name != "Arroyofresno" }
                return zip(stations, stations.dropFirst() + stations.prefix(run.isCircle ? 1 : 0))
            }
            let hop = hops.first { Set([key($0.name), key($1.name)]) == [key(previous[2]), key(row[2])] }
            let straight = try #require(hop.map { $0.coordinate.distance(to: $1.coordinate) }, "\(row)")
            // A station's middle may be far from the platform of one of its lines.
            #expect(try straight < #require(Double(row[3])) + 350, "\(row)")
        }
    }

    @Test(.enabled(if: Captures.areHere)) func theStationsAreWhereTheMapHasThemAndOnItsLines() throws {
        for line in try Captures.table("metro/osm-stations-by-line.csv").dropFirst() {
            let row = line[0].split(separator: ",").map { String($0.filter { !$0.isNewline }) }
            let station = try #require(network.stations.first { $0.name == row[0] }, "\(row)")
            let mapped = try Coordinate(clampingLatitude: #require(Double(row[2])), longitude: #require(Double(row[3])))
            #expect(station.coordinate.distance(to: mapped) < 250, "\(row)")
            #expect(station.lines.contains(row[1].filter { $0 != "L" }), "\(row)")
        }
    }
}
