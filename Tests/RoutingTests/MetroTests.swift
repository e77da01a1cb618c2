import Foundation
import Platform
import Routing
import StreetMap
import TestSupport
import Testing

struct MetroTests {
    private let network = MetroNetwork.madrid

    /// With no streets, so that every walk is an estimate.
    private func route(_ from: String, _ to: String, at minute: Int = 720, _ mobility: Mobility = Mobility()) throws
        -> Route?
    {
        let doors = try [from, to].map { name in
            Door(try #require(network.stations.first { $0.name == name }).coordinate, isStation: true)
        }
        let route = try Town(mobility: mobility).router.directions(from: doors[0], to: doors[1], leaving: minute).route
        return route.rides.isEmpty ? nil : route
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

    /// The walk takes about 45 minutes, and the train about 15.
    @Test(arguments: [(355, 5), (360, 0), (60, 0), (100, nil), (300, nil), (1_435, 0), (1_540, nil), (1_795, 5)])
    func theFirstTrainIsWaitedForWhenThatIsQuicker(minute: Int, wait: Int?) throws {
        #expect(try route("Tribunal", "Santiago Bernabéu", at: minute)?.rides[0].wait == wait)
    }

    @Test func aWalkOfHoursIsNeverChosenAndTheLastChangeMustBeInTime() throws {
        #expect(try route("Sol", "Aeropuerto T4", at: 120)?.rides[0].wait == 240)
        #expect(try route("Sol", "Aeropuerto T4", at: 85)?.rides[0].wait == 275)
    }

    @Test func aSlowWalkerTakesTheMetroSooner() throws {
        #expect(try route("Sol", "Tribunal", Mobility(pace: .slow))?.rides.map(\.line) == ["1"])
    }

    @Test func aStepFreeJourneyUsesOnlyStepFreeStations() throws {
        var random = SeededRandom(seed: 31)
        var usualWithStairs = 0
        for _ in 0..<200 {
            let names = network.stations.shuffled(using: &random).prefix(2).map(\.name)
            let stations = try route(names[0], names[1], Mobility(isStepFree: true))?.stations ?? []
            #expect(stations.allSatisfy { $0.isStepFree }, "\(names)")
            usualWithStairs += try route(names[0], names[1])?.stations.allSatisfy(\.isStepFree) == false ? 1 : 0
        }
        #expect(usualWithStairs > 50)
        let fromStairs = try #require(try route("Alonso Martínez", "Aeropuerto T4", Mobility(isStepFree: true)))
        #expect(try #require(fromStairs.firstWalk).metres > 0)
    }

    @Test(.enabled(if: Captures.areHere)) func accessIsAsTheTransportAuthorityGivesIt() throws {
        let text = String(decoding: try Captures.read("metro/crtm-stations.csv"), as: UTF8.self)
        let rows = text.replacing(/"[^"]*"/, with: "").split(whereSeparator: \.isNewline).map {
            $0.components(separatedBy: ",")
        }
        let grade = try #require(rows[0].firstIndex(of: "GRADOACCESIBILIDAD"))
        for station in network.stations {
            func key(_ name: String) -> String { name.foldedWords.joined() }
            let own = rows.filter { key($0[5]) == key(station.name) }
            let grades = own.map { $0[grade] }
            #expect(station.isStepFree == (Set(grades) == ["T"]), "\(station.name)")
        }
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
