import TerminalKit

/// The browser's only table of keys. Key handling, the footer, the help and the manual page all come from it.
struct Keymap {
    typealias Keys = [(key: Key, action: Action)]

    struct Binding {
        let keys: Keys
        /// How the keys are written for the user, such as `↑↓`.
        let name: String
        /// What the keys do: `hint` is a word or two for the footer, and `help` is a line for the help.
        let hint: String?
        let help: String?

        var hintLine: Line { Line(name, Theme.command) + Line(" " + (hint ?? ""), Theme.muted) }

        func does(_ action: Action) -> Bool {
            keys.contains { $0.action == action }
        }
    }

    private typealias Text = (english: String, spanish: String)

    private static let vertical: Keys = [
        (.down, .move(1)), (.character("j"), .move(1)), (.up, .move(-1)), (.character("k"), .move(-1)),
    ]
    private static let horizontal: Keys = [
        (.right, .sideways(1)), (.character("l"), .sideways(1)), (.left, .sideways(-1)),
        (.character("h"), .sideways(-1)),
    ]
    private static let paging: Keys = [
        (.pageDown, .page(1)), (.character(" "), .page(1)), (.pageUp, .page(-1)), (.home, .edge(-1)),
        (.character("g"), .edge(-1)), (.end, .edge(1)), (.character("G"), .edge(1)),
    ]
    private static let escape: Keys = [(.escape, .back), (.backspace, .back)]
    private static let panningAcross: Keys = horizontal.map {
        ($0.key, .pan(columns: $0.action == .sideways(1) ? 1 : -1, rows: 0))
    }
    private static let panningDown: Keys = vertical.map {
        ($0.key, .pan(columns: 0, rows: $0.action == .move(1) ? 1 : -1))
    }
    private static let nudging: Keys = [
        (.character("H"), .nudge(columns: -1, rows: 0)), (.character("L"), .nudge(columns: 1, rows: 0)),
        (.character("K"), .nudge(columns: 0, rows: -1)), (.character("J"), .nudge(columns: 0, rows: 1)),
    ]

    private static func tabs(_ action: Action) -> Keys {
        [(.tab, action), (.backTab, action)]
    }

    let words: Words

    func action(of key: Key, among controls: [Control]) -> Action? {
        controls.lazy.compactMap { control in binding(of: control).keys.first { $0.key == key }?.action }.first
    }

    func binding(of control: Control) -> Binding {
        switch control {
        case .choose:
            keys(
                Self.vertical, "↑↓", hint: ("choose", "elegir"),
                help: ("Choose (or j, k)", "Elegir (o con j y k)"))
        case .menu:
            keys(
                Self.vertical + [(.tab, .move(1)), (.backTab, .move(-1))], "↑↓", hint: ("choose", "elegir"),
                help: ("Choose (or j, k, Tab)", "Elegir (o con j, k y Tab)"))
        case .scroll: keys(Self.vertical, "↑↓", help: ("Scroll (or j, k)", "Desplazar (o con j y k)"))
        case .more: keys(Self.vertical, "↑↓", hint: ("more", "más"))
        case .step:
            keys(
                Self.vertical + Self.horizontal, "↑↓", hint: ("turns", "pasos"),
                help: ("Step through the turns", "Ir paso a paso"))
        case .grid:
            keys(
                Self.vertical + Self.horizontal, "←↑↓→", hint: ("choose", "elegir"),
                help: ("Choose (or h, j, k, l)", "Elegir (o con h, j, k y l)"))
        case .pages:
            keys(
                Self.paging, words(en: "PgDn", es: "AvPág"),
                help: ("By pages (g, G: first, last)", "Por páginas (g inicio, G fin)"))
        case .value: keys(Self.horizontal, "←→", help: ("Change the value", "Cambiar el valor"))
        case .pictures:
            keys(
                Self.horizontal, "←→", hint: ("photos", "fotos"),
                help: ("Previous and next picture", "Imagen anterior y siguiente"))
        case .parts:
            keys(
                Self.horizontal, "←→", hint: ("next code", "otro código"),
                help: ("Previous and next code", "Código anterior y siguiente"))
        case .app:
            keys(
                Self.vertical, "↑↓", hint: ("another app", "otra aplicación"),
                help: ("Choose the map app", "Elegir la app de mapas"))
        case .open:
            keys(
                [(.enter, .accept), (.right, .accept), (.character("l"), .accept)], words.enterKey,
                hint: ("open", "abrir"), help: ("Open", "Abrir"))
        case .details:
            keys(
                [(.enter, .accept)], words.enterKey, hint: ("details", "ficha"),
                help: ("All about the place", "Ver la ficha del lugar"))
        case .accept: keys([(.enter, .accept)], words.enterKey, hint: ("accept", "aceptar"))
        case .change:
            keys([(.enter, .accept)], words.enterKey, hint: ("change", "cambiar"), help: ("Change", "Cambiar"))
        case .focusToday:
            keys(
                Self.tabs(.focusToday), "Tab", hint: ("today", "hoy"),
                help: ("Go to today's places", "Ir al panel de hoy"))
        case .focusMenu:
            keys(Self.tabs(.focusToday), "Tab", hint: ("menu", "menú"), help: ("Go to the menu", "Ir al menú"))
        case .save: keys([(.enter, .accept)], words.enterKey, hint: ("save", "guardar"))
        case .confirm:
            keys(
                [(.character("y"), .accept), (.character("s"), .accept)], words(en: "y", es: "s"), hint: ("yes", "sí"))
        case .back: keys(Self.escape, "Esc", hint: ("back", "volver"), help: ("Go back", "Volver"))
        case .close: keys(Self.escape, "Esc", hint: ("close", "cerrar"), help: ("Close", "Cerrar"))
        case .cancel: keys(Self.escape, "Esc", hint: ("cancel", "cancelar"))
        case .clear:
            keys(
                [(.escape, .back)], "Esc", hint: ("clear search", "quitar búsqueda"),
                help: ("Clear the search", "Quitar la búsqueda"))
        case .leave: keys([(.backspace, .leave)], words(en: "Bksp", es: "Retr"), help: ("Go back", "Volver"))
        case .stop: keys([(.escape, .back)], "Esc", hint: ("stop", "parar"))
        case .help: letter("?", .help, hint: ("help", "ayuda"))
        case .quit: letter("q", .quit, hint: ("quit", "salir"), help: ("Quit", "Salir"))
        case .search:
            letter("/", .search, hint: ("search", "buscar"), help: ("Search as you type", "Buscar mientras escribes"))
        case .widen:
            keys(
                [(.tab, .widen)], "Tab", hint: ("all lists", "todas las listas"),
                help: ("While typing: search all lists", "Al escribir: todas las listas"))
        case .narrow: keys([(.tab, .widen)], "Tab", hint: ("this list", "solo esta lista"))
        case .sort: letter("s", .sort, hint: ("sort", "ordenar"), help: ("Change the order", "Cambiar el orden"))
        case .openNow:
            letter(
                "o", .openNow, hint: ("open now", "abierto"), help: ("Only what is open now", "Solo lo abierto ahora"))
        case .category:
            letter("t", .category, hint: ("category", "categoría"), help: ("Choose a category", "Elegir una categoría"))
        case .day: letter("d", .day, hint: ("day", "día"), help: ("Choose a day", "Elegir un día"))
        case .planDay:
            letter("d", .day, hint: ("day", "día"), help: ("Choose the day, or days", "Elegir el día o los días"))
        case .near:
            letter(
                "@", .near, hint: ("near", "cerca de"), help: ("The nearest to somewhere", "Lo más cercano a un sitio"))
        case .from:
            letter("@", .near, hint: ("from", "desde"), help: ("Choose where to start", "Elegir el punto de partida"))
        case .locate: letter("U", .locate, help: ("Set your location by name", "Escribir dónde estás"))
        case .switchView: letter("v", .switchView, hint: ("view", "vista"), help: ("Rows or cards", "Filas o tarjetas"))
        case .gallery: letter("p", .gallery, hint: ("photos", "fotos"), help: ("See the photos", "Ver las fotos"))
        case .leaveGallery: letter("p", .back, help: ("Back to the list", "Volver a la lista"))
        case .favorite:
            letter(
                "f", .favorite, hint: ("favourite", "favorito"),
                help: ("Favourite, or not", "Añadir o quitar de favoritos"))
        case .route: letter("r", .route, hint: ("route", "ruta"), help: ("Show the way there", "Ver cómo llegar"))
        case .addToPlan:
            letter(
                "i", .togglePlanned, hint: ("add to plan", "añadir al plan"),
                help: ("Add to the plan, or take out", "Añadir o quitar del plan"))
        case .removeFromPlan:
            letter(
                "i", .togglePlanned, hint: ("unplan", "quitar del plan"),
                help: ("Take it out of the plan", "Quitar del plan"))
        case .showPlan:
            letter("P", .showPlan, hint: ("plan", "plan"), help: ("See the day's plan", "Ver el plan del día"))
        case .code:
            letter(
                "m", .code, hint: ("to phone", "al móvil"),
                help: ("A QR code for your phone", "Un código QR para el móvil"))
        case .correct:
            letter(
                "c", .correct, hint: ("correct", "corregir"),
                help: ("Correct, or mark closed down", "Corregir o dar por cerrado"))
        case .focusMap:
            keys(
                Self.tabs(.focusMap), "Tab", hint: ("map", "mapa"),
                help: ("Give the arrows to the map", "Pasar al mapa"))
        case .focusList:
            keys(
                Self.tabs(.focusMap), "Tab", hint: ("list", "lista"),
                help: ("Give the arrows to the list", "Pasar a la lista"))
        case .pan:
            keys(
                Self.panningDown + Self.panningAcross, "←↑↓→", hint: ("move", "mover"),
                help: ("Move the map (or drag it)", "Mover el mapa (o arrastrar)"))
        case .panSideways:
            keys(Self.panningAcross, "←→", help: ("Move the map sideways", "Mover el mapa a los lados"))
        case .nudge: keys(Self.nudging, "HJKL", help: ("Move the map by one cell", "Mover el mapa un poco"))
        case .zoom:
            keys(
                [(.character("+"), .zoom(0.5)), (.character("="), .zoom(0.5)), (.character("-"), .zoom(-0.5))], "+/-",
                hint: ("zoom", "zoom"), help: ("Zoom (or the wheel)", "Zoom (también con la rueda)"))
        case .pins:
            keys(
                [(.character("n"), .pin(1)), (.character("N"), .pin(-1))], "n/N", hint: ("pins", "lugares"),
                help: ("Next and previous pin", "Lugar siguiente y anterior"))
        case .setLocation:
            letter(
                "u", .setLocation, hint: ("I am here", "estoy aquí"),
                help: ("Set your location on the map", "Señalar dónde estás"))
        case .follow:
            letter(
                "c", .follow, hint: ("centre on me", "centrar en mí"),
                help: ("Keep the map on you, or stop", "Seguir tu ubicación o no"))
        case .mapStyle: letter("a", .mapStyle, help: ("Braille or ASCII", "Braille o ASCII"))
        case .newNote:
            letter("n", .newNote, hint: ("new note", "nueva nota"), help: ("Write a note", "Escribir una nota"))
        case .editNote:
            letter("e", .editNote, hint: ("edit note", "editar nota"), help: ("Edit the note", "Editar la nota"))
        case .deleteNote:
            letter("d", .deleteNote, hint: ("delete note", "borrar nota"), help: ("Delete the note", "Borrar la nota"))
        case .nextNote:
            keys(
                [(.tab, .nextNote)], "Tab", hint: ("next note", "otra nota"),
                help: ("Choose another note", "Elegir otra nota"))
        case .newLine: keys([(.control("j"), .newLine)], "Ctrl-J", hint: ("new line", "nueva línea"))
        case .openPhoto:
            letter("o", .openPhoto, hint: ("open photo", "abrir foto"), help: ("Open the photo", "Abrir la foto"))
        case .openDocument:
            letter(
                "D", .openDocument, hint: ("document", "documento"), help: ("Open the document", "Abrir el documento"))
        case .openWebsite: letter("w", .openWebsite, hint: ("web", "web"), help: ("Open the website", "Abrir la web"))
        case .reorder:
            keys(
                [(.character("J"), .reorder(1)), (.character("K"), .reorder(-1))], "J/K", hint: ("move", "mover"),
                help: ("Visit it later, or earlier", "Retrasar o adelantar"))
        case .remove:
            keys(
                [(.character("x"), .remove), (.delete, .remove)], "x", hint: ("remove", "quitar"),
                help: ("Take it out of the plan", "Quitar del plan"))
        case .stay: letter("s", .stay, hint: ("stay", "duración"), help: ("How long to stay", "Duración de la visita"))
        case .addNeed:
            letter(
                "b", .addNeed, hint: ("add", "añadir"),
                help: ("Add something to buy or do", "Añadir una compra o actividad"))
        case .startTime: letter("t", .startTime, hint: ("start", "hora"), help: ("When to start", "Hora de inicio"))
        case .optimise:
            letter(
                "o", .optimise, hint: ("best order", "mejor orden"),
                help: ("Back to the best order", "Volver al mejor orden"))
        case .onFoot:
            letter(
                "w", .onFoot, hint: ("walk only", "solo a pie"),
                help: ("On foot only, or by metro", "A pie o en metro"))
        case .byMetro:
            letter(
                "w", .onFoot, hint: ("allow metro", "con metro"),
                help: ("Take the metro if quicker", "En metro si es más rápido"))
        case .days:
            keys(
                [
                    (.tab, .turnDay(1)), (.character("]"), .turnDay(1)), (.backTab, .turnDay(-1)),
                    (.character("["), .turnDay(-1)),
                ],
                "Tab", hint: ("next day", "otro día"),
                help: ("Another day (or [ and ])", "Otro día (o con [ y ])"))
        case .tickOff: letter("c", .tickOff, hint: ("tick off", "tachar"), help: ("Tick it off", "Marcar como hecho"))
        case .nextBest:
            letter(
                "n", .nextBest, hint: ("other shop", "otro sitio"),
                help: ("Skip it for the next best", "Cambiarlo por otro sitio"))
        case .moveToDay:
            letter(
                "D", .moveToDay, hint: ("to a day", "cambiar de día"),
                help: ("Move it to another day", "Pasar a otro día"))
        case .book: letter("B", .book, hint: ("booking", "reserva"), help: ("Set its time", "Fijar la hora"))
        case .undo:
            letter("u", .undo, hint: ("undo", "deshacer"), help: ("Undo the last change", "Deshacer el último cambio"))
        case .avoidStairs:
            letter(
                "e", .stepFree, hint: ("step-free", "sin escaleras"),
                help: ("Avoid stairs, or allow them", "Evitar o permitir escaleras"))
        case .allowStairs:
            letter(
                "e", .stepFree, hint: ("allow stairs", "con escaleras"), help: ("Allow stairs", "Permitir escaleras"))
        }
    }

    private func letter(_ letter: Unicode.Scalar, _ action: Action, hint: Text? = nil, help: Text? = nil) -> Binding {
        keys([(.character(letter), action)], String(letter), hint: hint, help: help)
    }

    private func keys(_ keys: Keys, _ name: String, hint: Text? = nil, help: Text? = nil) -> Binding {
        func said(_ text: Text) -> String { words(en: text.english, es: text.spanish) }
        return Binding(keys: keys, name: name, hint: hint.map(said), help: help.map(said))
    }
}
