import Platform
import TestSupport
import Testing

@testable import ShopsCore

/// A note stays with its place, and a place with its file, however the files change.
struct ImportAgainTests {
    private let machine: Machine

    init() throws { machine = try Machine() }

    @Test(arguments: [
        "Ostras Sorlut;Mercado de San Miguel;;", "Puesto de huevos;Mercado de San Miguel;;",
        "Puesto de quesos;Alcalá 300;;",
    ])
    func oneSharedTraitMovesNoNote(row: String) throws {
        try machine.bring("Puesto de quesos;Mercado de San Miguel;;")
        try machine.note("Manchego", on: "Puesto de quesos")
        let report = try machine.bring(row)
        #expect(report.added == 1)
        #expect(report.absent.map(\.name) == ["Puesto de quesos"])
        #expect(try machine.notebook().pages().map(\.place.address) == ["Mercado de San Miguel"])
        #expect(try machine.notes() == ["Puesto de quesos: Manchego"])
    }

    @Test func aPlaceThatWasKeptIsNotOverwrittenByALaterNamesake() throws {
        try machine.bring("Zeta;Gran Vía 34;;", "Otra;Pez 1;;")
        try machine.bring("Otra;Pez 1;;")
        try machine.bring("Otra;Pez 1;;", "Zeta;Serrano 23;;")
        #expect(try Set(machine.mine().compactMap(\.address)) == ["Gran Vía 34", "Pez 1", "Serrano 23"])
    }

    @Test func twoTraitsCarryAPlaceThroughARenameOrAMoveAndTheSummaryNamesEach() throws {
        try machine.bring("Botones Pepa;Pez 1;;", "Quesos;Luna 2;;Manchego", "Cereria Ortga;Luna 9;;", "Solo;;;")
        let report = try machine.bring(
            "Botones Pepa e Hijas;Pez 1;;", "Quesos;Sol 9;;Manchego", "Cerería Ortega;Luna 9;;", "Solo;Prim 3;;")
        #expect((report.added, report.updated) == (0, 4))
        #expect(report.renamed.map(\.to) == ["Botones Pepa e Hijas", "Cerería Ortega"])
        #expect(report.moved.map { [$0.from, $0.to] } == [["Luna 2", "Sol 9"]])
    }

    @Test(arguments: [true, false]) func twoFilesOfOneNameStayApart(areImportedTogether: Bool) throws {
        let paths = try [("ana", "De Ana"), ("bob", "De Bob")].map {
            try machine.write(["Quesos;Luna 2;;\($1)"], as: "\($0)/places.csv")
        }
        for _ in 0..<2 {
            for batch in areImportedTogether ? [paths] : paths.map({ [$0] }) { try machine.bring(paths: batch) }
            #expect(try machine.notes() == ["Quesos: De Ana", "Quesos: De Bob"])
        }
        #expect(throws: UserDataError.severalImports("places.csv", paths)) {
            try machine.placeEditor().remove(file: "places.csv")
        }
        _ = try machine.placeEditor().remove(file: "bob/places.csv")
        #expect(try machine.notes() == ["Quesos: De Ana"])
    }

    @Test(arguments: [("moved/other.csv", true), ("list (1).csv", false)])
    func aFileThatWasMovedOrDownloadedAgainIsTheSame(name: String, isMoved: Bool) throws {
        try machine.bring("Quesos;Luna 2;;Manchego", "Ostras;Luna 4;L 9-14;", "Pan;Luna 6;;")
        if isMoved { try Files.remove(machine.scratch.path + "/list.csv") }
        let report = try machine.bring("Quesos;Luna 2;;Manchego", "Ostras;Luna 4;M 9-14;", "Vino;Luna 8;;", as: name)
        #expect((report.added, report.updated, report.unchanged) == (1, 1, 1))
        #expect(try machine.placeEditor().remove(file: name).1.places == 4)
    }

    @Test func aCopyInAnotherFolderIsTheSameFileOnlyWhileItHasEveryRow() throws {
        let shared = ["Quesos;Luna 2;;", "Ostras;Luna 4;;"]
        try machine.bring(paths: [machine.write(shared + ["Pan;Luna 6;L 9-14;De Ana"], as: "ana/places.csv")])
        try machine.bring(paths: [machine.write(shared + ["Pan;Luna 6;M 9-14;De Bob"], as: "bob/places.csv")])
        #expect(try machine.hours(of: "Pan") == "L 9-14")
        let again = try machine.write(shared + ["Pan;Luna 6;X 9-14;De Ana"], as: "again/places.csv")
        #expect(try machine.bring(paths: [again]).map(\.updated) == [1])
        #expect(try machine.notes() == ["Pan: De Ana", "Pan: De Bob"])
    }

    @Test(arguments: [true, false], [true, false])
    func yourPlaceKeepsItsStarNoteAndPlanWhenTheGuideDropsItsCopy(isNotedFirst: Bool, isReset: Bool) throws {
        if !isNotedFirst { try machine.bring("CASA MIRA;San Jerónimo 30;;") }
        try machine.note("Turrón", on: "Casa Mira")
        try machine.editor().setFavorite(true, [machine.place("Casa Mira")])
        try machine.savePlan("day") { $0.add(visits: [.init(try machine.place("Casa Mira"))], needs: []) }
        if isNotedFirst { try machine.bring("CASA MIRA;San Jerónimo 30;;") }

        if isReset {
            try machine.scratch.folder.removeGuide()
        } else {
            try machine.scratch.sync(json: #"[{"name": "X"}]"#)
        }
        let own = try machine.mine().map(\.id)
        let notebook = try machine.notebook()
        #expect(own.count == 1)
        #expect(notebook.favorites.map(\.id) == own)
        #expect(try notebook.pages().map(\.place.id) == own)
        #expect(try notebook.plan(named: "day").request.visits.map(\.place.id) == own)
    }

    @Test func removingYourCopyLeavesItsStarAndNoteOnTheGuides() throws {
        try machine.bring("CASA MIRA;San Jerónimo 30;;De la lista")
        try machine.note("Turrón", on: "Casa Mira")
        try machine.editor().setFavorite(true, [machine.place("Casa Mira")])
        _ = try machine.placeEditor().remove(file: "list.csv")
        #expect(try machine.notebook().favorites.map(\.id) == ["1"])
        #expect(try machine.notes() == ["Casa Mira: Turrón"])
    }
}
