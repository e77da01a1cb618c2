import Platform
import TestSupport
import Testing

@testable import ShopsCore

struct OwnIndexTests {
    private let machine: Machine

    init() throws {
        machine = try Machine()
        try machine.bring("Bar Pepe;Luna 1;;", "Quixotesco;Luna 2;;sanchopancesco")
        _ = try machine.guide()
    }

    private func indexText() throws -> [UInt8] {
        try Files.read(machine.scratch.folder.ownIndexPath, limit: .max)
    }

    @Test func aRemovedPlaceLeavesNoTraceInTheFile() throws {
        #expect(try indexText().contains("sanchopancesco".utf8))
        _ = try machine.placeEditor().remove([machine.place("Quixotesco")])
        #expect(try machine.guide().count(of: .mine) == 1)
        #expect(try !indexText().contains("sanchopancesc".utf8))
        #expect(try !indexText().contains("uixotesc".utf8))
    }

    @Test func anIndexThatLacksATableIsMadeAfresh() throws {
        try Database(path: machine.scratch.folder.ownIndexPath, access: .existing).execute("DROP TABLE link")
        #expect(try machine.guide().count(of: .mine) == 2)
    }

    @Test func theDraftThatAKilledImportLeftIsClearedAway() throws {
        try machine.scratch.write("data/mine.index.123.tmp", "half".utf8)
        try machine.bring("Ñandú;Luna 3;;", as: "more.csv")
        #expect(try machine.guide().count(of: .mine) == 3)
        #expect(try Files.names(in: machine.scratch.folder.path) == ["guide.sqlite", "mine.index", "user.sqlite"])
    }
}
