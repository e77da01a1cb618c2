import ShopsCore

extension Words {
    func name(of source: Source) -> String {
        switch source {
        case .madridShops: "madrid-shops.com"
        case .city: self(en: "the city's feeds (Madrid Destino)", es: "los datos del Ayuntamiento (Madrid Destino)")
        case .sample: self(en: "the built-in sample", es: "la muestra incluida")
        default: source.text
        }
    }

    func names(of sources: [Source]) -> String {
        list(sources.map { name(of: $0) })
    }

    var sampleCaveat: String {
        self(
            en: "This is a sample, and its facts may be out of date. For the real guide:\n  madshops sync --refresh",
            es:
                "Es una muestra y sus datos pueden estar desactualizados. Para la guía completa:\n  madshops sync --refresh"
        )
    }

    func contents(of summary: GuideSummary) -> String {
        let counts = PlaceList.allCases.map { (list: $0, count: summary.counts[$0] ?? 0) }.filter { $0.count > 0 }
        return counts.isEmpty ? places(0) : list(counts.map { count($0.count, of: $0.list) })
    }

    func saved(_ summary: GuideSummary) -> String {
        let contents = contents(of: summary)
        let sources = names(of: summary.sources)
        return self(en: "Saved \(contents) from \(sources).", es: "Guía guardada: \(contents). Fuente: \(sources).")
    }

    /// `504, none missing`.
    func tally(_ tally: FileTally) -> String {
        let missing =
            tally.missing == 0
            ? self(en: "none missing", es: "no falta nada")
            : self(
                en: "\(number(tally.missing)) missing",
                es: "\(tally.missing == 1 ? "falta" : "faltan") \(number(tally.missing))")
        return "\(number(tally.saved)), \(missing)"
    }

    func stage(_ progress: SyncProgress) -> String {
        switch progress.stage {
        case .feeds: self(en: "Reading the feeds", es: "Leyendo los datos")
        case .files: self(en: "Downloading pictures and map", es: "Descargando imágenes y mapa")
        case .saving: self(en: "Saving the guide", es: "Guardando la guía")
        }
    }

    func timeLeft(seconds: Int) -> String {
        let span = seconds < 90 ? "\(max(1, seconds)) s" : "\((seconds + 30) / 60) min"
        return self(en: "\(span) left", es: "quedan \(span)")
    }

    func sentence(for notice: SyncNotice) -> String {
        switch notice {
        case .rebuild(let notice):
            sentence(for: notice)
        case .fellBackToCity(let problem):
            self(
                en: "madrid-shops.com gave no feed (\(reason(problem))); using the city's instead.",
                es: "madrid-shops.com no ha dado datos (\(reason(problem))); se usan los del Ayuntamiento.")
        case .noEnglish(let lists):
            self(
                en:
                    "The city gave no English feed for \(list(lists.map { argument(for: .list($0)) })); their texts are in Spanish.",
                es:
                    "El Ayuntamiento no ha dado la versión en inglés de \(list(lists.map { argument(for: .list($0)) })); sus textos están en español."
            )
        case .feedSkipped(let location, let problem):
            self(
                en: "Going on without \(location): \(reason(problem)).",
                es: "Se continúa sin \(location): \(reason(problem)).")
        case .noMap(let failure, let keptOld):
            self(en: "The street map could not be fetched (", es: "No se ha podido descargar el callejero (")
                + (failure.map(reason) ?? self(en: "the reply is not a map", es: "la respuesta no es un mapa"))
                + (keptOld
                    ? self(en: "); keeping the old one.", es: "); se conserva el anterior.")
                    : self(en: "); using the sketch of the centre.", es: "); se usa el croquis del centro."))
        case .damagedTiles(let tiles):
            count(
                tiles, en: ("map tile is damaged and was left out.", "map tiles are damaged and were left out."),
                es: ("tesela del mapa está dañada y se ha omitido.", "teselas del mapa están dañadas y se han omitido.")
            )
        case .tilesLeftOut(let tiles):
            self(
                en: "Outlying map tiles left out, to stay within 3,000 tiles and 50 MB: \(number(tiles)).",
                es: "Teselas de las afueras omitidas para no pasar de 3000 teselas ni de 50 MB: \(number(tiles)).")
        case .unfetched(let files, let failure):
            count(
                files, en: ("file could not be fetched", "files could not be fetched"),
                es: ("archivo no se ha podido descargar", "archivos no se han podido descargar"))
                + self(
                    en: " (\(reason(failure))). To try again: madshops sync --refresh",
                    es: " (\(reason(failure))). Para reintentarlo: madshops sync --refresh")
        }
    }

    func reason(_ kind: RecordNote.Kind) -> String {
        switch kind {
        case .noName: self(en: "no name", es: "sin nombre")
        case .notARecord: self(en: "not a record", es: "no es un registro")
        case .duplicate: self(en: "repeats an earlier record", es: "repite un registro anterior")
        case .strayCoordinate:
            self(en: "stray ending cut from a coordinate", es: "coordenada con un final sobrante, recortada")
        case .swappedCoordinates:
            self(en: "latitude and longitude swapped back", es: "latitud y longitud intercambiadas, corregidas")
        case .halfPosition: self(en: "half a position, listed with none", es: "posición incompleta, se lista sin ella")
        case .badPosition: self(en: "unreadable position, listed with none", es: "posición ilegible, se lista sin ella")
        case .sharedID:
            self(
                en: "id already taken, kept under another such as shop/1",
                es: "id repetido, se conserva con otro como shop/1")
        case .borrowedHours:
            self(
                en: "hotel with another record's hours, dropped",
                es: "hotel con el horario de otro registro, descartado")
        case .tooLong: self(en: "field too long, cut short", es: "campo demasiado largo, recortado")
        case .badLink:
            self(en: "link not valid or not allowed, dropped", es: "enlace no válido o no permitido, descartado")
        case .badDate: self(en: "unreadable date, dropped", es: "fecha ilegible, descartada")
        case .unreadableValue: self(en: "unreadable value, dropped", es: "valor ilegible, descartado")
        case .conflictingKeys:
            self(en: "one key given twice, the first taken", es: "clave repetida, se toma la primera")
        }
    }

    func reason(_ problem: FeedProblem) -> String {
        switch problem {
        case .download(.tooLarge): reason(FeedFault.tooLarge)
        case .download(let failure): reason(failure)
        case .content(let fault): reason(fault)
        }
    }

    func reason(_ failure: DownloadFailure) -> String {
        switch failure {
        case .noSuchHost: self(en: "no such host", es: "no se encuentra el servidor")
        case .refused: self(en: "no connection", es: "no hay conexión")
        case .connectTimedOut: self(en: "the connection timed out", es: "se agotó el tiempo para conectar")
        case .stalled: self(en: "the server stopped sending", es: "el servidor dejó de enviar datos")
        case .hungUp: self(en: "the connection was cut short", es: "la conexión se cortó")
        case .badCertificate: self(en: "its certificate is not valid", es: "su certificado no es válido")
        case .status(let code): self(en: "the server answered HTTP \(code)", es: "el servidor respondió HTTP \(code)")
        case .redirectLoop: self(en: "too many redirects", es: "demasiadas redirecciones")
        case .badRedirect: self(en: "a redirect that leads off the web", es: "una redirección que no lleva a la web")
        case .tooLarge: self(en: "the file is too large", es: "el archivo es demasiado grande")
        case .other(let message): message
        }
    }

    func reason(_ fault: FeedFault) -> String {
        switch fault {
        case .empty: self(en: "it is empty", es: "está vacío")
        case .webPage: self(en: "it is an HTML page, not a feed", es: "es una página HTML, no una lista de datos")
        case .unknownFormat:
            self(en: "it is neither JSON nor the city's XML", es: "no es JSON ni el XML del Ayuntamiento")
        case .cutShort: self(en: "it is cut short", es: "está cortado")
        case .noRecords: self(en: "it holds no records", es: "no contiene registros")
        case .noUsableRecord:
            self(en: "no record is usable: each needs a name", es: "ningún registro sirve: cada uno necesita un nombre")
        case .badJSON(let line):
            self(en: "its JSON has a mistake on line \(line)", es: "su JSON tiene un error en la línea \(line)")
        case .badXML(let line):
            self(en: "its XML has a mistake on line \(line)", es: "su XML tiene un error en la línea \(line)")
        case .severalLists(let keys):
            self(
                en: "it holds several lists (\(list(keys))); keep one, or call the right one \"result\"",
                es: "contiene varias listas (\(list(keys))); deja una o llama \"result\" a la correcta")
        case .tooLarge:
            self(
                en: "it is larger than the limit of \(bytes(Limits.feedBytes))",
                es: "supera el límite de \(bytes(Limits.feedBytes))")
        case .tooDeep:
            self(
                en: "it is nested deeper than the limit of \(Limits.feedNesting) levels",
                es: "supera el límite de \(Limits.feedNesting) niveles de anidamiento")
        case .tooManyValues:
            self(
                en:
                    "it is over the limit of \(number(Limits.feedRecords)) records or \(number(Limits.feedValues)) values",
                es: "supera el límite de \(number(Limits.feedRecords)) registros o \(number(Limits.feedValues)) valores"
            )
        case .declaresEntities:
            self(en: "it declares XML entities, which are not allowed", es: "declara entidades XML, que no se admiten")
        case .missingLibrary:
            self(
                en: "reading XML needs libxml2, which is not installed",
                es: "para leer XML hace falta libxml2, que no está instalada")
        }
    }
}
