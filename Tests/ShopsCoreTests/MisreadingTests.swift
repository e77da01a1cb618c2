import OpeningHours
import Platform
import TestSupport
import Testing

@testable import ShopsCore

/// What a feed says is either read right or reported.
struct MisreadingTests {
    private func catalog(_ json: String, named name: String = "events.json") throws -> Catalog {
        Catalog([try feed(json.utf8, at: "/feeds/\(name)")])
    }

    private func days(of dates: EventDates?) -> [String] {
        let start = Day(iso: "2027-01-01").flatMap { dates?.next(from: $0) }
        return start.map { sequence(first: $0) { dates?.next(from: $0 + 1) }.map(\.iso) } ?? []
    }

    private func xml(_ content: String, isStored: Bool = false) throws -> Feed {
        let origin = FeedOrigin(source: "test", location: "/feeds/events.xml")
        let bytes = Array("<serviceList>\(content)</serviceList>".utf8)
        return try isStored ? Feed(stored: bytes, origin: origin) : Feed(FeedText(received: bytes), origin: origin)
    }

    @Test func aRepeatedEventHasAllItsDatesAndTimes() throws {
        let events = try catalog(
            """
            [{"name": "Cante", "from": "2027-03-01", "to": "2027-03-04", "not_on": "2027-03-02, 2027-03-03", "hours": "20:00"},
             {"name": "Cante", "date": "2027-03-03", "hours": "12:00"}, {"name": "Cante", "date": "2027-04-09"}]
            """)
        #expect(events.entries.count == 1)
        #expect(days(of: events.entries[0].place.dates) == ["2027-03-01", "2027-03-03", "2027-03-04", "2027-04-09"])
        #expect(events.entries[0].details.hours[.spanish] == "20:00\n12:00")
        #expect(events.problems == [])
    }

    @Test func anEventOnTheFirstDayOf1970DoesNotGoOnForEver() throws {
        let dates = try #require(catalog(#"[{"name": "A", "date": "1970-01-01"}]"#).entries[0].place.dates)
        #expect(EventDates(code: dates.code) == dates)
    }

    @Test(arguments: [
        ("dates", #"{"from": "2027-01-01"}"#), ("also_on", #""2027-01-01""#), ("images", #""a.jpg""#),
        ("tags", #""a,b""#),
    ])
    func aListPastItsLimitIsReported(key: String, item: String) throws {
        let items = Array(repeating: item, count: key == "tags" ? 600 : 1_002).joined(separator: ",")
        #expect(try catalog(#"[{"name": "A", "\#(key)": [\#(items)]}]"#).problems.map(\.kind) == [.tooLong])
    }

    @Test func runsPastTheLimitAreReportedInXMLToo() throws {
        let runs = String(repeating: "<rango><inicio>01/01/2027</inicio></rango>", count: 1_001)
        #expect(try xml("<service><name>A</name>\(runs)</service>").problems.map(\.kind) == [.tooLong])
    }

    @Test func listsAreNamedInEitherLanguageAndAnUnknownOneIsReported() throws {
        let places = try catalog(
            #"[{"name": "A", "lists": ["Eventos"]}, {"name": "B", "lists": "bars"}]"#, named: "x.json")
        #expect(places.entries.map(\.place.lists) == [[.events], [.shops]])
        #expect(places.problems.map(\.kind) == [.unknownList])
    }

    @Test func theLimitOnRecordsBindsNewXMLAndNotWhatWasStored() throws {
        let records = "<service><name>A</name></service>" + String(repeating: "<service/>", count: Limits.feedRecords)
        #expect(throws: FeedFault.tooManyValues) { try xml(records) }
        #expect(try xml(records, isStored: true).entries.count == 1)
    }

    @Test(arguments: [
        "<service ATTRIBUTES><name>A</name></service>", "<?pi \" ?><service><name ATTRIBUTES>A</name></service>",
    ])
    func anElementWithACrowdOfAttributesIsRefusedUnlessItWasStored(template: String) throws {
        let content = template.replacing("ATTRIBUTES", with: (0...500).map { "a\($0)='>'" }.joined(separator: " "))
        #expect(throws: FeedFault.tooManyAttributes) { try xml(content) }
        #expect(try xml(content, isStored: true).entries.count == 1)
    }

    @Test func quotesInTextAreNoAttributes() throws {
        let quotes = String(repeating: #"<b "x" "#, count: 600)
        #expect(
            try xml("<!-- \(quotes) --><service><name>A</name><body><![CDATA[\(quotes)]]></body></service>").entries
                .count == 1)
    }

    @Test func aCrowdedTagInHTMLLosesOnlyItsAttributes() {
        let attributes = (0...600).map { "a\($0)" }.joined(separator: " ")
        let html = Array("<p title=\"a > b\" \(attributes)>Uno <b>dos</b></p> 1 < 2".utf8)
        #expect(String(decoding: MarkupTags.thinned(html: html), as: UTF8.self) == "<p>Uno <b>dos</b></p> 1 < 2")
    }

    @Test func joinersStayInTextsAndChangeNoID() throws {
        let persian = "می\u{200C}خواهم"
        let family = "👩\u{200D}👧"
        let entries = try feed(
            #"[{"name": "\#(persian)", "description": "\u200c\#(family)\u200d", "img": "a\u200cb.jpg"}, {"id": "7\u200d8", "name": "B"}]"#
                .utf8
        ).entries
        #expect(Array(entries[0].place.name.unicodeScalars) == Array(persian.unicodeScalars))
        #expect(entries[0].details.description[.spanish] == family)
        #expect(entries[0].details.pictures == ["/feeds/ab.jpg"])
        #expect(try entries[0].place.id == feed(#"[{"name": "میخواهم"}]"#.utf8).entries[0].place.id)
        #expect(entries[1].place.id == "78")
        #expect(CleanText.fromUser("\(persian) \(family)").unicodeScalars.count == 12)
    }

    @Test func aTagJoinsTheBuiltInCategoryThatItIsAWordFor() throws {
        let scratch = try Scratch()
        let mine = try scratch.write(
            "mine.json", #"[{"name": "Mía", "tags": "libros"}, {"name": "Otra", "tags": "zapat"}]"#.utf8)
        func count(_ word: String, in guide: Guide) throws -> Int {
            var query = PlaceQuery(scope: .everything, language: .spanish)
            query.categories = try guide.categories(named: word, in: nil)
            return try PlaceFinder(guide: guide).find(query).rows.count
        }
        let before = try scratch.copySample()
        let after = try scratch.sync(.sample, Source(mine))
        for word in ["libros", "books", "zapat"] {
            #expect(try count(word, in: before) > 0)
            #expect(try count(word, in: after) == count(word, in: before) + 1)
        }
    }

    @Test func copiesOfARecordAddUpTheirTags() throws {
        let records = (0..<300).map { #"{"id": 1, "name": "A", "tags": "t\#($0)"}"# }
        let entries = try catalog("[\(records.joined(separator: ","))]", named: "shops.json").entries
        #expect(entries.map { $0.place.categories.map(\.key) } == [(0..<300).map { "t\($0)" }])
    }

    @Test func anApostropheInATagSwallowsNoText() {
        let html = Array(("<img alt=Tom's>It's " + String(repeating: "a ", count: 600) + "<b>end</b>").utf8)
        #expect(MarkupTags.thinned(html: html) == html)
    }

    @Test func severalDatesUnderOneKeyAreAllReadAndThoseOfNoEventAreReported() throws {
        let json = #"[{"name": "A", "date": ["2027-03-05", "2027-03-12"]}]"#
        #expect(try days(of: catalog(json).entries[0].place.dates) == ["2027-03-05", "2027-03-12"])
        #expect(try catalog(json, named: "shops.json").entries[0].place.lists == [.events])
        let shop = #"[{"name": "A", "shop": "books", "date": "2027-03-05"}]"#
        #expect(try catalog(shop, named: "shops.json").problems.map(\.kind) == [.datesOfNoEvent])
    }
}
