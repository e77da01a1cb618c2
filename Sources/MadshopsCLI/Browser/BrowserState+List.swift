import ShopsCore
import StreetMap
import TerminalKit

/// The changes to the list that its rows, map, gallery and detail share.
extension BrowserState {
    var query: PlaceQuery {
        var query = PlaceQuery(scope: list.scope, language: language, now: now)
        query.words = list.search.text.folded.isEmpty ? nil : list.search.text
        query.isTyping = true
        query.origin = location
        query.order = list.order
        query.isOpenOnly = list.isOpenOnly
        return query
    }

    mutating func openList(_ scope: PlaceQuery.Scope, _ shelf: Shelf) throws {
        list = ListState(scope: scope)
        screen = .list
        try reloadRows(shelf)
        let points = list.rows.compactMap { $0.place.coordinate.map(MapPoint.init) }
        list.hasMap = !points.isEmpty || list.rows.isEmpty
        let fitted = Viewport(showing: points, columns: layout.map.width, rows: layout.map.height)
        (list.center, list.zoom) = (fitted.center, fitted.zoom)
    }

    /// Asks again, keeping the same place selected if it is still there.
    mutating func reloadRows(_ shelf: Shelf) throws {
        let selected = list.selected?.place.key
        let understood = try UnderstoodQuery(query, in: shelf.guide)
        let results = try PlaceFinder(guide: shelf.guide, notebook: shelf.notebook).find(understood.query)
        list.rows = results.all
        list.shownOrder = understood.query.order
        list.correction = results.search?.correction
        list.notices = words.notices(for: results, filters: understood.filters, in: understood.query)
        list.selection =
            list.rows.firstIndex { $0.place.key == selected } ?? max(0, min(list.selection, list.rows.count - 1))
        list.callout = nil
        scrollToSelection()
    }

    /// Asks again and starts from the top.
    mutating func searchAgain(_ shelf: Shelf) throws {
        try reloadRows(shelf)
        (list.top, list.galleryTop) = (0, 0)
        select(0)
    }

    /// Selects a row, and brings it and its pin into view.
    mutating func select(_ index: Int) {
        list.selection = max(0, min(index, list.rows.count - 1))
        scrollToSelection()
        guard !list.isFollowing, let point = list.selected?.place.coordinate.map(MapPoint.init) else { return }
        if layout.viewport(for: list).cell(of: point) == nil { list.center = point }
    }

    mutating func scrollToSelection() {
        let visible = layout.visibleRows
        list.top = max(0, min(max(list.top, list.selection - visible + 1), list.selection, list.rows.count - visible))
    }

    mutating func openDetail() {
        guard let place = list.selected?.place else { return }
        detail = DetailState(place: place, parent: screen)
        screen = .detail
    }

    func togglingFavorite() -> [BrowserEffect] {
        list.selected.map { [.favorite($0.place, !$0.isFavorite)] } ?? []
    }
}
