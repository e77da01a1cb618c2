import Platform
import ShopsCore

/// The day's plan, which is a saved plan like any other.
extension Scene {
    var dayPlan: Notebook.SavedPlan {
        shared.plan ?? Notebook.SavedPlan(name: words.usualPlanName, request: PlanRequest())
    }

    func isPlanned(_ place: Place) -> Bool {
        shared.plan?.request.remaining.visits(place) ?? false
    }

    /// Works out what is left of a plan from now. If all its days have passed, it is worked out for the same weekdays
    /// to come, and `hasMoved` is true.
    func workOut(_ saved: PlanRequest) throws -> (trip: Trip?, hasMoved: Bool) {
        var request = saved
        request.from = request.from ?? start
        let hasMoved = request.movePastDays(at: shared.now)
        let planner = TripPlanner(
            request, guide: data.guide, notebook: data.notebook, language: shared.language, home: start,
            mobility: shared.mobility, now: shared.now, isUnderWay: true, memory: data.planning)
        return (try request.goalCount == 0 ? nil : planner.plan(), hasMoved)
    }

    /// Replaces the day's plan and saves it. Returns false, and shows why, when the request is past a limit.
    @discardableResult
    mutating func setPlan(_ request: PlanRequest) -> Bool {
        do {
            try request.checkLimits()
        } catch {
            message = words.errorMessage(about: error).message
            return false
        }
        save(request)
        hasChanged = true
        return true
    }

    /// Saves the plan without telling the screens, for a change that they have already taken in.
    mutating func save(_ request: PlanRequest) {
        var plan = dayPlan
        plan.request = request
        shared.plan = plan
        effects.removeAll { if case .savePlan = $0 { true } else { false } }
        effects.append(.savePlan(plan))
    }

    mutating func togglePlanned(_ place: Place) {
        var request = dayPlan.request
        let isAdding = !isPlanned(place)
        request.progress.reopen(places: [place], needs: [])
        if isAdding { request.add(visits: [PlanRequest.Visit(place)], needs: []) } else { request.remove(place) }
        guard setPlan(request) else { return }
        let name = place.name(in: words.language)
        let plan = words.quoted(dayPlan.name)
        message =
            isAdding
            ? words(
                en: "Added \(name) to \(plan). P shows the plan.",
                es: "Has añadido \(name) a \(plan). Pulsa P para verlo.")
            : removal(of: name)
    }

    func removal(of name: String) -> String {
        let plan = words.quoted(dayPlan.name)
        return words(en: "Took \(name) out of \(plan).", es: "Has quitado \(name) de \(plan).")
    }

    /// Reloads the plan in use from the notebook. Failing that, it loads a plan for today, or else "my day",
    /// under its name in either language.
    mutating func reloadPlan() {
        if let name = shared.plan?.name, let plan = try? data.notebook.plan(named: name) {
            shared.plan = plan
            return
        }
        let todays = try? data.plans().last { $0.request.days?.contains(shared.now.day) == true }
        let usual = Language.allCases.map { Words(language: $0).usualPlanName }
        shared.plan = todays ?? usual.lazy.compactMap { [data] in try? data.notebook.plan(named: $0) }.first
    }
}

extension Words {
    var usualPlanName: String { self(en: "my day", es: "mi día") }
}
