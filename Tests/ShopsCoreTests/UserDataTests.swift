import OpeningHours
import Platform
import TestSupport
import Testing

@testable import ShopsCore

struct UserDataTests {
    let scratch: Scratch
    let now = madrid("2026-10-21 12:00")

    /// Place 1 is a favourite, with a note that has a photo.
    init() throws {
        scratch = try Scratch()
        let guide = try scratch.sync(
            json: #"[{"id": 1, "name": "Casa Mira", "address": "A 1", "lat": 40.4165, "lon": -3.6993}]"#)
        let (editor, place) = (
            try NotebookEditor(folder: scratch.folder, guide: guide), try #require(try guide.place(id: "1"))
        )
        try editor.setFavorite(true, [place])
        var change = NotebookEditor.Change(text: "Turrón\u{1B}[31m de yema\n  <b>sí</b>")
        change.photo = Synthetic.jpeg()
        try editor.addNote(change, to: place, now: now)
    }

    private func notebook(_ scratch: Scratch) throws -> Notebook {
        try Notebook(store: .writable(in: scratch.folder), guide: (try? Guide(in: scratch.folder)) ?? .empty())
    }

    @Test func aPlanThatIsWorkedOutAgainSeesANewNote() throws {
        let guide = try Guide(in: scratch.folder)
        let memory = PlanningMemory()
        var request = PlanRequest()
        func stops(with notebook: Notebook) throws -> [String] {
            let planner = TripPlanner(
                request, guide: guide, notebook: notebook, language: .spanish, now: madrid("2026-10-21 11:00"),
                memory: memory)
            return try planner.plan().stops.map(\.place.id)
        }
        request.needs = ["kayaks"]
        #expect(try stops(with: notebook(scratch)).isEmpty)
        try NotebookEditor(folder: scratch.folder, guide: guide).addNote(
            .init(text: "They sell kayaks"), to: #require(try guide.place(id: "1")), now: now)
        #expect(try stops(with: notebook(scratch)) == ["1"])
    }

    @Test(arguments: ["turrones", "nougat", "yema"])
    func aNoteKeepsAllButEscapeSequencesAndCanBeSearched(words: String) throws {
        #expect(try notebook(scratch).pages().map(\.note.text) == ["Turrón de yema\n  <b>sí</b>"])
        var query = PlaceQuery(scope: .everything, language: .spanish)
        query.words = words
        #expect(
            try PlaceFinder(guide: Guide(in: scratch.folder), notebook: notebook(scratch)).find(query).rows.map(\.match)
                == [.note])
    }

    @Test(arguments: [
        (
            "other.json", #"{"id": 9, "name": "CASA MIRA", "lat": 40.4170, "lon": -3.6993}, {"id": 1, "name": "Zara"}"#,
            "9"
        ),
        ("other.json", #"{"id": 1, "name": "Casa Mira", "lat": 40.4185, "lon": -3.6993}"#, "saved/1"),
        ("other.json", #"{"id": 1, "name": "Zara", "address": "A 1", "lat": 40.4165, "lon": -3.6993}"#, "saved/1"),
        ("shops.json", #"{"id": 1, "name": "Casa Mira", "lat": 40.43, "lon": -3.7}"#, "1"),
        ("shops.json", #"{"id": 1, "name": "Turrones Mira", "address": "A 1", "lat": 40.4165, "lon": -3.6993}"#, "1"),
        ("shops.json", #"{"id": 1, "name": "Zara", "address": "B 2", "lat": 40.43, "lon": -3.7}"#, "saved/1"),
    ])
    func aSavedPlaceIsFoundAgainOrMarkedGone(file: String, records: String, id: String) throws {
        try scratch.sync(json: "[\(records)]", named: file)
        #expect(try notebook(scratch).favorites.map(\.id) == [id])
        #expect(try notebook(scratch).pages().map(\.place.id) == [id])
    }

    @Test func aRenameIsRememberedForTheNextChangeOfSource() throws {
        let record = #""name": "Turrones Mira", "address": "A 1", "lat": 40.4165, "lon": -3.6993"#
        let guide = try scratch.sync(json: "[{\"id\": 1, \(record)}]")
        try NotebookEditor(folder: scratch.folder, guide: guide).rewrite(1, as: "Otra", now: now)
        try scratch.sync(json: "[{\"id\": 8, \(record)}]", named: "other.json")
        #expect(try notebook(scratch).favorites.map(\.id) == ["8"])
    }

    @Test func restoringAnOlderVersionOfANoteChangesNothing() throws {
        let (path, editor) = (scratch.path + "/copy", try NotebookEditor(folder: scratch.folder, guide: .empty()))
        try editor.rewrite(1, as: "Segunda", now: now)
        _ = try Backup(folder: scratch.folder).write(to: path, replacing: false)
        try editor.rewrite(1, as: "Tercera", now: now)
        #expect(try Backup(folder: scratch.folder).restore(from: path).isEmpty)
        #expect(try notebook(scratch).pages().map(\.note.text) == ["Tercera"])
    }

    @Test func theyOutlastAResetAndAGonePlaceCanBeRemoved() throws {
        try scratch.folder.removeGuide()
        let gone = try #require(notebook(scratch).favorites.first)
        #expect(gone.isGone)
        #expect(gone.name == "Casa Mira")
        #expect(gone.address == "A 1")
        try NotebookEditor(folder: scratch.folder, guide: .empty()).setFavorite(false, [gone])
        #expect(try notebook(scratch).favorites.isEmpty)
        #expect(try notebook(scratch).pages().count == 1)
    }

    @Test func restoringMergesAndTwiceAddsNothing() throws {
        let (path, other) = (scratch.path + "/copy", try Scratch())
        _ = try Backup(folder: scratch.folder).write(to: path, replacing: false)
        let guide = try other.sync(json: #"[{"id": 5, "name": "Maty"}]"#)
        try NotebookEditor(folder: other.folder, guide: guide).addNote(
            .init(text: "Mía"), to: #require(try guide.place(id: "5")), now: now)

        #expect(try Backup(folder: other.folder).restore(from: path) == Backup.Counts(favorites: 1, notes: 1))
        #expect(try Backup(folder: other.folder).restore(from: path).isEmpty)
        #expect(try notebook(other).pages().map(\.place.name) == ["Maty", "Casa Mira"])
        #expect(try UserStore.writable(in: other.folder).photo(ofNote: 2) == Synthetic.jpeg())
    }

    @Test func whenANoteWasEditedOnBothSidesNeitherTextIsLost() throws {
        let (path, other) = (scratch.path + "/copy", try Scratch())
        _ = try Backup(folder: scratch.folder).write(to: path, replacing: false)
        _ = try Backup(folder: other.folder).restore(from: path)
        try NotebookEditor(folder: other.folder, guide: .empty()).rewrite(1, as: "Allí", now: madrid("2026-10-22"))
        try NotebookEditor(folder: scratch.folder, guide: .empty()).rewrite(1, as: "Aquí", now: madrid("2026-10-23"))
        _ = try Backup(folder: scratch.folder).write(to: path, replacing: true)
        for _ in 0..<2 { _ = try Backup(folder: other.folder).restore(from: path) }
        #expect(try notebook(other).pages().map(\.note.text).sorted() == ["Allí", "Aquí"])
    }

    @Test func whatIsNoBackupIsRefusedAndOurOwnFilesAreNeverOverwritten() throws {
        for path in [try scratch.write("text", "hola".utf8), try scratch.write("empty", []), scratch.folder.guidePath] {
            #expect(throws: UserDataError.notABackup(path: path)) {
                try Backup(folder: scratch.folder).restore(from: path)
            }
        }
        #expect(throws: UserDataError.ownFile(path: scratch.folder.guidePath)) {
            try Backup(folder: scratch.folder).write(to: scratch.folder.guidePath, replacing: true)
        }
    }

    @Test func aNewerFileIsRefusedUnchanged() throws {
        let path = scratch.folder.userPath
        try Database(path: path, access: .existing).execute("PRAGMA user_version = 99")
        let before = try Files.read(path, limit: .max)
        #expect(throws: UserDataError.tooNew(path: path)) { try UserStore.writable(in: scratch.folder) }
        #expect(try Files.read(path, limit: .max) == before)
    }
}

extension NotebookEditor {
    func rewrite(_ id: Int, as text: String, now: Moment = .now) throws {
        try editNote(page(id: id), Change(text: text), now: now)
    }
}
