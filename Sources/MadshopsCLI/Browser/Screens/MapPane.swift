import Platform
import ShopsCore
import StreetMap
import TerminalKit

/// What keys and the mouse do to the upper half of the list screen.
enum MapPane {
    /// A marker with more places than this zooms in when clicked, in place of listing them.
    static let longestCallout = 5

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

    static func marker(count: Int, style: MapStyle) -> String {
        count > 1 ? "(\(count))" : style == .ascii ? "*" : "●"
    }

    /// Their members are indices into the rows.
    static func clusters(_ state: BrowserState) -> [PinCluster] {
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
