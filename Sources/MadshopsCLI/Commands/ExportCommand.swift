import Platform
import ShopsCore

enum ExportCommand: Command {
    /// The export to write, with the remarks and warnings about it.
    private struct Contents {
        var export: Export
        var plan: TripView?
        let asides: Asides
        /// The starts and finishes that the export includes, which may reveal a private location.
        var ends: [PlanRequest.End] = []
    }

    static let name = "export"
    static let group = CommandGroup.takingAway
    static let options =
        [.format, .output, .force, .plan, .place, .noNotes, .withLocation, .separator, .app] + Option.filters + [.sort]

    static func help(_ words: Words, _ places: ExamplePlaces) -> CommandHelp {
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
                    en: "export --plan madrid --output madrid.html", es: "export --plan madrid --output madrid.html"),
                words(
                    en: "export activities --output activities.xlsx",
                    es: "export actividades --output actividades.xlsx"),
            ],
            details: words(
                en: """
                    GPX and KML open in Organic Maps, OsmAnd and Google Earth. Your notes are included, unless you \
                    add --no-notes. Your saved location and photographs are left out.
                    """,
                es: """
                    GPX y KML se abren con Organic Maps, OsmAnd y Google Earth. Se incluyen tus notas, salvo con \
                    --sin-notas. No se incluyen tu ubicación guardada ni las fotografías.
                    """))
    }

    static func summary(of option: Option, _ words: Words) -> String {
        guard option == .app else { return option.summary(words) }
        return words(
            en: "The map app that a page's links open", es: "La aplicación de mapas que abren los enlaces de una página"
        )
    }

    static func completions(after arguments: [String]) -> [ArgumentKind] {
        arguments.isEmpty ? [.list] : []
    }

    static func run(_ context: Context) throws -> CommandResult {
        let invocation = context.invocation
        let scope = try context.filters.scope(named: invocation.arguments(0...1).first)
        let destination = try Destination(invocation[.output], outside: context.savedData.folder())
        let format = try format(for: destination.path, invocation)
        let separator = try invocation.value(of: .separator) {
            Export.Separator(rawValue: ["tab", "\\t"].contains($0) ? "\t" : $0)
        }
        guard separator == nil || format == .csv else { throw UsageError.separatorNeedsCSV }
        if format == .xlsx, case .standardOutput = destination, context.screen.isTerminal {
            throw UsageError.binaryToTerminal
        }
        let app = try context.phone.app()
        guard format != .ics || invocation.has(.plan) else { throw UsageError.calendarNeedsPlan }

        if scope == .list(.mine) || scope == .favorites { _ = try context.savedData.guide(orEmpty: .ifUserHasPlaces) }
        let notebook = try invocation.has(.noNotes) ? nil : context.savedData.notebook()
        let view = try ExportView(words: context.words, guide: context.savedData.guide(), notebook: notebook)
        var contents =
            try invocation[.plan].map { try Self.contents(ofPlan: $0, view, context) }
            ?? Self.contents(of: scope, view, context)
        contents.export.separator = separator ?? .comma
        let page = WebPage(words: view.words, guide: view.guide, export: contents.export, app: app ?? .google)
        let bytes = try contents.export.bytes(as: format, now: context.now) { try page.markup(of: contents.plan) }

        var asides = contents.asides
        let places = contents.export.items.map(\.place)
        let unplaced = format.holdsUnplaced ? [] : places.filter { $0.coordinate == nil }
        if !unplaced.isEmpty { asides.warnings.append(view.warning(leftOut: unplaced)) }
        if let path = destination.path { asides.remarks.append(view.wrote(places.count - unplaced.count, to: path)) }
        if format == .csv, separator == nil, context.language == .spanish { asides.remarks.append(view.separatorHint) }
        let secrets = view.privateThings(in: contents.export, ends: contents.ends, location: context.settings.location)
        if !secrets.isEmpty { asides.remarks.append(view.holds(secrets, withLocation: invocation.has(.withLocation))) }
        return try destination.deliver(
            bytes, replacing: invocation.has(.force), isPrivate: !secrets.isEmpty, asides: asides)
    }

    private static func contents(ofPlan name: String, _ view: ExportView, _ context: Context) throws -> Contents {
        if let extra = context.invocation.arguments.first { throw UsageError.extraArgument(extra, command: Self.name) }
        // Every filter but `--on` is refused, since the others mean nothing for a plan.
        for option in Option.filters + [.sort, .place] where option != .on {
            try context.invocation.refuse(.plan, with: option)
        }
        let shown = try context.plans.show(saved: name)
        warn(ofHidden: shown.trip.stops.map(\.place), context)
        var trip = context.phone.shareable(shown.trip)
        let isForSharing = context.invocation.has(.noNotes)
        trip.days = trip.days.map { $0.hidingEnds { isForSharing && $0.place?.isPersonal == true } }
        let plan = try PlanPage(trip, name: shown.saved.name, day: shown.day, context).view
        var export = try view.export(plan, finder: context.savedData.finder())
        export.plan = (shown.saved.name, shown.saved.revision)
        var asides = Asides(warnings: plan.leftOut.map { view.warning(about: $0, in: plan) }, remarks: plan.changes)
        if !context.invocation.has(.withLocation), shown.trip.days.contains(where: \.touchesSavedLocation) {
            asides.remarks.append(view.waysLeftOut)
        }
        let ends = plan.days.flatMap { [$0.plan.request.from, $0.plan.request.to] }.compactMap(\.self)
        return Contents(export: export, plan: plan, asides: asides, ends: ends)
    }

    private static func contents(of scope: PlaceQuery.Scope?, _ view: ExportView, _ context: Context) throws -> Contents
    {
        let answer = try Answer(to: query(in: scope, context), context)
        warn(ofHidden: answer.results.all.map(\.place), context)
        let rows = answer.results.all.filter { !context.phone.isPrivate(place: $0.place) }
        var export = try view.export(rows, in: context.invocation.has(.place) ? nil : answer.query.scope)
        let remarks = try answer.remarks(areForData: true)
        let home = context.invocation.has(.withLocation) ? context.settings.location : nil
        if let home { export.items.append(view.item(atSaved: home)) }
        return Contents(
            export: export, asides: Asides(remarks: remarks),
            ends: home.map { [view.words.end(atSaved: SavedLocation($0))] } ?? [])
    }

    private static func warn(ofHidden places: [Place], _ context: Context) {
        for name in places.filter(context.phone.isPrivate).map({ context.words.quoted($0.name) }) {
            context.messages.warn(
                context.words(
                    en: "\(name) is at your saved location, and was left out. To include it, add --with-location.",
                    es:
                        "Se ha omitido \(name), que está en tu ubicación guardada. Para incluirlo, añade --with-location."
                ))
        }
    }

    private static func query(in scope: PlaceQuery.Scope?, _ context: Context) throws -> PlaceQuery {
        let chosen = context.invocation.all(.place)
        guard !chosen.isEmpty else { return try context.filters.query(in: scope) }
        if let list = context.invocation.arguments.first { throw UsageError.extraArgument(list, command: name) }
        var query = try context.filters.query(.everything)
        query.places = try chosen.map(context.places.place(_:))
        return query
    }

    private static func format(for path: String?, _ invocation: Invocation) throws -> ExportFormat {
        if let stated = try invocation.value(of: .format, ExportFormat.init(rawValue:)) { return stated }
        guard let path else {
            if invocation.has(.separator) { return .csv }
            return invocation.form == .json ? .geojson : .gpx
        }
        guard let format = ExportFormat(path: path) else { throw UsageError.unknownExportFormat(path: path) }
        return format
    }
}
