extension Option {
    func summary(_ words: Words) -> String {
        switch self {
        case .lang: words(en: "Spanish or English", es: "Español o inglés")
        case .json: words(en: "Print JSON", es: "Salida en JSON")
        case .plain:
            words(en: "Print tab-separated rows, for scripts", es: "Salida con tabuladores, para scripts")
        case .at:
            words(
                en: "Set the clock, in Madrid's time: \"sat 18:00\"",
                es: "Simula otra hora (de Madrid): \"sáb 18:00\"")
        case .color: words(en: "When to use colour", es: "Cuándo usar color")
        case .dataDir: words(en: "Keep the guide and your data here", es: "Guarda aquí la guía y tus datos")
        case .quiet:
            words(en: "Print only results, warnings and errors", es: "Muestra solo resultados, avisos y errores")
        case .help: words(en: "Show this help", es: "Muestra esta ayuda")
        case .version: words(en: "Show the version", es: "Muestra la versión")
        case .source:
            words(
                en: "auto, madrid-shops, city, sample, a URL, a file or a folder; may be repeated",
                es: "auto, madrid-shops, ciudad, muestra, una URL, un archivo o una carpeta; se puede repetir")
        case .refresh:
            words(
                en: "Download again; the old guide stays until the new one is whole",
                es: "Descarga de nuevo; la guía anterior se conserva hasta completar la nueva")
        case .images:
            words(
                en: "Each place's logo and first picture (up to 300 MB), all, or none",
                es: "El logotipo y la primera foto de cada lugar (hasta 300 MB), todas o ninguna")
        case .mapSource:
            words(
                en: "A TileJSON URL, an .mbtiles or .geojson file, auto or none",
                es: "Una URL de TileJSON, un archivo .mbtiles o .geojson, auto o none")
        case .skipMissing:
            words(en: "Save the guide without the files that fail", es: "Guarda la guía sin los archivos que fallen")
        case .encoding:
            words(
                en: "For a file whose encoding cannot be told: windows-1252, macintosh, cp850",
                es: "Para un archivo de codificación desconocida: windows-1252, macintosh, cp850")
        case .undo:
            words(
                en: "Bring back the guide that a refresh replaced",
                es: "Recupera la guía anterior a la última actualización")
        case .missing:
            words(
                en: "List the pictures and documents that could not be fetched",
                es: "Lista las imágenes y los documentos que no se han podido descargar")
        case .mirror: words(en: "Send each request to URL/HOST/PATH", es: "Envía cada petición a URL/SERVIDOR/RUTA")
        case .category:
            words(
                en: "Only this category, in either language",
                es: "Solo esta categoría, en cualquiera de los dos idiomas")
        case .near:
            words(
                en: "The nearest first, in a straight line: lat,lon, me, a place, a station or an address",
                es:
                    "Ordena por distancia en línea recta a lat,lon, «aquí» (tu ubicación), un lugar, una estación o una dirección"
            )
        case .within: words(en: "Only this close", es: "Distancia máxima")
        case .open: words(en: "Only what is open now", es: "Solo lo que está abierto ahora")
        case .on:
            words(
                en: "Only what is on or open then: today, sat, weekend, 2026-10-09, fri..sun",
                es: "Solo lo que hay o abre ese día: hoy, sáb, finde, 9/10/2026, vie..dom")
        case .limit: words(en: "At most this many", es: "Número máximo de resultados")
        case .sort:
            words(en: "The order; category groups under headings", es: "Cómo ordenar; con «categoría», se agrupan")
        case .map: words(en: "Draw a map of the results", es: "Dibuja un mapa con los resultados")
        case .noMap: words(en: "Draw no map", es: "Sin mapa")
        case .walk: words(en: "Never take the metro", es: "Siempre a pie, sin metro")
        case .buy:
            words(
                en: "Things to buy or do, with commas between: \"fans, lunch\". With -, from standard input",
                es: "Qué comprar o hacer, separado por comas: \"abanicos, comer\". Con -, se lee de la entrada estándar"
            )
        case .start: words(en: "When the day starts", es: "A qué hora empieza el día")
        case .end: words(en: "When it must be over", es: "A qué hora tiene que acabar")
        case .from:
            words(
                en: "Where it starts; by default, your saved location",
                es: "Dónde empieza; si no se indica, en tu ubicación guardada")
        case .to: words(en: "Where it ends", es: "Dónde termina")
        case .stay: words(en: "How long to spend at each stop", es: "Cuánto tiempo pasar en cada parada")
        case .stepFree:
            words(
                en: "No stairs, for a pushchair or a wheelchair",
                es: "Sin escaleras, para ir con carrito o silla de ruedas")
        case .keepOrder:
            words(en: "Keep your order, and only work out the times", es: "Respeta tu orden y solo calcula las horas")
        case .save: words(en: "Save the plan under this name", es: "Guarda el plan con este nombre")
        case .qr: words(en: "Draw a code that opens it on a phone", es: "Muestra un QR para abrirlo en el móvil")
        case .app:
            words(
                en: "The map app for that code; by default, Organic Maps",
                es: "La aplicación que abre el QR; si no se indica, Organic Maps")
        case .plan: words(en: "Export a saved plan", es: "Exporta un plan guardado")
        case .place:
            words(
                en: "Export this place; repeat it for more", es: "Exporta este lugar; repite la opción para añadir más")
        case .noNotes:
            words(
                en: "For sharing: no notes, and no start or end of your own",
                es: "Para compartir: sin notas ni lugares tuyos de salida o llegada")
        case .withLocation:
            words(
                en: "Put your saved location in the file or link",
                es: "Incluye tu ubicación guardada en el archivo o enlace")
        case .closed: words(en: "Mark it as closed down", es: "Lo marca como cerrado definitivamente")
        case .reopen: words(en: "Take back --closed", es: "Anula --cerrado")
        case .pin: words(en: "Put a pin on the place", es: "Marca el lugar en el mapa")
        case .center: words(en: "The middle of the map", es: "El centro del mapa")
        case .zoom:
            words(
                en: "As on web maps: 13 is the city, 17 a few streets",
                es: "Como en los mapas web: 13 es la ciudad y 17, unas calles")
        case .size: words(en: "Columns and rows, from 40x12 to 300x100", es: "Columnas y filas, de 40x12 a 300x100")
        case .style: words(en: "How to draw the map", es: "Cómo dibujar el mapa")
        case .notes: words(en: "Pin your notes", es: "Marca tus notas")
        case .photo:
            words(en: "Keep a copy of this photo with the note", es: "Guarda con la nota una copia de esta foto")
        case .location:
            words(
                en: "The note's position; by default, your saved location",
                es: "La posición de la nota; si no se indica, tu ubicación guardada")
        case .noPhoto: words(en: "Remove the note's photo", es: "Quita la foto de la nota")
        case .noLocation: words(en: "Give the note no position", es: "Deja la nota sin posición")
        case .name: words(en: "A new name for the place", es: "Un nombre nuevo para el lugar")
        case .address: words(en: "Its street and number", es: "Su calle y número")
        case .hours:
            words(en: "Its opening hours: \"Mon-Sat 10-20\"", es: "Su horario: \"L-S 10-20\"")
        case .file:
            words(en: "Remove all that was imported from this file", es: "Quita todo lo importado de este archivo")
        case .dryRun:
            words(en: "Show what it would do, and change nothing", es: "Muestra lo que haría, sin cambiar nada")
        case .separator:
            words(
                en: "Semicolons and decimal commas in CSV, for a Spanish spreadsheet",
                es: "CSV con punto y coma y coma decimal, para una hoja de cálculo en español")
        case .format:
            words(
                en: "By default, from the file's extension, or gpx",
                es: "Si no se indica, el de la extensión del archivo, o gpx")
        case .output: words(en: "Write to this file", es: "Guarda en este archivo")
        case .force:
            words(
                en: "Go ahead, though it replaces or deletes something",
                es: "Sigue adelante aunque se sustituya o se borre algo")
        case .unset: words(en: "Go back to the default", es: "Vuelve al valor predeterminado")
        case .all:
            words(
                en: "Say what each command and common option does", es: "Explica todos los comandos y opciones comunes")
        case .man: words(en: "Print the manual page's source", es: "Genera la página de manual")
        }
    }

    /// Describes a valid value for an error message, as in "a time such as 10:30".
    func expectation(_ words: Words) -> String {
        switch self {
        case .at:
            words(
                en: "a time such as 18:00, \"sat 6pm\" or \"2026-09-01 13:00\", from 1970 on",
                es: "una hora o una fecha (desde 1970), como 18:00, \"sáb 18:00\" o \"2026-09-01 13:00\"")
        case .on:
            words(
                en: """
                    a day such as today, sat, "9 Oct" or 9/10/2026, or a span from the earlier to the later, such \
                    as fri..sun
                    """,
                es: """
                    un día como hoy, sáb, "9 de octubre" o 9/10/2026, o un intervalo, en orden, como vie..dom
                    """)
        case .start, .end: words(en: "a time such as 10:30 or 5pm", es: "una hora como 10:30 o 17h")
        case .stay:
            words(
                en: "a length of time with its unit, such as 20m, 2h or 1h30",
                es: "una duración con su unidad, como 20m, 2h o 1h30")
        case .buy:
            words(en: "things to buy, such as \"fans, turrón\"", es: "cosas que comprar, como \"abanicos, turrón\"")
        case .within:
            words(
                en: "a distance with its unit, such as 500m or 2km", es: "una distancia con su unidad, como 500m o 2km")
        case .limit: words(en: "a whole number, 1 or more", es: "un número entero, de 1 en adelante")
        case .zoom: words(en: "a number from 1 to 20", es: "un número del 1 al 20")
        case .size: words(en: "a size from 40x12 to 300x100", es: "un tamaño de 40x12 a 300x100")
        case .separator: words(en: "';', ',' or tab", es: "';', ',' o tab")
        case .encoding:
            words(
                en: "an encoding such as windows-1252, macintosh or cp850",
                es: "una codificación como windows-1252, macintosh o cp850")
        case .mirror: words(en: "an http or https URL", es: "una URL http o https")
        default: choices.isEmpty ? placeholder(words) ?? "" : words.list(choices, or: true)
        }
    }
}
