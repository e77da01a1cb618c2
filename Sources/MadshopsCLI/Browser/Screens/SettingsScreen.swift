import ShopsCore
import TerminalKit

/// Language, map style, and downloading again.
enum SettingsScreen: BrowserScreen {
    private enum Choice: Int, CaseIterable {
        case language, mapStyle, download
    }

    static func press(_ key: Key, _ state: inout BrowserState, _ shelf: Shelf) throws -> [BrowserEffect] {
        state.moveChoice(with: key, among: Choice.allCases.count)
        switch (key, Choice(rawValue: state.choice)) {
        case (.enter, .language), (.left, .language), (.right, .language):
            state.language = state.language == .spanish ? .english : .spanish
            return [.setting(.lang, state.language.rawValue)]
        case (.enter, .mapStyle), (.left, .mapStyle), (.right, .mapStyle):
            state.toggleMapStyle()
            return [.setting(.mapStyle, state.mapStyle.rawValue)]
        case (.enter, .download):
            return DownloadScreen.start(.real, isRefresh: true, &state)
        case (.escape, _), (.backspace, _):
            try MenuScreen.show(from: nil, &state, shelf)
        default:
            break
        }
        return []
    }

    static func draw(_ state: BrowserState, _ shelf: Shelf, in frame: inout Frame) throws -> [Frame.Hint] {
        let (words, summary) = (state.words, try shelf.summary())
        frame.header(words(en: "Settings", es: "Ajustes"))
        let buttons = [
            (words(en: "Language", es: "Idioma"), words(en: "‹ English ›", es: "‹ Español ›")),
            (words(en: "Map style", es: "Estilo del mapa"), state.mapStyle == .ascii ? "‹ ASCII ›" : "‹ Braille ›"),
            (words(en: "Download again", es: "Descargar de nuevo"), ""),
        ]
        let area = state.layout.body.centered(width: 56, height: 14)
        let pitch = state.rows >= 20 ? 2 : 1
        for (index, (label, value)) in buttons.enumerated() {
            frame.button(
                label, value: value, choice: index, isChosen: index == state.choice, row: area.row + index * pitch,
                width: area.width)
        }
        let facts = FieldList([
            (words(en: "Last sync", es: "Descargada"), [Line(words.date(summary.savedMoment))]),
            (words(en: "Source", es: "Fuente"), [Line(words.names(of: summary.sources))]),
            (words(en: "Places", es: "Lugares"), [Line(words.contents(of: summary))]),
        ])
        let below = 3 * pitch + 1
        frame.canvas.draw(
            facts.lines(width: area.width - 4),
            in: Area(column: area.column + 3, row: area.row + below, width: area.width - 4, height: area.height - below)
        )
        return [
            (.down, "↑↓", words(en: "choose", es: "elegir")),
            (.enter, words.enterKey, words(en: "change", es: "cambiar")),
            (.escape, "Esc", words(en: "back", es: "volver")),
        ]
    }
}
