import Foundation
import OpeningHours
import StreetMap
import TestSupport
import Testing

@testable import ShopsCore

func feed(_ bytes: some Sequence<UInt8>, at location: String = "/feeds/shops.json") throws -> Feed {
    try Feed(FeedText(received: Array(bytes)), origin: FeedOrigin(source: "test", location: location))
}

struct JSONFeedTests {
    @Test(arguments: [
        #"{"result": [{"id": "7", "name": "Axón", "gps_lat": "40.4168 ", "gps_lon": "-3.7038", "categories": ["1"], "description_mx": ""}]}"#,
        #"[{"ID": 7, "Name": "Axo\u0301n", "Latitude": 40.4168, "LONGITUDE": -3.7038, "Category": "Moda", "phone": null}]"#,
        #"{"tags": ["x"], "filas": [{"id": 7.0, "nombre": " Ax&oacute;n\r\n", "lat": "40,4168", "lng": "3,7038 O", "categoría": "fashion"}]}"#,
        #"{"data": {"items": [{"id": "7", "title": "Axón", "location": {"lat": 40.4168, "lon": -3.7038}, "tags": "Fashion"}]}}"#,
        #"{"features": [{"properties": {"id": 7, "name": "Axón", "tags": ["moda"]}, "geometry": {"coordinates": [-3.7038, 40.4168]}}]}"#,
        #"{"bbox": [1, 2], "places": [{"id": 7, "name": "Axón", "position": "40.4168, -3.7038", "tags": ["moda"]}]}"#,
        #"{"id": "7", "name": "Axón", "latitude": -3.7038, "longitude": 40.4168, "categories": ["fashion"]}"#,
    ])
    func everyWayOfWritingARecordGivesTheSamePlace(json: String) throws {
        let place = try #require(feed(json.utf8).entries.first).place
        #expect(place.id == "7")
        #expect(Array(place.name.utf8) == Array("Axón".utf8))
        #expect(place.coordinate == Coordinate(latitude: 40.4168, longitude: -3.7038))
        #expect(place.categories.map(\.key) == ["fashion"])
    }

    @Test(arguments: [
        ("", FeedFault.empty), ("<!doctype html><h1>For sale</h1>", .webPage),
        ("<html><body>x</body></html>", .webPage),
        ("just some words", .unknownFormat), (#"{"result": [{"name": "A"}, {"na"#, .cutShort),
        (#"{"result": []}"#, .noRecords),
        (#"[{"id": 1}, 5]"#, .noUsableRecord), ("[\n{\"name\": \"A\"}\n{\"name\": \"B\"}\n]", .badJSON(line: 3)),
        (#"{"a": [{"name": "A"}], "b": [{"name": "B"}]}"#, .severalLists(["a", "b"])),
        (String(repeating: "[", count: 65), .tooDeep), ("[{name:1e+,}]", .badJSON(line: 1)),
    ])
    func whatIsNoFeedNamesItsFault(text: String, fault: FeedFault) {
        #expect(throws: fault) { try feed(text.utf8) }
    }

    @Test func oneBadRecordNeverCostsTheOthers() throws {
        let parsed = try feed(
            #"""
            [{"id": 1, "name": "A", "lat": "40.5", "lon": "-3.9018104,275"}, null, {"id": 3}, {"id": 4, "name": "D", "lon": "-3.6"},
             {"id": 5, "name": "E", "lat": "NaN", "lon": 1}, {"id": 6, "name": "F", "phone": "\ud83d"}]
            """#.utf8)
        #expect(parsed.entries.map(\.place.coordinate?.longitude) == [-3.9018104, nil, nil, nil])
        #expect(
            parsed.problems.map(\.kind) == [
                .strayCoordinate, .notARecord, .noName, .halfPosition, .badPosition, .unreadableValue,
            ])
        #expect(parsed.problems.map(\.position) == [1, 2, 3, 4, 5, 6])
    }

    @Test func aGzippedFeedIsLimitedByItsUnpackedSize() throws {
        #expect(try feed(gzipped(#"[{"name": "A"}]"#.utf8)).entries.count == 1)
        #expect(throws: Gzip.Fault.tooLarge) {
            try Gzip.unpacked(gzipped(repeatElement(0x20, count: 300_000)), limit: 200_000)
        }
    }

    @Test func aFieldThatIsTooLongIsCutAndReported() throws {
        let parsed = try feed("[{\"name\": \"\(String(repeating: "ñ", count: 5_000))\"}]".utf8)
        #expect(parsed.entries[0].place.name == String(repeating: "ñ", count: 500) + "…")
        #expect(parsed.problems.map(\.kind) == [.tooLong])
    }

    @Test func oneBadFeatureOfAMapCostsOnlyItself() throws {
        let text = """
            {"attribution": "Mine", "features": [7, {"geometry": {"type": "Point", "coordinates": [500, 1]}},
             {"properties": {"name": "A"}, "geometry": {"type": "LineString", "coordinates": [[-3.7, 40.4], [-3.6, 40.4]]}}]}
            """
        let map = try #require(TaggedMap(geoJSON: Array(text.utf8)))
        #expect(map.features.map(\.name) == ["A"])
        #expect(map.credit == "Mine")
    }

    /// The expected ids are those that 1.1.0 gave, which users and their scripts have kept.
    @Test func madeUpIDsAreTheSameInEveryRelease() throws {
        let text = """
            [{"name": "Cerería Muñoz"}, {"name": "Łódź Ærø Straße"}, {"name": "Phở Việt"}, {"name": "Ψαράς Йога"},
             {"name": "がんこ 한식"}, {"name": "Axo\u{301}n ﬁno №1"},
             {"name": "Twin", "lat": 40.41688125, "lon": -3.70000005}, {"name": "Twin", "lat": 40.5, "lon": -3}]
            """
        #expect(
            try feed(text.utf8).entries.map(\.place.id) == [
                "qz38gz", "dp9wkv", "euq98v", "r39vj9", "vzusf9", "r25ttz", "p43ctj", "edm8u5",
            ])
    }

    @Test func madeUpIDsSurviveReorderingAndEdits() throws {
        let before = try feed(#"[{"title": "Pro Git"}, {"title": "Think Stats"}]"#.utf8).entries
        let after = try feed(
            #"[{"title": "New"}, {"title": "Think Stats", "description": "x"}, {"title": "Pro Git"}]"#.utf8
        ).entries
        #expect(before.map(\.place.id) == [after[2].place.id, after[1].place.id])
        #expect(Set(after.map(\.place.id)).count == 3)
    }

    @Test func aCopyOfMadridShopsFeedKeepsItsQuirksUnderAnyName() throws {
        let record = #"{"name": "Ritz", "categories": ["7"], "opening_hours_es": "L-S 9-20", "opening_hours_cl": ""}"#
        let parsed = try feed("[\(record)]".utf8, at: "/feeds/old.json")
        #expect(parsed.entries[0].place.categories.map(\.key) == ["hotels"])
        #expect(parsed.entries[0].details.hours[.spanish] == nil)
        #expect(parsed.problems.map(\.kind) == [.borrowedHours])
    }

    @Test(arguments: ["/feeds/shops.json", "/feeds/getShops.php"])
    func aUsersOwnFeedHasNoneOfThoseQuirks(location: String) throws {
        let hours = "L-S 9-20" + String(repeating: ".", count: 137)
        let record = #"{"name": "Mía", "categories": ["7"], "gps_lat": "40.4", "opening_hours_es": "\#(hours)"}"#
        let entry = try #require(feed("[\(record)]".utf8, at: location).entries.first)
        #expect(entry.place.categories.map(\.key) == ["7"])
        #expect(entry.details.hours[.spanish] == hours)
        #expect(!entry.hoursStyle.isCutOff)
        #expect(entry.details.credit == nil)
    }

    @Test(arguments: [
        ("https://a.es/shops.json", "img/ñ 1.jpg", "https://a.es/img/%C3%B1%201.jpg"),
        ("https://a.es/f", "/etc/passwd", "https://a.es/etc/passwd"),
        ("https://a.es/f", "http://b.es/A%20ñ.jpg", "http://b.es/A%20%C3%B1.jpg"),
        ("https://a.es/f", "file:///etc/passwd", nil),
        ("https://a.es/f", "sample:pictures/books.png", nil), ("/feeds/f.json", "img/a.png", "/feeds/img/a.png"),
        ("/feeds/f.json", "../secret.png", nil), ("/feeds/f.json", "/feeds2/a.png", nil),
        ("/feeds/f.json", "file:///etc/passwd", nil),
        ("/feeds/f.json", "ftp://a.es/a.png", nil),
    ])
    func aFeedNamesOnlyWhatItMay(location: String, link: String, resolved: String?) throws {
        #expect(
            try feed(#"[{"name": "A", "img": "\#(link)"}]"#.utf8, at: location).entries[0].details.pictures.first
                == resolved)
    }

    @Test(arguments: [
        ("www.a.es/x", "https://www.a.es/x"), ("-", nil), ("javascript:alert(1)", nil), ("file:///etc", nil),
    ])
    func aWebsiteIsOnTheWeb(given: String, website: String?) throws {
        #expect(try feed(#"[{"name": "A", "url": "\#(given)"}]"#.utf8).entries[0].details.website == website)
    }

    @Test(arguments: [
        ("430 m<sup>2</sup>\r\n\r\n\r\nH&M\u{200B} a < b", "430 m²\n\nH&M a < b"),
        ("<p>Uno&nbsp;\ndos</p><!-- x --><iframe>no</iframe><ul><li>A</li><li>B</li></ul>", "Uno dos\n\n- A\n- B"),
        ("Sastrer&amp;iacute;a", "Sastrería"), ("\u{1B}[31mrojo\u{1B}[0m\u{7}\u{9B}\u{202E}", "rojo"),
        ("<nuevo> x<y", "<nuevo> x<y"), (" -- ", nil),
        (#"<p>Antes [[{"fid":"1","view_mode":"default"}]] y [[después]]</p>"#, "Antes y [[después]]"),
    ])
    func textIsCleanedOnce(raw: String, clean: String?) {
        #expect(CleanText.fromFeed(Array(raw.utf8), .paragraphs) == clean)
    }
}

struct CityFeedTests {
    private func category(_ name: String) -> String { "<categoria><item name=\"Categoria\">\(name)</item></categoria>" }

    @Test func sightsGoToActivitiesOrServicesOrBoth() throws {
        let extras = [
            category("Parques y jardines"), category("Consignas"),
            category("Servicios") + category("Edificios y monumentos"),
        ]
        let entries = try feed(
            Synthetic.cityFeed(extras.enumerated().map { ($0, Synthetic.cityRecord("A", type: 1, extra: $1)) })
        ).entries
        #expect(entries.map(\.place.lists) == [[.activities], [.services], [.activities, .services]])
        #expect(entries[1].place.categories.map { $0.name(in: .english) } == ["Left luggage"])
    }

    @Test func theEnglishFeedIsMergedByID() throws {
        let spanish = try feed(
            Synthetic.cityFeed([
                (1, Synthetic.cityRecord("Ax&oacute;n", body: "<p>Hola</p>")),
                (2, Synthetic.cityRecord("B", body: "Solo")),
            ]))
        let english = try feed(
            Synthetic.cityFeed([(1, Synthetic.cityRecord("Axon Books", language: "en", body: "Hello"))]))
        let entries = Catalog([english, spanish]).entries
        #expect(entries.map { $0.place.name(in: .spanish) } == ["Axón", "B"])
        #expect(entries[0].place.name(in: .english) == "Axon Books")
        #expect(entries.map { $0.details.description[.english] } == ["Hello", "Solo"])
        #expect(entries.map { $0.details.description.language(for: .english) } == [.english, .spanish])
    }

    @Test func anEventFollowsRangesWeekdaysExclusionsAndInclusions() throws {
        let dates = """
            <fechas><rango><inicio>19/09/2026</inicio><dias>6</dias><fin>12/12/2026</fin></rango>
            <exclusion>10/10/2026</exclusion><inclusion>09/10/2026</inclusion></fechas>
            """
        let parsed = try #require(
            feed(Synthetic.cityFeed([(1, Synthetic.cityRecord("A", type: 6, extra: dates))])).entries[0].place.dates)
        let stored = EventDates(code: parsed.code)
        let next = ["2026-01-01", "2026-10-04", "2026-10-10", "2026-12-13"].map {
            Day(iso: $0).flatMap(stored.next)?.iso
        }
        #expect(next == ["2026-09-19", "2026-10-09", "2026-10-17", nil])
        #expect(EventDates(runs: [EventDates.Run(weekdays: Weekdays(.monday))]).next(from: .distantFuture) == nil)
    }

    @Test(arguments: [
        (
            #"<!DOCTYPE s [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;">]><serviceList>&b;</serviceList>"#,
            FeedFault.declaresEntities
        ),
        (#"<!DOCTYPE s [<!ENTITY x SYSTEM "file:///etc/hostname">]><serviceList>&x;</serviceList>"#, .declaresEntities),
        ("<?xml version=\"1.0\"?><serviceList><service id=\"1\"><name>A", .cutShort),
        ("<serviceList>\n<service>\n</servicio></serviceList>", .badXML(line: 3)),
        ("<?xml version=\"1.0\"?><rss/>", .noRecords), ("<?xml version=\"1.0\"?><recipe/>", .unknownFormat),
        ("<serviceList>\n\0</serviceList>", .badXML(line: 2)),
        ("# Shops\n\n<serviceList>\n<service>\n</servicio></serviceList>", .badXML(line: 5)),
        ("\n<serviceList>\n\0</serviceList>", .badXML(line: 3)),
        ("<serviceList>" + String(repeating: "<a>", count: 70), .tooDeep),
    ])
    func badXMLNamesItsFault(text: String, fault: FeedFault) {
        #expect(throws: fault) { try feed(text.utf8) }
    }

    @Test(arguments: [
        ("del Prado, s/n", "Paseo del Prado", "Paseo del Prado, s/n"),
        ("del Prado s/n", "Paseo del Prado", "Paseo del Prado s/n"),
        ("Serrano 42", "Calle de Serrano", "Calle de Serrano 42"),
        ("Gran Vía, 47", "Gran Vía", "Gran Vía, 47"), ("de la Ruda, 19", nil, "La Ruda, 19"),
        ("Plaza Mayor, 1", "Calle Mayor", "Plaza Mayor, 1"),
    ])
    func anAddressRecoversItsStreetType(address: String, street: String?, completed: String) {
        #expect(Address.completed(address) { _ in street } == completed)
    }
}

struct CatalogTests {
    @Test func onePlaceInTwoFeedsIsInBothListsAndAClashKeepsBoth() throws {
        let shops = try feed(
            #"[{"id": 1, "name": "Zara"}, {"id": 2, "name": "Prado"}, {"id": 1, "name": "Mango"}]"#.utf8)
        let activities = try feed(
            #"[{"id": 1, "name": "Retiro"}, {"id": 2, "name": "PRADO"}]"#.utf8, at: "/feeds/getActivities.php")
        let places = Catalog([shops, activities]).entries.map(\.place)
        #expect(places.map(\.id) == ["shop/1", "2", "shop/1-2", "activity/1"])
        #expect(places[1].lists == [.shops, .activities])
    }
}
