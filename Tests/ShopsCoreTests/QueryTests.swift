import OpeningHours
import ShopsCore
import TestSupport
import Testing

struct QueryTests {
    private static let saved = Template {
        try $0.sync(
            json: """
                [{"id": 1, "name": "Ñu", "address": "C/ Serrano 4", "lat": 40.421, "lon": -3.688, "tags": "shoes", "hours": "L-S 10-20"},
                 {"id": 2, "name": "H&M", "address": "Pza. Mayor, 1", "lat": 40.4155, "lon": -3.7074, "hours": "L-D y festivos 10-22"},
                 {"id": 3, "name": "l'Occitane", "address": "Calle de Serrano, 9", "lat": 40.424, "lon": -3.688, "description": "Cremas y relojes"},
                 {"id": 4, "name": "Women´s Secret", "description_es": "Junto a Loewe", "hours": "Domingos 10-14"},
                 {"id": 5, "name": "LOEWE Gran Vía", "lat": 40.42, "lon": -3.699, "tags": "joyerías", "hours": "L-V 17-20"},
                 {"id": 6, "name": "Óptica Reloj", "lat": 40.5, "lon": -3.9, "authors": "Ana Ruiz"}, {"id": 7, "name": "Nube"}]
                """)
    }

    let guide: Guide

    init() throws {
        guide = try Self.saved.guide()
    }

    private func find(_ adjust: (inout PlaceQuery) throws -> Void) throws -> PlaceResults {
        var query = PlaceQuery(scope: .list(.shops), language: .spanish, now: madrid("2026-10-21 12:00"))
        try adjust(&query)
        return try PlaceFinder(guide: guide).find(query)
    }

    @Test func listsAreInSpanishOrderWhateverTheCaseAndAccents() throws {
        #expect(try guide.places(in: .shops).map(\.id) == ["2", "3", "5", "7", "1", "6", "4"])
    }

    @Test(arguments: [
        ("h&m", "2"), ("H & M", "2"), ("womens secret", "4"), ("women's", "4"), ("occitane", "3"), ("l'occi", "3"),
        ("optica", "6"), ("loewe", "54"),
        ("relojes", "5"), ("zapatos", "12"), ("shoe shop", "1"), ("jewelry", "5"), ("c/ serrano", "31"),
        ("calle serrano", "31"),
        ("plaza mayor", "2"), ("ruiz", "6"), ("mayor square", "2"), ("loeve", "54"), ("occitnae", "3"),
        ("\" OR * NEAR(", ""),
        ("", ""),
    ])
    func searchForgivesAndPutsNamesFirst(text: String, ids: String) throws {
        #expect(try guide.search(text).map(\.id).joined() == ids)
    }

    @Test func aSearchSaysWhyAndWhetherItGuessed() throws {
        let results = try find { $0.words = "loeve" }
        #expect(results.search?.correction == "loewe")
        #expect(results.rows.map(\.match) == [.name, .description])
    }

    @Test(
        arguments: [(nil, nil, "2513674"), (2, nil, "25"), (5, nil, "25136"), (nil, 600.0, "25"), (1, 5_000, "2")]
            as [(Int?, Double?, String)])
    func theNearestComeFirstAndThoseWithNoPositionLast(limit: Int?, within: Double?, ids: String) throws {
        let results = try find {
            ($0.origin, $0.order, $0.limit, $0.withinMetres) = (Madrid.center, .distance, limit, within)
        }
        #expect(results.rows.map(\.place.id).joined() == ids)
    }

    @Test func unknownHoursAreCountedOnlyAsFarAsTheNearestFewReach() throws {
        func unknownHours(near latitude: Double, _ longitude: Double, limit: Int?) throws -> Int {
            try find {
                $0.origin = Coordinate(latitude: latitude, longitude: longitude)
                ($0.order, $0.isOpenOnly, $0.limit) = (.distance, true, limit)
            }.unknownHours
        }
        #expect(try unknownHours(near: 40.424, -3.688, limit: 1) == 1)
        #expect(try unknownHours(near: 40.4155, -3.7074, limit: 1) == 0)
        #expect(try unknownHours(near: 40.4155, -3.7074, limit: nil) == 3)
    }

    @Test func openNowCountsTheUnknownAndSetsAsideTheUsuallyOpen() throws {
        let ordinary = try find { $0.isOpenOnly = true }
        #expect(ordinary.rows.map(\.place.id) == ["2", "1"])
        #expect(ordinary.unknownHours == 3)
        let holiday = try find { ($0.isOpenOnly, $0.now) = (true, madrid("2026-10-12 12:00")) }
        #expect(holiday.rows.map(\.place.id) == ["2"])
        #expect(holiday.usuallyOpen.map(\.place.id) == ["1"])
    }

    @Test(arguments: ["shoes", "Zapaterías", "zapateria", "calzado"]) func aCategoryIsNamedInEitherLanguage(
        name: String
    ) throws {
        #expect(try find { $0.categories = try guide.categories(named: name, in: nil) }.rows.map(\.place.id) == ["1"])
    }

    @Test func placesAreFoundByIDOrName() throws {
        func ids(_ text: String) throws -> String {
            switch try Lookup(guide: guide).place(text) {
            case .found(let reading): reading.meaning.place?.id ?? ""
            case .several(let places): "several " + places.compactMap(\.place?.id).joined()
            default: try "none " + PlaceFinder(guide: guide).guesses(for: text).map(\.id).joined()
            }
        }
        #expect(
            try ["5", "shop/5", "loewe", "nu", "o", "99", "loeve"].map(ids) == [
                "5", "5", "5", "1", "several 36", "none ", "5",
            ])
    }

    @Test(arguments: [
        ("sol", "Sol"), ("gran via", "Gran Vía"), ("serrano", "Serrano"), ("c/ serrano", "Calle de Serrano"),
        ("pza mayor", "Plaza Mayor"),
        ("calle mayor", "Calle Mayor"), ("malasana", "Malasaña"), ("metro opera", "Ópera"),
        ("calle serrano, madrid", "Calle de Serrano"), ("plaza mayr", "Plaza Mayor"), ("narnia", nil),
    ])
    func namesOnTheMapStandForPositions(text: String, name: String?) throws {
        let found: String? =
            if case .mapName(let found) = try Lookup(guide: guide).spot(text).spot?.meaning { found.name } else { nil }
        #expect(found == name)
    }

    @Test func eventsComeSoonestFirstUntilTheyAreOver() throws {
        let scratch = try Scratch()
        let events = try scratch.sync(
            json: """
                [{"id": 1, "name": "A", "date": "2026-11-01"}, {"id": 2, "name": "B", "dates": [{"weekdays": [7]}]},
                 {"id": 3, "name": "C", "from": "1/9/2026", "to": "30/9/2026"}]
                """, named: "events.json")
        var query = PlaceQuery(scope: .list(.events), language: .english, now: madrid("2026-10-21"))
        #expect(try PlaceFinder(guide: events).find(query).rows.map(\.nextDay?.iso) == ["2026-10-25", "2026-11-01"])
        query.days = Day.span(text: "2026-09-28..2026-10-03", today: query.now.day)
        #expect(try PlaceFinder(guide: events).find(query).rows.map(\.place.id) == ["3"])
    }
}
