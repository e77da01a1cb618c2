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

    static func run(_ context: Context) throws -> CommandResult {
        let scope = try context.filters.scope(named: context.invocation.arguments(0...1).first)
        let destination = try Destination(context.invocation[.output], outside: context.library.folder())
        let format = try format(for: destination.path, context.invocation)
        let answer = try Answer(to: context.filters.query(in: scope), context)
        let view = try ExportView(
            words: context.words, guide: context.library.guide(), notebook: context.library.notebook())
        let bytes = try view.export(answer.results.all, in: answer.query.scope).bytes(as: format)

        let places = answer.results.all.map(\.place)
        let unplaced = format.holdsUnplaced ? [] : places.filter { $0.coordinate == nil }
        var asides = Asides(remarks: try answer.remarks(areForData: context.invocation.form != .text))
        if !unplaced.isEmpty { asides.warnings = [view.warning(leftOut: unplaced)] }
        if let path = destination.path {
            let count = context.words.places(places.count - unplaced.count)
            asides.remarks.append(
                context.words(en: "Wrote \(count) to \(path).", es: "Se ha escrito \(path), con \(count)."))
        }
        return try destination.deliver(bytes, replacing: context.invocation.has(.force), asides: asides)
    }

    private static func format(for path: String?, _ invocation: Invocation) throws -> ExportFormat {
        if let stated = try invocation.value(of: .format, { ExportFormat(rawValue: $0.lowercased()) }) { return stated }
        guard let path else { return invocation.form == .json ? .geojson : .gpx }
        guard let format = ExportFormat(path: path) else { throw UsageError.unknownExportFormat(path: path) }
        return format
    }
}
