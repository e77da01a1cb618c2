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
            request = try context.plans.extending(request, with: texts)
            // The shops and days were chosen for another starting point.
            if invocation.has(.from) || invocation.has(.to) { request.progress.picks = [] }
        }
        try warnOfClashes(in: plan.request, context)
        return .confirming([context.words.contents(of: plan, isNew: isNew)]) { SavedPlanJSON(plan) }
    }

    private static func warnOfClashes(in request: PlanRequest, _ context: Context) throws {
        guard request.allTerms.contains(where: \.isBooking) else { return }
        let words = context.words
        for omission in try context.plans.plan(request, isUnderWay: true).leftOut where omission.reason == .clash {
            context.messages.warn("\(words.subject(of: omission)): \(words.reason(for: omission)).")
        }
    }

    /// Removes the given places and needs from a plan, or deletes the plan when there are none.
    static func remove(_ given: [String], from name: String, _ context: Context) throws -> CommandResult {
        let saved = try context.savedData.notebook(required: true).plan(named: name)
        let texts = try given + context.plans.needs().map(\.text)
        guard !texts.isEmpty else { return try delete(saved, context) }
        let items = try PlanMatcher(saved, places: context.places, now: context.now).items(texts)
        let plan = try context.savedData.editor().changePlan(named: name) { request in
            for item in items {
                switch item {
                case .need(let text, let day?):
                    guard let index = request.needs.firstIndex(where: { $0.text == text && $0.terms.day == day }) else {
                        throw CommandError.noBooking(text, plan: saved.name)
                    }
                    request.needs.remove(at: index)
                case .need(let text, nil):
                    request.remove(nil, needs: [text])
                    request.progress.reopen(places: [], needs: [text])
                case .place(let place) where request.visits(place): request.remove(place)
                case .place(let place): throw CommandError.notAskedFor(place, plan: saved.name)
                }
            }
        }
        return .confirming([context.words.contents(of: plan, isNew: false)]) { SavedPlanJSON(plan) }
    }

    /// One forgotten word turns removing a stop into this, so on a terminal it asks first.
    private static func delete(_ plan: Notebook.SavedPlan, _ context: Context) throws -> CommandResult {
        let words = context.words
        let name = words.quoted(plan.name)
        let question = words(en: "Delete the whole plan \(name)? [y/N]", es: "¿Borrar todo el plan \(name)? [s/N]")
        guard try context.confirmsDeleting(question) else { return .nothingDeleted(words) }
        let removed = try context.savedData.editor().removePlan(named: plan.name)
        let sentence = words(en: "Removed the plan \(name).", es: "Has borrado el plan \(name).")
        return .confirming([sentence]) { SavedPlanJSON(removed) }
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
            if isUndoing, texts.isEmpty { _ = request.progress.done.popLast() }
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
        let fresh = try missingPicks(of: saved.request, context)
        for pick in fresh { saved.request.progress.choose(pick) }
        let items = try PlanMatcher(saved, places: context.places, now: context.now).items(texts)
        return try context.savedData.editor().changePlan(named: name) { request in
            for pick in fresh { request.progress.choose(pick) }
            try edit(&request, items)
        }
    }

    private static func missingPicks(of saved: PlanRequest, _ context: Context) throws -> [PlanProgress.Pick] {
        let known = saved.progress.picks.filter { !saved.progress.skips($0.place) }
        let chosen = Set(known.map(\.need?.folded))
        let isComplete = known.count == saved.progress.picks.count
        guard !isComplete || saved.remaining.needs.contains(where: { !chosen.contains($0.text.folded) }) else {
            return []
        }
        var request = saved
        _ = request.movePastDays(at: context.now)
        let picks = try context.plans.plan(request, isUnderWay: true).request.progress.picks
        return picks.filter { $0.need != nil && !known.contains(where: $0.isForSameGoal) }
    }

    private static func tickOff(
        _ item: PlanMatcher.Item, in request: inout PlanRequest, named name: String, _ context: Context
    ) throws {
        switch item {
        case .need(let text, let day):
            request.progress.tickOff(need: text, on: day, now: context.now)
        case .place(let place):
            guard request.tickOff(place, now: context.now) else {
                throw CommandError.notInPlan(place.name(in: context.language), plan: name)
            }
        }
    }

    private static func untick(_ item: PlanMatcher.Item, in request: inout PlanRequest, _ words: Words) throws {
        let done = request.progress.done
        switch item {
        case .need(let text, let day):
            let last = done.lastIndex {
                $0.need?.folded == text.folded && (day == nil || [nil, day].contains($0.mealDay))
            }
            guard let last else { throw CommandError.notTickedOff(text) }
            request.progress.done.remove(at: last)
        case .place(let place):
            guard done.contains(where: { $0.place?.key == place.key }) else {
                throw CommandError.notTickedOff(place.name(in: words.language))
            }
            request.progress.done.removeAll { $0.place?.key == place.key }
        }
    }

    /// Returns the place to skip or bring back. For a need such as `fans`, that is the shop now chosen for it or, when
    /// undoing, the shop last skipped for it.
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
        case .need(let text, _) where isUndoing:
            guard let place = progress.lastSkipped(for: text) else { throw CommandError.notSkipped(text) }
            return place
        case .need(let text, let day):
            let open = progress.openPicks(today: PlanClock(context.now, for: request).day)
            let pick = open.first { $0.need?.folded == text.folded && (!$0.isMeal || [nil, $0.day].contains(day)) }
            guard let pick else { throw CommandError.noShopYet(text, plan: name) }
            return pick.place
        }
    }
}
