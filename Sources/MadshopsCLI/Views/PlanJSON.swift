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
        let hoursKnown, booked: Bool
        @Nullable var route: RouteJSON?
    }

    struct LeftOut: Encodable {
        @Nullable var place: PlaceJSON?
        @Nullable var need: String?
        let reason, text: String

        init(_ omission: Plan.Omission, words: Words, finder: PlaceFinder, guide: Guide) throws {
            let moment = Moment(day: omission.day, minute: omission.span.lowerBound)
            place = try omission.place.map {
                try PlaceJSON($0, at: moment, in: words.language, finder: finder, guide: guide)
            }
            need = omission.need
            reason = omission.reason.rawValue
            text = words.reason(for: omission)
        }
    }

    let day, start, end: String
    let distanceM: Int
    let stops: [Stop]
    let leftOut: [LeftOut]
    var done: [String] = []
    var changes: [String] = []
    @Nullable var name: String?
    @Nullable var finish: RouteJSON?

    init(_ view: PlanView, guide: Guide, finder: PlaceFinder) throws {
        let (plan, words) = (view.plan, view.words)
        func need(_ errand: Plan.Errand) throws -> Need {
            Need(text: errand.need, stock: errand.stock?.rawValue, reason: try view.matches.reason(for: errand))
        }
        day = plan.day.iso
        start = words.clock(plan.start)
        end = words.clock(plan.end)
        distanceM = plan.metres
        stops = try plan.stops.map { stop in
            try Stop(
                place: PlaceJSON(
                    stop.place, at: stop.moments.lowerBound, in: words.language, finder: finder, guide: guide),
                need: stop.errands.isEmpty ? nil : stop.errands.map(\.need).joined(separator: ", "),
                needs: stop.errands.map(need),
                arrive: words.clock(stop.arrive), enter: words.clock(stop.enter), leave: words.clock(stop.leave),
                hoursKnown: stop.isSure, booked: stop.isBooked,
                route: stop.route.map { RouteJSON($0, words: words) })
        }
        leftOut = try plan.leftOut.map { try LeftOut($0, words: words, finder: finder, guide: guide) }
        name = view.name
        finish = plan.finish.map { RouteJSON($0, words: words) }
    }
}

/// A plan for several days.
struct TripJSON: Encodable {
    @Nullable var name: String?
    let days: [PlanJSON]
    let leftOut: [PlanJSON.LeftOut]
    let done, changes: [String]
}

extension TripView {
    func json(finder: PlaceFinder) throws -> any Encodable {
        let guide = matches.guide
        var plans = try days.map { try PlanJSON($0, guide: guide, finder: finder) }
        guard hasOverview else {
            (plans[0].done, plans[0].changes) = (done, changes)
            return plans[0]
        }
        for index in plans.indices { plans[index].name = name }
        let omissions = try leftOut.map { try PlanJSON.LeftOut($0, words: words, finder: finder, guide: guide) }
        return TripJSON(name: name, days: plans, leftOut: omissions, done: done, changes: changes)
    }
}

extension PlaceJSON {
    fileprivate init(_ place: Place, at moment: Moment, in language: Language, finder: PlaceFinder, guide: Guide) throws
    {
        let query = PlaceQuery(scope: .everything, language: language, now: moment)
        self.init(finder.row(for: place, query: query), details: try guide.details(of: place), language: language)
    }
}

/// What a saved plan asks for.
struct SavedPlanJSON: Encodable {
    let name: String
    let places, needs: [String]
    let done, skipped: [String]
    @Nullable var day: String?
    @Nullable var lastDay: String?

    init(_ saved: Notebook.SavedPlan) {
        name = saved.name
        places = saved.request.visits.map(\.place.id)
        needs = saved.request.needs.map(\.text)
        done = saved.request.progress.done.map { $0.need ?? $0.place?.name ?? "" }
        skipped = saved.request.progress.skipped.map(\.id)
        lastDay = saved.request.lastDay?.iso
        day = saved.request.day?.iso
    }
}
