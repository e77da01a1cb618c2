import Platform

/// The fixed words of a command line, which may also be typed in Spanish.
enum Keyword {
    /// Each keyword's Spanish forms, folded. `reset` has none, so that no guessed word deletes a guide.
    static let spanish: [String: [String]] = [
        // Commands, and the verbs that follow them.
        "sync": ["descargar", "sincronizar"], "list": ["lista", "listar"], "show": ["ver", "mostrar"],
        "search": ["buscar", "busca"], "map": ["mapa"], "route": ["ruta", "ir"], "plan": ["planear", "planificar"],
        "browse": ["explorar"], "favorite": ["favorito"], "note": ["nota"], "place": ["lugar"],
        "import": ["importar"], "export": ["exportar"], "backup": ["copia"], "restore": ["restaurar"],
        "status": ["estado"], "config": ["ajustes", "configurar"], "help": ["ayuda"],
        "add": ["anadir", "anade", "agregar"], "remove": ["quitar", "quita", "borrar", "eliminar"],
        "done": ["hecho", "tachar"], "skip": ["saltar", "descartar"],
        "edit": ["editar", "cambiar"], "open": ["abrir", "abierto", "abiertos", "abierta", "abiertas"],
        // Options.
        "lang": ["idioma"], "at": ["hora"], "source": ["fuente"], "refresh": ["actualizar"], "undo": ["deshacer"],
        "images": ["imagenes"], "category": ["categoria"], "near": ["cerca", "cerca de"], "within": ["radio"],
        "on": ["dia"], "limit": ["limite"], "sort": ["orden", "ordenar"], "no-map": ["sin mapa"],
        "walk": ["a pie", "andando"], "buy": ["comprar"], "start": ["inicio"], "end": ["fin"], "from": ["desde"],
        "to": ["hasta"], "stay": ["tiempo"], "save": ["guardar"], "center": ["centro"], "size": ["tamano"],
        "style": ["estilo"], "notes": ["notas"], "no-notes": ["sin notas"], "photo": ["foto"],
        "location": ["ubicacion"], "name": ["nombre"], "address": ["direccion"], "hours": ["horario"],
        "file": ["archivo"], "separator": ["separador"], "format": ["formato"], "output": ["salida"],
        "force": ["forzar"], "dry-run": ["simular", "prueba"], "with-location": ["con ubicacion"],
        "step-free": ["sin escaleras", "accesible"], "encoding": ["codificacion"], "closed": ["cerrado"],
        "reopen": ["reabrir"],
        // Values and settings.
        "distance": ["distancia"], "always": ["siempre"], "never": ["nunca"], "cover": ["portada"],
        "all": ["todo", "todas", "todos"], "none": ["ninguna", "ninguno"], "city": ["ciudad", "ayuntamiento"],
        "sample": ["muestra"], "website": ["web"], "document": ["documento"], "map-style": ["mapa"],
        "list-style": ["listas"], "pictures": ["imagenes", "fotos"], "rows": ["filas"],
        "cards": ["tarjetas", "fichas"], "blocks": ["bloques"], "pace": ["ritmo", "paso"], "slow": ["lento"],
        "brisk": ["rapido", "ligero"],
    ]

    /// Returns the choice that a word names in either language: `buscar` gives `search`.
    static func meant(by word: String, among choices: [String]) -> String? {
        if choices.contains(word) { return word }
        let folded = word.folded
        return choices.first { spanish[$0]?.contains(folded) == true }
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
