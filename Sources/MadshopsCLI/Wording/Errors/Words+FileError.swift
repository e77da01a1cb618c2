import Platform
import ShopsCore

extension Words {
    func errorMessage(about error: SystemError) -> ErrorMessage {
        ErrorMessage(.failed, "\(error.path): \(reason(error.cause)).")
    }

    /// Words a database error. It advises downloading again only when the damaged file is the guide itself.
    func errorMessage(about error: DatabaseError, in folder: DataFolder?) -> ErrorMessage {
        switch error.cause {
        case .damaged where error.path == folder?.guidePath:
            errorMessage(about: GuideError.damaged(path: error.path))
        case .damaged where error.path == folder?.userPath:
            errorMessage(about: UserDataError.damaged(path: error.path))
        case .damaged where Path.folder(of: error.path) == folder?.cachePath:
            ErrorMessage(
                .failed,
                self(
                    en: "\(error.path) is damaged. It is only a copy: delete it, and it will be made again.",
                    es: "\(error.path) está dañado. Es solo una copia: bórralo y se volverá a crear."))
        case .busy:
            ErrorMessage(
                .failed,
                self(
                    en: "Another program has \(error.path) locked. Close it and try again.",
                    es: "Otro programa tiene bloqueado \(error.path). Ciérralo y vuelve a intentarlo."))
        case .cannotOpen where Path.folder(of: error.path) == folder?.path:
            ErrorMessage(
                .failed,
                self(
                    en: "Cannot open \(error.path). Check its folder's permissions, or choose another with --data-dir.",
                    es:
                        "No se puede abrir \(error.path). Revisa los permisos de su carpeta o elige otra con --data-dir."
                ))
        case .damaged, .cannotOpen, .diskFull, .readOnly, .other:
            ErrorMessage(.failed, "\(error.path): \(reason(error.cause)).")
        }
    }

    func reason(_ cause: SystemError.Cause) -> String {
        switch cause {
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
        case .closedPipe: self(en: "nothing is reading it", es: "ningún programa lo está leyendo")
        case .brokenLink:
            self(en: "it is a link to something that is not there", es: "es un enlace a algo que no existe")
        case .notFile: self(en: "it is not an ordinary file", es: "no es un archivo normal")
        case .other(let message): message
        }
    }

    func reason(_ cause: DatabaseError.Cause) -> String {
        switch cause {
        case .damaged: self(en: "it is damaged", es: "está dañado")
        case .busy: self(en: "another program has it locked", es: "otro programa lo tiene bloqueado")
        case .cannotOpen: self(en: "it cannot be opened", es: "no se puede abrir")
        case .diskFull: reason(SystemError.Cause.diskFull)
        case .readOnly: reason(SystemError.Cause.readOnly)
        case .other(let message): message
        }
    }
}
