import ShopsCore

extension Words {
    func sentence(for notice: RebuildNotice) -> String {
        switch notice {
        case .started:
            self(
                en: "Updating the saved guide for this version of madshops. It needs no network…",
                es: "Actualizando la guía guardada para esta versión de madshops. No necesita conexión…")
        case .lost(let download):
            sentence(forUnread: download)
        case .damagedTiles(let count):
            sentence(for: SyncNotice.damagedTiles(count))
        case .keptInCache(let path, let obstacle):
            self(
                en:
                    "The updated guide cannot be saved in the data folder (\(reason(obstacle))), so it is kept in \(path)",
                es:
                    "La guía actualizada no se puede guardar en la carpeta de datos (\(reason(obstacle))); queda en \(path)"
            )
        case .notKept(let inFolder, let inCache):
            self(
                en: """
                    The updated guide could not be kept in the data folder (\(reason(inFolder))) or in the cache \
                    (\(reason(inCache))), so each command will update it again.
                    """,
                es: """
                    No se ha podido guardar la guía actualizada en la carpeta de datos (\(reason(inFolder))) ni en la \
                    caché (\(reason(inCache))), así que cada comando volverá a actualizarla.
                    """)
        }
    }

    func sentence(forUnread location: String) -> String {
        self(
            en: """
                The saved copy of \(location) cannot be read, so it has been left out. \
                To get it again: madshops sync --refresh
                """,
            es: """
                No se puede leer la copia guardada de \(location), así que falta en la guía. \
                Para recuperarla: madshops sync --refresh
                """)
    }

    private var fullDisk: String { self(en: "the disk is full", es: "el disco está lleno") }

    private func reason(_ obstacle: RebuildNotice.Obstacle) -> String {
        switch obstacle {
        case .syncRunning: self(en: "a sync is running there", es: "hay una descarga en marcha")
        case .noCacheFolder: self(en: "HOME is not set", es: "HOME no está definida")
        case .system(let error) where error.cause == .diskFull: fullDisk
        case .database(let error) where error.cause == .diskFull: fullDisk
        case .system(let error): reason(error.cause)
        case .database(let error): reason(error.cause)
        }
    }
}
