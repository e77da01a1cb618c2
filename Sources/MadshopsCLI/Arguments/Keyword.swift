import Platform

/// The fixed words of a command line, which may also be typed in Spanish.
enum Keyword {
    /// Each keyword's Spanish forms, the usual one first. `reset` has none, so that no guessed word deletes a guide.
    static let spanish: [String: [String]] = [
        // Commands, and the verbs that follow them.
        "sync": ["descargar", "sincronizar"], "list": ["listar", "lista"], "show": ["ver", "mostrar"],
        "search": ["buscar", "busca"], "map": ["mapa"], "route": ["ruta", "ir"],
        "plan": ["plan", "planear", "planificar"],
        "browse": ["explorar"], "favorite": ["favorito"], "note": ["nota"], "place": ["lugar"],
        "import": ["importar"], "export": ["exportar"], "backup": ["copia"], "restore": ["restaurar"],
        "status": ["estado"], "config": ["ajustes", "configurar"], "help": ["ayuda"],
        "add": ["añadir", "añade", "agregar"], "remove": ["quitar", "quita", "borrar", "eliminar"],
        "done": ["tachar", "hecho"], "skip": ["descartar", "saltar"],
        "edit": ["editar", "cambiar"], "open": ["abrir", "abierto", "abiertos", "abierta", "abiertas"],
        // Options.
        "lang": ["idioma"], "at": ["hora"], "source": ["fuente"], "refresh": ["actualizar"], "undo": ["deshacer"],
        "images": ["imágenes"], "category": ["categoría"], "near": ["cerca", "cerca-de"], "within": ["radio"],
        "on": ["día"], "limit": ["límite"], "sort": ["orden", "ordenar"], "no-map": ["sin-mapa"],
        "walk": ["a-pie", "andando"], "buy": ["comprar"], "start": ["inicio"], "end": ["fin"], "from": ["desde"],
        "to": ["hasta"], "stay": ["tiempo"], "save": ["guardar"], "center": ["centro"], "size": ["tamaño"],
        "style": ["estilo"], "notes": ["notas"], "no-notes": ["sin-notas"], "photo": ["foto"],
        "location": ["ubicación"], "name": ["nombre"], "address": ["dirección"], "hours": ["horario"],
        "file": ["archivo"], "separator": ["separador"], "format": ["formato"], "output": ["salida"],
        "force": ["forzar"], "dry-run": ["simular", "prueba"], "with-location": ["con-ubicación"],
        "step-free": ["sin-escaleras", "accesible"], "encoding": ["codificación"], "closed": ["cerrado"],
        "reopen": ["reabrir"],
        // Values and settings.
        "distance": ["distancia"], "always": ["siempre"], "never": ["nunca"], "cover": ["portada"],
        "all": ["todo", "todas", "todos"], "none": ["ninguna", "ninguno"], "city": ["ciudad", "ayuntamiento"],
        "sample": ["muestra"], "categories": ["categorías"], "off": ["no"], "website": ["web"],
        "document": ["documento"], "map-style": ["mapa"],
        "list-style": ["listas"], "pictures": ["imágenes", "fotos"], "rows": ["filas"],
        "cards": ["tarjetas", "fichas"], "blocks": ["bloques"], "pace": ["ritmo", "paso"], "slow": ["lento"],
        "brisk": ["rápido", "ligero"],
    ]

    /// Returns the choice that a word names in either language: `buscar` gives `search`.
    static func meant(by word: String, among choices: [String]) -> String? {
        if choices.contains(word.lowercased()) { return word.lowercased() }
        let folded = word.folded
        return choices.first { spanish[$0]?.contains { $0.folded == folded } == true }
    }

    /// Returns the enum case that a word names in either language.
    static func meant<Value: CaseIterable & RawRepresentable>(by word: String, as type: Value.Type) -> Value?
    where Value.RawValue == String {
        meant(by: word, among: type.allCases.map { $0.rawValue }).flatMap { Value(rawValue: $0) }
    }

    /// Returns the enum case that a word names in either language, or throws a usage error that lists the choices.
    static func required<Value: CaseIterable & RawRepresentable>(_ word: String, as type: Value.Type) throws -> Value
    where Value.RawValue == String {
        if let value = meant(by: word, as: type) { return value }
        throw UsageError.unknownWord(word, choices: type.allCases.map { $0.rawValue })
    }
}

extension Words {
    /// Returns a fixed word of the command line as it is usually typed in this language.
    func keyword(_ word: String) -> String {
        // Here `on` is a setting's value, as in `step-free on`. The table's `día` translates the option `--on`.
        self(en: word, es: word == "on" ? "sí" : Keyword.spanish[word]?.first ?? word)
    }

    /// Returns a command's name for a heading: `search`, or `buscar, search`.
    func names(of command: any CommandSyntax.Type) -> String {
        [keyword(command.name), command.name].uniqued().joined(separator: ", ")
    }

    func flag(of option: Option) -> String {
        // `abrir` is the command, and `abierto` the option.
        let spanish = option == .open ? "abierto" : Keyword.spanish[option.rawValue]?.first
        return "--" + self(en: option.rawValue, es: spanish ?? option.rawValue)
    }

    /// Returns a command line with its fixed words in this language. Whatever is in quotes stays as it is.
    func typed(_ line: String) -> String {
        guard language == .spanish else { return line }
        return line.replacing(/"[^"]*"|[^\s|\[\]"]+/) { match in
            Option(flag: String(match.output)).map(flag) ?? keyword(String(match.output))
        }
    }
}
