extension NotebookEditor {
    private static let longestPlanName = 60

    private var plans: PlanDAO { store.planDAO }

    /// Returns the name as it is stored, after cleaning.
    package func savePlan(_ request: PlanRequest, as typed: String, replacing: Bool) throws -> String {
        let name = try Self.planName(typed)
        try edit { notebook in
            let old = try plans.plan(named: name)
            if let old, !replacing { throw UserDataError.planExists(old.name) }
            try save(request, as: name, replacing: old, in: notebook)
        }
        return name
    }

    /// Returns the plan after the change. With `creating`, a plan that does not exist starts empty.
    @discardableResult
    package func changePlan(named name: String, creating: Bool = false, _ change: (inout PlanRequest) throws -> Void)
        throws
        -> Notebook.SavedPlan
    {
        try edit { notebook in
            let isNew = try creating && plans.plan(named: name) == nil
            var plan =
                try isNew
                ? Notebook.SavedPlan(name: Self.planName(name), request: PlanRequest()) : notebook.plan(named: name)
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

    private static func planName(_ typed: String) throws -> String {
        let name = CleanText.line(typed)
        guard !name.folded.isEmpty, name.count <= longestPlanName else {
            throw UserDataError.badPlanName(longest: longestPlanName)
        }
        return name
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
        plan.request.progress = PlanProgress()
        plan.request.from = nil
        plan.request.to = nil
        plan.visits = try request.visits.map { StoredPlan.Visit(place: try id(of: $0.place), terms: $0.terms) }
        plan.marks = try StoredPlan.ordered(Self.marks(of: request.progress, id: id))
        plan.from = try request.from.map { StoredPlan.End(saved: $0, place: try $0.place.map(id)) }
        plan.to = try request.to.map { StoredPlan.End(saved: $0, place: try $0.place.map(id)) }
        if let old {
            plan.recordWithdrawals(since: old)
            plan.recordEdits(since: old)
            try plans.remove(id: old.id)
        }
        try plans.insert(plan)
    }

    private static func marks(of progress: PlanProgress, id: (Place) throws -> Int) rethrows -> [StoredPlan.Mark] {
        let picks = try progress.picks.map {
            StoredPlan.Mark(kind: $0.isMeal ? .meal : .pick, need: $0.need, place: try id($0.place), day: $0.day)
        }
        let done = try progress.done.map {
            StoredPlan.Mark(
                kind: .done, need: $0.need, place: try $0.place.map(id), day: $0.mealDay, madeAt: $0.time.seconds)
        }
        let refusals = try progress.refusals.map {
            StoredPlan.Mark(kind: .skipped, need: $0.need, place: try id($0.place), day: $0.day)
        }
        return picks + done + refusals
    }
}
