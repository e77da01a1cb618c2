import ShopsCore
import TerminalKit

/// The boxes that open over a screen and take the keyboard: help, a note being written, and a question.
enum Overlays {
    static func press(_ key: Key, in overlay: BrowserState.Overlay, _ state: inout BrowserState)
        -> [BrowserEffect]
    {
        switch (overlay, key) {
        case (.note(let field, let original), .enter):
            // The box stays until the note is saved, so that a failure loses no text.
            return state.detail.map { [.saveNote($0.place, original: original, text: field.text)] } ?? []
        case (.note(let field, let original), .escape):
            let saved = original?.text ?? ""
            state.overlay = field.text == saved ? nil : .discardNote(field, original: original)
        case (.discardNote(let field, let original), _) where key != .character("y") && key != .character("s"):
            state.overlay = .note(field, original: original)
        case (.note(var field, let original), _):
            if key == .control("j") { field.insert("\n") } else { _ = field.edit(with: key) }
            state.overlay = .note(field, original: original)
        case (.deleteNote(let id), .character("y")), (.deleteNote(let id), .character("s")):
            state.overlay = nil
            return [.deleteNote(id)]
        default:
            state.overlay = nil
        }
        return []
    }

    static func draw(_ overlay: BrowserState.Overlay, _ state: BrowserState, in frame: inout Frame) -> [Frame.Hint] {
        let (words, body) = (state.words, state.layout.body)
        let width = min(64, state.columns - 2)
        func box(_ title: String, _ lines: [Line]) {
            let inside = frame.canvas.box(
                body.centered(width: width, height: lines.count + 2), title: Line(title, Theme.title), Theme.accent)
            frame.canvas.draw(lines, in: inside)
        }
        frame.removeTargets()
        let cancel: Frame.Hint = (.escape, "Esc", words(en: "cancel", es: "cancelar"))
        switch overlay {
        case .help:
            box(
                words(en: "Keys", es: "Teclas"),
                keys(for: state.screen, words).map { Line($0, Theme.command).padded(to: 14) + Line($1) })
            frame.add(.key(.escape), in: body)
            return [(.escape, "Esc", words(en: "close", es: "cerrar"))]
        case .note(let field, let original):
            let lines = field.line.wrapped(to: width - 4)
            let height = max(1, min(8, body.height - 2))
            let cursor = lines.firstIndex { $0.spans.contains(where: \.style.isInverse) } ?? 0
            let shown = lines.dropFirst(max(0, cursor - height + 1)).prefix(height)
            box(
                original.map { words(en: "Note \($0.id)", es: "Nota \($0.id)") }
                    ?? words(en: "New note", es: "Nueva nota"),
                shown + Array(repeating: Line(), count: max(0, 3 - shown.count)))
            return [
                (.enter, words.enterKey, words(en: "save", es: "guardar")),
                (.control("j"), "Ctrl-J", words(en: "new line", es: "nueva línea")), cancel,
            ]
        case .discardNote:
            box(
                "",
                Line(words(en: "Discard what you have written?", es: "¿Descartar lo que has escrito?")).wrapped(
                    to: width - 4))
            return [
                (.character("y"), words(en: "y", es: "s"), words(en: "discard", es: "descartar")),
                (.escape, "Esc", words(en: "keep writing", es: "seguir escribiendo")),
            ]
        case .deleteNote(let id):
            box(
                "",
                Line(
                    words(
                        en: "Delete note \(id)? It cannot be undone.",
                        es: "¿Borrar la nota \(id)? No se puede deshacer.")
                ).wrapped(to: width - 4))
            return [(.character("y"), words(en: "y", es: "s"), words(en: "delete", es: "borrar")), cancel]
        }
    }

    private static func keys(for screen: BrowserState.Screen, _ words: Words) -> [(String, String)] {
        let favorite = ("f", words(en: "Add or remove the favourite", es: "Añadir o quitar el favorito"))
        let own: [(String, String)] =
            switch screen {
            case .list:
                [
                    ("/", words(en: "Search as you type", es: "Buscar mientras escribes")),
                    (
                        "s  o",
                        words(
                            en: "Change the order; only what is open now", es: "Cambiar el orden; solo lo abierto ahora"
                        )
                    ),
                    favorite, ("p", words(en: "See the photos", es: "Ver las fotos")),
                    (
                        "Tab",
                        words(
                            en: "Give the arrows to the map, or to the list",
                            es: "Pasar las flechas al mapa o a la lista")
                    ),
                    ("H J K L", words(en: "Move the map by one cell", es: "Mover el mapa una celda")),
                    (
                        "+  -",
                        words(
                            en: "Zoom; so does the wheel, and dragging moves", es: "Acercar y alejar; la rueda también")
                    ),
                    ("n  N", words(en: "Next and previous pin", es: "Marca siguiente y anterior")),
                    ("u", words(en: "Set your location from the map", es: "Fijar tu ubicación en el mapa")),
                    (
                        "c",
                        words(
                            en: "Keep the map centred on you, or stop", es: "Mantener el mapa centrado en ti, o dejarlo"
                        )
                    ),
                    ("a", words(en: "Braille or ASCII", es: "Braille o ASCII")),
                ]
            case .detail:
                [
                    ("← →", words(en: "Previous and next picture", es: "Imagen anterior y siguiente")), favorite,
                    ("n  e  d", words(en: "New note; edit it; delete it", es: "Nueva nota; editarla; borrarla")),
                    ("Tab", words(en: "Choose another note", es: "Elegir otra nota")),
                    (
                        "o  D  w",
                        words(
                            en: "Open the photo, the document, the website", es: "Abrir la foto, el documento, la web")
                    ),
                    ("a", words(en: "Braille or ASCII", es: "Braille o ASCII")),
                ]
            case .gallery: [favorite]
            case .download, .menu, .settings: []
            }
        return [
            ("↑↓←→ hjkl", words(en: "Move", es: "Moverse")),
            (
                words(en: "PgUp PgDn g G", es: "RePág AvPág"),
                words(en: "By pages; to the start and the end", es: "Por páginas; g y G, al principio y al final")
            ),
            (words.enterKey + "  Esc", words(en: "Open; go back", es: "Abrir; volver")),
        ] + own + [("q", words(en: "Quit", es: "Salir"))]
    }
}
