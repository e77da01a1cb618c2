import Platform
import TestSupport
import Testing

@testable import ShopsCore

/// A note stays with its place through every refresh, or shows as gone.
struct SamePlaceTests {
    let scratch: Scratch

    init() throws { scratch = try Scratch() }

    /// A record some metres north of Sol.
    private func shop(_ id: String?, _ name: String = "Zara", at metres: Double? = nil, _ address: String? = nil)
        -> String
    {
        let fields = [
            id.map { #""id": "\#($0)""# }, #""name": "\#(name)""#, address.map { #""address": "\#($0)""# },
            metres.map { #""lat": \#(40.4168 + $0 / 111_195), "lon": -3.7038"# },
        ]
        return "{" + fields.compactMap { $0 }.joined(separator: ", ") + "}"
    }

    private func book(by author: String) -> String { #"{"name": "Poemas", "author": "\#(author)"}"# }

    @discardableResult
    private func sync(_ records: String..., named name: String = "shops.json") throws -> Guide {
        try scratch.sync(json: "[\(records.joined(separator: ","))]", named: name)
    }

    private func note(_ text: String = "Mía", on id: String) throws {
        let guide = try Guide(in: scratch.folder)
        let place = try #require(try guide.place(id: id))
        try NotebookEditor(folder: scratch.folder, guide: guide).addNote(.init(text: text), to: place, now: .now)
    }

    /// The id of each note's place.
    private func noted() throws -> [String] {
        try Notebook(store: .writable(in: scratch.folder), guide: Guide(in: scratch.folder)).pages().map(\.place.id)
    }

    private func ids(in guide: Guide) throws -> [String: String] {
        let pairs = try guide.places(in: .shops).map { (try guide.details(of: $0).authors ?? $0.address ?? "", $0.id) }
        return Dictionary(uniqueKeysWithValues: pairs)
    }

    @Test(arguments: [(1_500.0, true), (1_500, false), (60, true), (60, false)])
    func whenBranchesSwapIDsTheNoteStaysWithItsBranch(metres: Double, hasAddresses: Bool) throws {
        let here = hasAddresses ? "Preciados 14" : nil
        let there = hasAddresses ? "Serrano 23" : nil
        try sync(shop("1", at: 0, here), shop("2", at: metres, there))
        try note(on: "1")
        try sync(shop("2", at: 0, here), shop("1", at: metres, there))
        #expect(try noted() == ["2"])
    }

    @Test func aSwapIsSeenByAddressAloneAndThroughANewSurvey() throws {
        try sync(
            shop("1", "Zara", "C/ Preciados 14"), shop("2", "Zara", "Serrano 23"), shop("3", "Mango", at: 0, "Sol 1"))
        try note(on: "1")
        try note(on: "3")
        try sync(
            shop("2", "Zara", "Calle de Preciados, 14"), shop("1", "Zara", "Serrano 23"),
            shop("4", "Mango", at: 40, "Sol 1"), shop("3", "Mango", at: 900, "Goya 2"))
        #expect(try noted() == ["2", "4"])
    }

    @Test func anAbsentBranchIsGoneUntilItReturnsWhateverIsEditedMeanwhile() throws {
        try sync(shop("1", at: 0), shop("2", at: 60))
        try note(on: "1")
        try sync(shop("2", at: 60))
        #expect(try noted() == ["saved/1"])
        try note(on: "2")
        try sync(shop("1", at: 0), shop("2", at: 60))
        #expect(try noted() == ["1", "2"])
    }

    @Test func aGuessNeverOverwritesWhatWasSavedNorTakesNewNotesWithIt() throws {
        try sync(shop("1", at: 0), shop("2", at: 60))
        try note(on: "1")
        try sync(shop("9", at: 60), named: "other.json")
        #expect(try noted() == ["9"])
        try note(on: "9")
        try sync(shop("1", at: 0), shop("2", at: 60))
        #expect(try noted() == ["1", "2"])
    }

    @Test(arguments: ["7", "S7", "abcdef"]) func aShopThatMovesKeepsItsNoteWhateverItsID(id: String) throws {
        try sync(shop(id, at: 0, "Preciados 14"))
        try note(on: id)
        try sync(shop(id, at: 2_000, "Goya 2"), shop("8", at: 60, "Carmen 3"))
        #expect(try noted() == [id])
    }

    @Test func aSourceThatRenumbersEverythingLosesNothing() throws {
        try sync(shop("1", at: 0, "Preciados 14"), shop("2", at: 60, "Carmen 3"))
        try note(on: "2")
        try sync(shop("11", at: 0, "Preciados 14"), shop("12", at: 60, "Carmen 3"))
        #expect(try noted() == ["12"])
    }

    @Test(arguments: [
        ("ZARA (Preciados)", 5.0, true), ("Zara - Sol", 40, true), ("Zara Preciados", 5, true), ("Zara Home", 0, false),
        ("ZARA (Preciados)", 400, false), ("Zarautz", 0, false),
    ])
    func acrossSourcesABranchsNameMakesNoDifference(name: String, metres: Double, isSame: Bool) throws {
        try sync(shop("1", at: 0, "Calle de Preciados, 14"))
        try note(on: "1")
        try sync(shop("9", name, at: metres), named: "other.json")
        #expect(try noted() == [isSame ? "9" : "saved/1"])
    }

    @Test func betweenEqualsThereIsNoGuessing() throws {
        try sync(shop("1", at: 0))
        try note(on: "1")
        try sync(shop("8", at: 50), shop("9", at: -55), named: "other.json")
        #expect(try noted() == ["saved/1"])
        try sync(shop("8", at: 90), shop("9", at: -30), named: "other.json")
        #expect(try noted() == ["9"])
    }

    @Test func twoSavedBranchesNeverBecomeOne() throws {
        try sync(shop("1", at: 0), shop("2", at: 60))
        try note(on: "1")
        try note(on: "2")
        try sync(shop("9", at: 60), named: "other.json")
        #expect(try noted() == ["saved/1", "9"])
    }

    @Test func aMadeUpIDAndItsNoteOutlastNamesakesThatComeAndGo() throws {
        let lorca = try #require(ids(in: sync(book(by: "Lorca")))["Lorca"])
        try note(on: lorca)
        let both = try ids(in: sync(book(by: "Machado"), book(by: "Lorca")))
        #expect(both["Lorca"] == lorca)
        #expect(both["Machado"] != lorca)
        #expect(try noted() == [lorca])

        #expect(try ids(in: sync(book(by: "Machado"))) == ["Machado": both["Machado"]])
        #expect(try noted() == ["saved/1"])
        #expect(try ids(in: sync(book(by: "Lorca"), book(by: "Machado"))) == both)
        #expect(try noted() == [lorca])
    }

    @Test func afterAResetTheAuthorStillTellsNamesakesApart() throws {
        try note(on: #require(ids(in: sync(book(by: "Lorca")))["Lorca"]))
        try scratch.folder.removeGuide()
        try sync(book(by: "Machado"))
        #expect(try noted() == ["saved/1"])
        let both = try ids(in: sync(book(by: "Machado"), book(by: "Lorca")))
        #expect(try noted() == [both["Lorca"]])
    }

    @Test func aBranchWithNoIDKeepsItsOwnWhenItsPositionIsCorrected() throws {
        let before = try ids(in: sync(shop(nil, at: 0, "Sol 1"), shop(nil, at: 900, "Goya 2")))
        let after = try ids(
            in: sync(shop(nil, at: 915, "Goya 2"), shop(nil, at: 0, "Sol 1"), shop(nil, at: 400, "Prim 3")))
        #expect(after.filter { before[$0.key] != nil } == before)
        #expect(Set(after.values).count == 3)
    }

    /// The ids are those that commit 244cc0f gives these records.
    @Test func theFirstReleasesIDsStayValidThroughAnUpgradeAndARefresh() throws {
        let path = try scratch.write("shops.json", "[\(book(by: "Lorca"))]".utf8)
        try Frozen.firstRelease.unpack(into: scratch.folder)
        let old = try Database(path: scratch.folder.guidePath, access: .existing)
        try old.run("INSERT INTO download VALUES (?, 'feed', ?)", [path, Files.read(path, limit: .max)])
        try old.run("INSERT INTO feed VALUES (?1, ?1, 'shops')", [path])
        #expect(try ids(in: sync(book(by: "Machado"), book(by: "Lorca"))) == ["Lorca": "hc6jxv", "Machado": "xzs4jn"])

        try scratch.folder.removeGuide()
        #expect(try ids(in: sync(book(by: "Machado"), book(by: "Lorca"))) == ["Lorca": "zqh6j5", "Machado": "xzs4jn"])
    }

    @Test func aRebuildKeepsTheIDsThatASyncSettled() throws {
        try sync(book(by: "Lorca"))
        let settled = try ids(in: sync(book(by: "Machado"), book(by: "Lorca")))
        try Database(path: scratch.folder.guidePath, access: .existing).execute("PRAGMA user_version = 0")
        #expect(try ids(in: Guide(in: scratch.folder)) == settled)
    }

    @Test func aNeighbourDoesNotInheritAnAbsentBranchsID() throws {
        let before = try ids(in: sync(shop(nil, at: 0, "Sol 1"), shop(nil, at: 60, "Carmen 3")))
        let after = try ids(in: sync(shop(nil, at: 60, "Carmen 5"), shop(nil, at: -50, "Mayor 2")))
        #expect(after["Carmen 5"] == before["Carmen 3"])
        #expect(after["Mayor 2"] != before["Sol 1"])
    }

    @Test func aRecordThatMissesARefreshReturnsWithItsID() throws {
        let before = try ids(in: sync(book(by: "Lorca")))
        try sync(shop("1"))
        #expect(try ids(in: sync(book(by: "Machado"), book(by: "Lorca")))["Lorca"] == before["Lorca"])
    }

    @Test func anIDThatTurnsUpNextDoorIsOnlyAGuess() throws {
        try sync(shop("1", at: 0, "Sol 1"), shop("2", at: 60, "Carmen 3"))
        try note(on: "1")
        try sync(shop("1", at: 60, "Carmen 3"))
        try note(on: "1")
        try sync(shop("1", at: 0, "Sol 1"), shop("2", at: 60, "Carmen 3"))
        #expect(try noted() == ["1", "2"])
    }

    @Test func aNamesakeInTheSameBuildingDoesNotStandInForAnAbsentBranch() throws {
        try sync(shop("1", at: 0, "Sol 1"), shop("2", at: 15, "Sol 1"))
        try note(on: "1")
        try sync(shop("2", at: 15, "Sol 1"))
        #expect(try noted() == ["saved/1"])
    }

    @Test func anIDThatPassesToAnotherBranchDoesNotTakeTheNoteAlong() throws {
        try sync(shop("1", at: 0, "Sol 1"), shop("2", at: 1_500, "Goya 2"))
        try note(on: "1")
        for _ in 0..<2 {
            try sync(shop("1", at: 1_500, "Goya 2"))
            #expect(try noted() == ["saved/1"])
        }
        try sync(shop("1", at: 1_500, "Goya 2"), shop("2", at: 0, "Sol 1"))
        #expect(try noted() == ["2"])
    }

    @Test func aNamesakeThatIsOnlyANameIsAPlaceOfItsOwn() throws {
        let before = try ids(in: sync(book(by: "Lorca")))
        let after = try ids(in: sync(shop(nil, "Poemas"), book(by: "Lorca")))
        #expect(after["Lorca"] == before["Lorca"])
        #expect(Set(after.values).count == 2)
    }
}
