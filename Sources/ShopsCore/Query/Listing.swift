import StreetMap

/// The answer to a query, for a screen that shows a page of it at a time. Of a plain list, which may have tens of
/// thousands of places, it holds only the stubs, and reads each row when it is asked for.
package struct Listing {
    /// One for each row, in order.
    package private(set) var stubs: [PlaceStub] = []
    /// With no rows, for a plain list.
    package private(set) var results: PlaceResults = PlaceResults()

    private var rows: [PlaceRow] = []
    private var reader: RowReader?

    package init() {}

    package init(_ query: PlaceQuery, guide: Guide, notebook: Notebook) throws {
        guard query.isPlain else {
            results = try PlaceFinder(guide: guide, notebook: notebook).find(query)
            // With none known to be open, the few bare places that may be are better than nothing.
            rows = results.all.isEmpty ? results.bare : results.all
            stubs = rows.map { PlaceStub($0.place) }
            return
        }
        reader = RowReader(directory: guide.directory, sieve: PlaceSieve(query, notebook: notebook))
        stubs = try guide.directory.stubs(in: query.scope.list, language: query.language)
        if !query.categories.isEmpty { stubs.removeAll { !$0.categories.contains(where: query.categories.contains) } }
        if query.order == .distance, let origin = query.origin.map(MapPoint.init) {
            let distances = stubs.map { $0.point?.distance(to: origin) ?? .infinity }
            stubs = stubs.indices.sorted { distances[$0] < distances[$1] }.map { stubs[$0] }
        }
    }

    package var count: Int { stubs.count }

    package func row(at index: Int) throws -> PlaceRow? {
        guard stubs.indices.contains(index) else { return nil }
        guard let reader else { return rows[index] }
        return try reader.row(key: stubs[index].key)
    }

    package var categoryCounts: [(category: Category, count: Int)] {
        var counts: [Category: Int] = [:]
        for category in stubs.lazy.flatMap(\.categories) { counts[category, default: 0] += 1 }
        return counts.map { ($0.key, $0.value) }
    }
}

/// Keeps the rows that it has read lately, since one frame shows nearly the same as the last.
private final class RowReader {
    private static let mostKept = 500

    private let directory: PlaceDirectory
    private let sieve: PlaceSieve
    private var kept: [Int: PlaceRow] = [:]

    init(directory: PlaceDirectory, sieve: PlaceSieve) {
        self.directory = directory
        self.sieve = sieve
    }

    func row(key: Int) throws -> PlaceRow? {
        if let row = kept[key] { return row }
        if kept.count >= Self.mostKept { kept = [:] }
        let row = try directory.place(key: key).map { sieve.row(for: $0) }
        kept[key] = row
        return row
    }
}

extension PlaceQuery {
    /// Whether a stub says all that it asks about.
    fileprivate var isPlain: Bool {
        let isWhole = scope == .everything ? order != .name : scope.list != nil && !scope.isDated
        let isFiltered = asksForHours || isFavoriteOnly || isHighlightOnly || withinMetres != nil
        return isWhole && !isFiltered && words == nil && places == nil && limit == nil && order != .category
    }
}
