import ShopsCore
import TerminalKit

extension ListScreen {
    struct Layout {
        let notice: Area
        let rows: Area
        let map: Area
        /// The area for the chosen place's preview, which is empty in a narrow window.
        let preview: Area
        let panes: Panes
    }

    private static let previewRows = 9...16

    func layout(in scene: Scene) -> Layout {
        let panes = Panes(scene.body, hasMap: hasMap)
        let (noticeArea, rows) = panes.text.split(top: notice == nil ? 0 : 1)
        let wanted = (panes.map.height / 3).clamped(to: Self.previewRows)
        let previewHeight = panes.isWide ? (hasMap ? wanted : panes.map.height) : 0
        let (mapArea, preview) = panes.map.split(top: panes.map.height - previewHeight)
        return Layout(notice: noticeArea, rows: rows, map: mapArea, preview: preview, panes: panes)
    }

    func title(in scene: Scene) throws -> String {
        guard filters.scope != .everything else { return scene.words(en: "All lists", es: "Todas las listas") }
        return try filters.scope.list.flatMap(scene.data.guide.title) ?? scene.words.title(of: filters.scope)
    }

    func draw(in frame: inout Frame, scene: Scene) throws {
        let layout = layout(in: scene)
        let labels = filters.labels(order: query.order, in: scene)
        frame.header(try title(in: scene), detail: position(in: scene), trailing: labels, scene: scene)
        if layout.panes.isWide { frame.divider(after: layout.panes.text) }
        frame.canvas.draw([Line(" " + (notice ?? ""), Theme.warning)], in: layout.notice)
        try PlaceRows(listing: listing, query: query, cursor: cursor, scene: scene).draw(in: layout.rows, of: &frame)
        if listing.count == 0 {
            let lines = Line(scene.words.emptiness(of: filters), Theme.muted).wrapped(to: layout.rows.width - 4)
            frame.centered(lines, in: layout.rows.split(top: 1).bottom)
        }
        try drawMap(in: layout.map, of: &frame, scene: scene)
        try drawPreview(in: layout.preview.inset(by: 1), of: &frame, scene: scene)
    }

    /// Returns the cursor's position, such as `3/120`, followed by the text of the search.
    private func position(in scene: Scene) -> Line {
        let total = scene.words.number(listing.count) + (listing.results.hasMore ? "+" : "")
        let count = listing.count == 0 ? "0" : "\(scene.words.number(cursor.index + 1))/\(total)"
        var line = Line(filters.isWaiting ? "" : count + "  ", Theme.muted)
        guard isTyping || !filters.search.text.isEmpty else { return line }
        line += Line("/ ", Theme.command) + (isTyping ? filters.search.line : Line(filters.search.text))
        return line
    }

    private func drawMap(in area: Area, of frame: inout Frame, scene: Scene) throws {
        guard !area.isEmpty else { return }
        let pins = PinLayer(listing, in: map.viewport(in: area))
        try map.draw(
            pins.painter(chosen: cursor.index, scene: scene), in: area, isFocused: isMapFocused, of: &frame,
            scene: scene)
        pins.addTargets(in: area, to: &frame)
        try callout?.draw(listing, query: query, chosen: cursor.index, in: area, of: &frame, scene: scene)
    }

    private func drawPreview(in area: Area, of frame: inout Frame, scene: Scene) throws {
        guard !area.isEmpty, let row = try listing.row(at: cursor.index) else { return }
        let place = row.place
        var text = area
        // Cards have the photo already.
        if scene.listStyle == .rows, let photo = try scene.photos(of: place).first {
            let (left, right) = area.split(left: area.width - min(area.width * 2 / 5, 3 * area.height), gap: 2)
            try frame.picture(photo, in: right, scene: scene)
            text = left
        }
        let view = try PlaceView(place, guide: scene.data.guide, notebook: scene.data.notebook, query: query)
        var lines = try view.summary(
            width: text.width, reason: PlaceLines(row: row, query: query, scene: scene).reason())
        if lines.count > text.height, !lines[text.height - 1].isEmpty {
            lines[text.height - 1] = (lines[text.height - 1] + Line("…", Theme.muted)).truncated(to: text.width)
        }
        frame.canvas.draw(lines, in: text)
        frame.add(.place(cursor.index), in: area)
    }
}
