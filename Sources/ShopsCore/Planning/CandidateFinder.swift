import OpeningHours
import Routing

/// Finds the places that could meet each goal of a request on one day.
struct CandidateFinder {
    /// A place that would meet a need.
    struct Choice {
        let stop: PossibleStop
        let match: Match
        /// The cost of meeting the need at this place, in minutes.
        let penalty: Int
    }

    /// The most places to consider for all the needs together, and for any one need.
    private static let poolSize = 160
    private static let mostPerNeed = 24
    /// At least this many places with known hours are considered, however many nearer places have no known hours.
    private static let fewestWithHours = 4
    private static let daysAhead = 14

    private let guide: Guide
    private let request: PlanRequest
    private let day: PlanWindow

    private(set) var candidates: [PossibleStop] = []
    /// For each need, the places that are considered for it.
    private(set) var choices: [[Choice]] = []
    /// For each of the request's goals, the reason to give if the plan leaves it out.
    private(set) var omissions: [Plan.Omission] = []

    /// `widened` holds the indices of the needs that a likely place may meet even though a sure place is open.
    init(for request: PlanRequest, needs: [NeedOptions], widened: Set<Int>, on day: PlanWindow, guide: Guide) throws {
        self.guide = guide
        self.request = request
        self.day = day
        var visits: [PossibleStop] = []
        for (index, visit) in request.visits.enumerated() {
            var stop = try usableStop(at: visit.place, meal: nil)
            stop?.goals = [.visit(index)]
            visits += stop.map { [$0] } ?? []
            omissions.append(try omission(of: visit.place, need: nil))
        }
        let anchors = anchors(visits: visits, needs: needs)
        for (index, need) in needs.enumerated() {
            try addChoices(for: need, near: anchors, takesGuesses: widened.contains(index))
        }
        candidates = PossibleStop.combining(visits: visits, choices: choices)
        keepMealsApart()
        if request.keepsOrder { candidates = candidates.flatMap { $0.inOrder(of: request) } }
    }

    /// Returns the points that candidates should be near: the day's start and finish, the places asked for by name, and
    /// the places for the need with the least choice.
    private func anchors(visits: [PossibleStop], needs: [NeedOptions]) -> [Coordinate] {
        let fixed = [request.from, request.to].compactMap { $0?.door.coordinate } + visits.map(\.door.coordinate)
        let few = needs.compactMap(\.tiers.first).filter { $0.count <= Self.mostPerNeed && needs.count > 1 }
        let scarcest = few.min { $0.count < $1.count }?.values.compactMap(\.place.coordinate)
        let all = fixed + (scarcest ?? [])
        return all.isEmpty ? [Madrid.center] : all
    }

    private mutating func addChoices(for need: NeedOptions, near anchors: [Coordinate], takesGuesses: Bool) throws {
        var found: [Choice] = []
        var nearest: Place?
        for (rank, tier) in need.tiers.enumerated() where found.isEmpty || takesGuesses {
            let keys = tier.nearestFirst(to: anchors)
            nearest = try nearest ?? keys.first.flatMap(guide.directory.place)
            let named = request.visits.map(\.place.key).filter { tier[$0] != nil }
            found += try choices(
                among: (named + keys).uniqued(), in: tier, meal: need.meal, isGuess: rank > 0 && !found.isEmpty)
        }
        // A restaurant that was asked for by name is used for the meal, unless another meal already has it.
        let taken = choices.joined().filter { $0.stop.meal != nil && request.visits($0.stop.place) }.map(
            \.stop.place.key)
        if need.meal != nil,
            let named = found.first(where: { request.visits($0.stop.place) && !taken.contains($0.stop.place.key) })
        {
            found = [named]
        }
        choices.append(found)
        omissions.append(try omission(of: found.first?.stop.place ?? nearest, need: need))
    }

    private func choices(among keys: [Int], in matches: Matches, meal: Meal?, isGuess: Bool) throws -> [Choice] {
        let most = min(Self.mostPerNeed, Self.poolSize / request.needs.count)
        var found: [Choice] = []
        var withHours = 0
        for key in keys where found.count < most || withHours < min(most, Self.fewestWithHours) {
            guard let match = matches[key], found.count < most || match.place.hasHours,
                let place = try guide.directory.place(key: key), meal == nil || place.trade == .eatery,
                let stop = try usableStop(at: place, meal: meal), found.count < most || stop.hours.doubt == nil
            else { continue }
            if stop.hours.doubt == nil { withHours += 1 }
            let drawbacks = Penalty.trade(of: match) + (place.isPositionDoubtful ? Penalty.doubtfulPosition : 0)
            let penalty = (isGuess ? Penalty.guess : 0) + (request.visits(place) ? 0 : drawbacks)
            found.append(Choice(stop: stop, match: match, penalty: penalty))
        }
        return found
    }

    /// Shares out the restaurants that suit both lunch and dinner, so that the two meals are not at the same one.
    private mutating func keepMealsApart() {
        let dinners = candidates.filter { $0.meal == .dinner }.map(\.place.key)
        let lunches = candidates.filter { $0.meal == .lunch }.map(\.place.key)
        guard dinners.count > 1 || lunches.count > 1 else { return }
        for (turn, key) in lunches.filter(dinners.contains).enumerated() {
            let losesDinner = lunches.count == 1 || (dinners.count > 1 && turn.isMultiple(of: 2))
            candidates.removeAll { $0.place.key == key && $0.meal == (losesDinner ? .dinner : .lunch) }
        }
    }

    private func usableStop(at place: Place, meal: Meal?) throws -> PossibleStop? {
        guard let stop = try stop(at: place, meal: meal), !stop.entries.isEmpty else { return nil }
        return day.isNight && stop.hours.doubt == .unknownHours ? nil : stop
    }

    private func stop(at place: Place, meal: Meal?) throws -> PossibleStop? {
        guard !place.isGone, !place.isClosedDown, let door = place.door else { return nil }
        let hours = try hours(of: place, on: day.day, meal: meal, within: day.span)
        // A meal at a place that was asked for by name counts as the visit, so the place is never visited twice.
        let visit =
            meal == nil
            ? []
            : request.visits.indices.filter { request.visits[$0].place.key == place.key }.map(PlanRequest.Goal.visit)
        return PossibleStop(
            place: place, door: door, meal: meal, hours: hours, entries: hours.entries(within: day.span),
            penalty: hours.doubt == nil ? 0 : Penalty.unknownHours(on: day.day), goals: visit, precedes: visit)
    }

    private func hours(of place: Place, on day: Day, meal: Meal?, within span: ClosedRange<Int>) throws -> VisitingHours
    {
        let visit = request.visits.first { $0.place.key == place.key }
        let needsText = place.isDated || place.trade != .shop && !place.isMapPoint
        let text = needsText ? try guide.details(of: place).hours[.spanish] : nil
        let stay = visit?.stay ?? request.stay ?? meal?.minutes ?? place.usualStay
        return VisitingHours(of: place, text: text, on: day, stay: stay, meal: meal, within: span)
    }

    private func omission(of place: Place?, need: NeedOptions?) throws -> Plan.Omission {
        func omission(_ reason: Plan.Omission.Reason) -> Plan.Omission {
            Plan.Omission(place: place, need: need?.text, reason: reason)
        }
        guard let place else {
            return Plan.Omission(place: nil, need: need?.text, reason: .notFound, suggestion: need?.report.suggestion)
        }
        guard !place.isClosedDown else { return omission(.closed) }
        guard let stop = try stop(at: place, meal: need?.meal) else {
            return omission(place.isGone ? .gone : .noPosition)
        }
        var result = omission(stop.entries.isEmpty ? .closed : .noTime)
        result.hours = stop.hours
        guard stop.entries.isEmpty else { return result }
        let wholeDay = 0...Day.minutes
        let later = place.dates.map { [$0.next(from: day.day + 1)] } ?? (1...Self.daysAhead).map { day.day + $0 }
        for next in later.compactMap(\.self) where result.nextChance == nil {
            let entries = try hours(of: place, on: next, meal: need?.meal, within: wholeDay).entries(within: wholeDay)
            result.nextChance = entries.first.map { Moment(day: next, minute: $0.lowerBound) }
        }
        return result
    }
}
