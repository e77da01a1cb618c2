import OpeningHours
import Platform
import Routing

/// Plans what is left of a request. `DayAssigner` shares its goals among the days, and `Planner` orders each day.
package struct TripPlanner {
    /// A plan with no day of its own goes on from a stop for this many seconds after it is ticked off.
    private static let freshTick = 2 * 3_600

    private let planner: Planner
    private let memory: PlanningMemory
    private let asked: PlanRequest
    /// What is not yet done.
    private let request: PlanRequest
    private let home: PlanRequest.End?
    private let moment: Moment
    private var now: PlanClock
    private let isUnderWay: Bool
    /// Whether the user is taken to be inside a booked place. Today is then planned from that booking, and not from now.
    private let isAtBooking: Bool

    private var progress: PlanProgress { asked.progress }

    /// Where a trip's nights are spent. That is its start, unless the trip starts at the airport or a station.
    private var lodging: PlanRequest.End? {
        [request.from, home, request.to].compactMap(\.self).first {
            $0.isSavedLocation || !Hub.isAt($0.door.coordinate)
        }
    }

    /// `home` is the saved location, and `mobility` the usual way of getting about. A plan that `isUnderWay` starts no
    /// earlier than now, and at the last stop that was ticked off today. A trip is always under way.
    package init(
        _ asked: PlanRequest, guide: Guide, notebook: Notebook, language: Language, home: PlanRequest.End? = nil,
        mobility: Mobility = Mobility(), now: Moment, isUnderWay: Bool = false,
        memory: PlanningMemory = PlanningMemory()
    ) {
        let finder = PlaceFinder(guide: guide, notebook: notebook)
        memory.update(for: guide, notebook: notebook)
        self.memory = memory
        let router = memory.router(for: asked.mobility(from: mobility), in: guide)
        planner = Planner(guide: guide, finder: finder, language: language, router: router)
        self.asked = asked
        self.home = home
        request = asked.remaining
        self.isUnderWay = isUnderWay || asked.lastDay != nil
        moment = now
        self.now = self.isUnderWay ? PlanClock(now, for: asked) : PlanClock(now)
        let booking = isUnderWay ? request.bookingInProgress(at: self.now) : nil
        isAtBooking = booking != nil
        if let booking { self.now.minute = max(0, booking - Planner.bookingMargin) }
    }

    package func plan() throws -> Trip {
        try asked.checkLimits()
        let needs = try request.needs.map { try options(for: $0, near: request.anchors) }
        var trip = try request.lastDay == nil ? oneDay(needs: needs) : severalDays(needs: needs)
        let picks = trip.days.flatMap(\.picks)
        trip.changes = try trip.findChanges(today: now.day, guide: planner.guide)
        trip.lacksLodging = trip.days.count > 1 && request.from != nil && lodging == nil
        // What is done or left out keeps its pick, so that it returns to the same shop.
        let others = progress.picks.filter { old in !picks.contains(where: old.isForSameGoal) && isAsked(old) }
        trip.request.progress.picks = others + picks
        return trip
    }

    private func oneDay(needs: [NeedOptions]) throws -> Trip {
        let hasDinner = needs.contains { $0.meal == .dinner }
        func trip(on window: PlanWindow) throws -> Trip {
            let goals = request.goals.filter { !isEaten($0, on: window.day) }
            let (share, options) = share(of: resumed(request, on: window.day), goals: goals, needs: needs)
            let plan = try planner.plan(share, needs: options.map { remembering($0, on: window.day) }, on: window)
            return Trip(request: asked, days: [plan], leftOut: plan.leftOut)
        }
        if let night = PlanWindow.tonight(for: request, hasDinner: hasDinner, now: now) {
            let trip = try trip(on: night)
            if !trip.stops.isEmpty, trip.leftOut.allSatisfy({ $0.reason == .notFound }) { return trip }
        }
        return try trip(on: PlanWindow(for: request, hasDinner: hasDinner, now: now, isUnderWay: isUnderWay))
    }

    /// Straight lines share out the goals first. If something is then left out, real routes get a try.
    private func severalDays(needs: [NeedOptions]) throws -> Trip {
        let all = request.days?.first(PlanRequest.mostDays) ?? []
        let coming = all.filter { $0 >= now.day }
        let days = try (coming.isEmpty ? all : coming).map { day in try self.day(day, needs: needs) }
        let assigner = try DayAssigner(days: days, request: request, planner: planner)
        let solution = assigner.roughSolution()
        let first = assigner.assignment(from: solution, fixesShops: false)
        let rough = try trip(following: first, days: days, needs: needs, assigner: assigner)
        guard rough.leftOut.contains(where: { $0.reason == .noTime || $0.reason == .clash }) else { return rough }
        let exact = try trip(
            following: assigner.byRealRoutes(after: solution), days: days, needs: needs, assigner: assigner)
        func losses(_ trip: Trip) -> (Int, Int) { (trip.leftOut.count { $0.reason == .clash }, trip.leftOut.count) }
        return losses(exact) < losses(rough) ? exact : rough
    }

    /// Returns one day of a trip, with all the trip's goals. `from` starts the first day, and `to` ends the last.
    private func day(_ day: Day, needs: [NeedOptions]) throws -> DayAssigner.OpenDay {
        var own = request
        own.day = day
        own.arrival = day == request.day ? request.arrival : nil
        own.departure = day == request.lastDay ? request.departure : nil
        own.from = day == request.day || request.from == nil ? request.from : lodging
        own.to = (day == request.lastDay ? request.to : nil) ?? lodging
        let meals = needs.indices.filter { needs[$0].meal != nil && isDue(meal: $0, on: day, among: needs) }
        let hasDinner = meals.contains { needs[$0].meal == .dinner }
        let window = try PlanWindow(for: own, hasDinner: hasDinner, now: now, isUnderWay: true)
        // A meal is not missed on a day that starts after it or ends before it.
        let due = meals.filter { index in
            guard let meal = needs[index].meal, window.isCutShort, !request.needs[index].terms.isBooking else {
                return true
            }
            return max(window.span.lowerBound + DayAssigner.mealDetour, meal.startingTimes.lowerBound)
                <= min(window.span.upperBound - meal.minutes, meal.startingTimes.upperBound)
        }
        return DayAssigner.OpenDay(
            request: resumed(own, on: day), window: window, meals: due, needs: needs.map { remembering($0, on: day) })
    }

    /// Whether to plan a meal on a day. It must not be ticked off, and `dinner@tue` replaces Tuesday's daily `dinner`.
    private func isDue(meal index: Int, on day: Day, among needs: [NeedOptions]) -> Bool {
        guard !isEaten(.need(index), on: day) else { return false }
        if let own = request.needs[index].terms.day { return own == day }
        return !needs.indices.contains { needs[$0].meal == needs[index].meal && request.needs[$0].terms.day == day }
    }

    private func trip(
        following assignment: DayAssigner.Assignment, days: [DayAssigner.OpenDay], needs: [NeedOptions],
        assigner: DayAssigner
    ) throws -> Trip {
        var plans: [Plan] = []
        let eaten = progress.done.filter { $0.mealDay != nil }.compactMap(\.place)
        for (day, stops) in zip(days, assignment.stops) {
            let goals = (stops.map(\.goal) + day.meals.map(PlanRequest.Goal.need)).sorted()
            var (share, options) = share(of: day.request, goals: goals, needs: day.needs)
            let elsewhere = (plans.flatMap(\.picks) + progress.picks).filter { $0.isMeal && $0.day != day.window.day }
            let restaurants = elsewhere.map(\.place) + eaten + request.visits.map(\.place)
            let anchors = share.anchors + stops.compactMap(\.place.coordinate)
            for index in options.indices where options[index].meal != nil {
                options[index] = try remembering(
                    self.options(for: share.needs[index], near: anchors), on: day.window.day)
                options[index].eatenAt = Set(restaurants.map(\.key))
            }
            if assignment.fixesShops {
                for (index, goal) in goals.filter({ !$0.isVisit }).enumerated() where options[index].meal == nil {
                    options[index].kept = stops.first { $0.goal == goal }?.place.key
                }
            }
            // The day need only stretch round its own bookings.
            let hasDinner = options.contains { $0.meal == .dinner }
            let window = try PlanWindow(for: share, hasDinner: hasDinner, now: now, isUnderWay: true)
            plans.append(try planner.plan(share, needs: options, on: window))
        }
        let assigned = Set(assignment.stops.joined().map(\.goal) + days.flatMap(\.meals).map(PlanRequest.Goal.need))
        let unassigned = request.goals.filter { goal in
            guard case .need(let index) = goal, needs[index].meal != nil else { return !assigned.contains(goal) }
            return !assigned.contains(goal) && request.needs[index].terms.day.map { $0 >= now.day } == true
        }
        let omissions = try unassigned.map { try assigner.omission(of: $0, among: plans) }
        return Trip(request: asked, days: plans, leftOut: omissions + plans.flatMap(\.leftOut))
    }

    /// Returns a request for some of another's goals, with the options for its needs.
    private func share(of whole: PlanRequest, goals: [PlanRequest.Goal], needs: [NeedOptions]) -> (
        PlanRequest, [NeedOptions]
    ) {
        var share = whole
        let indices = whole.needs.indices.filter { goals.contains(.need($0)) }
        share.visits = whole.visits.indices.filter { goals.contains(.visit($0)) }.map { whole.visits[$0] }
        share.needs = indices.map { whole.needs[$0] }
        return (share, indices.map { needs[$0] })
    }

    private func options(for need: PlanRequest.TypedNeed, near anchors: [Coordinate]) throws -> NeedOptions {
        let picked = progress.picks(for: need.text).compactMap(\.place.coordinate)
        let near = NeedOptions.isSoughtNearby(need.text) ? (anchors.isEmpty ? [Madrid.center] : anchors) + picked : []
        let search = PlanningMemory.Search(text: need.text, language: planner.language, anchors: near)
        var options = try memory.options(for: search) {
            try NeedOptions(
                need.text, near: near, guide: planner.guide, finder: planner.finder, language: planner.language)
        }
        options.exclude(progress.skipped)
        return options
    }

    /// Returns a need's options with its earlier pick. A shop that the user has since named takes that pick's place.
    private func remembering(_ need: NeedOptions, on day: Day) -> NeedOptions {
        let isNamed = need.meal == nil && request.visits.contains { need.tiers.first?[$0.place.key] != nil }
        let picks = progress.picks(for: need.text)
        let pick = need.meal == nil || request.lastDay == nil ? picks.last : picks.first { $0.day == day }
        var remembered = need
        remembered.kept = isNamed && pick.map({ request.visits($0.place) }) != true ? nil : pick?.place.key
        return remembered
    }

    /// Returns the request with the last stop that was ticked off today as its start.
    private func resumed(_ request: PlanRequest, on day: Day) -> PlanRequest {
        guard isUnderWay, day == now.day else { return request }
        var resumed = request
        if isAtBooking {
            resumed.from = nil
            return resumed
        }
        guard let tick = progress.done.last(where: { $0.place?.door != nil }), let place = tick.place,
            let door = place.door
        else { return request }
        let isFresh = (0...Self.freshTick).contains(moment.seconds - tick.time.seconds)
        guard request.day == nil ? isFresh : tick.day == day else { return request }
        resumed.from = PlanRequest.End(name: place.name(in: planner.language), door: door, place: place)
        return resumed
    }

    private func isEaten(_ goal: PlanRequest.Goal, on day: Day) -> Bool {
        guard case .need(let index) = goal else { return false }
        return progress.isDone(request.needs[index].text, on: day)
    }

    private func isAsked(_ pick: PlanProgress.Pick) -> Bool {
        guard let need = pick.need else { return asked.visits(pick.place) }
        let isCurrent = !pick.isMeal || (asked.lastDay != nil && asked.days?.contains(pick.day) == true)
        return isCurrent && asked.needs.contains { $0.text.folded == need.folded }
    }
}
