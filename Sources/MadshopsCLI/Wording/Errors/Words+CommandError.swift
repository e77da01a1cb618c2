import ShopsCore
import TerminalKit

extension Words {
    func errorMessage(about error: CommandError) -> ErrorMessage {
        func rows(_ places: [Place]) -> [Line] {
            let cells = places.map {
                [Line($0.id, Theme.accent), Line($0.name(in: language)), Line($0.address ?? "", Theme.muted)]
            }
            return Table.untitledLines(cells).map { Line("  ") + $0 }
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
            guard guesses.isEmpty else {
                return ErrorMessage(
                    .failed, message,
                    advice: [Line(self(en: "Did you mean:", es: "¿Querías decir alguno de estos?"))] + rows(guesses))
            }
            return ErrorMessage(
                .failed, message,
                advice: step(self(en: "To see the ids:", es: "Para ver los id:"), "list")
                    + step(
                        self(en: "Or look for it:", es: "O búscalo:"), self(en: "search WORDS", es: "search PALABRAS")))
        case .severalPlaces(let text, let places):
            return ErrorMessage(
                .failed,
                self(
                    en: "\(quoted(text)) could be several places. Use its id:",
                    es: "Hay varios lugares para \(quoted(text)). Elige uno por su id:"), advice: rows(places))
        case .noSuchSpot(let text):
            return ErrorMessage(
                .failed, self(en: "\(quoted(text)) is not on the map.", es: "\(quoted(text)) no está en el mapa."),
                advice: [
                    Line(
                        self(
                            en: "Give a metro station, square, neighbourhood, street or place, or latitude,longitude.",
                            es:
                                "Indica una estación de metro, una plaza, un barrio, una calle o un lugar, o bien latitud,longitud."
                        ))
                ])
        case .noPosition(let place):
            return ErrorMessage(.failed, lacks(.map, place))
        case .notInPlan(let text, let plan):
            return ErrorMessage(
                .failed,
                self(
                    en: "\(quoted(text)) is not in the plan \(quoted(plan)). Nothing was changed.",
                    es: "\(quoted(text)) no está en el plan \(quoted(plan)). No se ha cambiado nada."),
                advice: step(choosingAShop, "plan add \(shellQuoted(plan)) ID"))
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

    private var choosingAShop: String {
        self(
            en: "The shop for a need is chosen afresh each time. To go to another, add it:",
            es: "La tienda de cada compra se elige cada vez. Para ir a otra, añádela:")
    }
}
