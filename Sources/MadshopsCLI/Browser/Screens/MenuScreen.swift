import ShopsCore
import TerminalKit

/// The logo, which is choice 0, and a button for each list and for the settings.
enum MenuScreen: BrowserScreen {
    private static let sayings = [
        (
            "De Madrid al cielo, y un agujerito para verlo.",
            "From Madrid to heaven, with a little hole to look back at it."
        ),
        ("Nueve meses de invierno y tres de infierno.", "Nine months of winter and three of hell."),
        (
            "El aire de Madrid es tan sutil que mata a un hombre y no apaga un candil.",
            "Madrid's air is so fine that it can kill a man and not put out a lamp."
        ),
        ("Fui sobre agua edificada, mis muros de fuego son.", "I was built upon water, and my walls are of fire."),
        ("Hasta el cuarenta de mayo no te quites el sayo.", "Keep your coat on until the fortieth of May."),
    ]

    private static func scopes(_ shelf: Shelf) throws -> [(scope: PlaceQuery.Scope, count: Int)] {
        try PlaceList.allCases.map { (.list($0), try shelf.guide.count(of: $0)) }.filter { $0.1 > 0 } + [
            (.favorites, shelf.notebook.favorites.count)
        ]
    }

    /// Shows the menu with a list's button chosen, or with none the settings'.
    static func show(from scope: PlaceQuery.Scope?, _ state: inout BrowserState, _ shelf: Shelf) throws {
        let scopes = try scopes(shelf)
        (state.screen, state.choice) = (.menu, 1 + (scopes.firstIndex { $0.scope == scope } ?? scopes.count))
    }

    static func press(_ key: Key, _ state: inout BrowserState, _ shelf: Shelf) throws -> [BrowserEffect] {
        let scopes = try scopes(shelf)
        state.moveChoice(with: key, among: scopes.count + 2)
        guard key == .enter || key == .right else { return [] }
        if state.choice == 0 {
            state.saying = state.saying.map { ($0 + 1) % sayings.count } ?? 0
        } else if state.choice <= scopes.count {
            try state.openList(scopes[state.choice - 1].scope, shelf)
        } else {
            (state.screen, state.choice) = (.settings, 0)
        }
        return []
    }

    static func draw(_ state: BrowserState, _ shelf: Shelf, in frame: inout Frame) throws -> [Frame.Hint] {
        let words = state.words
        let buttons =
            try scopes(shelf).map { (words.title(of: $0.scope), words.number($0.count)) } + [
                (words(en: "Settings", es: "Ajustes"), "")
            ]
        let logo = Wordmark.lines(fitting: state.rows >= 20 ? state.columns : 0)
        let pitch = state.rows >= 30 ? 2 : 1
        let top = max(0, (state.rows - 1 - logo.count - 5 - buttons.count * pitch) / 2)
        frame.centered(logo, from: top)
        let logoArea = Area(row: top, width: state.columns, height: logo.count).centered(
            width: (logo.map(\.width).max() ?? 0) + 6, height: logo.count)
        frame.add(.choice(0), in: logoArea)
        if state.choice == 0 { frame.canvas.put("▸", Theme.error, column: logoArea.column, row: top + logo.count / 2) }

        let caption = state.saying.map { index in
            [Line("«\(sayings[index].0)»", Theme.highlight)]
                + (state.language == .english ? [Line(sayings[index].1, Theme.muted)] : [])
        }
        let tagline = Line(
            words(en: "Madrid in your terminal, with no network", es: "Madrid en tu terminal, sin conexión"),
            Theme.muted)
        frame.centered(
            Array((caption ?? [tagline]).flatMap { $0.wrapped(to: state.columns - 4) }.prefix(3)),
            from: top + logo.count + 1)
        // In a short window, the buttons scroll to keep the chosen one above the footer.
        let firstRow = top + logo.count + 4
        let room = max(1, (state.rows - 2 - firstRow) / pitch + 1)
        let hidden = max(0, state.choice - room)
        for (index, (label, value)) in buttons.enumerated().dropFirst(hidden).prefix(room) {
            frame.button(
                label, value: value, choice: index + 1, isChosen: state.choice == index + 1,
                row: firstRow + (index - hidden) * pitch, width: 30)
        }
        return [
            (.down, "↑↓", words(en: "choose", es: "elegir")), (.enter, words.enterKey, words(en: "open", es: "abrir")),
            (.character("q"), "q", words(en: "quit", es: "salir")),
        ]
    }
}
