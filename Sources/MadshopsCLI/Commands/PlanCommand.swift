import Platform
import ShopsCore
import TerminalKit

enum PlanCommand: Command {
    private enum Verb: String, CaseIterable {
        case list, show, add, remove
    }

    static let name = "plan"
    static let group = CommandGroup.going
    static let options: [Option] = requestOptions + [.save, .force, .noMap, .style, .zoom, .size] + Option.phone
    private static let requestOptions: [Option] = [
        .buy, .on, .start, .end, .from, .to, .stay, .keepOrder, .walk, .stepFree,
    ]
    static let keywords: [String] = Verb.allCases.map(\.rawValue)

    static func help(_ words: Words, _ places: ExamplePlaces) -> CommandHelp {
        let place = words(en: "PLACE", es: "LUGAR")
        let name = words(en: "NAME", es: "NOMBRE")
        return CommandHelp(
            summary: words(
                en: "Plan a day's walk round the opening hours", es: "Organiza la ruta del día según los horarios"),
            arguments: [
                words(en: "[PLACE[=STAY]...]", es: "[LUGAR[=TIEMPO]...]"), "list", "show \(name)",
                "add \(name) [\(place)...] [--buy ...]", "remove \(name) [\(place)...]",
            ],
            examples: [
                words(
                    en: "plan --buy \"espadrilles, turrón\" \(places.sight(for: "2h")) --on sat --from atocha",
                    es: "plan --buy \"alpargatas, turrón\" \(places.sight(for: "2h")) --on sáb --from atocha"),
                words(
                    en: "plan \(places.id) --buy lunch --save friday",
                    es: "plan \(places.id) --buy comer --save viernes"),
                words(en: "plan show friday --start 12:00 --qr", es: "plan show viernes --start 12:00 --qr"),
            ],
            details: words(
                en: """
                    It picks a shop for each need, and orders the stops so that each is open. With no places or needs \
                    it plans your favourites. The day is today, or tomorrow when little of it is left.
                    """,
                es: """
                    Elige una tienda para cada compra y ordena las paradas según sus horarios. Sin lugares ni \
                    compras, usa tus favoritos. El plan es para hoy, o para mañana si ya es tarde.
                    """))
    }

    static func summary(of option: Option, _ words: Words) -> String {
        guard option == .on else { return option.summary(words) }
        return words(en: "The day: today, sat, 2026-10-09", es: "El día: hoy, sáb, 9/10/2026")
    }

    static func run(_ context: Context) throws -> CommandResult {
        let invocation = context.invocation
        let verb = invocation.arguments.first.flatMap { Keyword.meant(by: $0, as: Verb.self) }
        if let verb { try invocation.allow(only: options(of: verb), with: verb.rawValue) }
        switch verb {
        case .list:
            try invocation.arguments(1...1)
            return try list(context)
        case .show:
            let texts = try invocation.arguments(2...Int.max)
            return try show(saved: texts[1], adding: Array(texts[2...]), context)
        case .add:
            let texts = try invocation.arguments((invocation.has(.buy) ? 2 : 3)...Int.max)
            return try change(texts[1], context) {
                $0 = try context.plans.request(from: $0, adding: Array(texts[2...]))
            }
        case .remove:
            return try remove(invocation.arguments(2...Int.max), context)
        case nil:
            _ = try context.savedData.guide()
            if invocation.arguments.count == 1, try context.plans.isSavedPlan(invocation.arguments[0]) {
                return try show(saved: invocation.arguments[0], adding: [], context)
            }
            var request = try context.plans.request(from: PlanRequest(), adding: invocation.arguments)
            if request.goalCount == 0 {
                request.visits = try context.savedData.notebook(required: true).favorites.map { PlanRequest.Visit($0) }
            }
            guard request.goalCount > 0 else { throw UsageError.nothingToPlan }
            return try show(request, name: nil, context)
        }
    }

    private static func options(of verb: Verb) -> [Option] {
        switch verb {
        case .list: []
        case .show: options
        case .add: requestOptions
        case .remove: [.buy]
        }
    }

    private static func show(saved name: String, adding texts: [String], _ context: Context) throws -> CommandResult {
        let saved = try context.plans.saved(name)
        return try show(context.plans.request(from: saved.request, adding: texts), name: saved.name, context)
    }

    private static func show(_ request: PlanRequest, name: String?, _ context: Context) throws -> CommandResult {
        let plan = try context.plans.plan(request)
        guard let typed = context.invocation[.save] else {
            return try PlanPage(plan, name: name, context).result(remarks: [])
        }
        let saved = try context.savedData.editor().savePlan(
            request, as: typed, replacing: context.invocation.has(.force))
        let command = "madshops export --plan \(shellQuoted(saved)) --output plan.html"
        let remark = context.words(
            en: "Saved. To take it with you: \(command)", es: "Guardado. Para llevártelo: \(command)")
        return try PlanPage(plan, name: saved, context).result(remarks: [remark])
    }

    private static func list(_ context: Context) throws -> CommandResult {
        let words = context.words
        let plans = try context.savedData.notebook(required: true).plans().sorted { $0.name.folded < $1.name.folded }
        let cells = plans.map { plan in
            let day = plan.request.day.map { words.shortDate($0, today: context.now.day) }
            return [
                Line(plan.name, Theme.accent), Line(day ?? "", Theme.muted), Line(words.contents(of: plan.request)),
            ]
        }
        let none = words(
            en: "You have no saved plans yet. To save one, add --save NAME to plan.",
            es: "Todavía no tienes planes guardados. Para guardar uno, añade --save NOMBRE a plan.")
        return CommandResult(
            text: { plans.isEmpty ? Printout(remarks: [none]) : Printout(.lines(Table.untitledLines(cells))) },
            json: { plans.map(SavedPlanJSON.init) },
            rows: { plans.map { [$0.name, $0.request.day?.iso, words.contents(of: $0.request)] } })
    }

    /// Removes the given places and needs from a plan, or deletes the plan when only its name is given.
    private static func remove(_ arguments: [String], _ context: Context) throws -> CommandResult {
        let name = try context.savedData.notebook(required: true).plan(named: arguments[1]).name
        let texts = try arguments[2...] + context.plans.needs()
        guard texts.isEmpty else {
            return try change(name, context) { request in
                for text in texts { try remove(text, from: &request, named: name, context) }
            }
        }
        let removed = try context.savedData.editor().removePlan(named: name)
        let quoted = context.words.quoted(name)
        let sentence = context.words(en: "Removed the plan \(quoted).", es: "Has borrado el plan \(quoted).")
        return .confirming([sentence]) { SavedPlanJSON(removed) }
    }

    private static func remove(_ text: String, from request: inout PlanRequest, named name: String, _ context: Context)
        throws
    {
        let count = request.goalCount
        let wanted = text.foldedWords
        request.needs.removeAll { $0.foldedWords == wanted }
        request.visits.removeAll { $0.place.name(in: context.language).foldedWords == wanted }
        guard request.goalCount == count else { return }
        let place = try context.places.place(text)
        request.remove(place)
        guard request.goalCount < count else { throw CommandError.notInPlan(text, plan: name) }
    }

    private static func change(_ name: String, _ context: Context, _ edit: (inout PlanRequest) throws -> Void) throws
        -> CommandResult
    {
        let words = context.words
        _ = try context.savedData.notebook(required: true).plan(named: name)
        let plan = try context.savedData.editor().changePlan(named: name, edit)
        let contents = plan.request.goalCount == 0 ? words(en: "nothing", es: "nada") : words.contents(of: plan.request)
        let quoted = words.quoted(plan.name)
        let sentence = words(
            en: "The plan \(quoted) now has: \(contents).", es: "El plan \(quoted) queda así: \(contents).")
        return .confirming([sentence]) { SavedPlanJSON(plan) }
    }
}
