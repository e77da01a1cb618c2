import ShopsCore
import TerminalKit

extension ListScreen {
    func layout(in scene: Scene) -> ListLayout {
        ListLayout(scene.body, style: scene.listStyle, hasMap: hasMap)
    }

    /// Returns the areas inside the list's pane.
    func listAreas(in scene: Scene) -> (notice: Area, rows: Area) {
        let areas = layout(in: scene).list.textArea.split(top: notice == nil ? 0 : 1)
        return (areas.top, areas.bottom)
    }

    func title(in scene: Scene) throws -> String {
        guard filters.scope != .everything else { return scene.words(en: "All lists", es: "Todas las listas") }
        return try filters.scope.list.flatMap(scene.data.guide.title) ?? scene.words.title(of: filters.scope)
    }

    func draw(in frame: inout Frame, scene: Scene) throws {
        let layout = layout(in: scene)
        frame.header(try title(in: scene), detail: searchField, trailing: filters.labels(in: scene), scene: scene)
        try drawList(in: layout.list, of: &frame, scene: scene)
        try drawMap(in: layout.map, of: &frame, scene: scene)
        let chosen = try listing.row(at: cursor.index).map { PlaceLines(row: $0, query: query, scene: scene) }
        try Preview(place: chosen, scene: scene).draw(in: layout.preview, of: &frame)
        if chosen != nil { frame.add(.place(cursor.index), in: layout.preview) }
    }

    private var searchField: Line {
        guard isTyping || !filters.search.text.isEmpty else { return Line() }
        return Line("/ ", Theme.command) + (isTyping ? filters.search.line : Line(filters.search.text))
    }

    private func drawList(in area: Area, of frame: inout Frame, scene: Scene) throws {
        let words = scene.words
        let total = words.number(listing.count) + (listing.results.hasMore ? "+" : "")
        let isSearch = filters.words != nil || filters.isWaiting
        let things = words.title(of: filters.scope.isDated ? filters.scope : .everything)
        let title = isSearch ? words(en: "Results", es: "Resultados") : things
        frame.pane(
            area, title: Line(title, Theme.title), corner: Line(filters.name(ofOrder: query.order, words), Theme.muted),
            foot: Line(listing.count == 0 ? "" : "\(words.number(cursor.index + 1))/\(total)", Theme.muted),
            isFocused: !isMapFocused)
        let areas = listAreas(in: scene)
        frame.canvas.draw([Line(notice ?? "", Theme.warning)], in: areas.notice)
        try PlaceRows(listing: listing, query: query, cursor: cursor, scene: scene).draw(in: areas.rows, of: &frame)
        guard listing.count == 0 else { return }
        let lines = Line(words.emptiness(of: filters), Theme.muted).wrapped(to: areas.rows.width)
        frame.centered(lines, in: areas.rows.split(top: 1).bottom)
    }

    private func drawMap(in area: Area, of frame: inout Frame, scene: Scene) throws {
        guard !area.isEmpty else { return }
        let pins = PinLayer(listing, in: map.viewport(in: area))
        let painter = try pins.painter(chosen: cursor.index, during: query.days, scene: scene)
        try map.draw(painter, in: area, isFocused: isMapFocused, of: &frame, scene: scene)
        pins.addTargets(in: area.insideBorder, to: &frame)
        try callout?.draw(listing, query: query, chosen: cursor.index, in: area.insideBorder, of: &frame, scene: scene)
    }
}
