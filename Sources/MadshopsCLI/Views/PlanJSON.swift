import OpeningHours
import ShopsCore

/// Plans for other programs. Keys may be added, never changed.
struct PlanJSON: Encodable {
    struct Need: Encodable {
        let text: String
        @Nullable var stock: String?
        let reason: String
    }

    struct Stop: Encodable {
        let place: PlaceJSON
        @Nullable var need: String?
        let needs: [Need]
        let arrive, enter, leave: String
        let hoursKnown: Bool
        @Nullable var route: RouteJSON?
    }

    struct LeftOut: Encodable {
        @Nullable var place: PlaceJSON?
        @Nullable var need: String?
        let reason, text: String
    }

    let day, start, end: String
    let distanceM: Int
    let stops: [Stop]
    let leftOut: [LeftOut]
    @Nullable var name: String?
    @Nullable var finish: RouteJSON?

    init(_ view: PlanView, guide: Guide, finder: PlaceFinder) throws {
        let (plan, words) = (view.plan, view.words)
        func json(of place: Place, at minute: Int) throws -> PlaceJSON {
            let query = PlaceQuery(
                scope: .everything, language: words.language, now: Moment(day: plan.day, minute: minute))
            return try PlaceJSON(
                finder.row(for: place, query: query), details: guide.details(of: place), language: words.language)
        }
        func need(_ errand: Plan.Errand) throws -> Need {
            let stock = PlaceJSON.stock(of: errand.match, isForGoods: errand.isForGoods)
            return Need(text: errand.need, stock: stock, reason: try view.matches.reason(for: errand))
        }
        day = plan.day.iso
        start = words.clock(plan.start)
        end = words.clock(plan.end)
        distanceM = plan.metres
        stops = try plan.stops.map { stop in
            try Stop(
                place: json(of: stop.place, at: stop.enter),
                need: stop.errands.isEmpty ? nil : stop.errands.map(\.need).joined(separator: ", "),
                needs: stop.errands.map(need),
                arrive: words.clock(stop.arrive), enter: words.clock(stop.enter), leave: words.clock(stop.leave),
                hoursKnown: stop.isSure,
                route: stop.route.map { RouteJSON($0, words: words) })
        }
        leftOut = try plan.leftOut.map { omission in
            try LeftOut(
                place: omission.place.map { try json(of: $0, at: plan.start) }, need: omission.need,
                reason: omission.reason.rawValue, text: words.reason(for: omission, in: plan))
        }
        name = view.name
        finish = plan.finish.map { RouteJSON($0, words: words) }
    }
}

/// What a saved plan asks for.
struct SavedPlanJSON: Encodable {
    let name: String
    let places, needs: [String]
    @Nullable var day: String?

    init(_ saved: Notebook.SavedPlan) {
        name = saved.name
        places = saved.request.visits.map(\.place.id)
        needs = saved.request.needs
        day = saved.request.day?.iso
    }
}
