import Routing
import ShopsCore
import TerminalKit

/// The screen for changing the settings and for downloading the guide again.
struct SettingsScreen: BrowserScreen {
    private enum Row: CaseIterable {
        case language, location, mapStyle, listStyle, pictures, pace, stepFree, download
    }

    private var cursor = Cursor()
    private var row: Row { Row.allCases[cursor.index] }

    func controls(in scene: Scene) -> [Control] {
        [.menu, .change, .back, .value, .pages]
    }

    mutating func perform(_ action: Action, in scene: inout Scene) {
        cursor.cycle(action, count: Row.allCases.count, visible: Row.allCases.count)
        switch action {
        case .accept where row == .download: scene.open(DownloadScreen(isRefresh: true))
        case .accept where row == .location: scene.open(PickerScreen(.location))
        case .accept: change(by: 1, in: &scene)
        case .sideways(let step): change(by: step, in: &scene)
        case .back: scene.close()
        default: break
        }
    }

    func hear(_ event: ScreenEvent, in scene: inout Scene) {
        if case .chose(.location(let spot)) = event { scene.setLocation(spot) }
    }

    func draw(in frame: inout Frame, scene: Scene) throws {
        let words = scene.words
        let summary = try scene.data.summary()
        frame.header(words(en: "Settings", es: "Ajustes"), scene: scene)
        let block = scene.body.centered(width: 64, height: Row.allCases.count + 10)
        let (top, bottom) = block.split(top: Row.allCases.count + 2)
        frame.pane(top, title: Line(words(en: "Preferences", es: "Preferencias"), Theme.title), isFocused: true)
        let menu = top.insideBorder
        for (index, row) in Row.allCases.enumerated() {
            let (label, value) = button(for: row, in: scene)
            frame.button(label, value: value, index: index, isChosen: index == cursor.index, in: menu.rows(from: index))
        }
        let facts = FieldList([
            (words(en: "Last sync", es: "Descargada"), [Line(words.date(summary.savedMoment))]),
            (words(en: "Source", es: "Fuente"), [Line(words.names(of: summary.sources))]),
            (words(en: "Places", es: "Lugares"), [Line(words.contents(of: summary))]),
        ])
        guard bottom.height > 2 else { return }
        let area = frame.pane(bottom, title: Line(words(en: "The saved guide", es: "Guía guardada"), Theme.title))
        frame.canvas.draw(facts.lines(width: area.width), in: area)
    }

    private func change(by step: Int, in scene: inout Scene) {
        switch row {
        case .language:
            scene.shared.language = scene.language == .spanish ? .english : .spanish
            scene.effects.append(.setting(.lang, scene.language.rawValue))
        case .mapStyle:
            scene.toggleMapStyle()
            scene.effects.append(.setting(.mapStyle, scene.mapStyle.rawValue))
        case .listStyle:
            scene.toggleListStyle()
        case .pictures:
            scene.shared.pictures = Self.value(step, after: scene.pictures)
            scene.effects.append(.setting(.pictures, scene.pictures.rawValue))
        case .pace:
            scene.shared.mobility.pace = Self.value(step, after: scene.mobility.pace)
            scene.effects.append(.setting(.pace, scene.mobility.pace.rawValue))
        case .stepFree:
            scene.shared.mobility.isStepFree.toggle()
            let value: Settings.Switch = scene.mobility.isStepFree ? .on : .off
            scene.effects.append(.setting(.stepFree, value.rawValue))
        case .location, .download:
            break
        }
    }

    /// Returns the choice that is `step` places on, going round at either end.
    private static func value<Value: CaseIterable & Equatable>(_ step: Int, after present: Value) -> Value {
        let all = Array(Value.allCases)
        return all[((all.firstIndex(of: present) ?? 0) + step + all.count) % all.count]
    }

    private func button(for row: Row, in scene: Scene) -> (label: String, value: String) {
        let words = scene.words
        switch row {
        case .language:
            return (words(en: "Language", es: "Idioma"), words(en: "‹ English ›", es: "‹ Español ›"))
        case .location:
            return (
                words.yourLocation,
                scene.savedLocation?.title ?? scene.location?.text ?? words(en: "not set", es: "sin definir")
            )
        case .mapStyle:
            return (
                words(en: "Map style", es: "Estilo del mapa"), scene.mapStyle == .ascii ? "‹ ASCII ›" : "‹ Braille ›"
            )
        case .listStyle:
            let style = scene.listStyle == .rows ? words(en: "Rows", es: "Filas") : words(en: "Cards", es: "Tarjetas")
            return (words(en: "Lists", es: "Listas"), "‹ \(style) ›")
        case .pictures:
            let choice =
                switch scene.pictures {
                case .auto: words(en: "Best quality", es: "Máxima calidad")
                case .blocks: words(en: "Blocks", es: "En bloques")
                case .hidden: words(en: "None", es: "Ninguna")
                }
            return (words(en: "Pictures", es: "Imágenes"), "‹ \(choice) ›")
        case .pace:
            let pace =
                switch scene.mobility.pace {
                case .slow: words(en: "Slow", es: "Lento")
                case .normal: "Normal"
                case .brisk: words(en: "Brisk", es: "Rápido")
                }
            return (words(en: "Walking pace", es: "Ritmo al andar"), "‹ \(pace) ›")
        case .stepFree:
            let choice = scene.mobility.isStepFree ? words(en: "Yes", es: "Sí") : "No"
            return (words(en: "Avoid stairs", es: "Evitar escaleras"), "‹ \(choice) ›")
        case .download:
            return (words(en: "Download again", es: "Descargar de nuevo"), "")
        }
    }
}
