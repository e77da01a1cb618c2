import OpeningHours
import ShopsCore

/// Plans for other programs. Keys may be added, never changed.
struct PlanJSON {
    let words: Words
    let guide: Guide
    let finder: PlaceFinder
    let matches: MatchView

    func object(_ plan: Plan, name: String?) throws -> JSON {
        let stops = try plan.stops.map { stop in
            let needs = stop.errands.map(\.need)
            return try JSON.object([
                ("place", place(stop.place, at: Moment(day: plan.day, minute: stop.enter))),
                ("need", JSON(needs.isEmpty ? nil : needs.joined(separator: ", "))),
                ("needs", .array(try stop.errands.map(need))),
                ("arrive", JSON(words.clock(stop.arrive))), ("enter", JSON(words.clock(stop.enter))),
                ("leave", JSON(words.clock(stop.leave))), ("hours_known", JSON(stop.isSure)),
                ("route", stop.route.map { RouteJSON.object($0, words: words) } ?? .null),
            ])
        }
        let start = Moment(day: plan.day, minute: plan.start)
        let leftOut = try plan.leftOut.map { omission in
            try JSON.object([
                ("place", omission.place.map { try place($0, at: start) } ?? .null), ("need", JSON(omission.need)),
                ("reason", JSON(omission.reason.rawValue)), ("text", JSON(words.reason(for: omission, in: plan))),
            ])
        }
        return .object([
            ("name", JSON(name)), ("day", JSON(plan.day.iso)), ("start", JSON(words.clock(plan.start))),
            ("end", JSON(words.clock(plan.end))), ("distance_m", JSON(plan.metres)),
            ("finish", plan.finish.map { RouteJSON.object($0, words: words) } ?? .null),
            ("stops", .array(stops)), ("left_out", .array(leftOut)),
        ])
    }

    /// What was asked for, and not what comes of it.
    static func object(_ saved: Notebook.SavedPlan) -> JSON {
        .object([
            ("name", JSON(saved.name)), ("day", JSON(saved.request.day?.iso)),
            ("places", JSON(saved.request.visits.map(\.place.id))), ("needs", JSON(saved.request.needs)),
        ])
    }

    private func need(_ errand: Plan.Errand) throws -> JSON {
        .object([
            ("text", JSON(errand.need)), ("stock", PlaceJSON.stock(of: errand.match, isForGoods: errand.isForGoods)),
            ("reason", JSON(try matches.reason(for: errand))),
        ])
    }

    private func place(_ place: Place, at moment: Moment) throws -> JSON {
        let row = finder.row(for: place, query: PlaceQuery(scope: .everything, language: words.language, now: moment))
        return try PlaceJSON.object(row, details: guide.details(of: place), language: words.language)
    }
}
