import ShopsCore
import TerminalKit

/// The map above, and a row for each place below.
enum ListScreen: BrowserScreen {
    static func press(_ key: Key, _ state: inout BrowserState, _ shelf: Shelf) throws -> [BrowserEffect] {
        if state.list.hasMap, let effects = try MapPane.press(key, &state, shelf) { return effects }
        let page = state.layout.visibleRows
        let steps: [(Key, Int)] = [
            (.up, -1), (.down, 1), (.pageUp, -page), (.pageDown, page), (.home, -state.list.rows.count),
            (.end, state.list.rows.count),
        ]
        if let step = steps.first(where: { $0.0 == key })?.1 {
            state.list.callout = nil
            state.select(state.list.selection + step)
        }
        switch key {
        case .enter: state.openDetail()
        case .character("f"): return state.togglingFavorite()
        case .character("/"): (state.list.isTyping, state.list.isMapFocused, state.list.callout) = (true, false, nil)
        case .character("s"): try sort(&state, shelf)
        case .character("o"):
            state.list.isOpenOnly.toggle()
            try state.searchAgain(shelf)
        case .character("p"):
            state.screen = .gallery
            try GalleryScreen.scrollToSelection(&state, shelf)
        case .escape where !state.list.search.text.isEmpty:
            state.list.search = TextField()
            try state.reloadRows(shelf)
        case .escape, .backspace: try MenuScreen.show(from: state.list.scope, &state, shelf)
        default: break
        }
        return []
    }

    /// A key while the search field has the keyboard.
    static func type(_ key: Key, _ state: inout BrowserState, _ shelf: Shelf) throws -> [BrowserEffect] {
        let before = state.list.search.text
        if key == .escape { state.list.search = TextField() }
        if key == .escape || key == .enter || (key == .backspace && before.isEmpty) {
            state.list.isTyping = false
            if key == .enter { state.message = state.list.notices.last }
        } else if !state.list.search.edit(with: key), [.up, .down, .pageUp, .pageDown].contains(key) {
            return try press(key, &state, shelf)
        }
        if state.list.search.text != before { try state.searchAgain(shelf) }
        return []
    }

    static func point(_ mouse: Mouse, at target: Target?, _ state: inout BrowserState, _ shelf: Shelf) throws
        -> [BrowserEffect]
    {
        if mouse.action == .press { state.list.isTyping = false }
        switch (mouse.action, target) {
        case (.press, .row(let index)) where index != state.list.selection:
            (state.list.isMapFocused, state.list.callout) = (false, nil)
            state.select(index)
        case (.press, .row(let index)), (.press, .place(let index)):
            state.select(index)
            state.openDetail()
        case (.wheelUp, .row), (.wheelDown, .row):
            state.list.callout = nil
            state.select(state.list.selection + (mouse.action == .wheelUp ? -1 : 1))
        default:
            MapPane.point(mouse, at: target, &state)
        }
        return []
    }

    private static func sort(_ state: inout BrowserState, _ shelf: Shelf) throws {
        switch state.list.order {
        case nil, .name: state.list.order = .category
        case .category: state.list.order = state.location == nil ? nil : .distance
        case .distance: state.list.order = nil
        }
        if state.list.order == nil, state.location == nil { state.message = MapPane.noLocation(state.words) }
        try state.searchAgain(shelf)
    }

    static func draw(_ state: BrowserState, _ shelf: Shelf, in frame: inout Frame) throws -> [Frame.Hint] {
        let (words, list, layout) = (state.words, state.list, state.layout)
        try header(state, shelf, in: &frame)
        for (offset, index) in list.rows.indices.dropFirst(list.top).prefix(layout.visibleRows).enumerated() {
            let area = Area(
                row: layout.list.row + offset * layout.rowHeight, width: state.columns, height: layout.rowHeight)
            try PlaceRowView(state: state, row: list.rows[index], isSelected: index == list.selection).draw(
                in: area, of: &frame, shelf: shelf)
            frame.add(.row(index), in: area)
        }
        if list.rows.isEmpty {
            frame.centered(
                Line(emptiness(state), Theme.muted).wrapped(to: state.columns - 4), from: layout.list.row + 1)
        }
        if list.hasMap { try MapPaneView(state: state, shelf: shelf).draw(in: &frame) }

        if list.isTyping {
            return [
                (.enter, words.enterKey, words(en: "done", es: "hecho")),
                (.escape, "Esc", words(en: "clear", es: "borrar")),
            ]
        }
        let hints: [Frame.Hint] = [
            (.enter, words.enterKey, words(en: "details", es: "ficha")),
            (.character("/"), "/", words(en: "search", es: "buscar")),
            (.tab, "Tab", words(en: "map", es: "mapa")), (.character("s"), "s", words(en: "sort", es: "orden")),
            (.character("o"), "o", words(en: "open now", es: "abierto")),
            (.character("p"), "p", words(en: "photos", es: "fotos")),
            (.character("f"), "f", words(en: "favourite", es: "favorito")),
            (.escape, "Esc", words(en: "back", es: "volver")),
        ]
        return MapPane.hints(state) ?? hints.filter { list.hasMap || $0.key != .tab }
    }

    static func header(_ state: BrowserState, _ shelf: Shelf, in frame: inout Frame) throws {
        let (words, list) = (state.words, state.list)
        var detail = Line(list.rows.isEmpty ? "0" : "\(list.selection + 1)/\(list.rows.count)", Theme.muted)
        if list.isTyping || !list.search.text.isEmpty {
            detail += Line("  / ", Theme.command) + (list.isTyping ? list.search.line : Line(list.search.text))
            detail += Line(list.correction.map { " → \($0)" } ?? "", Theme.warning)
        }
        let order =
            switch list.shownOrder {
            case .category: words(en: "by category", es: "por categoría")
            case .distance: words(en: "by distance", es: "por distancia")
            case nil where state.query.words != nil: words(en: "best first", es: "por relevancia")
            case nil where list.scope.isDated: words(en: "by date", es: "por fecha")
            case nil, .name: words(en: "by name", es: "por nombre")
            }
        let filter = Line(
            list.isOpenOnly ? words(en: "open now · ", es: "abierto ahora · ") : "", Theme.style(of: .open))
        frame.header(
            try list.scope.list.flatMap(shelf.guide.title) ?? words.title(of: list.scope), detail: detail,
            trailing: filter + Line(order, Theme.muted))
    }

    static func emptiness(_ state: BrowserState) -> String {
        let (words, list) = (state.words, state.list)
        if !list.search.text.isEmpty {
            return words(
                en: "Nothing matches. Esc clears the search.", es: "No hay coincidencias. Esc borra la búsqueda.")
        }
        if list.isOpenOnly {
            return words(
                en: "Nothing is known to be open now. Press o to see all.",
                es: "No consta nada abierto ahora. Pulsa o para verlo todo.")
        }
        return list.scope == .favorites
            ? words(
                en: "No favourites yet. Press f on any place to add it.",
                es: "Aún no hay favoritos. Pulsa f en un lugar para añadirlo.")
            : words(
                en: "All these events are over. Settings can download new ones.",
                es: "Todos estos eventos han terminado. En Ajustes puedes descargar los nuevos.")
    }
}
