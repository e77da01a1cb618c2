extension NotebookEditor {
    private static let longestPlanName = 60

    private var plans: PlanDAO { store.planDAO }

    /// Returns the name as it is kept.
    package func savePlan(_ request: PlanRequest, as typed: String, replacing: Bool) throws -> String {
        let name = CleanText.line(typed)
        guard (1...Self.longestPlanName).contains(name.count) else {
            throw UserDataError.badPlanName(longest: Self.longestPlanName)
        }
        try edit { notebook in
            if let old = try? notebook.plan(named: name) {
                guard replacing else { throw UserDataError.planExists(old.name) }
                try plans.remove(name: old.name)
            }
            try insert(request, as: name, in: notebook)
        }
        return name
    }

    /// Returns the plan as it now is.
    package func changePlan(named name: String, _ change: (inout PlanRequest) throws -> Void) throws
        -> Notebook.SavedPlan
    {
        try edit { notebook in
            let old = try notebook.plan(named: name)
            var request = old.request
            try change(&request)
            try plans.remove(name: old.name)
            try insert(request, as: old.name, in: notebook)
            return Notebook.SavedPlan(name: old.name, request: request)
        }
    }

    /// Returns what it was.
    package func removePlan(named name: String) throws -> Notebook.SavedPlan {
        try edit { notebook in
            let old = try notebook.plan(named: name)
            try plans.remove(name: old.name)
            return old
        }
    }

    private func insert(_ request: PlanRequest, as name: String, in notebook: Notebook) throws {
        let visits = try request.visits.map {
            StoredPlan.Visit(place: try savedID(of: $0.place, in: notebook), stay: $0.stay)
        }
        try plans.insert(StoredPlan(name: name, request: request, visits: visits))
    }
}
