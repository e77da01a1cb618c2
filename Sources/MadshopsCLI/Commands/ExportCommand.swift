import Platform
import ShopsCore

enum ExportCommand: Command {
    static let name = "export"
    static let options = [.format, .output, .force] + Option.filters + [.sort]
    static let keywords = PlaceQuery.Scope.names

    static func help(_ words: Words) -> CommandHelp {
        CommandHelp(
            summary: words(
                en: "Export a list for a phone's map or a spreadsheet",
                es: "Exporta una lista para el mapa del móvil o una hoja de cálculo"),
            arguments: [words(en: "[LIST]", es: "[LISTA]")],
            examples: [
                words(en: "export favorites --output madrid.gpx", es: "export favoritos --output madrid.gpx"),
                words(
                    en: "export --category books --output bookshops.kml",
                    es: "export --category librerías --output librerias.kml"),
                words(en: "export activities --format csv", es: "export actividades --format csv"),
            ],
            details: words(
                en:
                    "GPX and KML open in Organic Maps, OsmAnd and Google Earth. Your notes are included; photographs are not.",
                es:
                    "GPX y KML se abren con Organic Maps, OsmAnd y Google Earth. Se incluyen tus notas, pero no las fotografías."
            ))
    }

    static func run(_ context: Context) throws {
        let (invocation, words) = (context.invocation, context.words)
        let scope = try context.scope(named: invocation.arguments(0...1).first)
        let path = invocation[.output].flatMap { $0 == "-" ? nil : $0 }
        let stated = try invocation.value(of: .format) { ExportFormat(rawValue: $0.lowercased()) }
        guard let format = stated ?? (path.map(ExportFormat.init(path:)) ?? (context.wantsJSON ? .geojson : .gpx))
        else {
            throw UsageError.unknownExportFormat(path: path ?? "")
        }
        let (query, results) = try context.find(in: scope)
        let (guide, notebook) = (try context.guide(), try context.notebook())
        let items = try results.all.map { row in
            let (details, notes) = (try guide.details(of: row.place), notebook.notes(of: row.place))
            return Export.Item(
                place: row.place, details: details, notes: notes, isFavorite: row.isFavorite,
                summary: summary(row.place, details, notes, words))
        }
        let credits = items.map {
            $0.details.credit
                ?? ($0.place.source.hasPrefix("/")
                    ? Path.name(of: $0.place.source) : words.name(of: Source($0.place.source)))
        }
        let credit =
            words(en: "Exported by madshops.", es: "Exportado con madshops.")
            + (credits.isEmpty ? "" : words(en: " Data: ", es: " Datos: ") + words.list(credits.uniqued()) + ".")
        let title = try query.scope.list.flatMap(guide.title) ?? "Madrid: \(words.title(of: query.scope))"
        let bytes = Export(title: title, credit: credit, language: context.language, items: items).bytes(as: format)

        if let path { try write(bytes, to: path, context) } else { try Descriptor.output.write(bytes) }
        let unplaced = format.holdsUnplaced ? [] : items.map(\.place).filter { $0.coordinate == nil }
        if !unplaced.isEmpty {
            let names =
                unplaced.prefix(10).map { "\($0.name(in: context.language)) (\($0.id))" }.joined(separator: ", ")
                + (unplaced.count > 10 ? "…" : "")
            context.console.warn(
                words.count(
                    unplaced.count,
                    en: ("place has no position and was left out: ", "places have no position and were left out: "),
                    es: ("lugar no tiene posición y se ha omitido: ", "lugares no tienen posición y se han omitido: "))
                    + names)
        }
        try ResultsPage(context: context, query: query, results: results).remarks().forEach(context.console.remark)
        guard let path else { return }
        let count = words.places(items.count - unplaced.count)
        context.console.remark(words(en: "Wrote \(count) to \(path).", es: "Se ha escrito \(path), con \(count)."))
    }

    private static func write(_ bytes: [UInt8], to path: String, _ context: Context) throws {
        try context.folder().refuseAsOutput(path)
        try Files.write(bytes, to: path, replacing: context.invocation.has(.force))
    }

    private static func summary(_ place: Place, _ details: PlaceDetails, _ notes: [Note], _ words: Words) -> String {
        let facts: [(String, String?)] = [
            (words(en: "Dates", es: "Fechas"), place.dates.map { words.sentences(for: $0).joined(separator: ". ") }),
            (words(en: "Venue", es: "Lugar"), place.venue), (words(en: "Address", es: "Dirección"), place.address),
            (words(en: "Hours", es: "Horario"), details.hours[words.language]),
            (words(en: "Price", es: "Precio"), details.price[words.language]),
            (words(en: "Phone", es: "Teléfono"), details.phone), (words(en: "Website", es: "Web"), details.website),
            (words(en: "Source", es: "Fuente"), details.credit),
        ]
        let ownNotes = notes.map { words(en: "Note: ", es: "Nota: ") + $0.text }
        let lines = facts.compactMap { label, value in value.map { "\(label): \($0)" } }
        return (ownNotes + [details.description[words.language] ?? "", lines.joined(separator: "\n")]).filter {
            !$0.isEmpty
        }.joined(separator: "\n\n")
    }
}
