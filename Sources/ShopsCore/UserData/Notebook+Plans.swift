import Routing

/// Saved plans. They are read only when they are asked for, so that having many slows no other command.
extension Notebook {
    /// A saved request. The plan itself is worked out afresh each time.
    package struct SavedPlan: Equatable, Sendable {
        package let name: String
        package var request: PlanRequest

        package init(name: String, request: PlanRequest) {
            self.name = name
            self.request = request
        }
    }

    /// Returns the saved plans, the oldest first.
    package func plans() throws -> [SavedPlan] {
        try resolved { try $0.all() }
    }

    package func hasPlans() throws -> Bool {
        try store?.planDAO.count() ?? 0 > 0
    }

    /// The name is matched ignoring capitals and accents.
    package func savedPlan(named name: String) throws -> SavedPlan? {
        try resolved { try $0.plan(named: name).map { [$0] } ?? [] }.first
    }

    package func plan(named name: String) throws -> SavedPlan {
        guard let plan = try savedPlan(named: name) else { throw UserDataError.noSuchPlan(name) }
        return plan
    }

    private func resolved(_ read: (PlanDAO) throws -> [StoredPlan]) throws -> [SavedPlan] {
        guard let store else { return [] }
        return try store.database.snapshot {
            let plans = try read(store.planDAO)
            let places = try places(savedIDs: plans.flatMap(\.places))
            let location = try store.location()
            return plans.map { SavedPlan(name: $0.name, request: $0.request(among: places, location: location)) }
        }
    }
}

extension StoredPlan {
    /// Returns the full request, with its visits, start and end at their current positions.
    fileprivate func request(among places: [Int: Place], location: Coordinate?) -> PlanRequest {
        func current(_ end: End) -> PlanRequest.End {
            if end.saved.isSavedLocation, let location {
                return PlanRequest.End(name: end.saved.name, door: Door(location), isSavedLocation: true)
            }
            guard let place = end.place.flatMap({ places[$0] }) else { return end.saved }
            return PlanRequest.End(name: place.name, door: place.door ?? end.saved.door, place: place)
        }
        var whole = request
        let found = visits.compactMap { visit in places[visit.place].map { PlanRequest.Visit($0, stay: visit.stay) } }
        whole.add(visits: found, needs: [])
        whole.from = from.map(current)
        whole.to = to.map(current)
        return whole
    }
}
