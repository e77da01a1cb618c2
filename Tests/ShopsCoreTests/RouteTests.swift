import Platform
import Routing
import ShopsCore
import StreetMap
import TestSupport
import Testing

struct RouteTests {
    private func samplePlaces(in guide: Guide) throws -> [Door] {
        try guide.places(near: Madrid.center, limit: .max).compactMap(\.door)
    }

    /// A guide with a place at each door, so that it holds the tiles round them all.
    private func guide(of map: String, around doors: [Door], in scratch: Scratch) throws -> Guide {
        let records = doors.enumerated().map { index, door in
            #"{"name": "P\#(index)", "lat": \#(door.coordinate.latitude), "lon": \#(door.coordinate.longitude)}"#
        }
        let source = Source(try scratch.write("shops.json", "[\(records.joined(separator: ","))]".utf8))
        return try scratch.sync(source, map: .location(Captures.path("map/\(map).mbtiles")))
    }

    @Test func everySamplePlaceIsReachedAlongStreets() throws {
        let scratch = try Scratch()
        let guide = try scratch.sync(Source("sample"))
        let router = guide.router()
        let doors = try samplePlaces(in: guide)
        #expect(doors.count > 150)
        for door in doors {
            #expect(try !router.walk(from: Door(Madrid.center), to: door).isEstimated, "\(door)")
        }
    }

    @Test(arguments: [(6.0, true), (21.5, true), (21.75, false), (3.0, false), (27.0, false)])
    func aWalkCrossesTheRetiroOnlyWhileItIsOpen(hour: Double, crosses: Bool) throws {
        let scratch = try Scratch()
        let router = try scratch.copySample().router(for: Mobility(isOnFoot: true))
        let west = Door(try #require(Coordinate(latitude: 40.4153, longitude: -3.6890)))
        let east = Door(try #require(Coordinate(latitude: 40.4170, longitude: -3.6765)))
        let walk = try router.directions(from: west, to: east, leaving: Int(hour * 60)).walk
        #expect(!walk.isEstimated)
        #expect(walk.steps.contains { $0.street == "Paseo de Venezuela" } == crosses)
    }

    @Test(arguments: [("bernabeu", "Santiago Bernabéu"), ("metro usera", "Usera")])
    func aStationBeyondTheMapIsFound(text: String, station: String) throws {
        let scratch = try Scratch()
        let spot = try Lookup(guide: scratch.sync(json: #"[{"name": "A"}]"#)).spot(text).spot
        #expect(spot?.coordinate == MetroNetwork.madrid.stations.first { $0.name == station }?.coordinate)
    }

    @Test func theFirstReleasesGuideGainsRoutesWithNoNetwork() throws {
        let scratch = try Scratch()
        try Frozen.firstRelease.unpack(into: scratch.folder)
        let guide = try Guide(in: scratch.folder)
        let door = try #require(try guide.place(id: "1")?.door)
        #expect(try !guide.router().walk(from: Door(Madrid.center), to: door).isEstimated)
        #expect(try guide.nearestMetro(to: Madrid.center)?.lines == ["1", "2", "3"])
    }

    @Test(.enabled(if: Captures.areHere), arguments: [("madrid", "madrid-walk"), ("monaco", "monaco")])
    func walksAreAsLongAsTheReferenceAndReadWell(pairs name: String, map: String) throws {
        let rows = try Captures.table("routes/\(name).tsv").dropFirst().map { $0.compactMap { Double($0) } }
        let pairs = rows.map { row in
            [0, 2].map { Door(Coordinate(clampingLatitude: row[$0], longitude: row[$0 + 1])) }
        }
        let scratch = try Scratch()
        let router = try guide(of: map, around: pairs.flatMap(\.self), in: scratch).router()
        let walks = try pairs.map { try router.walk(from: $0[0], to: $0[1]) }
        let errors = zip(walks, rows).map { abs(Double($0.metres) / $1[4] - 1) }.sorted()
        #expect(walks.count(where: \.isEstimated) == 0)
        #expect(errors[errors.count / 2] <= 0.01)
        #expect(errors.count { $0 <= 0.05 } * 100 >= errors.count * 95)

        let steps = walks.flatMap(\.steps)
        let metres = steps.reduce(0) { $0 + $1.metres }
        #expect(steps.reduce(0) { $0 + ($1.street == nil ? 0 : $1.metres) } * 10 >= metres * 9)
        #expect(steps.count * 1_000 <= metres * 8)
    }

    @Test(.enabled(if: Captures.areHere)) func theSketchsWalksAreCloseToTheRealOnes() throws {
        let scratches = try [Scratch(), Scratch()]
        let sample = try scratches[0].sync(Source("sample"))
        var random = SeededRandom(seed: 1)
        let doors = try samplePlaces(in: sample).shuffled(using: &random)
        let routers = try [sample, guide(of: "madrid-walk", around: doors, in: scratches[1])].map { $0.router() }
        let errors = try zip(doors, doors.dropFirst()).map { start, end in
            let metres = try routers.map { Double(try $0.walk(from: start, to: end).metres) }
            return abs(metres[0] - metres[1]) / max(1, metres[1])
        }
        #expect(errors.sorted()[errors.count / 2] <= 0.12)
    }
}
