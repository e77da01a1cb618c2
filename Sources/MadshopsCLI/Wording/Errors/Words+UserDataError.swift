import ShopsCore
import TerminalKit

extension Words {
    func errorMessage(about error: UserDataError) -> ErrorMessage {
        switch error {
        case .damaged(let path):
            ErrorMessage(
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
            ErrorMessage(
                .failed,
                self(
                    en:
                        "A newer version of madshops wrote \(path). It has been left as it is: upgrade madshops to use it.",
                    es:
                        "\(path) es de una versión más reciente de madshops. Se ha dejado como estaba: actualiza madshops para usarlo."
                ))
        case .notABackup(let path):
            ErrorMessage(
                .failed,
                self(
                    en: "\(path) is not a madshops backup, or is damaged. Nothing was changed.",
                    es: "\(path) no es una copia de seguridad de madshops, o está dañada. No se ha cambiado nada."))
        case .noSuchNote(let id):
            ErrorMessage(
                .failed, self(en: "There is no note \(id).", es: "No existe la nota \(id)."),
                advice: step(self(en: "To see your notes:", es: "Para ver tus notas:"), "note list"))
        case .noSuchPlan(let name):
            ErrorMessage(
                .failed,
                self(en: "There is no plan called \(quoted(name)).", es: "No hay ningún plan llamado \(quoted(name))."),
                advice: step(self(en: "To see your plans:", es: "Para ver tus planes:"), "plan list"))
        case .planExists(let name):
            ErrorMessage(
                .failed,
                self(
                    en: "You already have a plan called \(quoted(name)). To replace it, add --force.",
                    es: "Ya tienes un plan llamado \(quoted(name)). Para sustituirlo, añade --force."))
        case .badPlanName(let longest):
            ErrorMessage(
                .usage,
                self(
                    en: "A plan's name must have a letter or digit, and at most \(longest) characters.",
                    es: "El nombre de un plan debe tener alguna letra o cifra, y hasta \(longest) caracteres."))
        case .nothingToBackUp(let folder, let path):
            ErrorMessage(
                .failed,
                self(
                    en: "The data folder \(folder) has no favourites or notes, so \(path) was left as it is.",
                    es: "La carpeta de datos \(folder) no tiene favoritos ni notas, así que no se ha tocado \(path)."))
        case .ownFile(let path):
            ErrorMessage(
                .failed,
                self(
                    en: "\(path) is one of the data folder's own files. Choose another name.",
                    es: "\(path) es un archivo interno de madshops. Elige otro nombre."))
        case .notOwnPlace(let name):
            ErrorMessage(
                .failed, self(en: "\(name) is not one of your own places.", es: "\(name) no es uno de tus lugares."),
                advice: step(
                    self(en: "To see those:", es: "Para ver los tuyos:"), self(en: "list mine", es: "list míos")))
        case .noSuchImport(let name, let known):
            ErrorMessage(
                .failed,
                self(
                    en: "No places were imported from \(quoted(name)).",
                    es: "No hay lugares importados de \(quoted(name))."),
                advice: known.isEmpty
                    ? [] : [Line(self(en: "You have imported ", es: "Has importado ") + list(known) + ".")])
        case .severalImports(let name, let paths):
            ErrorMessage(
                .failed,
                self(
                    en: "You have imported several files called \(quoted(name)). Give the path of one:",
                    es: "Has importado varios archivos llamados \(quoted(name)). Indica la ruta de uno:"),
                advice: paths.map { Line("  " + $0) })
        case .tooManyPlaces:
            ErrorMessage(
                .failed,
                self(
                    en: "You can have up to \(number(Limits.ownPlaces)) places of your own. Nothing was changed.",
                    es: "Puedes tener hasta \(number(Limits.ownPlaces)) lugares propios. No se ha cambiado nada."))
        case .badPlaceText:
            ErrorMessage(
                .usage,
                self(
                    en:
                        "A place needs a name, and its name, address and hours can each hold up to \(bytes(Limits.lineBytes)).",
                    es:
                        "Un lugar necesita un nombre; el nombre, la dirección y el horario admiten hasta \(bytes(Limits.lineBytes)) cada uno."
                ))
        case .unreadableList(let path, let fault):
            ErrorMessage(
                .failed,
                self(
                    en: "Cannot import \(path): \(reason(fault)).",
                    es: "No se puede importar \(path): \(reason(fault))."),
                advice: step(
                    self(
                        en: "Nothing was changed. To see what can be imported:",
                        es: "No se ha cambiado nada. Para ver qué se puede importar:"),
                    "help import"))
        case .noListsInFolder(let path, let files):
            ErrorMessage(
                .failed, errorMessage(about: SyncFailure(.noFeedsInFolder(path))).message,
                advice: files.map { Line(sentence(for: $0)) })
        case .emptyNote:
            ErrorMessage(
                .failed,
                self(
                    en: "The note is empty, so nothing was saved.",
                    es: "La nota está vacía, así que no se ha guardado nada."))
        case .noteTooLong:
            ErrorMessage(
                .failed,
                self(
                    en: "A note can hold up to \(bytes(Limits.textBytes)).",
                    es: "Una nota admite hasta \(bytes(Limits.textBytes))."))
        case .notAPicture(let path):
            ErrorMessage(
                .failed,
                self(
                    en: "\(path) is not a picture. Use a JPEG or PNG file.",
                    es: "\(path) no es una imagen. Usa un archivo JPEG o PNG."))
        }
    }
}
