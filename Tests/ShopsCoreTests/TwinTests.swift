import OpeningHours
import TestSupport
import Testing

@testable import ShopsCore

struct TwinTests {
    private func catalog(_ first: String, _ second: String) throws -> Catalog {
        try Catalog([feed(Array("[\(first)]".utf8), at: "/a.json"), feed(Array("[\(second)]".utf8), at: "/b.json")])
    }

    /// A ten-thousandth of a degree is 11 m.
    private func record(_ id: String, _ name: String, north: Int = 0, _ more: String = "") -> String {
        #"{"id": "\#(id)", "name": "\#(name)", "lat": \#(40.42 + Double(north) / 10_000), "lon": -3.7\#(more)}"#
    }

    @Test(arguments: [
        ("Loewe", "LOEWE (Gran Vía)", 5, "", 1), ("Loewe", "Loewe", 20, "", 2), ("Librería Sol", "Sol", 2, "", 1),
        ("Librería Sol", "Farmacia Sol", 2, "", 2), ("Museo Sol", "Tienda del Museo Sol", 2, "", 2),
        ("Ópera", "Ópera", 1, #", "lists": ["hotels"]"#, 2),
        ("Prado", "Prado", 0, #", "lists": ["events"]"#, 2), ("Zara", "Zara", 4, #", "address": "Calle Pez, 40""#, 2),
    ])
    func twoFeedsGiveOnePlaceOnlyWhenItIsTheSame(name: String, other: String, north: Int, more: String, count: Int)
        throws
    {
        let first = record("1", name, #", "address": "Calle Luna, 3""#)
        #expect(try catalog(first, record("2", other, north: north, more)).entries.count == count)
    }

    @Test func aSightThatIsAlsoAShopKeepsItsWayOfReadingHours() throws {
        let sight = record(
            "1", "Norte",
            #", "lists": ["activities"], "hours": "Mar-dom: 10:00-15:00\nCafetería:\nLun-dom: 9:00-23:00""#)
        var schedules = ScheduleCache()
        let schedule = schedules.schedule(of: try #require(try catalog(sight, record("2", "Norte")).entries.first))
        #expect(schedule?.opening(at: OpeningClock(madrid("2026-10-20 18:00"))) == .closed)
    }

    @Test func aNewListDoesNotRenameAnOldPlace() throws {
        let entries = try catalog(record("1", "Tienda"), record("1", "Fonda", #", "lists": ["hotels"]"#)).entries
        #expect(entries.map(\.place.id) == ["1", "hotel/1"])
    }

    @Test func aMergedPlaceKeepsBothIdsNamesListsAndTexts() throws {
        let scratch = try Scratch()
        let shop = record("1", "Norte", #", "description_es": "Vende libros.""#)
        let sight = record("2", "Norte (Sol)", #", "lists": ["activities"], "description_es": "Tiene frescos.""#)
        let guide = try scratch.sync(
            Source(scratch.write("a.json", "[\(shop)]".utf8)), Source(scratch.write("b.json", "[\(sight)]".utf8)))
        let place = try #require(try guide.place(id: "2"))
        #expect(place.id == "1")
        #expect(place.lists == [.shops, .activities])
        #expect(try Lookup(guide: guide).place("norte (sol)").place == place)
        #expect(try guide.details(of: place).description.spanish == "Vende libros.\n\nTiene frescos.")
    }
}
