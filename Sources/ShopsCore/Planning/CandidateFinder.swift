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
    private static let placesPerNeed = 3...24
    /// At least this many places with known hours are considered, however many nearer places have no known hours.
    private static let fewestWithHours = 4

    private let guide: Guide
    private let request: PlanRequest
    private let maker: StopMaker

    /// The stops for the places that were asked for by name, where they can be visited that day.
    private(set) var visits: [PossibleStop] = []
    /// For each need, the places that are considered for it.
    private(set) var choices: [[Choice]] = []
    /// For each need, the place to name if the need is left out: its first choice, or else the nearest match.
    private var standIns: [Place?] = []
    private let needs: [NeedOptions]

    /// `widened` holds the indices of the needs that a likely place may meet even though a sure place is open.
    init(for request: PlanRequest, needs: [NeedOptions], widened: Set<Int>, on day: PlanWindow, guide: Guide) throws {
        self.guide = guide
        self.request = request
        self.needs = needs
        maker = StopMaker(request: request, window: day, guide: guide)
        visits = try request.visits.indices.compactMap { try maker.usable(maker.stop(forVisit: $0)) }
        let anchors = anchors()
        for index in needs.indices {
            try addChoices(forNeed: index, near: anchors, takesGuesses: widened.contains(index))
        }
    }

    /// The stops that a tour may choose among. With `onlyKept`, a need whose earlier shop is open has no other.
    func candidates(onlyKept: Bool) -> [PossibleStop] {
        let offered = zip(needs, choices).map { need, choices in
            let kept = choices.filter { $0.stop.place.key == need.kept }
            return onlyKept && !kept.isEmpty ? kept : choices
        }
        let all = Self.withMealsApart(PossibleStop.combining(visits: visits, choices: offered))
        return request.keepsOrder ? all.flatMap { $0.inOrder(of: request) } : all
    }

    /// Returns the reason to give if a plan leaves a goal out.
    func omission(of goal: PlanRequest.Goal) throws -> Plan.Omission {
        switch goal {
        case .visit(let index):
            let place = request.visits[index].place
            return try maker.omission(of: goal, at: place, stop: maker.stop(forVisit: index))
        case .need(let index):
            let stop = try standIns[index].flatMap { try maker.stop(at: $0, forNeed: index, meal: needs[index].meal) }
            var omission = try maker.omission(of: goal, at: standIns[index], stop: stop)
            omission.suggestion = needs[index].report.suggestion
            return omission
        }
    }

    /// Returns the points that candidates should be near: the day's start and finish, the places asked for by name, and
    /// the places for the need with the least choice.
    private func anchors() -> [Coordinate] {
        let fixed = [request.from, request.to].compactMap { $0?.door.coordinate } + visits.map(\.door.coordinate)
        let few = needs.compactMap(\.tiers.first).filter {
            $0.count <= Self.placesPerNeed.upperBound && needs.count > 1
        }
        let scarcest = few.min { $0.count < $1.count }?.values.compactMap(\.place.coordinate)
        let all = fixed + (scarcest ?? [])
        return all.isEmpty ? [Madrid.center] : all
    }

    private mutating func addChoices(forNeed index: Int, near anchors: [Coordinate], takesGuesses: Bool) throws {
        let need = needs[index]
        var found: [Choice] = []
        var nearest: Place?
        for (rank, tier) in need.tiers.enumerated() {
            let kept = [need.kept].compactMap(\.self).filter { tier[$0] != nil }
            let isWanted = found.isEmpty || takesGuesses
            let keys =
                isWanted
                ? request.visits.map(\.place.key).filter { tier[$0] != nil } + tier.nearestFirst(to: anchors) : []
            nearest = try nearest ?? (kept + keys).first.flatMap(guide.directory.place)
            found += try choices(among: (kept + keys).uniqued(), in: tier, forNeed: index, isGuess: rank > 0)
        }
        // A restaurant that was asked for by name is used for the meal, unless another meal already has it.
        let taken = choices.joined().filter { $0.stop.meal != nil }.compactMap(\.stop.visit)
        if need.meal != nil, let named = found.first(where: { $0.stop.visit.map(taken.contains) == false }) {
            found = [named]
        }
        choices.append(found)
        standIns.append(found.first?.stop.place ?? nearest)
    }

    private func choices(among keys: [Int], in matches: Matches, forNeed index: Int, isGuess: Bool) throws -> [Choice] {
        let need = needs[index]
        let most = max(Self.placesPerNeed.lowerBound, min(Self.placesPerNeed.upperBound, Self.poolSize / needs.count))
        guard [nil, maker.window.day].contains(request.needs[index].terms.day) else { return [] }
        var found: [Choice] = []
        var withHours = 0
        for key in keys where found.count < most || withHours < min(most, Self.fewestWithHours) {
            guard let match = matches[key], found.count < most || match.place.hasHours,
                let place = try guide.directory.place(key: key), need.meal == nil || place.trade == .eatery,
                let stop = try maker.usable(maker.stop(at: place, forNeed: index, meal: need.meal)),
                found.count < most || stop.hours.doubt == nil
            else { continue }
            if stop.hours.doubt == nil { withHours += 1 }
            found.append(
                Choice(stop: stop, match: match, penalty: penalty(of: match, at: place, for: need, isGuess: isGuess)))
        }
        return found
    }

    private func penalty(of match: Match, at place: Place, for need: NeedOptions, isGuess: Bool) -> Int {
        guard place.key != need.kept else { return 0 }
        let doubt = isGuess ? Penalty.guess : 0
        guard !request.visits(place) else { return doubt }
        let position = place.isPositionDoubtful ? Penalty.doubtfulPosition : 0
        let repetition = need.eatenAt.contains(place.key) ? Penalty.sameRestaurant : 0
        let change = need.kept == nil ? 0 : Penalty.otherShop
        return doubt + Penalty.trade(of: match) + position + repetition + change
    }

    /// Shares out the restaurants that suit both lunch and dinner, so that the two meals are not at the same one. A
    /// restaurant that is clearly better for one of them, as a remembered one is, stays with that meal.
    private static func withMealsApart(_ all: [PossibleStop]) -> [PossibleStop] {
        let dinners = all.filter { $0.meal == .dinner }
        let lunches = all.filter { $0.meal == .lunch }
        guard dinners.count > 1 || lunches.count > 1 else { return all }
        let pairs = lunches.compactMap { lunch in dinners.first { $0.place.key == lunch.place.key }.map { (lunch, $0) }
        }
        func regret(_ stop: PossibleStop, among stops: [PossibleStop]) -> Int {
            (stop.penalty - (stops.map(\.penalty).min() ?? 0)) / Penalty.otherDay
        }
        var candidates = all
        for (turn, (lunch, dinner)) in pairs.enumerated() {
            let (forLunch, forDinner) = (regret(lunch, among: lunches), regret(dinner, among: dinners))
            let isLunchsTurn = forLunch == forDinner ? turn.isMultiple(of: 2) : forLunch < forDinner
            let losesDinner = lunches.count == 1 || (dinners.count > 1 && isLunchsTurn)
            candidates.removeAll { $0.place.key == lunch.place.key && $0.meal == (losesDinner ? .dinner : .lunch) }
        }
        return candidates
    }
}
