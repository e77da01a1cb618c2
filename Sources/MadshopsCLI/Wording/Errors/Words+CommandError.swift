import ShopsCore
import TerminalKit

extension Words {
    func errorMessage(about error: CommandError) -> ErrorMessage {
        func rows(_ meanings: [Spot.Meaning]) -> [Line] {
            Table.untitledLines(meanings.map(choice)).map { Line("  ") + $0 }
        }
        func offering(_ guesses: [Place]) -> [Line] {
            guard !guesses.isEmpty else { return [] }
            return [Line(self(en: "Did you mean:", es: "¿Querías decir alguno de estos?"))]
                + rows(guesses.map(Spot.Meaning.place))
        }
        switch error {
        case .noDataFolder:
            return ErrorMessage(
                .failed,
                self(
                    en: "There is nowhere to keep the guide: set HOME or MADSHOPS_HOME, or add --data-dir.",
                    es: "No hay dónde guardar la guía: define HOME o MADSHOPS_HOME, o añade --data-dir."))
        case .nothingToUndo:
            return ErrorMessage(
                .failed,
                self(
                    en: "There is no old guide to bring back. "
                        + "One is kept only when a refresh drops a source or many places.",
                    es: "No hay ninguna guía anterior que recuperar. "
                        + "Solo se conserva si al actualizar se pierde una fuente o muchos lugares."))
        case .unknownEncoding:
            return ErrorMessage(
                .failed,
                self(
                    en: "The encoding of that text cannot be told. Save it as UTF-8.",
                    es: "No se sabe qué codificación tiene ese texto. Guárdalo como UTF-8."))
        case .otherSource(let saved, let command):
            let names = names(of: saved)
            return ErrorMessage(
                .usage,
                self(
                    en: "A guide is already saved, from \(names).",
                    es: "Ya tienes una guía guardada. Fuente: \(names)."),
                advice: step(self(en: "To replace it:", es: "Para sustituirla:"), command))
        case .noSuchPlace(let text, let guesses):
            let message = self(
                en: "No place has the id or name \(quoted(text)).",
                es: "No hay ningún lugar con el id o el nombre \(quoted(text)).")
            guard guesses.isEmpty else { return ErrorMessage(.failed, message, advice: offering(guesses)) }
            return ErrorMessage(
                .failed, message,
                advice: step(self(en: "To see the ids:", es: "Para ver los id:"), "list")
                    + step(
                        self(en: "Or look for it:", es: "O búscalo:"), self(en: "search WORDS", es: "search PALABRAS")))
        case .noSuchStop(let text, let guesses):
            let option = "\(flag(of: .buy)) \(shellQuoted(text))"
            let hint = self(
                en: "If it is something to buy, write \(option)", es: "Si es algo que comprar, escribe \(option)")
            var message = errorMessage(about: .noSuchPlace(text, guesses: guesses))
            message.advice.append(Line(hint))
            return message
        case .severalMeanings(let text, let meanings):
            let arePlaces = meanings.allSatisfy { $0.place != nil }
            let help =
                arePlaces
                ? self(en: "Use its id:", es: "Elige uno por su id:")
                : self(en: "Use an id or a fuller name:", es: "Usa un id o un nombre más completo:")
            return ErrorMessage(
                .failed,
                self(
                    en: "\(quoted(text)) could be several places. ",
                    es: "Hay varios lugares que coinciden con \(quoted(text)). ")
                    + help,
                advice: rows(meanings))
        case .nothingChosen:
            return ErrorMessage(.failed, self(en: "Nothing was chosen.", es: "No has elegido nada."))
        case .inAnotherTown(let text, let town):
            return ErrorMessage(
                .failed,
                self(
                    en: "\(quoted(text)) seems to be in another town, and this guide has only Madrid's streets.",
                    es: "\(quoted(text)) parece estar en otra localidad, y esta guía solo tiene las calles de Madrid."),
                advice: [
                    Line(
                        self(
                            en: "Give its latitude,longitude. If it is in Madrid, leave out \(quoted(town)).",
                            es: "Indica su latitud,longitud. Si está en Madrid, quita \(quoted(town))."))
                ])
        case .noOwnPlace(let text):
            return ErrorMessage(
                .failed,
                self(
                    en: "You have no place called \(quoted(text)).",
                    es: "No tienes ningún lugar llamado \(quoted(text))."),
                advice: step(
                    self(en: "To save one:", es: "Para guardarlo:"),
                    "place add \(shellQuoted(text)) --address " + self(en: "ADDRESS", es: "DIRECCIÓN")))
        case .noSuchSpot(let text, let guesses):
            return ErrorMessage(
                .failed, self(en: "\(quoted(text)) is not on the map.", es: "\(quoted(text)) no está en el mapa."),
                advice: [
                    Line(
                        self(
                            en: "Give a metro station, square, neighbourhood, street or place, or latitude,longitude.",
                            es:
                                "Indica una estación de metro, una plaza, un barrio, una calle o un lugar, o bien latitud,longitud."
                        ))
                ] + offering(guesses))
        case .noPosition(let place):
            return ErrorMessage(.failed, lacks(.map, place))
        case .notInPlan(let text, let plan):
            return ErrorMessage(
                .failed,
                self(
                    en: "\(quoted(text)) is not in the plan \(quoted(plan)). Nothing was changed.",
                    es: "\(quoted(text)) no está en el plan \(quoted(plan)). No se ha cambiado nada."),
                advice: step(
                    self(en: "To see what it has:", es: "Para ver qué tiene:"), "plan show \(shellQuoted(plan))"))
        case .noBooking(let need, let plan):
            return ErrorMessage(
                .failed,
                self(
                    en: "\(quoted(need)) has no booking on that day. Nothing was changed.",
                    es: "\(quoted(need)) no tiene reserva ese día. No se ha cambiado nada."),
                advice: step(
                    self(
                        en: "To drop one day's meal, tick it off:",
                        es: "Para quitar una comida de un día concreto, táchala:"),
                    "plan done \(shellQuoted(plan)) \(shellQuoted(need))@" + self(en: "DAY", es: "DÍA")))
        case .severalNeeds(let text, let needs):
            let choices = list(needs.map(quoted), or: true)
            return ErrorMessage(
                .failed, self(en: "\(quoted(text)) could be \(choices).", es: "\(quoted(text)) puede ser \(choices)."))
        case .notAskedFor(let place, let plan):
            let name = quoted(place.name(in: language))
            return ErrorMessage(
                .failed,
                self(
                    en:
                        "\(name) is not one of the places that you put in the plan \(quoted(plan)). Nothing was changed.",
                    es:
                        "\(name) no es uno de los lugares que has puesto en el plan \(quoted(plan)). No se ha cambiado nada."
                ),
                advice: step(
                    self(en: "To stop the plan from choosing it:", es: "Para que el plan no lo elija:"),
                    "plan skip \(shellQuoted(plan)) \(shellQuoted(place.id))"))
        case .noShopYet(let need, let plan):
            return ErrorMessage(
                .failed,
                self(
                    en: "The plan \(quoted(plan)) has no stop for \(quoted(need)).",
                    es: "El plan \(quoted(plan)) no tiene ninguna parada para \(quoted(need))."))
        case .notTickedOff(let name):
            return ErrorMessage(
                .failed, self(en: "\(quoted(name)) was not ticked off.", es: "No habías tachado \(quoted(name))."))
        case .notSkipped(let name):
            return ErrorMessage(
                .failed, self(en: "\(quoted(name)) was not skipped.", es: "No habías descartado \(quoted(name))."))
        case .nothingToOpen(let place, let target):
            return ErrorMessage(.failed, lacks(target, place))
        case .noteHasNoPhoto(let id):
            return ErrorMessage(
                .failed, self(en: "Note \(id) has no photo.", es: "La nota \(id) no tiene foto."),
                advice: step(
                    self(en: "To add one:", es: "Para añadirle una:"),
                    "note edit \(id) --photo " + self(en: "FILE", es: "ARCHIVO")))
        case .programFailed(let name, let status):
            return ErrorMessage(
                .failed,
                self(
                    en: "\(name) failed with status \(status). Nothing was changed.",
                    es: "\(name) ha fallado con el código \(status). No se ha cambiado nada."))
        case .noteNotSaved(let path, let reason):
            return ErrorMessage(
                .failed, reason,
                advice: [Line(self(en: "Your text is still in \(path)", es: "Tu texto sigue en \(path)"))])
        }
    }
}
