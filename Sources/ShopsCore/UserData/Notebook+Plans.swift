import OpeningHours
import Routing

/// Saved plans. They are read only when they are asked for, so that having many slows no other command.
extension Notebook {
    /// A saved request, with the shops and days that it chose. Its times and routes are worked out afresh.
    package struct SavedPlan: Equatable, Sendable {
        package let name: String
        package var request: PlanRequest
        /// A number that rises with every edit.
        package fileprivate(set) var revision: Int = 0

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
            return plans.map { stored in
                var plan = SavedPlan(name: stored.name, request: stored.request(among: places, location: location))
                plan.revision = StoredPlan.Field.allCases.reduce(0) { $0 + stored.history[$1].count }
                return plan
            }
        }
    }
}

extension StoredPlan {
    /// Returns the full request, with its visits, start and end at their current positions.
    fileprivate func request(among places: [Int: Place], location: SavedLocation?) -> PlanRequest {
        func current(_ end: End) -> PlanRequest.End {
            if end.saved.isSavedLocation, let location {
                return location.end(orNamed: end.saved.name)
            }
            guard let place = end.place.flatMap({ places[$0] }) else { return end.saved }
            return PlanRequest.End(name: place.name, door: place.door ?? end.saved.door, place: place)
        }
        var whole = request
        let found = visits.compactMap { visit in places[visit.place].map { PlanRequest.Visit($0, terms: visit.terms) } }
        whole.add(visits: found, needs: [])
        whole.from = from.map(current)
        whole.to = to.map(current)
        whole.progress = progress(among: places)
        return whole
    }

    private func progress(among places: [Int: Place]) -> PlanProgress {
        var progress = PlanProgress()
        for mark in marks {
            let place = mark.place.flatMap { places[$0] }
            switch mark.kind {
            case .pick, .meal:
                guard let place, let day = mark.day else { continue }
                progress.picks.append(
                    PlanProgress.Pick(need: mark.need, place: place, day: day, isMeal: mark.kind == .meal))
            case .done:
                let time = Moment(seconds: mark.madeAt ?? 0)
                progress.done.append(PlanProgress.Tick(need: mark.need, place: place, mealDay: mark.day, time: time))
            case .skipped:
                guard let place else { continue }
                progress.refusals.append(PlanProgress.Refusal(place: place, need: mark.need, day: mark.day))
            case .undone, .unskipped: continue
            }
        }
        return progress
    }
}
