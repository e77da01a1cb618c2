import ShopsCore

enum ImportCommand: Command {
    static let name = "import"
    static let group = CommandGroup.keeping
    static let options: [Option] = [.dryRun, .encoding]

    static func help(_ words: Words, _ places: ExamplePlaces) -> CommandHelp {
        CommandHelp(
            summary: words(
                en: "Add your places from a spreadsheet, Google Maps or a phone",
                es: "Añade tus lugares desde una hoja de cálculo, Google Maps o el móvil"),
            arguments: [words(en: "FILE...", es: "ARCHIVO...")],
            examples: [
                words(en: "import shops.xlsx --dry-run", es: "import tiendas.xlsx --dry-run"),
                words(en: "import tips-from-ana.txt", es: "import consejos-de-ana.txt"),
                words(en: "import \"Saved Places.json\" trip.kmz", es: "import \"Sitios guardados.json\" viaje.kmz"),
                words(en: "list mine", es: "list míos"),
                words(en: "place remove --file trip.kmz", es: "place remove --file viaje.kmz"),
            ],
            details: words(
                en: """
                    It reads spreadsheets (XLSX, ODS, CSV), map files (GPX, KML, KMZ, GeoJSON, OSM), JSON, and a ZIP \
                    file or folder of them, with no network. A table needs a row of headings, such as name, address, \
                    hours and notes. Its other columns are kept as private details. A plain list of names, one a \
                    line, is matched to the guide. Importing a file again updates its places, and keeps your edits.
                    """,
                es: """
                    Lee hojas de cálculo (XLSX, ODS, CSV), archivos de mapas (GPX, KML, KMZ, GeoJSON, OSM), JSON y \
                    un ZIP o una carpeta que los contenga, sin conexión. Las tablas necesitan una fila de cabecera, \
                    por ejemplo: nombre, dirección, horario y notas. Las demás columnas se guardan como datos \
                    privados. Si es una lista de nombres, uno por línea, se buscan en la guía. Si importas un archivo \
                    otra vez, sus lugares se actualizan y tus cambios se conservan.
                    """))
    }

    static func completions(after arguments: [String]) -> [ArgumentKind] {
        [.file]
    }

    static func run(_ context: Context) throws -> CommandResult {
        let paths = try context.invocation.arguments(1...Int.max).map { $0 == "-" ? "/dev/stdin" : $0 }
        let isDryRun = context.invocation.has(.dryRun)
        let savedData = context.savedData
        let guide = try savedData.guide(orEmpty: .ifNoneIsSaved)
        let placeImport = try PlaceImport(
            folder: savedData.folder(), guide: guide, encoding: context.invocation.encoding(),
            names: Lookup(guide: guide.withoutOwnPlaces))
        let report = try placeImport.run(paths: paths, now: context.now, isDryRun: isDryRun)
        if !isDryRun { try savedData.reload() }

        let view = ImportView(words: context.words, report: report, isDryRun: isDryRun)
        let isQuiet = context.messages.isQuiet && !isDryRun
        let asides = Asides(warnings: report.passedOver.map(context.words.sentence) + (isQuiet ? view.faults : []))
        return CommandResult(
            text: { Printout(.lines(isQuiet ? [] : view.lines(width: context.screen.textWidth)), asides: asides) },
            json: { ImportJSON(report, isDryRun: isDryRun) }, dataAsides: { asides })
    }
}
