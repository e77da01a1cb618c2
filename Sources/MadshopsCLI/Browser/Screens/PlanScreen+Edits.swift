import OpeningHours
import ShopsCore

/// The keys and choices that change the plan. Each change is saved at once, and can be undone.
extension PlanScreen {
    /// Returns false for an action that changes nothing by itself.
    mutating func edit(by action: Action, in scene: inout Scene) -> Bool {
        let words = scene.words
        var request = scene.dayPlan.request
        switch action {
        case .reorder(let step):
            guard let plan, plan.stops.indices.contains(cursor.index + step) else { return true }
            request = plan.request(request, swapping: cursor.index, cursor.index + step)
        case .remove:
            guard let chosen else { return true }
            if let stop = chosenStop {
                // The same place or meal may be booked for another day too, and that booking stays.
                if let index = stop.visit.flatMap(request.visits.firstIndex) { request.visits.remove(at: index) }
                request.needs.removeAll(where: stop.errands.map(\.asked).contains)
            } else {
                request.remove(chosen.place, needs: chosen.needs)
            }
            scene.message = scene.removal(of: chosen.place?.name(in: scene.language) ?? words.list(chosen.needs))
        case .tickOff:
            let count = request.progress.done.count
            tickOff(in: &request, now: scene.now)
            scene.message = words.ticked(Array(request.progress.done.dropFirst(count)), isUndoing: false)
        case .nextBest:
            guard let plan, let stop = chosenStop else { return true }
            request.takeNextBest(for: stop, on: plan.day)
            scene.message = words.skipped([stop.place], in: scene.dayPlan.name, isUndoing: false)
        case .undo:
            if let last = earlier.popLast(), scene.setPlan(last) { latest = last }
            scene.message = words(en: "Undone.", es: "Cambio deshecho.")
            return true
        case .optimise: request.keepsOrder = false
        case .onFoot: request.isOnFoot.toggle()
        case .stepFree: request.isStepFree.toggle()
        default: return false
        }
        change(to: request, in: &scene)
        return true
    }

    mutating func take(_ choice: Choice, in scene: inout Scene) {
        var request = scene.dayPlan.request
        switch choice {
        case .needs(let needs):
            request.add(visits: [], needs: needs.map { PlanRequest.TypedNeed($0) })
            request.progress.reopen(places: [], needs: needs)
        case .days(let days): request.setDays(days)
        case .planDays(let days, let arrival, let departure):
            request.setDays(days, arrival: arrival, departure: departure)
        case .start(let minute): request.start = minute
        case .origin(let spot):
            request.from = spot.map(scene.words.end)
            // The shops and days were chosen for another starting point.
            request.progress.picks = []
        case .stay(let minutes): changeTerms(in: &request) { $0.stay = minutes }
        case .stopDay(let day): changeTerms(in: &request) { $0.day = day }
        case .booking(let minute):
            // A ticket is for the day in view, and not for any day of the trip.
            let day = request.lastDay == nil || chosenStop == nil ? nil : plan?.day
            changeTerms(in: &request) { ($0.time, $0.day) = (minute, minute == nil ? $0.day : day ?? $0.day) }
        default: return
        }
        change(to: request, in: &scene)
    }

    private mutating func change(to request: PlanRequest, in scene: inout Scene) {
        let before = scene.dayPlan.request
        guard request != before, scene.setPlan(request) else { return }
        earlier.append(before)
        latest = request
    }

    private func tickOff(in request: inout PlanRequest, now: Moment) {
        if let plan, let stop = chosenStop { return request.tickOff(stop, on: plan.day, now: now) }
        if let need = chosen?.needs.first { return request.progress.tickOff(need: need, now: now) }
        request.progress.tickOff(need: nil, at: chosen?.place, now: now)
    }

    /// Changes the terms of the chosen stop, or of the chosen thing that was left out.
    private func changeTerms(in request: inout PlanRequest, by change: (inout PlanRequest.Terms) -> Void) {
        if let plan, let stop = chosenStop { return request.changeTerms(of: stop, on: plan.day, by: change) }
        if let index = request.needs.firstIndex(where: { $0.text == chosen?.needs.first }) {
            change(&request.needs[index].terms)
        } else if let index = request.visits.firstIndex(where: { $0.place.key == chosen?.place?.key }) {
            change(&request.visits[index].terms)
        }
    }
}
