import ShopsCore

extension Words {
    func sentence(for notice: SyncNotice) -> String {
        switch notice {
        case .rebuild(let notice):
            sentence(for: notice)
        case .noEnglish(let lists, let mayReturn):
            noEnglish(for: lists) + (mayReturn ? tryAgain : "")
        case .feedSkipped(let location, let problem):
            self(
                en: "Going on without \(location): \(reason(problem)).",
                es: "La descarga sigue sin \(location): \(reason(problem)).") + tryAgain
        case .feedKept(let location, let problem):
            self(
                en: "Keeping the old copy of \(location), since there is no new one: \(reason(problem)).",
                es: "Se conserva la copia anterior de \(location), porque no hay una nueva: \(reason(problem)).")
        case .passedOver(let file):
            sentence(for: file)
        case .noMap(let problem, keptOld: true):
            self(
                en: "There is no new street map (\(reason(problem))); keeping the old one.",
                es: "No hay callejero nuevo (\(reason(problem))); se conserva el anterior.")
        case .noMap(let problem, keptOld: false):
            self(
                en: "There is no street map (\(reason(problem))); using the sketch of the centre.",
                es: "No hay callejero (\(reason(problem))); se usa el croquis del centro.")
        case .tilesKept(let tiles):
            count(
                tiles,
                en: (
                    "map tile could not be had again; keeping the old one.",
                    "map tiles could not be had again; keeping the old ones."
                ),
                es: (
                    "fragmento del mapa no se ha podido actualizar; se conserva el anterior.",
                    "fragmentos del mapa no se han podido actualizar; se conservan los anteriores."
                )
            )
        case .localFilesKept(let files):
            count(
                files,
                en: (
                    "picture or document is no longer in its folder; keeping the saved copy.",
                    "pictures or documents are no longer in their folder; keeping the saved copies."
                ),
                es: (
                    "imagen o documento ya no está en su carpeta; se conserva la copia guardada.",
                    "imágenes o documentos ya no están en su carpeta; se conservan las copias guardadas."
                )
            )
        case .damagedTiles(let tiles):
            count(
                tiles, en: ("map tile is damaged and was left out.", "map tiles are damaged and were left out."),
                es: ("fragmento del mapa está dañado y no se usa.", "fragmentos del mapa están dañados y no se usan.")
            )
        case .tilesLeftOut(let tiles):
            self(
                en: "Outlying map tiles left out, to stay within 3,000 tiles and 50 MB: \(number(tiles)).",
                es: "El mapa admite 3000 fragmentos y 50 MB. Fragmentos de las afueras omitidos: \(number(tiles)).")
        case .unfetched(let files, let failure):
            count(
                files, en: ("file could not be fetched", "files could not be fetched"),
                es: ("archivo no se ha podido descargar", "archivos no se han podido descargar"))
                + " (\(reason(failure)))." + tryAgain
        }
    }

    func sentence(for file: PassedOver) -> String {
        let cause =
            switch file.reason {
            case .notAFile: self(en: "it is not an ordinary file", es: "no es un archivo normal")
            case .streetMap: self(en: "it is a street map", es: "es un callejero")
            case .unreadable: self(en: "it cannot be read", es: "no se puede leer")
            case .fault(let fault): reason(fault)
            }
        return self(en: "Skipping \(file.path): \(cause).", es: "Se omite \(file.path): \(cause).")
    }

    /// What a refresh dropped, and how to get it back.
    func sentences(for loss: GuideLoss) -> [String] {
        var gone = loss.sources.map { name(of: $0) }
        if loss.includesMap { gone.append(self(en: "the street map", es: "el callejero")) }
        var sentences: [String] = []
        if !gone.isEmpty {
            sentences.append(
                self(
                    en: "The new guide leaves out \(list(gone)).",
                    es: "La guía nueva ya no incluye \(gone.joined(separator: " ni "))."))
        }
        if loss.places > 0 {
            let share = number(loss.places)
            let examples = loss.examples.joined(separator: ", ") + (loss.places > loss.examples.count ? "…" : ".")
            sentences.append(
                self(
                    en: "Places that are gone (\(share)): \(examples)",
                    es: "Lugares que ya no están (\(share)): \(examples)"))
        }
        sentences.append(
            self(
                en: "The old guide is kept. To bring it back: madshops sync --undo",
                es: "La guía anterior se conserva. Para recuperarla: madshops sync --undo"))
        return sentences
    }

    private var tryAgain: String {
        self(en: " To try again: madshops sync --refresh", es: " Para reintentarlo: madshops sync --refresh")
    }

    private func noEnglish(for lists: [PlaceList]) -> String {
        let names = list(lists.map { $0.name(in: language) })
        return self(
            en: "The city gave no English feed for \(names); their texts are in Spanish.",
            es: "El Ayuntamiento no ha facilitado la versión en inglés de \(names); sus textos salen en español.")
    }

    private func reason(_ problem: MapProblem) -> String {
        switch problem {
        case .download(let failure): reason(failure)
        case .notAMap: self(en: "the reply is not a map", es: "la respuesta no es un mapa")
        case .fileGone(let path): self(en: "\(path) is no longer there", es: "\(path) ya no existe")
        case .noUsableTile:
            self(en: "its tiles are missing, damaged or empty", es: "sus fragmentos faltan o están dañados o vacíos")
        case .otherSchema:
            self(
                en: "these tiles are not in the OpenMapTiles schema",
                es: "ese mapa no sigue el esquema de OpenMapTiles")
        }
    }
}
