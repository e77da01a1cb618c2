import Platform
import ShopsCore

enum ExportCommand: Command {
    static let name = "export"
    static let options = [.format, .output, .force, .plan, .place, .noNotes] + Option.filters + [.sort]
    static let keywords = PlaceQuery.Scope.names

    static func help(_ words: Words) -> CommandHelp {
        CommandHelp(
            summary: words(
                en: "Export a list or a plan for a phone, a printer or a spreadsheet",
                es: "Exporta una lista o un plan para el móvil, la impresora o una hoja de cálculo"),
            arguments: [words(en: "[LIST]", es: "[LISTA]")],
            examples: [
                words(en: "export favorites --output madrid.gpx", es: "export favoritos --output madrid.gpx"),
                words(
                    en: "export --category books --output bookshops.kml",
                    es: "export --category librerías --output librerias.kml"),
                words(
                    en: "export --plan friday --output friday.html", es: "export --plan viernes --output viernes.html"),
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
        let invocation = context.invocation
        let notebook = try invocation.has(.noNotes) ? nil : context.library.notebook()
        let view = try ExportView(words: context.words, guide: context.library.guide(), notebook: notebook)
        var asides = Asides()
        let export: Export
        var planView: PlanView?
        if let name = invocation[.plan] {
            if let extra = invocation.arguments.first { throw UsageError.extraArgument(extra, command: Self.name) }
            let plan = try plan(named: name, context)
            export = try view.export(plan, finder: context.library.finder())
            planView = plan
            asides.warnings = plan.plan.leftOut.map { view.warning(about: $0, in: plan.plan) }
        } else {
            guard format != .ics else { throw UsageError.calendarNeedsPlan }
            let answer = try Answer(to: query(in: scope, context), context)
            export = try view.export(answer.results.all, in: invocation.has(.place) ? nil : answer.query.scope)
            asides.remarks = try answer.remarks(areForData: invocation.form != .text)
        }
        let page = WebPage(words: view.words, guide: view.guide, export: export)
        let bytes = try export.bytes(as: format, now: context.now) { try page.markup(of: planView) }

        let places = export.items.map(\.place)
        let unplaced = format.holdsUnplaced ? [] : places.filter { $0.coordinate == nil }
        if !unplaced.isEmpty { asides.warnings.append(view.warning(leftOut: unplaced)) }
        if let path = destination.path {
            let count = context.words.places(places.count - unplaced.count)
            asides.remarks.append(
                context.words(en: "Wrote \(count) to \(path).", es: "Se ha escrito \(path), con \(count)."))
        }
        return try destination.deliver(bytes, replacing: invocation.has(.force), asides: asides)
    }

    /// Of the filters, only `--on` means anything for a plan.
    private static func plan(named name: String, _ context: Context) throws -> PlanView {
        for option in Option.filters + [.sort, .place] where option != .on {
            try context.invocation.refuse(.plan, with: option)
        }
        let saved = try context.plans.saved(name)
        let plan = try context.plans.plan(context.plans.request(from: saved.request, adding: []))
        return try PlanPage(plan, name: saved.name, context).view
    }

    private static func query(in scope: PlaceQuery.Scope?, _ context: Context) throws -> PlaceQuery {
        let chosen = context.invocation.all(.place)
        guard !chosen.isEmpty else { return try context.filters.query(in: scope) }
        if let list = context.invocation.arguments.first { throw UsageError.extraArgument(list, command: name) }
        var query = try context.filters.query(.everything)
        query.places = try chosen.map(context.places.place)
        return query
    }

    private static func format(for path: String?, _ invocation: Invocation) throws -> ExportFormat {
        if let stated = try invocation.value(of: .format, { ExportFormat(rawValue: $0.lowercased()) }) { return stated }
        guard let path else { return invocation.form == .json ? .geojson : .gpx }
        guard let format = ExportFormat(path: path) else { throw UsageError.unknownExportFormat(path: path) }
        return format
    }
}
