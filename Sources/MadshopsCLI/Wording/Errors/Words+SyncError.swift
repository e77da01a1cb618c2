import ShopsCore
import TerminalKit

extension Words {
    var noConnection: String {
        self(
            en: "No connection: the guide could not be downloaded.",
            es: "No hay conexión: no se ha podido descargar la guía.")
    }

    private var resumeHint: String {
        self(
            en: "What was downloaded is kept; the same command fetches only the rest.",
            es: "Lo ya descargado se conserva; el mismo comando descargará solo el resto.")
    }

    private func errorMessage(about cause: SyncFailure.Cause) -> ErrorMessage {
        switch cause {
        case .noConnection:
            ErrorMessage(
                .network, noConnection,
                advice: step(
                    self(
                        en: "Try again when you are online, or use the built-in sample:",
                        es: "Vuelve a intentarlo cuando tengas conexión o usa la muestra incluida:"),
                    "sync --source sample"))
        case .savedFromOtherSources(let sources):
            errorMessage(about: CommandError.otherSource(saved: sources, command: "sync --refresh"))
        case .alreadyRunning:
            ErrorMessage(
                .failed,
                self(
                    en: "Another sync is running in this data folder. Wait for it to finish.",
                    es: "Hay otra descarga en marcha en esta carpeta. Espera a que termine."))
        case .cancelled:
            ErrorMessage(
                .interrupted, self(en: "The download was interrupted.", es: "Se ha interrumpido la descarga."),
                advice: [Line(resumeHint)])
        case .feed(let location, .download(let failure)) where failure != .tooLarge:
            ErrorMessage(
                .network,
                self(
                    en: "Could not download \(location): \(reason(failure)).",
                    es: "No se ha podido descargar \(location): \(reason(failure))."),
                advice: step(
                    self(
                        en: "Try again later, or use the built-in sample:",
                        es: "Vuelve a intentarlo más tarde o usa la muestra incluida:"), "sync --source sample"))
        case .feed(let location, let problem):
            ErrorMessage(
                .failed,
                self(
                    en: "Cannot use \(location): \(reason(problem)).",
                    es: "No se puede usar \(location): \(reason(problem))."),
                advice: step(
                    self(
                        en: "Nothing was changed. To read about sources:",
                        es: "No se ha cambiado nada. Para saber más sobre las fuentes:"), "help sync"))
        case .noFeedsInFolder(let path):
            ErrorMessage(
                .failed,
                self(
                    en: "There is no list of places in \(path).",
                    es: "No hay ninguna lista de lugares en \(path)."))
        case .incomplete(let files, let example, let failure):
            ErrorMessage(
                .network,
                count(
                    files, en: ("file failed to download", "files failed to download"),
                    es: ("archivo no se ha descargado", "archivos no se han descargado"))
                    + self(en: ", so the new guide is not saved.", es: ", así que no se ha guardado la guía nueva."),
                advice: [Line("\(example): \(reason(failure))."), Line(resumeHint)])
        case .proxy(let failure):
            ErrorMessage(
                .network,
                self(
                    en: "The guide could not be downloaded: \(reason(failure)).",
                    es: "No se ha podido descargar la guía: \(reason(failure))."),
                advice: [
                    Line(
                        self(
                            en: "Correct the proxy's variable, or unset it.",
                            es: "Corrige la variable del proxy o quítala."))
                ])
        case .notAMap(let location):
            ErrorMessage(
                .failed,
                self(
                    en: "\(location) is not a map: expected TileJSON, vector MBTiles, or GeoJSON with streets.",
                    es: "\(location) no es un mapa: se esperaba TileJSON, MBTiles vectorial o GeoJSON con calles."))
        case .badMirror(let text):
            ErrorMessage(
                .usage,
                self(
                    en: "--mirror takes an http or https URL, not \(quoted(text)).",
                    es: "--mirror admite una URL http o https, no \(quoted(text))."))
        case .noCurl:
            ErrorMessage(
                .failed,
                self(
                    en: "Downloading needs libcurl. Install the package libcurl4.",
                    es: "Para descargar hace falta libcurl. Instala el paquete libcurl4."))
        }
    }

    func errorMessage(about failure: SyncFailure) -> ErrorMessage {
        var errorMessage = errorMessage(about: failure.cause)
        if failure.keepsOldGuide, let advice = adviceWithOldGuide(after: failure.cause) {
            errorMessage.advice = [Line(advice)]
        }
        if failure.canSkip {
            let first = self(
                en: "Add --skip-missing to save the guide without what failed.",
                es: "Añade --skip-missing para guardar la guía sin lo que ha fallado.")
            let later = self(
                en: "Add --skip-missing to refresh the rest, and keep the old copy of what failed.",
                es: "Añade --skip-missing para actualizar el resto y conservar la copia anterior de lo que ha fallado.")
            errorMessage.advice.append(Line(failure.keepsOldGuide ? later : first))
        }
        errorMessage.advice += otherSource(after: failure)
        return errorMessage
    }

    private func otherSource(after failure: SyncFailure) -> [Line] {
        switch failure.source {
        case .madridShops:
            step(
                self(
                    en: "madrid-shops.com was last seen working in 2018. For the city's current guide:",
                    es: "No consta que madrid-shops.com funcione desde 2018. Para la guía actual del Ayuntamiento:"),
                failure.keepsOldGuide ? "sync --refresh --source city" : "sync --source city")
        case .auto where !failure.keepsOldGuide:
            step(
                self(
                    en: "Or try an older service, whose data may date from 2018:",
                    es: "O prueba un servicio más antiguo, cuyos datos pueden ser de 2018:"),
                "sync --source madrid-shops")
        default: []
        }
    }

    /// Returns advice to replace the offer of the sample, which is no use to someone who already has a guide.
    private func adviceWithOldGuide(after cause: SyncFailure.Cause) -> String? {
        switch cause {
        case .noConnection:
            self(
                en: "The saved guide is as it was. Try again when you are online.",
                es: "La guía guardada sigue como estaba. Vuelve a intentarlo cuando tengas conexión.")
        case .feed:
            self(
                en: "The saved guide is as it was. Try again later.",
                es: "La guía guardada sigue como estaba. Vuelve a intentarlo más tarde.")
        default: nil
        }
    }
}
