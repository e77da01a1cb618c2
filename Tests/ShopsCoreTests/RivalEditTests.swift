import TestSupport
import Testing

@testable import ShopsCore

/// Two machines with the same note, and two edits of it that meet.
struct RivalEditTests {
    let here: Scratch
    let there: Scratch

    init() throws {
        here = try Scratch()
        there = try Scratch()
        let guide = try here.sync(json: #"[{"id": 1, "name": "Casa Mira"}]"#)
        let place = try #require(try guide.place(id: "1"))
        try NotebookEditor(folder: here.folder, guide: guide).addNote(.init(text: "Turrón"), to: place, now: .now)
        try carry(from: here, to: there)
    }

    private func editor(_ machine: Scratch) throws -> NotebookEditor {
        try NotebookEditor(folder: machine.folder, guide: (try? Guide(in: machine.folder)) ?? .empty())
    }

    private func texts(_ machine: Scratch) throws -> [String] {
        try Notebook(store: .writable(in: machine.folder), guide: .empty()).pages().map(\.note.text).sorted()
    }

    @discardableResult
    private func carry(from source: Scratch, to target: Scratch) throws -> Backup.Counts {
        let path = source.path + "/copy"
        _ = try Backup(folder: source.folder).write(to: path, replacing: true)
        return try Backup(folder: target.folder).restore(from: path)
    }

    @Test func anEditThatMeetsAnotherKeepsBoth() throws {
        let opened = try editor(here).page(id: 1)
        try editor(here).rewrite(1, as: "De yema")
        #expect(try editor(here).editNote(opened, .init(text: "De Jijona"), now: .now) == 2)
        #expect(try texts(here) == ["De Jijona", "De yema"])
        #expect(try editor(here).page(id: 2).place.id == "1")
    }

    @Test(arguments: ["Turrón\n", "De yema"]) func anEditThatAddsNothingLeavesTheOtherAlone(text: String) throws {
        let opened = try editor(here).page(id: 1)
        try editor(here).rewrite(1, as: "De yema")
        #expect(try editor(here).editNote(opened, .init(text: text), now: .now) == 1)
        #expect(try texts(here) == ["De yema"])
    }

    @Test func anEditOfANoteThatWasRemovedMeanwhileIsKept() throws {
        let opened = try editor(here).page(id: 1)
        try editor(here).removeNotes(ids: [1])
        let id = try editor(here).editNote(opened, .init(text: "De Jijona"), now: .now)
        #expect(try editor(here).page(id: id).place.id == "1")
        #expect(try texts(here) == ["De Jijona"])
    }

    @Test func exchangingBackupsAfterRivalEditsEndsWithTwoNotesOnEach() throws {
        try editor(here).rewrite(1, as: "Aquí")
        try editor(there).rewrite(1, as: "Allí")
        try carry(from: here, to: there)
        try carry(from: there, to: here)
        #expect(try carry(from: here, to: there).isEmpty)
        #expect(try texts(here) == ["Allí", "Aquí"])
        #expect(try texts(there) == ["Allí", "Aquí"])

        // Each goes on as a note of its own, whichever machine edits it.
        try editor(there).rewrite(2, as: "Aquí, y más")
        #expect(try carry(from: there, to: here) == Backup.Counts(updatedNotes: 1))
        #expect(try texts(here) == ["Allí", "Aquí, y más"])
    }

    @Test func theSameEditOnBothMachinesStaysOneNote() throws {
        try editor(here).rewrite(1, as: "Igual")
        try editor(there).rewrite(1, as: "Igual")
        #expect(try carry(from: here, to: there).isEmpty)
    }
}
