import Routing
import StreetMap
import TestSupport
import Testing

struct JunctionTests {
    @Test func streetsThatCrossMeetThoughTheyShareNoPoint() throws {
        var town = Town()
        town.add(nil, (-200, 0), (200, 0))
        town.add(nil, (10, -200), (10, 200))
        #expect(try town.walk(from: (-90, 0), to: (10, 150)).isAbout(250))
    }

    @Test(arguments: [(0.5, true), (3, false)]) func anEndJoinsOnlyAStreetThatItAllButTouches(gap: Double, joins: Bool)
        throws
    {
        var town = Town()
        town.add(nil, (-200, 0), (200, 0))
        town.add(nil, (10, gap), (10, 400))
        #expect(try town.walk(from: (-150, 0), to: (10, 150)).isEstimated == !joins)
    }

    @Test func aBridgeMeetsTheStreetsAtItsEndsAndNotTheOneBelow() throws {
        var town = Town()
        town.add(nil, (-200, 0), (200, 0), (200, 50), (0, 50), (0, 200))
        town.add(nil, (0, -50), (0, 50), surface: .init(level: 1))
        town.add(nil, (0, -200), (0, -50))
        #expect(try town.walk(from: (0, -150), to: (0, 150)).isAbout(300))
        #expect(try town.walk(from: (-100, 0), to: (0, 150)).isAbout(650))
    }

    @Test(arguments: [("open", 300), ("buried", 500)]) func aLongerWayAboveGroundIsPreferred(cover: String, metres: Int)
        throws
    {
        var town = Town()
        town.add(nil, (-50, 0), (0, 0), (0, 100), (200, 100), (200, 0), (250, 0))
        town.add(nil, (0, 0), (200, 0), surface: .init(level: -1, cover: cover == "open" ? .open : .buried))
        #expect(try town.walk(from: (-50, 0), to: (250, 0)).isAbout(metres))
    }

    @Test func aSquareIsCrossedStraightButNotThroughWhatStandsInIt() throws {
        let outline = [(0.0, 0.0), (120, 0), (120, 90), (0, 90)]
        var town = Town()
        town.add("Calle Baja", (-100, 0), (0, 0))
        town.add("Calle Alta", (120, 90), (220, 90))
        var blocked = town
        town.addSquare("Plaza Nueva", outline)
        blocked.addSquare(nil, outline, [(20, 10), (100, 10), (100, 80), (20, 80)])

        let walk = try town.walk(from: (-100, 0), to: (220, 90))
        #expect(walk.isAbout(350))
        #expect(walk.steps.map(\.way) == [.street, .square, .street])
        #expect(walk.steps[1].street == "Plaza Nueva")
        #expect(try blocked.walk(from: (-100, 0), to: (220, 90)).metres > 375)
    }

    @Test func aCourtyardThatJoinsNothingIsNoPlaceToStart() throws {
        var town = Town()
        town.add(nil, (-2_000, 0), (2_000, 0))
        town.add(nil, (0, 25), (30, 25))
        let walk = try town.walk(from: (0, 20), to: (300, 0))
        #expect(walk.isAbout(320))
        #expect(!walk.isEstimated)
    }

    @Test func waysJoinAcrossATilesEdgeAndKeepOffMotorwaysAndPrivateRoads() throws {
        let west = try #require(TileID(zoom: 14, x: 8_023, y: 6_177))
        let east = try #require(TileID(zoom: 14, x: 8_024, y: 6_177))
        let street = [("class", "minor")]
        let straight = [(3_000, 1_000), (3_000, 2_000)]
        let westTile = Synthetic.tile([
            .init("transportation", street, [(3_000, 1_000), (4_160, 1_000)]),
            .init("transportation", street, [(3_000, 2_000), (4_160, 2_000)]),
            .init("transportation", [("class", "motorway")], straight),
            .init("transportation", street + [("access", "no")], straight),
            .init("transportation", street + [("foot", "private")], straight),
            .init("transportation", [("class", "rail")], straight),
        ])
        // Simplified on its own, it meets the edge two units away.
        let eastTile = Synthetic.tile([
            .init("transportation", street, [(-64, 1_002), (104, 1_002), (104, 2_002), (-64, 2_002)])
        ])
        var town = Town()
        try town.walkways.add(Walkways(tile: westTile, at: west))
        try town.walkways.add(Walkways(tile: eastTile, at: east))
        let doors = [1_000.0, 2_000].map {
            Door(MapPoint(x: west.bounds.minX + 4 * 3_000, y: west.bounds.minY + 4 * $0).coordinate)
        }
        let walk = try town.router.walk(from: doors[0], to: doors[1])
        let straightMetres = doors[0].coordinate.distance(to: doors[1].coordinate)
        #expect(!walk.isEstimated)
        #expect(abs(Double(walk.metres) / straightMetres - 3.4) < 0.02)
    }
}
