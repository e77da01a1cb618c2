import OpeningHours
import Platform
import TestSupport
import Testing

@testable import ShopsCore

struct OwnIndexTests {
    /// Few of each, so that records are often namesakes, neighbours or rivals for one of the guide's places.
    private static let names = ["Casa Mira", "Turrones Casa Mira", "Librería Sol", "Bar Pepe", "Ñandú", "Zara"]
    private static let latitudes = [40.4165, 40.41651, 40.4166, 40.43]
    private static let notes = ["", "turrón de yema", "alpargatas baratas", "quixotesco"]
    private static let categories = ["", "libros", "vermut"]

    let scratch: Scratch
    let guide: Guide
    let now = madrid("2026-10-21 12:00")

    init() throws {
        scratch = try Scratch()
        guide = try scratch.sync(
            json: """
                [{"id": 1, "name": "Casa Mira", "lat": 40.4165, "lon": -3.7, "category": "sweets"},
                 {"id": 2, "name": "Zara", "lat": 40.43, "lon": -3.7}]
                """)
    }

    @Test(arguments: [1, 2, 3] as [UInt64])
    func anUpdatedIndexIsTheSameAsOneMadeAfresh(seed: UInt64) throws {
        var random = SeededRandom(seed: seed)
        try importFile(using: &random)
        let builder = OwnIndexBuilder(guide: guide, store: try .writable(in: scratch.folder))
        var index = try builder.build(from: nil, standingFor: "")
        for step in 1...30 {
            try change(Guide(database: guide.database, own: OwnIndex(database: index)), using: &random)
            index = try builder.build(from: OwnIndex(database: index), standingFor: "")
            let fresh = try contents(of: builder.build(from: nil, standingFor: ""))
            let differences = try contents(of: index).symmetricDifference(fresh)
            try #require(differences.isEmpty, "step \(step)")
        }
    }

    @Test func aChangeLeavesUnrelatedPlacesUnread() throws {
        try importFile("name,lat,lon\nBar Pepe,40.41,-3.7")
        let builder = OwnIndexBuilder(guide: guide, store: try .writable(in: scratch.folder))
        let earlier = try builder.build(from: nil, standingFor: "")
        try earlier.run("UPDATE place SET address = 'Only in the index'")
        try importFile("name,lat,lon\nÑandú,40.42,-3.7", named: "more.csv")
        let updated = try OwnIndex(database: builder.build(from: OwnIndex(database: earlier), standingFor: ""))
        #expect(try updated.places.all().map(\.address) == ["Only in the index", nil])
    }

    @Test func aRemovedPlaceLeavesNoTraceInTheFile() throws {
        try importFile("name,lat,lon,notes\nBar Pepe,40.41,-3.7,\nQuixotesco,40.42,-3.7,sanchopancesco")
        let before = try withOwnPlaces()
        #expect(try indexText().containsRun("sanchopancesco".utf8))
        _ = try OwnPlaceEditor(folder: scratch.folder, guide: before).remove(
            Lookup(guide: before).ownPlaces("quixotesco"))
        #expect(try withOwnPlaces().count(of: .mine) == 1)
        #expect(try !indexText().containsRun("sanchopancesc".utf8))
        #expect(try !indexText().containsRun("uixotesc".utf8))
    }

    @Test func anIndexThatWillNotTakeAChangeIsMadeAfresh() throws {
        try importFile("name,lat,lon\nBar Pepe,40.41,-3.7")
        _ = try withOwnPlaces()
        try Database(path: scratch.folder.ownIndexPath, access: .existing).execute("DROP TABLE word_use")
        try importFile("name,lat,lon\nÑandú,40.42,-3.7", named: "more.csv")
        #expect(try withOwnPlaces().count(of: .mine) == 2)
    }

    private func withOwnPlaces() throws -> Guide {
        try guide.adding(ownPlacesOf: .existing(at: scratch.folder.userPath), in: scratch.folder)
    }

    private func indexText() throws -> [UInt8] {
        try Files.read(scratch.folder.ownIndexPath, limit: .max)
    }

    private func importFile(_ text: String, named name: String = "list.csv") throws {
        _ = try PlaceImport(folder: scratch.folder, guide: guide).run(paths: [scratch.write(name, text.utf8)], now: now)
    }

    private func importFile(using random: inout SeededRandom) throws {
        let rows = (0..<5).map { _ in
            let cells = [Self.names, Self.latitudes.map { "\($0)" }, ["-3.7"], Self.notes, Self.categories]
            return cells.compactMap { $0.randomElement(using: &random) }.joined(separator: ",")
        }
        let name = "list\(Int.random(in: 1...3, using: &random)).csv"
        try importFile((["name,lat,lon,notes,category"] + rows).joined(separator: "\n"), named: name)
    }

    private func change(_ guide: Guide, using random: inout SeededRandom) throws {
        let editor = try OwnPlaceEditor(folder: scratch.folder, guide: guide)
        let notebook = try NotebookEditor(folder: scratch.folder, guide: guide)
        let place = try guide.own?.places.all().randomElement(using: &random)
        let page = try Notebook(store: notebook.store, guide: guide).pages().randomElement(using: &random)
        var change = OwnPlaceEditor.Change()
        change.name = Self.names.randomElement(using: &random)
        change.coordinate = Self.latitudes.randomElement(using: &random).map {
            Coordinate(latitude: $0, longitude: -3.7)
        }
        switch (Int.random(in: 0..<6, using: &random), place, page) {
        case (0, _, _): _ = try editor.add(change)
        case (1, let place?, _): _ = try editor.edit(place, change)
        case (2, let place?, _): _ = try editor.remove([place])
        case (3, _, let page?): try notebook.editNote(page, NotebookEditor.Change(text: "otra cosa"), now: now)
        case (4, _, let page?): try notebook.removeNotes(ids: [page.note.id])
        default: try importFile(using: &random)
        }
    }

    /// Every row of every table. A term's postings are in no order.
    private func contents(of index: Database) throws -> Set<String> {
        let tables = try index.rows("SELECT name FROM sqlite_schema WHERE type = 'table'") { $0.text(0) }
        var rows = try index.rows("SELECT term, postings FROM search_term") { row in
            let postings = Posting.all(in: row.blob(1, of: Int32.self) ?? []).map { "\($0.code)" }
            return "\(row.text(0) ?? "") \(postings.sorted())"
        }
        for table in tables where table != "search_term" {
            let cells = try index.columns(of: table).map { "quote(\($0))" }.joined(separator: " || ")
            rows += try index.rows("SELECT '\(table)' || \(cells) FROM \(table)") { $0.text(0) }
        }
        return Set(rows)
    }
}
