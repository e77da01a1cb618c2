import Platform
import ShopsCore
import StreetMap
import TerminalKit

/// The upper half of the list screen.
enum MapPane {
    /// A marker with more places than this zooms in when clicked, in place of listing them.
    private static let longestCallout = 5

    static func noLocation(_ words: Words) -> String {
        words(
            en: "Your location is not set: press Tab, move the map's centre to it, and press u.",
            es: "No has indicado tu ubicación: pulsa Tab, lleva allí el centro del mapa y pulsa u.")
    }

    /// Nil when the key is not the map's.
    static func press(_ key: Key, _ state: inout BrowserState, _ shelf: Shelf) throws -> [BrowserEffect]? {
        let map = state.layout.map
        let (across, down) = (max(2, map.width / 8), max(1, map.height / 4))
        switch key {
        case .up where state.list.callout?.members.count ?? 0 > 1,
            .down where state.list.callout?.members.count ?? 0 > 1:
            let members = state.list.callout?.members ?? []
            let position = members.firstIndex(of: state.list.selection) ?? 0
            state.select(members[(position + (key == .up ? members.count - 1 : 1)) % members.count])
        case .left: pan(&state, columns: -across, rows: 0)
        case .right: pan(&state, columns: across, rows: 0)
        case .up where state.list.isMapFocused: pan(&state, columns: 0, rows: -down)
        case .down where state.list.isMapFocused: pan(&state, columns: 0, rows: down)
        case .character("H"): pan(&state, columns: -1, rows: 0)
        case .character("L"): pan(&state, columns: 1, rows: 0)
        case .character("K"): pan(&state, columns: 0, rows: -1)
        case .character("J"): pan(&state, columns: 0, rows: 1)
        case .character("+"), .character("="), .character("-"):
            // Zooming from the list keeps the selected place in view.
            let keeps =
                state.list.isMapFocused && state.list.callout == nil ? nil : state.list.selected?.place.coordinate
            zoom(
                &state, by: key == .character("-") ? -0.5 : 0.5,
                around: keeps.flatMap { state.layout.viewport(for: state.list).cell(of: MapPoint($0)) })
        case .tab, .backTab: (state.list.isMapFocused, state.list.callout) = (!state.list.isMapFocused, nil)
        case .character("n"), .character("N"): step(&state, forward: key == .character("n"))
        case .character("a"): state.toggleMapStyle()
        case .character("c"): follow(&state)
        case .character("u"): return try setLocation(&state, shelf)
        case .enter where state.list.isMapFocused && state.list.callout == nil: step(&state, forward: true)
        case .escape where state.list.callout != nil: state.list.callout = nil
        case .escape where state.list.isMapFocused: state.list.isMapFocused = false
        default: return nil
        }
        return []
    }

    static func point(_ mouse: Mouse, at target: Target?, _ state: inout BrowserState) {
        let map = state.layout.map
        let cell = CellPosition(column: mouse.column - map.column, row: mouse.row - map.row)
        let isInside = map.contains(column: mouse.column, row: mouse.row)
        switch mouse.action {
        case .wheelUp where isInside, .wheelDown where isInside:
            zoom(&state, by: mouse.action == .wheelUp ? 0.5 : -0.5, around: cell)
        case .press where isInside:
            state.list.drag = ListState.Drag(last: cell)
        case .drag:
            guard let last = state.list.drag?.last, last != cell else { return }
            pan(&state, columns: last.column - cell.column, rows: last.row - cell.row)
            state.list.drag = ListState.Drag(last: cell, didMove: true)
        case .release:
            defer { state.list.drag = nil }
            guard state.list.drag?.didMove == false else { return }
            state.list.callout = nil
            guard case .pins(let members) = target else { return }
            if members.count > longestCallout, state.list.zoom < 19, !state.list.isFollowing {
                state.list.center = state.layout.viewport(for: state.list).point(at: cell)
                zoom(&state, by: 1.5, around: nil)
            } else {
                openCallout(members, &state)
            }
        default:
            break
        }
    }

    private static func pan(_ state: inout BrowserState, columns: Int, rows: Int) {
        let viewport = state.layout.viewport(for: state.list)
        let moved = viewport.point(
            at: CellPosition(column: viewport.centerCell.column + columns, row: viewport.centerCell.row + rows))
        (state.list.center, state.list.callout, state.list.isFollowing) = (MapPoint(moved.coordinate), nil, false)
    }

    /// What is in the given cell stays there.
    private static func zoom(_ state: inout BrowserState, by change: Double, around cell: CellPosition?) {
        let before = state.layout.viewport(for: state.list)
        state.list.zoom = max(min(9, state.list.zoom), min(19.5, state.list.zoom + change))
        state.list.callout = nil
        guard let cell, !state.list.isFollowing else { return }
        let (old, new) = (before.point(at: cell), state.layout.viewport(for: state.list).point(at: cell))
        state.list.center = MapPoint(x: before.center.x + old.x - new.x, y: before.center.y + old.y - new.y)
    }

    private static func follow(_ state: inout BrowserState) {
        guard let location = state.location else {
            state.message = noLocation(state.words)
            return
        }
        state.list.isFollowing.toggle()
        if state.list.isFollowing {
            (state.list.center, state.list.zoom, state.list.callout) = (
                MapPoint(location), max(16, state.list.zoom), nil
            )
        }
    }

    /// The first press only shows the cross, so that a stray key does not move the user.
    private static func setLocation(_ state: inout BrowserState, _ shelf: Shelf) throws -> [BrowserEffect] {
        guard state.list.isMapFocused else {
            (state.list.isMapFocused, state.list.callout) = (true, nil)
            state.message = state.words(
                en: "Move the + to where you are, and press u again.",
                es: "Lleva el + a donde estás y vuelve a pulsar u.")
            return []
        }
        let location = state.list.center.coordinate
        state.location = location
        state.message = state.words(
            en: "Your location is now \(location.text).", es: "Ahora tu ubicación es \(location.text).")
        try state.reloadRows(shelf)
        return [.setting(.location, location.text)]
    }

    /// Opens the selected place's callout or, with one open, the next marker's.
    private static func step(_ state: inout BrowserState, forward: Bool) {
        let clusters = clusters(state)
        guard !clusters.isEmpty else { return }
        let current = clusters.firstIndex { $0.members.contains(state.list.selection) }
        let next = current.map {
            state.list.callout == nil ? $0 : ($0 + (forward ? 1 : clusters.count - 1)) % clusters.count
        }
        openCallout(clusters[next ?? 0].members, &state)
    }

    private static func openCallout(_ members: [Int], _ state: inout BrowserState) {
        if !members.contains(state.list.selection), let first = members.first { state.select(first) }
        state.list.callout = ListState.Callout(members: members)
    }

    private static func marker(count: Int, style: MapStyle) -> String {
        count > 1 ? "(\(count))" : style == .ascii ? "*" : "●"
    }

    /// Their members are indices into the rows.
    private static func clusters(_ state: BrowserState) -> [PinCluster] {
        let rows = state.list.rows
        let placed = rows.indices.filter { rows[$0].place.coordinate != nil }
        let points = placed.compactMap { rows[$0].place.coordinate.map(MapPoint.init) }
        return PinCluster.spread(points, in: state.layout.viewport(for: state.list)) {
            marker(count: $0, style: state.mapStyle).count
        }.map { cluster in
            var byRow = cluster
            byRow.members = cluster.members.map { placed[$0] }
            return byRow
        }
    }

    static func draw(_ state: BrowserState, _ shelf: Shelf, in frame: inout Frame) throws {
        let (list, area, words) = (state.list, state.layout.map, state.words)
        let viewport = state.layout.viewport(for: list)
        let clusters = clusters(state)
        var painter = MapPainter(viewport: viewport, style: state.mapStyle)
        frame.add(.map, in: area)
        for cluster in clusters {
            let text = marker(count: cluster.members.count, style: state.mapStyle)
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
        frame.canvas.draw(MapView.lines(of: painter.paint(features)), in: area)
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
            Line(" ") + MapView.scale(of: viewport, words: words)
            + Line(
                list.isFollowing ? words(en: "  N↑  following @ ", es: "  N↑  siguiendo a @ ") : "  N↑ ", Theme.muted)
        let trailing = Line(" \(remark ?? "") ", Theme.muted).truncated(to: area.width - scale.width - 2)
        frame.canvas.draw(
            Line(String(repeating: "─", count: area.width), list.isMapFocused ? Theme.accent : Theme.muted), column: 0,
            row: row)
        frame.canvas.draw(scale, column: 1, row: row)
        frame.canvas.draw(trailing, column: area.width - trailing.width - 1, row: row)

        if let callout = list.callout, let cluster = clusters.first(where: { $0.members.contains(list.selection) }) {
            try draw(callout, at: cluster.cell, state, shelf, in: &frame)
        }
    }

    /// A box beside the marker: one place with its logo, or a list of several.
    private static func draw(
        _ callout: ListState.Callout, at cell: CellPosition, _ state: BrowserState, _ shelf: Shelf,
        in frame: inout Frame
    ) throws {
        let (map, rows, selection) = (state.layout.map, state.list.rows, state.list.selection)
        let visible = max(1, min(longestCallout, map.height - 2))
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
                Line(state.words.state(row.opening), Theme.style(of: row.opening)),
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

    /// Nil when the rows have the keyboard.
    static func hints(_ state: BrowserState) -> [Frame.Hint]? {
        let words = state.words
        let nextPin: Frame.Hint = (.character("n"), "n/N", words(en: "pins", es: "marcas"))
        let zoom: Frame.Hint = (.character("+"), "+/-", "zoom")
        if let callout = state.list.callout {
            let choose: [Frame.Hint] =
                callout.members.count > 1 ? [(.down, "↑↓", words(en: "choose", es: "elegir"))] : []
            return [(.enter, words.enterKey, words(en: "details", es: "ficha"))] + choose + [
                nextPin, zoom, (.escape, "Esc", words(en: "close", es: "cerrar")),
            ]
        }
        guard state.list.isMapFocused else { return nil }
        return [
            (.right, "←↑↓→", words(en: "move", es: "mover")), zoom, nextPin,
            (.tab, "Tab", words(en: "list", es: "lista")),
            (.character("u"), "u", words(en: "I am here", es: "estoy aquí")),
            (.character("c"), "c", words(en: "centre on me", es: "centrar en mí")),
            (.character("a"), "a", state.mapStyle == .ascii ? "braille" : "ASCII"),
        ]
    }
}
