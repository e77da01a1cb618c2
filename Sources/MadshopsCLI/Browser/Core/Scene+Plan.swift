import Platform
import ShopsCore

/// The day's plan, which is a saved plan like any other.
extension Scene {
    var dayPlan: Notebook.SavedPlan {
        shared.plan ?? Notebook.SavedPlan(name: words.usualPlanName, request: PlanRequest())
    }

    func isPlanned(_ place: Place) -> Bool {
        shared.plan?.request.visits(place) ?? false
    }

    /// Replaces the day's plan and saves it. Returns false, and shows why, when the request has too many goals.
    @discardableResult
    mutating func setPlan(_ request: PlanRequest) -> Bool {
        guard request.goalCount <= PlanRequest.mostGoals else {
            message = words.errorMessage(about: PlanError.tooManyWishes(request.goalCount)).message
            return false
        }
        var plan = dayPlan
        plan.request = request
        shared.plan = plan
        effects.append(.savePlan(plan))
        hasChanged = true
        return true
    }

    mutating func togglePlanned(_ place: Place) {
        var request = dayPlan.request
        let isAdding = !request.visits(place)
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

    /// Reloads the plan in use from the notebook. Failing that, it loads "my day", under its name in either language.
    mutating func reloadPlan() {
        let usual = Language.allCases.map { Words(language: $0).usualPlanName }
        let names = [shared.plan?.name].compactMap(\.self) + usual
        shared.plan = names.lazy.compactMap { [data] in try? data.notebook.plan(named: $0) }.first
    }
}

extension Words {
    var usualPlanName: String { self(en: "my day", es: "mi día") }
}
