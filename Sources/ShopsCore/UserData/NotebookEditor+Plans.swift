extension NotebookEditor {
    private static let longestPlanName = 60

    private var plans: PlanDAO { store.planDAO }

    /// Returns the name as it is stored, after cleaning.
    package func savePlan(_ request: PlanRequest, as typed: String, replacing: Bool) throws -> String {
        let name = CleanText.line(typed)
        guard (1...Self.longestPlanName).contains(name.count) else {
            throw UserDataError.badPlanName(longest: Self.longestPlanName)
        }
        try edit { notebook in
            let old = try plans.plan(named: name)
            if let old, !replacing { throw UserDataError.planExists(old.name) }
            try save(request, as: name, replacing: old, in: notebook)
        }
        return name
    }

    /// Returns the plan after the change.
    package func changePlan(named name: String, _ change: (inout PlanRequest) throws -> Void) throws
        -> Notebook.SavedPlan
    {
        try edit { notebook in
            var plan = try notebook.plan(named: name)
            try change(&plan.request)
            try save(plan.request, as: plan.name, replacing: plans.plan(named: name), in: notebook)
            return plan
        }
    }

    /// Returns the plan that was removed.
    package func removePlan(named name: String) throws -> Notebook.SavedPlan {
        try edit { notebook in
            let old = try notebook.plan(named: name)
            if let stored = try plans.plan(named: name) { try plans.remove(id: stored.id) }
            return old
        }
    }

    /// A plan that replaces `old` keeps its uid and history, so that a restore takes it for a later version.
    private func save(_ request: PlanRequest, as name: String, replacing old: StoredPlan?, in notebook: Notebook) throws
    {
        // A place that was already in the plan keeps its row, since a new row would count as an edit.
        let oldPlaces = try notebook.places(savedIDs: old?.places ?? [])
        let oldIDs = Dictionary(oldPlaces.map { ($0.value.key, $0.key) }, uniquingKeysWith: min)
        func id(of place: Place) throws -> Int {
            try oldIDs[place.key] ?? savedID(of: place, in: notebook)
        }
        var plan = old ?? StoredPlan(name: name)
        plan.name = name
        plan.request = request
        plan.request.visits = []
        plan.request.from = nil
        plan.request.to = nil
        plan.visits = try request.visits.map { StoredPlan.Visit(place: try id(of: $0.place), stay: $0.stay) }
        plan.from = try request.from.map { StoredPlan.End(saved: $0, place: try $0.place.map(id)) }
        plan.to = try request.to.map { StoredPlan.End(saved: $0, place: try $0.place.map(id)) }
        if let old {
            plan.recordEdits(since: old)
            try plans.remove(id: old.id)
        }
        try plans.insert(plan)
    }
}
