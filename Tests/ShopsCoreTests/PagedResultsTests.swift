import TestSupport
import Testing

@testable import ShopsCore

struct PagedResultsTests {
    @Test func aLongListGivesTheFindersRowsDownAndBackUp() throws {
        let scratch = try Scratch()
        let shops = (1...600).map { #"{"id": \#($0), "name": "Shop \#($0)"}"# }
        let guide = try scratch.sync(json: "[\(shops.joined(separator: ","))]")
        let query = PlaceQuery(scope: .list(.shops), language: .english, now: madrid("2026-10-21 12:00"))
        let expected = try PlaceFinder(guide: guide, notebook: Notebook()).find(query).rows
        let listing = try PagedResults(query, guide: guide, notebook: Notebook())

        #expect(listing.count == 600)
        #expect(try (0..<600).compactMap(listing.row) == expected)
        #expect(try (0..<600).reversed().compactMap(listing.row) == expected.reversed())
        #expect(try listing.row(at: 600) == nil)
    }
}

extension PlaceRow: Equatable {
    public static func == (left: PlaceRow, right: PlaceRow) -> Bool {
        (left.place, left.isFavorite, left.metres, left.opening, left.clock)
            == (right.place, right.isFavorite, right.metres, right.opening, right.clock)
            && (left.nextDay, left.score, left.mentions, left.isGuess)
                == (right.nextDay, right.score, right.mentions, right.isGuess)
    }
}
