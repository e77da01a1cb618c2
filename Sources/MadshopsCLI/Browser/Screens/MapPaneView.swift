import Platform
import ShopsCore
import StreetMap
import TerminalKit

/// The upper half of the list screen: the map, its pins and scale, and any callout.
struct MapPaneView {
    let state: BrowserState
    let shelf: Shelf

    func draw(in frame: inout Frame) throws {
        let (list, area, words) = (state.list, state.layout.map, state.words)
        let viewport = state.layout.viewport(for: list)
        let clusters = MapPane.clusters(state)
        var painter = MapPainter(viewport: viewport, style: state.mapStyle)
        frame.add(.map, in: area)
        for cluster in clusters {
            let text = MapPane.marker(count: cluster.members.count, style: state.mapStyle)
            let isSelected = cluster.members.contains(list.selection)
            painter.markers.append(
                MapMarker(text, at: cluster.cell, ink: isSelected ? .selectedPin : text == "●" ? .dot : .pin))
            let span = MapMarker.columns(width: text.count, at: cluster.cell, of: area.width)
            frame.add(
                .pins(cluster.members),
                in: Area(
                    column: span.lowerBound - 1, row: area.row + cluster.cell.row, width: span.count + 2, height: 1))
        }
        if let cell = state.location.flatMap({ viewport.cell(of: MapPoint($0)) }) {
            painter.addMarker(beside: MapMarker("@", at: cell, ink: .user))
        }
        let features = try shelf.features(for: painter)
        frame.canvas.draw(MapSheet.lines(of: painter.paint(features)), in: area)
        if list.isMapFocused, !list.isFollowing {
            frame.canvas.put(
                "+", Style(Theme.blue, isBold: true, isInverse: true), column: viewport.centerCell.column,
                row: area.row + viewport.centerCell.row)
        }

        let row = area.row + area.height
        let credit = try shelf.guide.mapCredit()
        let remark =
            features.contains(where: \.kind.isStreet)
            ? words.credit(for: credit) : words.noStreets(credit: credit, zoom: list.zoom)
        let scale =
            Line(" ") + MapSheet.scale(of: viewport, words: words)
            + Line(
                list.isFollowing ? words(en: "  N↑  following @ ", es: "  N↑  siguiendo a @ ") : "  N↑ ", Theme.muted)
        let trailing = Line(" \(remark ?? "") ", Theme.muted).truncated(to: area.width - scale.width - 2)
        frame.canvas.draw(
            Line(String(repeating: "─", count: area.width), list.isMapFocused ? Theme.accent : Theme.muted), column: 0,
            row: row)
        frame.canvas.draw(scale, column: 1, row: row)
        frame.canvas.draw(trailing, column: area.width - trailing.width - 1, row: row)

        if let callout = list.callout, let cluster = clusters.first(where: { $0.members.contains(list.selection) }) {
            try draw(callout, at: cluster.cell, in: &frame)
        }
    }

    /// A box beside the marker: one place with its logo, or a list of several.
    private func draw(
        _ callout: ListState.Callout, at cell: CellPosition, in frame: inout Frame
    ) throws {
        let (map, rows, selection) = (state.layout.map, state.list.rows, state.list.selection)
        let visible = max(1, min(MapPane.longestCallout, map.height - 2))
        let position = callout.members.firstIndex(of: selection) ?? 0
        let shown = Array(callout.members.dropFirst(max(0, position - visible + 1)).prefix(visible))
        let names = shown.map { rows[$0].place.name(in: state.language) }
        let width = min(map.width / 2 - 4, max(28, (names.map(\.cellWidth).max() ?? 0) + 12))
        let height = max(3, shown.count) + 2
        let column = cell.column < map.width / 2 ? cell.column + 4 : cell.column - 3 - width
        let area = Area(
            column: column, row: max(map.row, min(map.row + map.height - height, map.row + cell.row - height / 2)),
            width: width, height: height)
        let title = callout.members.count > 1 ? Line("\(position + 1)/\(callout.members.count)", Theme.muted) : Line()
        let inside = frame.canvas.box(area, title: title, Style(Theme.red))
        frame.add(.place(selection), in: area)

        let row = rows[selection]
        try frame.logo(
            of: row.place, in: Area(column: inside.column - 1, row: inside.row, width: 6, height: 3), shelf: shelf)
        let text = Area(column: inside.column + 6, row: inside.row, width: inside.width - 6, height: inside.height)
        guard callout.members.count > 1 else {
            let facts = [
                Line(row.place.categories.first?.name(in: state.language) ?? "", Theme.muted),
                Line(
                    state.words.briefState(row.opening, change: row.nextChange, now: state.now),
                    Theme.style(of: row.opening)),
            ]
            return frame.canvas.draw(Line(names[0], Theme.title).wrapped(to: text.width) + facts, in: text)
        }
        frame.canvas.draw(
            zip(shown, names).map { Line($1, Style(isBold: $0 == selection, isInverse: $0 == selection)) }, in: text)
        for (offset, member) in shown.enumerated() {
            frame.add(
                .place(member), in: Area(column: text.column, row: text.row + offset, width: text.width, height: 1))
        }
    }
}
