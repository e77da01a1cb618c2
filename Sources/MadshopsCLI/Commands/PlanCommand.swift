import OpeningHours
import Platform
import ShopsCore
import TerminalKit

enum PlanCommand: Command {
    private enum Verb: String, CaseIterable {
        case list, show, add, remove, done, skip
    }

    static let name = "plan"
    static let group = CommandGroup.going
    static let options: [Option] = planningOptions + [.refresh, .undo]
    private static let planningOptions =
        PlanArguments.options + [.save, .force, .noMap, .style, .zoom, .size] + Option.phone

    static func help(_ words: Words, _ places: ExamplePlaces) -> CommandHelp {
        let place = words(en: "PLACE", es: "LUGAR")
        let name = words(en: "NAME", es: "NOMBRE")
        return CommandHelp(
            summary: words(
                en: "Plan a day or a trip round the opening hours", es: "Organiza un día o un viaje según los horarios"),
            arguments: [
                words(en: "[PLACE[@TIME][=STAY]...]", es: "[LUGAR[@HORA][=TIEMPO]...]"), "list", "show \(name)",
                "add \(name) [\(place)...] [--buy ...]", "remove \(name) [\(place)...]",
                "done \(name) \(words(en: "WHAT", es: "QUÉ"))... [--undo]", "skip \(name) \(place)... [--undo]",
            ],
            examples: [
                words(
                    en: "plan --buy \"espadrilles, turrón\" \(places.sight(with: "=2h")) --on sat --from atocha",
                    es: "plan --buy \"alpargatas, turrón\" \(places.sight(with: "=2h")) --on sáb --from atocha"),
                words(
                    en: "plan --buy \"fans, lunch\" \(places.sight(with: "@tue 11:30")) --on sun..wed --save madrid",
                    es: "plan --buy \"abanicos, comer\" \(places.sight(with: "@mar 11:30")) --on dom..mié --save madrid"
                ),
                words(en: "plan done madrid fans", es: "plan done madrid abanicos"),
                words(en: "plan show madrid --on tue --qr", es: "plan show madrid --on mar --qr"),
            ],
            details: words(
                en: """
                    It picks a shop for each need, puts each stop on a day when it is open, and orders the stops. With \
                    no places or needs it plans your favourites, and with - the places on standard input. A saved \
                    plan keeps its shops and days while they work: tick things off with done, refuse a shop with skip, \
                    and show gives what is left.
                    """,
                es: """
                    Elige una tienda para cada compra, pone cada parada en un día en que abra y las ordena. Sin lugares \
                    ni compras, usa tus favoritos, y con -, los lugares de la entrada estándar. Un plan guardado \
                    mantiene sus tiendas y sus días mientras sirvan: «tachar» marca lo que ya has hecho, «descartar» \
                    cambia de tienda y «ver» muestra lo que queda.
                    """))
    }

    static func summary(of option: Option, _ words: Words) -> String {
        switch option {
        case .on:
            words(
                en: "The day or days: sat, sun..wed, \"sun 15:00..wed 12:00\"",
                es: "El día o los días: sáb, dom..mié, \"dom 15:00..mié 12:00\"")
        case .refresh:
            words(
                en: "With show: choose the shops and days afresh",
                es: "Con «ver»: vuelve a elegir las tiendas y los días")
        case .undo: words(en: "With done or skip: take it back", es: "Con «tachar» o «descartar»: lo deshace")
        default: option.summary(words)
        }
    }

    static func completions(after arguments: [String]) -> [ArgumentKind] {
        guard let verb = arguments.first else { return [.keywords(of: Verb.self), .plan, .place] }
        return switch Keyword.meant(by: verb, as: Verb.self) {
        case nil: [.place]
        case .list: []
        case _ where arguments.count == 1: [.plan]
        case .show, .add: [.place]
        case .remove, .done, .skip: [.goal(ofPlan: arguments[1])]
        }
    }

    static func run(_ context: Context) throws -> CommandResult {
        let invocation = context.invocation
        let verb = invocation.arguments.first.flatMap { Keyword.meant(by: $0, as: Verb.self) }
        guard let verb else { return try plan(context) }
        try invocation.allow(only: options(of: verb), with: verb.rawValue)
        guard verb != .list else {
            try invocation.arguments(1...1)
            return try list(context)
        }
        let needsMore = verb == .skip || (verb == .done && !invocation.has(.undo))
        let arguments = try invocation.arguments((needsMore ? 3 : 2)...Int.max)
        let (name, texts) = (arguments[1], try places(arguments[2...], invocation))
        return switch verb {
        case .list, .show: try show(saved: name, adding: texts, context)
        case .add: try add(texts, to: name, context)
        case .remove: try remove(texts, from: name, context)
        case .done: try tickOff(texts, in: name, context)
        case .skip: try skip(texts, in: name, context)
        }
    }

    /// Returns the arguments, with the places on standard input in place of a `-`.
    private static func places(_ arguments: ArraySlice<String>, _ invocation: Invocation) throws -> [String] {
        if arguments.contains("-"), invocation.all(.buy).contains("-") { throw UsageError.twoPipes }
        return try arguments.flatMap { $0 == "-" ? try PipedPlaces.required() : [$0] }
    }

    private static func options(of verb: Verb) -> [Option] {
        switch verb {
        case .list: []
        case .show: planningOptions + [.refresh]
        case .add: PlanArguments.options
        case .remove: [.buy, .force]
        case .done, .skip: [.undo]
        }
    }

    private static func plan(_ context: Context) throws -> CommandResult {
        let invocation = context.invocation
        _ = try context.savedData.guide()
        if invocation.arguments.count == 1, try context.plans.isSavedPlan(invocation.arguments[0]) {
            try invocation.allow(only: options(of: .show), with: Verb.show.rawValue)
            return try show(saved: invocation.arguments[0], adding: [], context)
        }
        if let stray = [Option.refresh, .undo].first(where: invocation.has) {
            throw UsageError.unknownOption(stray.flag, command: name)
        }
        var request = try context.plans.request(
            from: PlanRequest(), adding: places(invocation.arguments[...], invocation))
        if request.goalCount == 0 {
            request.visits = try context.savedData.notebook(required: true).favorites.map { PlanRequest.Visit($0) }
        }
        guard request.goalCount > 0 else { throw UsageError.nothingToPlan }
        return try show(context.plans.plan(request), name: nil, day: nil, context)
    }

    private static func show(saved name: String, adding texts: [String], _ context: Context) throws -> CommandResult {
        let shown = try context.plans.show(saved: name, adding: texts)
        return try show(shown.trip, name: shown.saved.name, day: shown.day, context)
    }

    private static func show(_ trip: Trip, name: String?, day: Day?, _ context: Context) throws -> CommandResult {
        guard let typed = context.invocation[.save] else {
            return try PlanPage(trip, name: name, day: day, context).result(remarks: [])
        }
        // Drawing would find a bad option only after the plan was saved.
        _ = try context.phone.app()
        if let mistake = context.maps.unnoticedMistakes().first { throw mistake }
        let saved = try context.savedData.editor().savePlan(
            trip.request, as: typed, replacing: context.invocation.has(.force))
        let command = "madshops export --plan \(shellQuoted(saved)) --output plan.html"
        let remark = context.words(
            en: "Saved. To take it with you: \(command)", es: "Guardado. Para llevártelo: \(command)")
        return try PlanPage(trip, name: saved, day: day, context).result(remarks: [remark])
    }

    private static func list(_ context: Context) throws -> CommandResult {
        let words = context.words
        let plans = try context.savedData.notebook(required: true).plans().sorted { $0.name.folded < $1.name.folded }
        let cells = plans.map { plan in
            let days = [plan.request.day, plan.request.lastDay].compactMap {
                $0.map { words.shortDate($0, today: context.now.day) }
            }
            return [
                Line(plan.name, Theme.accent), Line(days.joined(separator: " – "), Theme.muted),
                Line(words.contents(of: plan.request)),
            ]
        }
        let none = words(
            en: "You have no saved plans yet. To save one, add --save NAME to plan.",
            es: "Todavía no tienes planes guardados. Para guardar uno, añade --save NOMBRE a plan.")
        return CommandResult(
            text: { plans.isEmpty ? Printout(remarks: [none]) : Printout(.lines(Table.untitledLines(cells))) },
            json: { plans.map(SavedPlanJSON.init) },
            rows: {
                plans.map { [$0.name, $0.request.day?.iso, words.contents(of: $0.request), $0.request.lastDay?.iso] }
            })
    }
}
