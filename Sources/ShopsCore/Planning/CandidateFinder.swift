import OpeningHours
import Routing

/// Finds the places that could meet each wish of a request on one day.
///
/// The wishes are the request's visits and then its needs, and each has the bit of its place among them.
struct CandidateFinder {
    /// How many places are weighed for all the needs together.
    private static let poolSize = 240
    private static let daysAhead = 14

    private let guide: Guide
    private let request: PlanRequest
    private let day: PlanDay

    private(set) var candidates: [Candidate] = []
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
        let meals = request.needs.map(Meal.init(need:))
        for visit in request.visits {
            // A restaurant that was asked for by name is where the meal is.
            let meal = zip(meals, found).first { $0 != nil && $1.contains { $0.place.key == visit.place.key } }?.0
            _ = try addWish(among: [visit.place], need: nil, meal: meal)
        }
        let anchors = anchors(among: found)
        for (index, need) in request.needs.enumerated() {
            let rows = pool(of: found[index], near: anchors, meal: meals[index], among: meals)
            let usable = try addWish(among: rows.map(\.place), need: need, meal: meals[index])
            matches.append(rows.filter { usable.contains($0.place.key) })
        }
        if request.keepsOrder { fixOrder() }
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

    /// Those with hours before those with none, and the nearest first.
    private func pool(of rows: [PlaceRow], near anchors: [Coordinate], meal: Meal?, among meals: [Meal?]) -> [PlaceRow]
    {
        let named = rows.filter { row in candidates.contains { $0.place.key == row.place.key && $0.meal == meal } }
        if meal != nil, !named.isEmpty, named.count <= request.visits.count { return named }
        let ranked = rows.map { row in
            let metres = row.place.coordinate.flatMap { anchors.map($0.distance).min() } ?? .infinity
            return (row: row, rank: (row.place.schedule == nil ? 1 : 0, metres))
        }
        var pool = ranked.sorted { $0.rank < $1.rank }.map(\.row)
        // Lunch and dinner take turns at the same restaurants, so that they are not at one.
        if meals.contains(.lunch), meals.contains(.dinner), meal == .lunch || meal == .dinner, pool.count > 1 {
            pool = stride(from: meal == .lunch ? 0 : 1, to: pool.count, by: 2).map { pool[$0] }
        }
        return pool
    }

    /// Returns the keys of the places that can be visited.
    private mutating func addWish(among places: [Place], need: String?, meal: Meal?) throws -> [Int] {
        let wish = UInt64(1) << omissions.count
        let most = Self.poolSize / max(1, request.needs.count)
        var usable: [Candidate] = []
        for place in places where usable.count < most {
            guard let candidate = try candidate(at: place, meal: meal), !candidate.entries.isEmpty else { continue }
            usable.append(candidate)
            let known = candidates.firstIndex { $0.place.key == place.key && $0.meal == meal }
            if known == nil { candidates.append(candidate) }
            candidates[known ?? candidates.count - 1].wishes |= wish
        }
        if let first = usable.first {
            omissions.append(Plan.Omission(place: first.place, need: need, reason: .noTime, hours: first.hours))
        } else {
            omissions.append(try omission(of: places.first, need: need, meal: meal))
        }
        return usable.map(\.place.key)
    }

    private func candidate(at place: Place, meal: Meal?) throws -> Candidate? {
        guard !place.isGone, let door = place.door else { return nil }
        let hours = try hours(of: place, on: day.day, meal: meal, within: day.span)
        return Candidate(place: place, door: door, meal: meal, hours: hours, entries: hours.entries(within: day.span))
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
        guard let candidate = try candidate(at: place, meal: meal) else {
            return Plan.Omission(place: place, need: need, reason: place.isGone ? .gone : .noPosition)
        }
        var omission = Plan.Omission(place: place, need: need, reason: .closed, hours: candidate.hours)
        let wholeDay = 0...(24 * 60)
        let later = place.dates.map { [$0.next(from: day.day + 1)] } ?? (1...Self.daysAhead).map { day.day + $0 }
        for next in later.compactMap(\.self) {
            let entries = try hours(of: place, on: next, meal: meal, within: wholeDay).entries(within: wholeDay)
            omission.nextChance = entries.first.map { Moment(day: next, minute: $0.lowerBound) }
            if omission.nextChance != nil { break }
        }
        return omission
    }

    /// The places keep their order and so do the needs. A shop then meets only needs that follow one another.
    private mutating func fixOrder() {
        let visits = UInt64(1) << request.visits.count - 1
        func bits(after wish: UInt64) -> UInt64 { ~(wish << 1 - 1) }
        candidates = candidates.flatMap { candidate in
            var parts: [Candidate] = []
            var part = candidate
            part.wishes &= visits
            part.precedes = part.wishes == 0 ? 0 : bits(after: part.wishes) & visits
            if part.wishes != 0 { parts.append(part) }
            for first in request.visits.count..<request.wishCount where candidate.wishes >> first & 1 == 1 {
                let run = (~(candidate.wishes >> first)).trailingZeroBitCount
                part.wishes = (1 << run - 1) << first
                part.precedes = bits(after: 1 << (first + run - 1))
                parts.append(part)
            }
            return parts
        }
    }
}
