import OpeningHours
import Routing

/// Finds the places that could meet each wish of a request on one day.
struct CandidateFinder {
    /// How many places are weighed for all the needs together.
    private static let poolSize = 240
    private static let daysAhead = 14
    /// A shop gives way to one within these metres whose score is this many times its own.
    private static let shortDetour = 150.0
    private static let clearlyBetter = 1.2

    private let guide: Guide
    private let request: PlanRequest
    private let day: PlanDay

    private(set) var candidates: [PossibleStop] = []
    /// For each need, its good matches that can be visited.
    private(set) var matches: [[PlaceRow]] = []
    /// For each need, the parts of it that none of those meets.
    let unmet: [[String]]
    /// By wish: why it would be left out, if it were.
    private(set) var omissions: [Plan.Omission] = []

    init(for request: PlanRequest, on day: PlanDay, guide: Guide, finder: PlaceFinder, language: Language) throws {
        self.guide = guide
        self.request = request
        self.day = day
        let results = try request.needs.map { need in
            var query = PlaceQuery(scope: .everything, language: language)
            query.words = need
            // In this order, search gives only its good matches.
            query.order = .distance
            return try finder.find(query)
        }
        unmet = results.map { $0.search?.unmet ?? [] }
        let found = zip(request.needs, results).map { Self.sellers(of: $0, among: $1.rows) }
        for visit in request.visits { _ = try addWish(among: [visit.place], need: nil, meal: nil) }
        let anchors = anchors(among: found)
        for (need, all) in zip(request.needs, found) {
            let meal = Meal(need: need)
            let rows = try meal.flatMap { try namedRestaurant(among: all, for: $0) } ?? ranked(all, near: anchors)
            let usable = try addWish(among: rows.map(\.place), need: need, meal: meal)
            matches.append(rows.filter { usable.contains($0.place.key) })
        }
        preferSpecialists()
        keepMealsApart()
        if request.keepsOrder { candidates = candidates.flatMap { $0.inOrder(of: request) } }
    }

    /// A museum or a hotel that mentions a thing is no place to buy it, unless nothing else has it.
    private static func sellers(of need: String, among matches: [PlaceRow]) -> [PlaceRow] {
        let rows = matches.filter { !$0.place.isGone }
        let trades: [KnownCategory.Trade] = Meal(need: need) == nil ? [.shop, .eatery, .amenity] : [.eatery]
        let selling = rows.filter { trades.contains($0.place.trade) }
        return selling.isEmpty ? rows : selling
    }

    /// Where the day is bound to go: its ends, its places, and those of the need with the least choice.
    private func anchors(among found: [[PlaceRow]]) -> [Coordinate] {
        let fixed = [request.from, request.to].compactMap { $0?.door.coordinate } + candidates.map(\.door.coordinate)
        let scarcest = found.filter { (1...Self.poolSize / 10).contains($0.count) }.min { $0.count < $1.count }
        let all = fixed + (scarcest ?? []).compactMap(\.place.coordinate)
        return all.isEmpty ? [Madrid.center] : all
    }

    /// Those that were asked for by name, then those with hours, and the nearest first.
    private func ranked(_ rows: [PlaceRow], near anchors: [Coordinate]) -> [PlaceRow] {
        let ranks = rows.map { row in
            let metres = row.place.coordinate.flatMap { anchors.map($0.distance).min() } ?? .infinity
            return (visitNumber(of: row.place) != nil ? 0 : row.place.schedule != nil ? 1 : 2, metres)
        }
        return rows.indices.sorted { ranks[$0] < ranks[$1] }.map { rows[$0] }
    }

    /// One that was asked for by name is where a meal is, if it is open then and has no other.
    private func namedRestaurant(among rows: [PlaceRow], for meal: Meal) throws -> [PlaceRow]? {
        let named = try rows.first { row in
            let isTaken = candidates.contains { $0.place.key == row.place.key && $0.meal != nil }
            guard visitNumber(of: row.place) != nil, !isTaken else { return false }
            return try candidate(at: row.place, meal: meal)?.entries.isEmpty == false
        }
        return named.map { [$0] }
    }

    private func visitNumber(of place: Place) -> Int? {
        request.visits.firstIndex { $0.place.key == place.key }
    }

    /// Drops each shop that would be visited for one need alone, when a clearly better one next door would do as well.
    private mutating func preferSpecialists() {
        for (index, rows) in matches.enumerated() {
            let wish = request.visits.count + index
            let scores = Dictionary(rows.map { ($0.place.key, $0.score ?? 0) }, uniquingKeysWith: max)
            let rivals = candidates.filter { $0.wishes.contains(wish) }.map { ($0, scores[$0.place.key] ?? 0) }
            candidates.removeAll { shop in
                guard shop.wishes == [wish], shop.meal == nil, let score = scores[shop.place.key] else { return false }
                return rivals.contains { rival, rivalScore in
                    rivalScore > score * Self.clearlyBetter && rival.canStandIn(for: shop, within: Self.shortDetour)
                }
            }
        }
    }

    /// Lunch and dinner take turns at the restaurants that would do for both, so that they are not at one.
    private mutating func keepMealsApart() {
        let dinners = candidates.filter { $0.meal == .dinner }.map(\.place.key)
        let lunches = candidates.filter { $0.meal == .lunch }.map(\.place.key)
        guard dinners.count > 1 || lunches.count > 1 else { return }
        for (turn, key) in lunches.filter(dinners.contains).enumerated() {
            let losesDinner = lunches.count == 1 || (dinners.count > 1 && turn.isMultiple(of: 2))
            candidates.removeAll { $0.place.key == key && $0.meal == (losesDinner ? .dinner : .lunch) }
        }
    }

    /// Returns the keys of the places that can be visited.
    private mutating func addWish(among places: [Place], need: String?, meal: Meal?) throws -> [Int] {
        let wish = omissions.count
        let most = Self.poolSize / max(1, request.needs.count)
        var usable: [PossibleStop] = []
        for place in places where usable.count < most {
            guard let candidate = try candidate(at: place, meal: meal), !candidate.entries.isEmpty else { continue }
            usable.append(candidate)
            let known = candidates.firstIndex { $0.place.key == place.key && $0.meal == meal }
            if known == nil { candidates.append(candidate) }
            candidates[known ?? candidates.count - 1].wishes.append(wish)
        }
        if let first = usable.first {
            omissions.append(Plan.Omission(place: first.place, need: need, reason: .noTime, hours: first.hours))
        } else {
            omissions.append(try omission(of: places.first, need: need, meal: meal))
        }
        return usable.map(\.place.key)
    }

    private func candidate(at place: Place, meal: Meal?) throws -> PossibleStop? {
        guard !place.isGone, !place.isClosedDown, let door = place.door else { return nil }
        let hours = try hours(of: place, on: day.day, meal: meal, within: day.span)
        // A meal at a place that was asked for is the visit to it, and never a second one.
        let visit = meal == nil ? [] : [visitNumber(of: place)].compactMap(\.self)
        return PossibleStop(
            place: place, door: door, meal: meal, hours: hours, entries: hours.entries(within: day.span), wishes: visit,
            precedes: visit)
    }

    private func hours(of place: Place, on day: Day, meal: Meal?, within span: ClosedRange<Int>) throws -> VisitingHours
    {
        let asked = request.visits.first { $0.place.key == place.key }?.stay ?? request.stay
        let text = place.isDated ? try guide.details(of: place).hours[.spanish] : nil
        let stay = asked ?? meal?.minutes ?? place.usualStay
        return VisitingHours(of: place, text: text, on: day, stay: stay, meal: meal, within: span)
    }

    private func omission(of place: Place?, need: String?, meal: Meal?) throws -> Plan.Omission {
        guard let place else { return Plan.Omission(place: nil, need: need, reason: .notFound) }
        guard !place.isClosedDown else { return Plan.Omission(place: place, need: need, reason: .closed) }
        guard let candidate = try candidate(at: place, meal: meal) else {
            return Plan.Omission(place: place, need: need, reason: place.isGone ? .gone : .noPosition)
        }
        var omission = Plan.Omission(place: place, need: need, reason: .closed, hours: candidate.hours)
        let wholeDay = 0...Day.minutes
        let later = place.dates.map { [$0.next(from: day.day + 1)] } ?? (1...Self.daysAhead).map { day.day + $0 }
        for next in later.compactMap(\.self) {
            let entries = try hours(of: place, on: next, meal: meal, within: wholeDay).entries(within: wholeDay)
            omission.nextChance = entries.first.map { Moment(day: next, minute: $0.lowerBound) }
            if omission.nextChance != nil { break }
        }
        return omission
    }
}
