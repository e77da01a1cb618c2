import OpeningHours
import ShopsCore
import StreetMap

/// What the home screen tells of the moment: the plan's next stop, what is open nearby, and what is on.
struct Today {
    struct Next {
        let plan: Notebook.SavedPlan
        let day: Day
        let stop: Plan.Stop
    }

    /// How far from the user, in metres, a place counts as near.
    static let reach = 900.0
    /// The most places or events that are worth looking at to fill the pane.
    static let mostPlaces = 40

    let next: Next?
    let nearbyQuery: PlaceQuery
    let nearby: PagedResults
    let eventsQuery: PlaceQuery
    let events: PagedResults

    /// With no saved location in Madrid, "nearby" is near Sol.
    init(in scene: Scene) throws {
        let data = scene.data
        var query = PlaceQuery(scope: .list(.events), language: scene.language, now: scene.now)
        eventsQuery = query
        events = try PagedResults(query, guide: data.guide, notebook: data.notebook)

        query.scope = .everything
        query.origin = scene.start?.door.coordinate ?? Madrid.center
        query.order = .distance
        query.withinMetres = Self.reach
        query.isOpenOnly = true
        query.limit = Self.mostPlaces
        nearbyQuery = query
        nearby = try PagedResults(query, guide: data.guide, notebook: data.notebook)
        next = try Self.plan(in: scene).flatMap { Self.next(in: $0, scene: scene) }
    }

    /// Returns the plan that matters now: one for today, else the one in use if it has no day, else the next to come.
    private static func plan(in scene: Scene) throws -> Notebook.SavedPlan? {
        let today = scene.now.day
        let plans = try ([scene.dayPlan] + scene.data.plans()).filter { $0.request.remaining.goalCount > 0 }
        let coming = plans.filter { $0.request.day ?? today > today }
        return plans.first { $0.request.days?.contains(today) == true }
            ?? plans.first { $0.name == scene.dayPlan.name && $0.request.day == nil }
            ?? coming.min { $0.request.day ?? today < $1.request.day ?? today }
    }

    /// A plan that cannot be worked out has no next stop. Its own screen says why.
    private static func next(in plan: Notebook.SavedPlan, scene: Scene) -> Next? {
        let day = (try? scene.workOut(plan.request))?.trip?.days.first { !$0.stops.isEmpty }
        return day.map { Next(plan: plan, day: $0.day, stop: $0.stops[0]) }
    }
}
