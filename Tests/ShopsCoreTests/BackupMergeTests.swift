import OpeningHours
import Platform
import TestSupport
import Testing

@testable import ShopsCore

/// Two machines that began with the same place, note and plan, and exchange backups.
struct BackupMergeTests {
    private let here: Machine
    private let there: Machine

    init() throws {
        here = try Machine()
        there = try Machine()
        try here.bring("Quesos;Luna 2;L 9-14;Manchego")
        try here.note("Turrón", on: "Casa Mira")
        try here.savePlan("fri") { $0.needs = ["fans"] }
        try there.restore(from: here)
    }

    /// Until neither has anything to tell the other, which takes two rounds at most.
    private func exchange() throws {
        for _ in 0..<2 {
            try here.restore(from: there)
            try there.restore(from: here)
        }
        #expect(try here.restore(from: there).isEmpty)
        #expect(try there.restore(from: here).isEmpty)
    }

    @Test(arguments: ["Quesos", "Maty"]) func editsToDifferentPartsOfAPlaceCombine(name: String) throws {
        try here.edit(name) { $0.hours = "M 9-20" }
        try there.edit(name) { $0.categories = Category.all(tagged: "books") }
        #expect(try there.restore(from: here) == Backup.Counts(updatedPlaces: 1))
        try exchange()
        for machine in [here, there] {
            #expect(try machine.hours(of: name) == "M 9-20")
            #expect(try machine.place(name).categories.map(\.key) == ["books"])
            #expect(try machine.notes().count == 2)
        }
    }

    @Test func aLaterImportReplacesTheEarlierInEitherDirection() throws {
        try here.bring("Quesos;Luna 2;X 9-14;Cabrales")
        #expect(try here.restore(from: there).isEmpty)
        try exchange()
        for machine in [here, there] {
            #expect(try machine.hours(of: "Quesos") == "X 9-14")
            #expect(try machine.notes() == ["Casa Mira: Turrón", "Quesos: Cabrales"])
        }
    }

    @Test(arguments: ["Quesos", "Maty"]) func rivalHoursAreBothKeptOnce(name: String) throws {
        try here.edit(name) { $0.hours = "M 9-20" }
        try there.edit(name) { $0.hours = "J 9-20" }
        try exchange()
        for machine in [here, there] {
            #expect(try machine.hours(of: name) == "J 9-20")
            #expect(try machine.notes().filter { $0.contains("Rival") } == ["\(name): Rival M 9-20"])
        }
    }

    @Test func aNotesTextAndPositionCombine() throws {
        try here.editor().rewrite(2, as: "De yema")
        var change = NotebookEditor.Change()
        change.coordinate = Madrid.center
        try there.editor().editNote(there.editor().page(id: 2), change, now: .now)
        try exchange()
        #expect(try there.notes() == ["Casa Mira: De yema", "Quesos: Manchego"])
        #expect(try here.editor().page(id: 2).note.coordinate == Madrid.center)
    }

    @Test func anEditedPlanReplacesItselfAndEditsToDifferentFieldsCombine() throws {
        try here.savePlan("fri") { $0.needs.append("ham") }
        try there.savePlan("fri") { $0.start = 720 }
        try exchange()
        for machine in [here, there] {
            #expect(try machine.plans() == ["fri: fans ham"])
            #expect(try machine.notebook().plan(named: "fri").request.start == 720)
        }
    }

    @Test func rivalPlansAreBothKeptOnceAndEachGoesOn() throws {
        try here.savePlan("fri") { $0.needs = ["ham"] }
        try there.savePlan("fri") { $0.needs = ["wine"] }
        try exchange()
        #expect(try there.plans() == ["fri-2: wine", "fri: ham"])
        try there.savePlan("fri-2") { $0.needs.append("cheese") }
        try exchange()
        #expect(try here.plans() == ["fri-2: wine cheese", "fri: ham"])
    }

    @Test func rivalPlansSettleWhenTheBackupsCrossInThePost() throws {
        try here.savePlan("fri") { $0.needs = ["ham"] }
        try there.savePlan("fri") { $0.needs = ["wine"] }
        for _ in 0..<4 {
            let backups = try [there.backUp(), here.backUp()]
            for (machine, path) in zip([here, there], backups) {
                _ = try Backup(folder: machine.scratch.folder).restore(from: path)
            }
        }
        #expect(try here.notebook().plans().map(\.name).sorted() == ["fri", "fri-2"])
        #expect(try here.plans() == there.plans())
    }

    @Test func takingACorrectionBackTravelsToo() throws {
        try here.edit("Maty") { $0.isClosedDown = true }
        try exchange()
        _ = try there.placeEditor().remove([there.place("Maty")])
        try exchange()
        #expect(try [here, there].map { try $0.place("Maty").isClosedDown } == [false, false])
        try here.edit("Maty") { $0.isClosedDown = true }
        try exchange()
        #expect(try there.place("Maty").isClosedDown)
    }

    @Test func aCopyWithNoPositionDoesNotTakeAwayTheOthers() throws {
        for (machine, position) in [(here, Madrid.center), (there, nil)] {
            var change = PlaceChange()
            change.name = "Fonda"
            change.coordinate = position
            _ = try machine.placeEditor().add(change)
        }
        try exchange()
        #expect(try [here, there].map { try $0.place("Fonda").coordinate } == [Madrid.center, Madrid.center])
    }

    @Test func ticksFromBothMachinesAddUpAndOneThatWasUndoneStaysUndone() throws {
        func tick(_ need: String, on machine: Machine) throws {
            try machine.savePlan("fri") { $0.progress.tickOff(need: need, now: madrid("2026-10-07 12:00")) }
        }
        try tick("socks", on: here)
        try exchange()
        try there.savePlan("fri") { $0.progress.done = [] }
        try tick("bread", on: there)
        try tick("batteries", on: here)
        try exchange()
        for machine in [here, there] {
            let done = try machine.notebook().plan(named: "fri").request.progress.done
            #expect(Set(done.map(\.need)) == ["bread", "batteries"])
        }
    }

    @Test func plansThatOnlyShareANameAreBothKeptAndEqualOnesAreOne() throws {
        for (machine, need) in [(here, "ham"), (there, "wine")] {
            try machine.savePlan("sat") { $0.needs = [.init(need)] }
            try machine.savePlan("sun") { $0.needs = ["tea"] }
        }
        try exchange()
        #expect(try there.plans() == ["fri: fans", "sat-2: wine", "sat: ham", "sun: tea"])
    }
}
