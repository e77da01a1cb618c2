import Platform
import ShopsCore
import TerminalKit

extension Words {
    /// The command to suggest for each of some words that are not commands. The keys have no accents.
    private static let commandSynonyms = [
        "ls": "list", "find": "search", "borrar": "reset", "reiniciar": "reset", "restablecer": "reset",
        "notas": "note list", "planes": "plan list", "lugares": "place list", "comprar": "plan --buy",
        "buy": "plan --buy", "actualizar": "sync --refresh", "update": "sync --refresh",
        "categories": "list categories", "categorias": "list categorías",
    ]

    private static func command(likelyMeantBy name: String, in commands: CommandTable) -> String? {
        if PlaceQuery.Scope(named: name) != nil { return "list \(name)" }
        return commandSynonyms[name.folded] ?? nearest(to: name, among: commands.all.map { $0.name })
    }

    private func offering(_ likely: String) -> String {
        self(en: "Did you mean \(likely)?", es: "¿Querías decir \(likely)?")
    }

    func errorMessage(about error: UsageError, commands: CommandTable, examples: ExamplePlaces) -> ErrorMessage {
        func suggestion(_ likely: String?) -> String {
            likely.map { " " + offering($0) } ?? ""
        }
        func guess(_ typed: String, among candidates: [String]) -> String {
            suggestion(nearest(to: typed, among: candidates))
        }
        func usage(_ message: String, help command: String? = nil) -> ErrorMessage {
            ErrorMessage(
                .usage, message,
                advice: step(self(en: "For help:", es: "Para ver la ayuda:"), command.map { "help \($0)" } ?? "help"))
        }
        switch error {
        case .unknownCommand(let name):
            let hint = suggestion(Self.command(likelyMeantBy: name, in: commands))
            return usage(
                self(en: "There is no command \(quoted(name)).", es: "No existe el comando \(quoted(name)).") + hint)
        case .unknownOption(let flag, let command):
            let flags = (Option.global + (command.flatMap(commands.named)?.options ?? [])).map(\.flag)
            let message = command.map {
                self(en: "\($0) has no option \(flag).", es: "\($0) no tiene la opción \(flag).")
            }
            return usage(
                (message ?? self(en: "There is no option \(flag).", es: "No existe la opción \(flag)."))
                    + guess(flag, among: flags), help: command)
        case .missingValue(let option):
            return ErrorMessage(
                .usage,
                self(
                    en: "\(option.flag) needs a value: \(option.expectation(self)).",
                    es: "\(option.flag) necesita un valor: \(option.expectation(self))."))
        case .unexpectedValue(let option):
            return ErrorMessage(
                .usage, self(en: "\(option.flag) takes no value.", es: "\(option.flag) no lleva valor."))
        case .badValue(let option, let text):
            return ErrorMessage(
                .usage,
                self(
                    en: "\(option.flag) takes \(option.expectation(self)), not \(quoted(text)).",
                    es: "\(option.flag) admite \(option.expectation(self)), no \(quoted(text))."))
        case .conflict(let one, let other):
            return ErrorMessage(
                .usage,
                self(
                    en: "Use \(one.flag) or \(other.flag), not both.",
                    es: "No puedes usar \(one.flag) y \(other.flag) a la vez."))
        case .missingArgument(let command):
            let help = commands.named(command)?.help(self, examples)
            let forms = (help?.arguments ?? []).map { Line("  madshops \(command) \($0)", Theme.command) }
            return ErrorMessage(
                .usage, self(en: "Something is missing after \(command):", es: "Falta algo después de \(command):"),
                advice: forms + step(self(en: "For example:", es: "Por ejemplo:"), help?.examples.first ?? command))
        case .extraArgument(let text, let command):
            return usage(
                self(
                    en: "\(command) did not expect \(quoted(text)). Put a name with spaces in quotes.",
                    es: "Sobra \(quoted(text)) en \(command). Si es un nombre con espacios, ponlo entre comillas."),
                help: command)
        case .unknownWord(let text, let choices):
            return ErrorMessage(
                .usage,
                self(
                    en: "Expected \(list(choices, or: true)), not \(quoted(text)).",
                    es: "\(quoted(text)) no vale. Usa \(list(choices.map(keyword), or: true)).")
                    + guess(text, among: choices))
        case .unknownList(let text, let choices, let hint):
            var errorMessage = errorMessage(
                about: .unknownWord(text, choices: choices), commands: commands, examples: examples)
            let quoting = self(
                en: "If it is part of the name after --near, put that name in quotes.",
                es: "Si es parte del nombre que sigue a --near, ponlo entre comillas.")
            let advice = hint.map { $0 == .near ? quoting : offering("\($0.flag) \(shellQuoted(text))") }
            errorMessage.advice = advice.map { [Line($0)] } ?? []
            return errorMessage
        case .unknownCategory(let name, let likely):
            return ErrorMessage(
                .usage,
                self(en: "There is no category \(quoted(name)).", es: "No existe la categoría \(quoted(name)).")
                    + suggestion(likely),
                advice: step(
                    self(en: "To see them all:", es: "Para verlas todas:"),
                    self(en: "list categories", es: "list categorías")))
        case .badPosition(let text) where text.contains("/"):
            return ErrorMessage(
                .usage,
                self(
                    en: "That link holds no position. If it is a short link, open it and copy the full address.",
                    es:
                        "Ese enlace no incluye la posición. Si es un enlace corto, ábrelo y copia la dirección completa."
                ))
        case .badPosition(let text):
            return ErrorMessage(
                .usage,
                self(
                    en: "\(quoted(text)) is not a position. Write latitude,longitude, such as 40.4168,-3.7038.",
                    es: "\(quoted(text)) no es una posición. Escribe latitud,longitud; por ejemplo, 40.4168,-3.7038."))
        case .lacksMinus(let text, let meant):
            return ErrorMessage(.usage, lacksMinus(text, meant: meant))
        case .repeatedOption(let option):
            return ErrorMessage(
                .usage,
                self(
                    en: "\(option.flag) was given twice, with different values. Give just one.",
                    es: "\(option.flag) aparece dos veces, con valores distintos. Indica solo uno."))
        case .binaryToTerminal:
            return ErrorMessage(
                .usage,
                self(
                    en: "This output is not text. Send it to a file or a pipe.",
                    es: "Esta salida no es texto. Envíala a un archivo o a una tubería."))
        case .badNoteNumber(let text):
            return ErrorMessage(
                .usage,
                self(en: "\(quoted(text)) is not a note's number.", es: "\(quoted(text)) no es un número de nota."),
                advice: step(self(en: "To see the numbers:", es: "Para ver los números:"), "note list"))
        case .noLocation:
            return ErrorMessage(
                .usage, self(en: "Your location is not set.", es: "No has indicado tu ubicación."),
                advice: step(
                    self(en: "Add --near WHERE, or save it:", es: "Añade --near DÓNDE o guárdala:"),
                    "config location 40.4168,-3.7038"))
        case .noStart:
            return ErrorMessage(
                .usage, self(en: "Your location is not set.", es: "No has indicado tu ubicación."),
                advice: step(
                    self(
                        en: "Say where the route starts, before where it ends, or save it:",
                        es: "Indica el origen antes del destino, o guárdala:"),
                    "config location 40.4168,-3.7038"))
        case .badStay(let text):
            let expected = Option.stay.expectation(self)
            return ErrorMessage(
                .usage,
                self(
                    en:
                        "In \(quoted(text)), what follows = must be \(expected). For a booked time, use @, as in prado@16:00.",
                    es:
                        "En \(quoted(text)), lo que sigue a = debe ser \(expected). Para una reserva, usa @, como en prado@16:00."
                ))
        case .badBooking(let text):
            return ErrorMessage(
                .usage,
                self(
                    en:
                        "In \(quoted(text)), what follows @ must be a time, a day or both, such as \"prado@tue 11:30\".",
                    es:
                        "En \(quoted(text)), lo que sigue a @ debe ser una hora, un día o ambos, como en \"prado@mar 11:30\"."
                ))
        case .twoStays(let name):
            return ErrorMessage(
                .usage,
                self(
                    en: "\(name) was given two different stays. To visit it twice, add --keep-order.",
                    es: "Has indicado dos duraciones distintas para \(name). Para ir dos veces, añade --keep-order."))
        case .emptyList:
            return ErrorMessage(
                .usage,
                self(
                    en: "The list on standard input has nothing to buy.",
                    es: "La lista de la entrada estándar no tiene nada que comprar."))
        case .noPipedPlaces:
            return ErrorMessage(
                .usage,
                self(en: "Standard input names no place.", es: "No ha llegado ningún lugar por la entrada estándar."))
        case .twoPipes:
            return ErrorMessage(
                .usage,
                self(
                    en: "Standard input can give the places or the things to buy, but not both.",
                    es: "Por la entrada estándar puedes pasar los lugares o las compras, pero no ambos."))
        case .nothingToPlan:
            return ErrorMessage(
                .usage,
                self(
                    en: "There is nothing to plan: you gave no places or needs, and have no favourites.",
                    es: "No hay nada que planear: no has indicado lugares ni compras, y no tienes favoritos."),
                advice: step(
                    self(en: "For example:", es: "Por ejemplo:"),
                    self(
                        en: "plan --buy \"espadrilles, turrón\" \(examples.sight)",
                        es: "plan --buy \"alpargatas, turrón\" \(examples.sight)")))
        case .separatorNeedsCSV:
            return ErrorMessage(
                .usage, self(en: "--separator is only for CSV.", es: "--separator solo sirve para CSV."))
        case .nothingToEdit:
            return ErrorMessage(
                .usage,
                self(
                    en: "Say what to change: --name, --address, --location, --hours, --category or --closed.",
                    es: "Indica qué quieres cambiar: --name, --address, --location, --hours, --category o --closed."))
        case .calendarNeedsPlan:
            return ErrorMessage(
                .usage,
                self(
                    en: "A calendar needs times, which only a plan has. Add --plan NAME.",
                    es: "Un calendario necesita horas, y solo los planes las tienen. Añade --plan NOMBRE."))
        case .unknownExportFormat(let path):
            return ErrorMessage(
                .usage,
                self(
                    en: "The name \(path) does not tell the format. Add --format \(Option.format.expectation(self)).",
                    es: "El nombre \(path) no indica el formato. Añade --format \(Option.format.expectation(self))."))
        case .needsTerminal:
            return ErrorMessage(
                .usage, self(en: "The browser needs a terminal.", es: "La pantalla completa necesita un terminal."),
                advice: step(self(en: "In a pipe or script, use:", es: "En una tubería o un script, usa:"), "list"))
        }
    }
}
