import StreetMap

/// `PlaceFinder`'s answer, for a screen that shows a page at a time. A list may have tens of thousands of places, so it
/// is found in outline, and a row is read whole only when it is asked for.
package struct PagedResults {
    /// The key of a row's place, and its point on the map.
    package struct Pin: Sendable {
        package let key: Int
        package let point: MapPoint?
    }

    package private(set) var results: PlaceResults = PlaceResults()
    /// One pin for each row, in the same order.
    package private(set) var pins: [Pin] = []
    private var rows: [PlaceRow] = []
    private var readWhole: (PlaceRow) throws -> PlaceRow? = { $0 }

    package init() {}

    package init(_ asked: PlaceQuery, guide: Guide, notebook: Notebook) throws {
        var query = asked
        query.allowsOutlines = true
        let finder = PlaceFinder(guide: guide, notebook: notebook)
        results = try finder.find(query)
        // If no place is known to be open, a few map points with unknown hours are better than nothing.
        rows = results.all.isEmpty ? results.mapPointsWithoutHours : results.all
        pins = rows.map { Pin(key: $0.place.key, point: $0.place.coordinate.map(MapPoint.init)) }
        let filter = PlaceFilter(query, notebook: notebook)
        readWhole = { row in
            guard row.place.isOutline else { return row }
            return try guide.directory.place(key: row.place.key).map { filter.row(for: $0) }
        }
    }

    package var count: Int { rows.count }

    package func row(at index: Int) throws -> PlaceRow? {
        try rows.indices.contains(index) ? readWhole(rows[index]) : nil
    }

    package var categoryCounts: [(category: Category, count: Int)] {
        var counts: [Category: Int] = [:]
        for category in rows.lazy.flatMap(\.place.categories) { counts[category, default: 0] += 1 }
        return counts.map { ($0.key, $0.value) }
    }
}
