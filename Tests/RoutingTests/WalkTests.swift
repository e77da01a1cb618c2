import Routing
import StreetMap
import TestSupport
import Testing

struct WalkTests {
    private var corner: Town {
        var town = Town()
        town.add("Calle Mayor", (0, 0), (400, 0))
        town.add("Calle Norte", (200, 0), (200, 300))
        town.add("Calle Sur", (200, 0), (200, -300))
        return town
    }

    @Test func stepsNameEachStreetAndTurn() throws {
        let walk = try corner.walk(from: (0, 0), to: (200, 120))
        #expect(walk.steps.map(\.street) == ["Calle Mayor", "Calle Norte"])
        #expect(walk.steps[1].turn == .turn(.left))
        #expect(walk.steps[1].metres == 120)
        #expect(walk.minutes == 4)
        #expect(try corner.walk(from: (0, 0), to: (200, -120)).steps[1].turn == .turn(.right))
    }

    @Test(arguments: [(190.0, "left"), (210, "right"), (201, nil)])
    func theDoorsSideIsGivenWhenItIsClear(east: Double, side: String?) throws {
        #expect(try corner.walk(from: (0, 0), to: (east, 120)).doorSide?.rawValue == side)
    }

    @Test func aDoorOpensOnItsOwnStreetThoughAnotherIsNearer() throws {
        let door = Town.door(180, 10, on: "Calle Norte")
        let walk = try corner.router.walk(from: Town.door(200, 200), to: door)
        #expect(walk.isAbout(210))
        #expect(walk.doorSide == .right)
    }

    @Test func aPavementTakesItsStreetsNameAndACrossingIsNoStep() throws {
        var town = Town()
        town.walkways.names = [Walkways.NamedLine("Gran Vía", along: [(0, 0), (400, 0)].map(Town.point))]
        town.add(nil, (0, 9), (200, 9), (200, -9), (400, -9))
        #expect(try town.walk(from: (0, 9), to: (400, -9)).steps.map(\.street) == ["Gran Vía"])
    }

    @Test func stairsAreToldOfHoweverShort() throws {
        var town = Town()
        town.add("Calle Cuesta", (0, 0), (100, 0))
        town.add(nil, (100, 0), (108, 0), surface: .init(isStairs: true))
        town.add("Calle Cuesta", (108, 0), (200, 0))
        #expect(try town.walk(from: (0, 0), to: (200, 0)).steps.map(\.hasStairs) == [true])
    }

    @Test func withNoStreetsItIsAnEstimateWithNothingToDraw() throws {
        let walk = try corner.walk(from: (0, 0), to: (0, 2_000))
        #expect(walk.isEstimated)
        #expect(walk.streets.isEmpty)
        #expect(walk.isAbout(2_500))
    }

    @Test func onlyThePartBeyondTheLastStreetIsAnEstimate() throws {
        let walk = try corner.walk(from: (0, 0), to: (600, 0))
        #expect(walk.steps.map(\.way) == [.street, .unknown])
        #expect(abs(walk.steps[1].metres - 200) <= 1)
    }

    @Test func neighboursFarFromAnyStreetDoNotGoByOne() throws {
        #expect(try corner.walk(from: (20, 90), to: (40, 90)).isAbout(25))
    }

    @Test func aJogDoesNotHideTheTurnAfterIt() throws {
        var town = Town()
        town.add("Calle Este", (0, 0), (200, 0))
        town.add(nil, (200, 0), (200, -15), (228, -15))
        town.add("Paseo Norte", (228, -15), (228, 200))
        #expect(try town.walk(from: (0, 0), to: (228, 200)).steps.last?.turn == .turn(.left))
    }

    @Test func thereIsNoWayFromADoorToItself() throws {
        let walk = try corner.walk(from: (50, 20), to: (50, 20))
        #expect(walk.minutes == 0)
        #expect(walk.steps.isEmpty)
    }

    @Test(arguments: 0..<12) func aWalkIsNoShorterThanTheLineAsLongBackAndItsStepsAddUp(seed: Int) throws {
        var random = SeededRandom(seed: UInt64(seed))
        func place() -> (Double, Double) {
            (.random(in: -700...700, using: &random), .random(in: -700...700, using: &random))
        }
        var town = Town()
        for number in 0..<24 {
            let surface = Walkways.Surface(isStairs: number % 7 == 0, cover: number % 9 == 0 ? .buried : .open)
            town.add(number % 3 == 0 ? nil : "Calle \(number)", place(), place(), place(), surface: surface)
        }
        town.addSquare(nil, [(-80, -60), (90, -70), (100, 80), (-70, 60)])
        let router = town.router
        var alongStreets = 0
        for _ in 0..<25 {
            let doors = [place(), place()].map { Town.door($0.0, $0.1) }
            let walk = try router.walk(from: doors[0], to: doors[1])
            #expect(Double(walk.metres) >= doors[0].coordinate.distance(to: doors[1].coordinate))
            #expect(try router.walk(from: doors[1], to: doors[0]).metres == walk.metres)
            #expect(walk.steps.reduce(0) { $0 + $1.metres } == walk.metres)
            #expect(walk.steps.allSatisfy { $0.metres >= 0 })
            if !walk.streets.isEmpty { alongStreets += 1 }
        }
        #expect(alongStreets >= 20)
    }
}
