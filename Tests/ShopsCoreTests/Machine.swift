import OpeningHours
import Platform
import TestSupport
import Testing

@testable import ShopsCore

/// One computer's data folder, and what its user does to it.
struct Machine {
    /// Casa Mira is 1, and Maty is 2.
    static let shops = """
        [{"id": 1, "name": "Casa Mira", "address": "San Jerónimo 30", "lat": 40.4165, "lon": -3.6993, "hours": "L-S 10-14"},
         {"id": 2, "name": "Maty", "address": "Maestro Victoria 2", "lat": 40.4178, "lon": -3.7063}]
        """
    private static let saved = Template { try $0.sync(json: shops) }

    let scratch: Scratch

    init() throws {
        scratch = try Scratch()
        try Self.saved.copy(to: scratch.folder)
    }

    /// With the user's places in it. After a reset, it has only those.
    func guide() throws -> Guide {
        let guide = try (try? Guide(in: scratch.folder)) ?? .empty()
        return try guide.adding(ownPlacesOf: .existing(at: scratch.folder.userPath), in: scratch.folder)
    }

    func notebook() throws -> Notebook { try Notebook(store: .writable(in: scratch.folder), guide: guide()) }
    func editor() throws -> NotebookEditor { try NotebookEditor(folder: scratch.folder, guide: guide()) }
    func placeEditor() throws -> OwnPlaceEditor { try OwnPlaceEditor(folder: scratch.folder, guide: guide()) }
    func mine() throws -> [Place] { try guide().places(in: .mine) }

    func place(_ name: String) throws -> Place {
        let guide = try guide()
        return try #require(try (guide.places(in: .mine) + guide.places(in: .shops)).first { $0.name == name })
    }

    func hours(of name: String) throws -> String? { try guide().details(of: place(name)).hours[.spanish] }

    /// Each as `place: text`.
    func notes() throws -> [String] { try notebook().pages().map { "\($0.place.name): \($0.note.text)" }.sorted() }

    /// Each as `name: needs`.
    func plans() throws -> [String] {
        try notebook().plans().map { "\($0.name): \($0.request.needs.map(\.text).joined(separator: " "))" }.sorted()
    }

    func note(_ text: String, on name: String) throws {
        try editor().addNote(.init(text: text), to: place(name), now: .now)
    }

    func edit(_ name: String, _ adjust: (inout PlaceChange) -> Void) throws {
        var change = PlaceChange()
        adjust(&change)
        _ = try placeEditor().edit(place(name), change)
    }

    func savePlan(_ name: String, _ adjust: (inout PlanRequest) throws -> Void) throws {
        var request = try notebook().savedPlan(named: name)?.request ?? PlanRequest()
        try adjust(&request)
        _ = try editor().savePlan(request, as: name, replacing: true)
    }

    /// The rows have these columns: name, address, hours and notes.
    @discardableResult
    func write(_ rows: [String], as name: String) throws -> String {
        try scratch.write(name, (["name;address;hours;notes"] + rows).joined(separator: "\n").utf8)
    }

    @discardableResult
    func bring(_ rows: String..., as name: String = "list.csv") throws -> ImportReport.File {
        try bring(paths: [write(rows, as: name)])[0]
    }

    @discardableResult
    func bring(paths: [String]) throws -> [ImportReport.File] {
        try PlaceImport(folder: scratch.folder, guide: guide()).run(paths: paths, now: .now).files
    }

    func backUp() throws -> String {
        let path = scratch.path + "/backup"
        try Files.remove(path)
        _ = try Backup(folder: scratch.folder).write(to: path, replacing: false)
        return path
    }

    @discardableResult
    func restore(from other: Machine) throws -> Backup.Counts {
        try Backup(folder: scratch.folder).restore(from: other.backUp())
    }
}

extension Backup {
    func restore(from path: String) throws -> Counts {
        try restore(from: path) { rival in
            "Rival " + [rival.name, rival.address, rival.hours].compactMap(\.self).joined(separator: " ")
        }
    }
}
