import OpeningHours

extension Trip {
    /// Compares the days with the picks that the request still has. What the user changed needs no explaining.
    func findChanges(today: Day, guide: Guide) throws -> [Change] {
        let saved = request.progress.picks
        return try days.flatMap { plan in
            try plan.picks.compactMap { after -> Change? in
                let earlier = saved.filter(after.isForSameGoal)
                guard earlier.count == 1, let before = earlier.first,
                    let stop = plan.stops.first(where: { $0.place.key == after.place.key })
                else { return nil }
                let terms = stop.errands.first { $0.need == after.need }?.asked.terms ?? stop.visit?.terms
                let wasInTrip = isForSeveralDays && request.days?.contains(before.day) == true
                let hasMoved = before.day != after.day && wasInTrip && terms?.day == nil
                let isOtherShop = before.place.key != after.place.key
                guard isOtherShop ? stop.visit == nil || request.progress.skips(before.place) : hasMoved else {
                    return nil
                }
                return Change(
                    before: before, after: after,
                    cause: try cause(ofLeaving: before, for: after, today: today, guide: guide))
            }
        }
    }

    private func cause(ofLeaving before: PlanProgress.Pick, for after: PlanProgress.Pick, today: Day, guide: Guide)
        throws -> Change.Cause
    {
        if request.progress.skips(before.place) { return .skipped }
        if before.place.isGone { return .gone }
        if before.place.isClosedDown { return .closedDown }
        let isSameShop = before.place.key == after.place.key
        if isSameShop, before.day < today { return .dayPassed }
        guard let plan = days.first(where: { $0.day == (isSameShop ? before.day : after.day) }) else { return .noTime }
        let meal = before.isMeal ? before.need.flatMap(Meal.init(need:)) : nil
        let maker = StopMaker(request: plan.request, window: plan.window, guide: guide)
        return try maker.isOpen(before.place, meal: meal) ? .noTime : .closed
    }
}
