import Platform
import ShopsCore
import TerminalKit

/// An error as the user hears of it: its cause, the next step, and the exit status.
struct Complaint: Equatable {
    let status: ExitStatus
    let message: String
    var advice: [Line] = []

    init(_ status: ExitStatus, _ message: String, advice: [Line] = []) {
        self.status = status
        self.message = message
        self.advice = advice
    }
}

extension Words {
    func complaint(about error: any Error, folder: DataFolder?) -> Complaint {
        switch error {
        case let error as UsageError: complaint(about: error)
        case let error as CommandError: complaint(about: error)
        case let error as GuideError: complaint(about: error)
        case let error as SyncError: complaint(about: error)
        case let error as SyncFailure: complaint(about: error)
        case let error as UserDataError: complaint(about: error)
        case let error as SystemError: complaint(about: error)
        case let error as DatabaseError where error.cause == .damaged && error.path == folder?.userPath:
            complaint(about: UserDataError.damaged(path: error.path))
        case let error as DatabaseError: complaint(about: error)
        // A stored feed or map that no longer parses.
        default: complaint(about: GuideError.damaged(path: folder?.guidePath ?? ""))
        }
    }

    /// A line of advice and, under it, the command to type.
    func step(_ text: String, _ command: String) -> [Line] {
        [Line(text), Line("  madshops \(command)", Theme.command)]
    }

    private var waysToGetAGuide: [Line] {
        step(self(en: "Download it once:", es: "Descárgala una sola vez:"), "sync")
            + step(
                self(
                    en: "Or, with no connection, use the built-in sample:",
                    es: "O, sin conexión, usa la muestra incluida:"), "sync --source sample")
    }

    private func complaint(about error: GuideError) -> Complaint {
        switch error {
        case .notSaved:
            Complaint(
                .noGuide, self(en: "No guide is saved yet.", es: "Todavía no hay ninguna guía guardada."),
                advice: waysToGetAGuide)
        case .damaged(let path):
            Complaint(
                .failed, self(en: "The guide is damaged: \(path)", es: "La guía está dañada: \(path)"),
                advice: step(
                    self(
                        en: "Your favourites and notes are kept apart. Download it again:",
                        es: "Tus favoritos y notas se guardan aparte. Descárgala de nuevo:"), "sync --refresh")
                    + step(
                        self(en: "Or, with no connection:", es: "O, sin conexión:"), "sync --refresh --source sample"))
        case .tooNew(let path):
            Complaint(
                .failed,
                self(
                    en: "A newer version of madshops saved this guide: \(path)",
                    es: "Esta guía la guardó una versión más reciente de madshops: \(path)"),
                advice: step(
                    self(en: "Upgrade madshops, or replace the guide:", es: "Actualiza madshops o sustituye la guía:"),
                    "sync --refresh"))
        }
    }

    private func complaint(about error: SyncError) -> Complaint {
        switch error {
        case .noConnection:
            Complaint(
                .network, noConnection,
                advice: step(
                    self(
                        en: "Try again when you are online, or use the built-in sample:",
                        es: "Vuelve a intentarlo cuando tengas conexión o usa la muestra incluida:"),
                    "sync --source sample"))
        case .savedFromOtherSources(let sources):
            complaint(about: UsageError.otherSource(saved: sources, command: "sync --refresh"))
        case .unusableSource(let location), .downloadFailed(let location), .fileFailed(let location):
            Complaint(
                .failed, self(en: "The sync failed at \(location).", es: "La descarga ha fallado en \(location)."))
        case .alreadyRunning:
            Complaint(
                .failed,
                self(
                    en: "Another sync is running in this data folder. Wait for it to finish.",
                    es: "Hay otra sincronización en marcha en esta carpeta. Espera a que termine."))
        case .cancelled:
            Complaint(
                .interrupted, self(en: "The download was interrupted.", es: "Se ha interrumpido la descarga."),
                advice: [Line(resumeHint)])
        }
    }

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

    private func complaint(about error: SyncFailure) -> Complaint {
        switch error {
        case .feed(let location, .download(let failure)) where failure != .tooLarge:
            Complaint(
                .network,
                self(
                    en: "Could not download \(location): \(reason(failure)).",
                    es: "No se ha podido descargar \(location): \(reason(failure))."),
                advice: step(
                    self(
                        en: "Try again later, or use the built-in sample:",
                        es: "Vuelve a intentarlo más tarde o usa la muestra incluida:"), "sync --source sample"))
        case .feed(let location, let problem):
            Complaint(
                .failed,
                self(
                    en: "Cannot use \(location): \(reason(problem)).",
                    es: "No se puede usar \(location): \(reason(problem))."),
                advice: step(
                    self(
                        en: "Nothing was changed. To read about sources:",
                        es: "No se ha cambiado nada. Para saber más sobre las fuentes:"), "help sync"))
        case .noFeedsInFolder(let path):
            Complaint(
                .failed,
                self(
                    en: "There is no .json or .xml feed in \(path).",
                    es: "No hay ningún archivo .json ni .xml en \(path)."))
        case .incomplete(let files, let example, let failure):
            Complaint(
                .network,
                count(
                    files, en: ("file failed to download", "files failed to download"),
                    es: ("archivo no se ha descargado", "archivos no se han descargado"))
                    + self(en: ", so the new guide is not saved.", es: ", así que no se ha guardado la guía nueva."),
                advice: [
                    Line("\(example): \(reason(failure))."), Line(resumeHint),
                    Line(
                        self(
                            en: "Add --skip-missing to save the guide without them.",
                            es: "Añade --skip-missing para guardar la guía sin ellos.")),
                ])
        case .notAMap(let location):
            Complaint(
                .failed,
                self(
                    en: "\(location) is not a map: expected TileJSON, vector MBTiles, or GeoJSON with streets.",
                    es: "\(location) no es un mapa: se esperaba TileJSON, MBTiles vectorial o GeoJSON con calles."))
        case .badMirror(let text):
            complaint(about: UsageError.badValue(.mirror, text))
        case .noCurl:
            Complaint(
                .failed,
                self(
                    en: "Downloading needs libcurl. Install the package libcurl4.",
                    es: "Para descargar hace falta libcurl. Instala el paquete libcurl4."))
        }
    }

    private func complaint(about error: UserDataError) -> Complaint {
        switch error {
        case .damaged(let path):
            Complaint(
                .failed,
                self(
                    en:
                        "Your favourites, notes and settings cannot be read: \(path) is damaged. It has been left as it is.",
                    es:
                        "No se pueden leer tus favoritos, notas y ajustes: \(path) está dañado. Se ha dejado como estaba."
                ),
                advice: step(
                    self(
                        en: "Move it aside to start afresh, and restore a backup if you have one:",
                        es: "Muévelo a otro sitio para empezar de cero y, si tienes una copia de seguridad, restáurala:"
                    ), self(en: "restore FILE", es: "restore ARCHIVO")))
        case .tooNew(let path):
            Complaint(
                .failed,
                self(
                    en:
                        "A newer version of madshops wrote \(path). It has been left as it is: upgrade madshops to use it.",
                    es:
                        "\(path) es de una versión más reciente de madshops. Se ha dejado como estaba: actualiza madshops para usarlo."
                ))
        case .notABackup(let path):
            Complaint(
                .failed,
                self(
                    en: "\(path) is not a madshops backup, or is damaged. Nothing was changed.",
                    es: "\(path) no es una copia de seguridad de madshops, o está dañada. No se ha cambiado nada."))
        case .noSuchNote(let id):
            Complaint(
                .failed, self(en: "There is no note \(id).", es: "No existe la nota \(id)."),
                advice: step(self(en: "To see your notes:", es: "Para ver tus notas:"), "note list"))
        case .nothingToBackUp:
            Complaint(
                .failed,
                self(
                    en: "This data folder has nothing to back up, so the file was left as it is.",
                    es: "Esta carpeta de datos no tiene nada que copiar, así que no se ha tocado el archivo."))
        case .emptyNote:
            Complaint(
                .failed,
                self(
                    en: "The note is empty, so nothing was saved.",
                    es: "La nota está vacía, así que no se ha guardado nada."))
        case .noteTooLong:
            Complaint(
                .failed,
                self(
                    en: "A note can hold up to \(bytes(Limits.textBytes)).",
                    es: "Una nota admite hasta \(bytes(Limits.textBytes))."))
        case .notAPicture(let path):
            Complaint(
                .failed,
                self(
                    en: "\(path) is not a picture. Use a JPEG or PNG file.",
                    es: "\(path) no es una imagen. Usa un archivo JPEG o PNG."))
        }
    }

    private func complaint(about error: SystemError) -> Complaint {
        let cause =
            switch error.cause {
            case .notFound: self(en: "no such file or folder", es: "no existe el archivo o la carpeta")
            case .notAllowed: self(en: "permission denied", es: "permiso denegado")
            case .readOnly: self(en: "it is read-only", es: "es de solo lectura")
            case .diskFull:
                self(
                    en: "the disk is full; free some space and try again",
                    es: "el disco está lleno; libera espacio y vuelve a intentarlo")
            case .isFolder: self(en: "it is a folder", es: "es una carpeta")
            case .notFolder: self(en: "it is not a folder", es: "no es una carpeta")
            case .exists:
                self(
                    en: "it already exists; add --force to replace it", es: "ya existe; añade --force para sustituirlo")
            case .tooLarge: self(en: "it is too large", es: "es demasiado grande")
            case .closedPipe: self(en: "nothing is reading it", es: "nadie lo está leyendo")
            case .other(let message): message
            }
        return Complaint(.failed, "\(error.path): \(cause).")
    }

    private func complaint(about error: DatabaseError) -> Complaint {
        switch error.cause {
        case .damaged: complaint(about: GuideError.damaged(path: error.path))
        case .diskFull: complaint(about: SystemError(.diskFull, path: error.path))
        case .readOnly: complaint(about: SystemError(.readOnly, path: error.path))
        case .other(let message): complaint(about: SystemError(.other(message), path: error.path))
        case .busy:
            Complaint(
                .failed,
                self(
                    en: "Another program has \(error.path) locked. Close it and try again.",
                    es: "Otro programa tiene bloqueado \(error.path). Ciérralo y vuelve a intentarlo."))
        case .cannotOpen:
            Complaint(
                .failed,
                self(
                    en: "Cannot open \(error.path). Check its folder's permissions, or choose another with --data-dir.",
                    es:
                        "No se puede abrir \(error.path). Revisa los permisos de su carpeta o elige otra con --data-dir."
                ))
        }
    }
}
