import Foundation
import Routing
import StreetMap
import TestSupport
import Testing

struct StairsTests {
    private static let stairs = Walkways.Surface(isStairs: true)

    /// Two streets 100 m apart, with stairs between their western ends.
    private var hill: Town {
        var town = Town()
        town.add("Calle Baja", (0, 0), (300, 0))
        town.add("Calle Alta", (0, 100), (300, 100))
        town.add(nil, (0, 0), (0, 30), surface: Self.stairs)
        town.add(nil, (0, 30), (0, 60))
        town.add(nil, (0, 60), (0, 100), surface: Self.stairs)
        return town
    }

    @Test func stairsAreCountedAndAvoidedOnRequest() throws {
        var town = hill
        town.add("Cuesta", (300, 0), (300, 100))
        let usual = try town.walk(from: (10, 0), to: (10, 100))
        #expect(usual.isAbout(120) && usual.stairs == 2)
        town.mobility.isStepFree = true
        let level = try town.walk(from: (10, 0), to: (10, 100))
        #expect(level.isAbout(680) && level.stairs == 0)
    }

    @Test func withNoLevelWayTheFewestFlightsAreTaken() throws {
        var town = hill
        town.add(nil, (300, 0), (300, 20), (301, 50), (300, 100), surface: Self.stairs)
        town.mobility.isStepFree = true
        let walk = try town.walk(from: (10, 0), to: (10, 100))
        #expect(walk.isAbout(680) && walk.stairs == 1)
    }

    @Test(arguments: [(Pace.slow, 5), (.normal, 4), (.brisk, 3)])
    func thePaceSetsTheMinutes(pace: Pace, minutes: Int) throws {
        var town = hill
        town.mobility.pace = pace
        #expect(try town.walk(from: (0, 0), to: (300, 0)).minutes == minutes)
    }

    @Test func aPathIsNotNamedAfterTheRoadUnderIt() throws {
        var town = Town()
        town.add("Calle 30", (0, 10), (400, 10), surface: Walkways.Surface(level: -1, cover: .buried))
        town.add(nil, (0, 0), (400, 0))
        #expect(try town.walk(from: (0, 0), to: (400, 0)).steps.map(\.street) == [nil])
    }

    /// Each walk has a long street, a sidestep that is too short to be a step, and another long street. Both corners
    /// turn the same way, so the step must turn that way too.
    @Test(arguments: 1...200) func eachTurnIsToTheSideThatTheWayTurns(seed: UInt64) throws {
        var random = SeededRandom(seed: seed)
        let side: Walk.Side = Bool.random(using: &random) ? .right : .left
        var bearing = Double.random(in: 0..<360, using: &random)
        var here = (0.0, 0.0)
        var town = Town()
        for (name, metres) in [
            ("Calle Uno", 60.0), ("Calle Dos", .random(in: 22...29, using: &random)), ("Calle Tres", 50),
        ] {
            let next = (here.0 + metres * sin(bearing * .pi / 180), here.1 + metres * cos(bearing * .pi / 180))
            town.add(name, here, next)
            here = next
            bearing += .random(in: 40...98, using: &random) * (side == .right ? 1 : -1)
        }
        let turns = try town.walk(from: (0, 0), to: here).steps.dropFirst().map(\.turn)
        #expect(!turns.isEmpty)
        #expect(turns.allSatisfy { [.bear(side), .turn(side), .turnSharply(side)].contains($0) }, "\(turns)")
    }
}
