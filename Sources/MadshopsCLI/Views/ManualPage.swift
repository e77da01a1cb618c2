import ShopsCore

/// The browser's keys for one task.
struct KeySection {
    let title: String
    let keys: [(name: String, meaning: String)]
}

/// The manual page, in roff, from the same table as the help.
struct ManualPage {
    let words: Words
    let commands: CommandTable
    let keys: [KeySection]

    var source: String {
        var lines = [
            ".TH MADSHOPS 1 \"\" \"madshops \(Release.version)\"", heading(en: "NAME", es: "NOMBRE"),
            "madshops \\- " + escaped(HelpView.tagline(words)),
        ]
        lines += [
            heading(en: "SYNOPSIS", es: "SINOPSIS"), ".B madshops",
            escaped(words(en: "[COMMAND] [options]", es: "[COMANDO] [opciones]")),
        ]
        lines.append(heading(en: "COMMANDS", es: "COMANDOS"))
        for command in commands.all {
            let help = command.help(words, ExamplePlaces())
            lines += [".SS " + words.names(of: command), escaped(help.summary + ".")]
            lines +=
                [".PP", ".nf"]
                + help.arguments.map { "\\fBmadshops \(words.keyword(command.name))\\fR " + escaped(words.typed($0)) }
                + [".fi"]
            lines += help.details.map { [".PP", escaped($0)] } ?? []
            lines += command.options.flatMap { entry($0, summary: command.summary) }
            lines +=
                [".PP", ".RS", ".nf"] + help.examples.map { escaped("madshops " + words.typed($0)) } + [".fi", ".RE"]
        }
        lines += [heading(en: "OPTIONS", es: "OPCIONES")] + Option.global.flatMap { entry($0) }
        lines += [heading(en: "BROWSER KEYS", es: "TECLAS DEL MODO INTERACTIVO"), escaped(keysLead)]
        lines += keys.flatMap { [".SS " + escaped($0.title)] + $0.keys.flatMap { entry($0.name, $0.meaning + ".") } }
        lines += [heading(en: "FILES", es: "ARCHIVOS"), escaped(filesLead)] + files.flatMap(entry)
        lines += [heading(en: "ENVIRONMENT", es: "ENTORNO")] + environment.flatMap(entry)
        lines += [heading(en: "EXIT STATUS", es: "CÓDIGO DE SALIDA")] + statuses.flatMap(entry)
        return lines.joined(separator: "\n") + "\n"
    }

    private var keysLead: String {
        words(
            en: "A key may do different things on different screens. Press ? for those of the screen that you are on.",
            es: "Una tecla puede hacer cosas distintas según la pantalla. Pulsa ? para ver las de la pantalla actual.")
    }

    private var filesLead: String {
        words(
            en: "All is kept in the data folder, which is ~/.local/share/madshops unless you choose another.",
            es: "Todo se guarda en la carpeta de datos, que es ~/.local/share/madshops si no eliges otra.")
    }

    private var files: [(String, String)] {
        [
            (
                "guide.sqlite",
                words(
                    en: "The downloaded guide, with its pictures and map. A sync can make it again.",
                    es: "La guía descargada, con sus imágenes y su mapa. Se puede volver a descargar.")
            ),
            (
                "user.sqlite",
                words(
                    en: "Your favourites, notes, places, plans and settings. To copy them, use madshops backup.",
                    es: "Tus favoritos, notas, lugares, planes y ajustes. Para guardarlos aparte: madshops copia")
            ),
            (
                "mine.index",
                words(
                    en: "An index of your own places, which is made again if it is missing.",
                    es: "Un índice de tus lugares, que se vuelve a crear si falta.")
            ),
            (
                "guide.previous, guide.earlier",
                words(
                    en: "Older guides, kept for sync --undo.",
                    es: "Guías anteriores. Se recuperan con: madshops descargar --deshacer")
            ),
            (
                "~/.cache/madshops",
                words(
                    en: "A guide that was updated for this version when the data folder could not be written to.",
                    es: "La guía actualizada para esta versión, si no se ha podido escribir en la carpeta de datos.")
            ),
        ]
    }

    private var environment: [(String, String)] {
        [
            (
                "MADSHOPS_HOME",
                words(
                    en: "The data folder. By default, $XDG_DATA_HOME/madshops or ~/.local/share/madshops.",
                    es: "La carpeta de datos. Por defecto, $XDG_DATA_HOME/madshops o ~/.local/share/madshops.")
            ),
            ("MADSHOPS_MIRROR", words(en: "The same as --mirror.", es: "Lo mismo que --mirror.")),
            (
                "LANGUAGE, LC_ALL, LC_MESSAGES, LANG",
                words(en: "The language, unless it is set otherwise.", es: "El idioma, si no has elegido otro.")
            ),
            ("NO_COLOR", words(en: "Turns colour off.", es: "Desactiva el color.")),
            (
                "PAGER, VISUAL, EDITOR",
                words(
                    en: "The programs that page long output and edit notes.",
                    es: "Los programas que paginan la salida larga y editan las notas.")
            ),
        ]
    }

    private var statuses: [(String, String)] {
        [
            ("0", words(en: "Done, even with an empty result.", es: "Todo correcto, aunque no haya resultados.")),
            ("1", words(en: "Failed, or no such place.", es: "Ha fallado, o no existe el lugar.")),
            ("2", words(en: "Wrong usage.", es: "Uso incorrecto.")),
            ("3", words(en: "No guide is saved yet.", es: "Todavía no hay una guía guardada.")),
            ("4", words(en: "The network failed.", es: "Ha fallado la red.")),
            ("130", words(en: "Interrupted.", es: "Interrumpido.")),
        ]
    }

    private func heading(en english: String, es spanish: String) -> String {
        ".SH \"\(words(en: english, es: spanish))\""
    }

    private func entry(_ option: Option, summary: (Option, Words) -> String = { $0.summary($1) }) -> [String] {
        entry(option.usage(words), summary(option, words) + ".")
    }

    private func entry(_ term: String, _ meaning: String) -> [String] {
        [".TP", "\\fB\(escaped(term))\\fR", escaped(meaning)]
    }

    private func escaped(_ text: String) -> String {
        "\\&" + text.map { ["-": "\\-", "\\": "\\e", "'": "\\(aq", "\"": "\\(dq"][$0] ?? String($0) }.joined()
    }
}
