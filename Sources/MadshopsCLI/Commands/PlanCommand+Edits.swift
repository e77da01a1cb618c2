import OpeningHours
import Platform
import ShopsCore

/// The verbs that change a saved plan. Each is one transaction, so a mistake in any argument changes nothing.
extension PlanCommand {
    static func add(_ texts: [String], to name: String, _ context: Context) throws -> CommandResult {
        let invocation = context.invocation
        guard !texts.isEmpty || PlanArguments.options.contains(where: invocation.has) else {
            throw UsageError.missingArgument(command: Self.name)
        }
        _ = try context.savedData.guide(orEmpty: .ifUserHasPlaces)
        let isNew = try context.savedData.notebook(required: true).savedPlan(named: name) == nil
        let plan = try context.savedData.editor().changePlan(named: name, creating: true) { request in
            request = try context.plans.request(from: request, adding: texts)
            // The shops and days were chosen for another starting point.
            if invocation.has(.from) || invocation.has(.to) { request.progress.picks = [] }
        }
        return .confirming([context.words.contents(of: plan, isNew: isNew)]) { SavedPlanJSON(plan) }
    }

    /// Removes the given places and needs from a plan, or deletes the plan when there are none.
    static func remove(_ given: [String], from name: String, _ context: Context) throws -> CommandResult {
        let saved = try context.savedData.notebook(required: true).plan(named: name)
        let texts = try given + context.plans.needs().map(\.text)
        guard !texts.isEmpty else {
            let removed = try context.savedData.editor().removePlan(named: name)
            let quoted = context.words.quoted(removed.name)
            let sentence = context.words(en: "Removed the plan \(quoted).", es: "Has borrado el plan \(quoted).")
            return .confirming([sentence]) { SavedPlanJSON(removed) }
        }
        let items = try PlanMatcher(name: saved.name, request: saved.request, places: context.places).items(texts)
        let plan = try context.savedData.editor().changePlan(named: name) { request in
            for item in items {
                switch item {
                case .need(let text):
                    request.remove(nil, needs: [text])
                    request.progress.reopen(places: [], needs: [text])
                case .place(let place) where request.visits(place): request.remove(place)
                case .place(let place): throw CommandError.notAskedFor(place, plan: saved.name)
                }
            }
        }
        return .confirming([context.words.contents(of: plan, isNew: false)]) { SavedPlanJSON(plan) }
    }

    static func tickOff(_ texts: [String], in name: String, _ context: Context) throws -> CommandResult {
        let words = context.words
        let isUndoing = context.invocation.has(.undo)
        var changed: [PlanProgress.Tick] = []
        let plan = try change(name, items: texts, context) { request, items in
            let before = request.progress.done
            for item in items {
                try isUndoing ? untick(item, in: &request, words) : tickOff(item, in: &request, named: name, context)
            }
            if items.isEmpty { _ = request.progress.done.popLast() }
            let after = request.progress.done
            changed = isUndoing ? before.filter { !after.contains($0) } : Array(after.dropFirst(before.count))
        }
        return .confirming([words.ticked(changed, isUndoing: isUndoing) + " " + words.stillToDo(in: plan.request)]) {
            SavedPlanJSON(plan)
        }
    }

    static func skip(_ texts: [String], in name: String, _ context: Context) throws -> CommandResult {
        let words = context.words
        let isUndoing = context.invocation.has(.undo)
        var places: [Place] = []
        let plan = try change(name, items: texts, context) { request, items in
            for item in items {
                let place = try place(of: item, in: request, isUndoing: isUndoing, named: name, context)
                if isUndoing { request.progress.unskip(place) } else { request.progress.skip(place) }
                places.append(place)
            }
        }
        return .confirming([words.skipped(places, in: plan.name, isUndoing: isUndoing)]) { SavedPlanJSON(plan) }
    }

    /// Ticking and skipping go by the shops that the plan has chosen, so any that it lacks are chosen first.
    private static func change(
        _ name: String, items texts: [String], _ context: Context,
        edit: (inout PlanRequest, [PlanMatcher.Item]) throws -> Void
    ) throws -> Notebook.SavedPlan {
        var saved = try context.savedData.notebook(required: true).plan(named: name)
        let known = saved.request.progress.picks.filter { !saved.request.progress.skips($0.place) }
        if saved.request.remaining.needs.contains(where: { need in !known.contains { $0.need == need.text } }) {
            var request = saved.request
            _ = request.movePastDays(to: context.now.day)
            let fresh = try context.plans.plan(request, isUnderWay: true).request.progress.picks
            for pick in fresh where pick.need != nil && !known.contains(where: pick.isForSameGoal) {
                saved.request.progress.choose(pick)
            }
        }
        let items = try PlanMatcher(name: saved.name, request: saved.request, places: context.places).items(texts)
        return try context.savedData.editor().changePlan(named: name) { request in
            request.progress.picks = saved.request.progress.picks
            try edit(&request, items)
        }
    }

    /// A place stands for its visit, and for all that was to be bought or eaten there next.
    private static func tickOff(
        _ item: PlanMatcher.Item, in request: inout PlanRequest, named name: String, _ context: Context
    ) throws {
        let now = context.now
        switch item {
        case .need(let text):
            request.progress.tickOff(need: text, now: now)
        case .place(let place):
            let open = request.progress.openPicks(today: now.day).filter { $0.place.key == place.key && $0.need != nil }
            let isKnown = request.visits(place) || request.progress.done.contains { $0.place?.key == place.key }
            guard isKnown || !open.isEmpty else {
                throw CommandError.notInPlan(place.name(in: context.language), plan: name)
            }
            if request.remaining.visits(place) { request.progress.tickOff(need: nil, at: place, now: now) }
            for pick in open.uniqued(by: \.need) {
                request.progress.tickOff(need: pick.need, at: place, mealDay: pick.isMeal ? pick.day : nil, now: now)
            }
        }
    }

    private static func untick(_ item: PlanMatcher.Item, in request: inout PlanRequest, _ words: Words) throws {
        let done = request.progress.done
        switch item {
        case .need(let text):
            guard let last = done.lastIndex(where: { $0.need?.folded == text.folded }) else {
                throw CommandError.notTickedOff(text)
            }
            request.progress.done.remove(at: last)
        case .place(let place):
            guard done.contains(where: { $0.place?.key == place.key }) else {
                throw CommandError.notTickedOff(place.name(in: words.language))
            }
            request.progress.done.removeAll { $0.place?.key == place.key }
        }
    }

    /// A need stands for the shop that it has now or, when undoing, the one that was last refused for it.
    private static func place(
        of item: PlanMatcher.Item, in request: PlanRequest, isUndoing: Bool, named name: String, _ context: Context
    ) throws -> Place {
        let progress = request.progress
        switch item {
        case .place(let place):
            guard !isUndoing || progress.skips(place) else {
                throw CommandError.notSkipped(place.name(in: context.language))
            }
            return place
        case .need(let text) where isUndoing:
            guard let place = progress.lastSkipped(for: text) else { throw CommandError.notSkipped(text) }
            return place
        case .need(let text):
            let pick = progress.openPicks(today: context.now.day).first { $0.need == text }
            guard let pick else { throw CommandError.noShopYet(text, plan: name) }
            return pick.place
        }
    }
}
