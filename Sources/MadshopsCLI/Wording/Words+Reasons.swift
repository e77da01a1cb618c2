import ShopsCore

/// The reasons why a record, a download or a feed could not be used as it was, each worded as a clause.
extension Words {
    func reason(_ kind: RecordProblem.Kind) -> String {
        switch kind {
        case .noName: self(en: "no name", es: "sin nombre")
        case .notARecord: self(en: "not a record", es: "no es un registro")
        case .duplicate: self(en: "repeats an earlier record", es: "repite un registro anterior")
        case .raggedRow: self(en: "more cells than the header has", es: "más celdas que la cabecera")
        case .track: self(en: "a track, not a place", es: "es un recorrido, no un lugar")
        case .vacant: self(en: "an empty shop", es: "local vacío")
        case .namedAfterFile:
            self(
                en: "no name, so named after its kind, folder or file",
                es: "sin nombre; se usa el de su tipo, carpeta o archivo")
        case .strayCoordinate:
            self(en: "stray ending cut from a coordinate", es: "coordenada con texto de más, recortada")
        case .swappedCoordinates:
            self(en: "latitude and longitude swapped back", es: "latitud y longitud intercambiadas, corregidas")
        case .halfPosition: self(en: "half a position, listed with none", es: "posición incompleta, queda sin situar")
        case .badPosition: self(en: "unreadable position, listed with none", es: "posición ilegible, queda sin situar")
        case .sharedID:
            self(
                en: "id already taken, kept under another such as shop/1",
                es: "id repetido, se le asigna otro, como shop/1")
        case .borrowedHours:
            self(
                en: "hotel with another record's hours, dropped",
                es: "hotel con el horario de otro registro, descartado")
        case .tooLong: self(en: "text or list too long, cut short", es: "texto o lista demasiado largos, recortados")
        case .badLink:
            self(en: "link not valid or not allowed, dropped", es: "enlace no válido o no permitido, descartado")
        case .badDate: self(en: "unreadable date, dropped", es: "fecha ilegible, descartada")
        case .unreadableValue: self(en: "unreadable value, dropped", es: "valor ilegible, descartado")
        case .datesOfNoEvent:
            self(
                en: "dates ignored, since it is a place and not an event",
                es: "fechas descartadas, porque es un lugar y no un evento")
        case .unknownList:
            self(en: "unknown name under “lists”, ignored", es: "nombre desconocido en «lists», descartado")
        case .conflictingKeys:
            self(en: "one key given twice, the first taken", es: "clave repetida, vale la primera")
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
        case .connectTimedOut: self(en: "the connection timed out", es: "se ha agotado el tiempo de espera")
        case .stalled: self(en: "the server stopped sending", es: "el servidor ha dejado de enviar datos")
        case .hungUp: self(en: "the connection was cut short", es: "se ha cortado la conexión")
        case .badCertificate: self(en: "its certificate is not valid", es: "su certificado no es válido")
        case .badCertificateFile(let path):
            self(
                en: "the file of trusted certificates cannot be read", es: "no se puede leer el archivo de certificados"
            )
                + (path.map { " (\($0))" } ?? "")
        case .proxyUnreachable(let proxy):
            self(en: "\(name(of: proxy)) does not answer", es: "\(name(of: proxy)) no responde")
        case .proxyWantsPassword(let proxy):
            self(
                en: "\(name(of: proxy)) asks for a valid user name and password (HTTP 407)",
                es: "\(name(of: proxy)) pide un usuario y una contraseña válidos (HTTP 407)")
        case .status(let code): self(en: "the server answered HTTP \(code)", es: "el servidor devuelve HTTP \(code)")
        case .redirectLoop: self(en: "too many redirects", es: "demasiadas redirecciones")
        case .badRedirect: self(en: "a redirect that leads off the web", es: "una redirección que no lleva a la web")
        case .tooLarge: self(en: "the file is too large", es: "el archivo es demasiado grande")
        case .other(let message): message
        }
    }

    private func name(of proxy: Proxy?) -> String {
        guard let proxy else { return self(en: "a proxy", es: "un proxy") }
        return self(en: "the proxy \(proxy.host) (\(proxy.variable))", es: "el proxy \(proxy.host) (\(proxy.variable))")
    }

    func reason(_ fault: FeedFault) -> String {
        switch fault {
        case .empty: self(en: "it is empty", es: "está vacío")
        case .webPage: self(en: "it is an HTML page, not a feed", es: "es una página HTML, no una lista de datos")
        case .unknownFormat:
            self(
                en: "it is not a table with headings, nor a list of places in JSON, GPX, KML or another known format",
                es: "no es una tabla con cabecera ni una lista de lugares en JSON, GPX, KML u otro formato conocido")
        case .notText:
            self(
                en: "it does not look like text; if it is text in UTF-16, add --encoding utf-16",
                es: "no parece un archivo de texto; si es texto en UTF-16, añade --encoding utf-16")
        case .unknownEncoding:
            self(
                en: """
                    its text encoding cannot be told; name it with --encoding windows-1252, or with macintosh or cp850 \
                    for a file from a Mac or from DOS
                    """,
                es: """
                    no se sabe qué codificación tiene; indícala con --encoding windows-1252, o con macintosh o cp850 \
                    si el archivo viene de un Mac o de DOS
                    """)
        case .oldWorkbook:
            self(
                en: "it is in an old format such as .xls, or has a password; save it as .xlsx, with no password",
                es: "tiene un formato antiguo, como .xls, o lleva contraseña; guárdalo como .xlsx y sin contraseña")
        case .archive:
            self(
                en: "none of its files or sheets is a list of places",
                es: "ninguno de sus archivos u hojas es una lista de lugares")
        case .lockedArchive:
            self(
                en: "it has a password, or is packed in an unusual way; unpack it first",
                es: "lleva contraseña o está comprimido de una forma poco habitual; descomprímelo antes")
        case .unfinishedQuery:
            self(
                en: "it says that its Overpass query timed out or failed, so places are missing; run the query again",
                es: "indica que la consulta de Overpass no terminó, así que faltan lugares; repite la consulta")
        case .otherDatum:
            self(
                en: "its positions are in ED50 (EPSG:23030); save it in ETRS89 or WGS 84",
                es: "sus posiciones están en ED50 (EPSG:23030); guárdalo en ETRS89 o WGS 84")
        case .noNameMatched(let lines):
            self(
                en: "it has no row of headings, and no line names one place in the guide (\(start(of: lines)))",
                es: "no tiene fila de cabecera y ninguna línea nombra un solo lugar de la guía (\(start(of: lines)))")
        case .tooManyNames:
            self(
                en: "it has no row of headings, and a list of names can have up to \(number(Limits.listedNames)) lines",
                es:
                    "no tiene fila de cabecera, y una lista de nombres admite hasta \(number(Limits.listedNames)) líneas"
            )
        case .inPart(let name, let inner):
            self(en: "in \(quoted(name)), \(reason(inner))", es: "en \(quoted(name)), \(reason(inner))")
        case .noHeader(let cells):
            self(
                en:
                    "no row names its columns (it starts with \(list(cells.map(quoted)))); add one, such as: name,address,latitude,longitude",
                es:
                    "falta la fila de cabecera (empieza por \(list(cells.map(quoted)))); "
                    + "añade una como esta: nombre;dirección;latitud;longitud"
            )
        case .tablesSideBySide:
            self(
                en: "it has two tables side by side; put one under the other, or on a sheet of its own",
                es: "tiene dos tablas, una al lado de la otra; pon una debajo o en otra hoja")
        case .unclosedQuote(let line, let column):
            self(
                en: "the quotes that open on line \(line), column \(column), are never closed",
                es: "las comillas que se abren en la línea \(line), columna \(column), no se cierran")
        case .raggedRow(let line, let column):
            self(
                en:
                    "line \(line) reaches column \(column), which the header lacks; put quotes round any cell that holds the separator, such as a decimal comma",
                es:
                    "la línea \(line) llega a la columna \(column), que no está en la cabecera; pon entre comillas las celdas que contengan el separador, como una coma decimal"
            )
        case .cutShort: self(en: "it is cut short", es: "está incompleto")
        case .noRecords: self(en: "it holds no records", es: "no contiene registros")
        case .noUsableRecord:
            self(
                en: "no record is usable: each needs a name or a position",
                es: "ningún registro sirve: cada uno necesita un nombre o una posición")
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
        case .tooManyAttributes:
            self(
                en: "an element is over the limit of \(Limits.attributes) attributes",
                es: "un elemento supera el límite de \(Limits.attributes) atributos")
        }
    }

    private func start(of lines: [String]) -> String {
        lines.prefix(3).map { quoted(String($0.prefix(40))) }.joined(separator: ", ") + (lines.count > 3 ? "…" : "")
    }
}
