import StreetMap

/// Finds walks along the streets of a graph, and estimates a walk where the graph has no streets for it.
struct Walker {
    /// A way longer than this many times the straight line, plus `detourAllowance` metres, goes round a hole in the
    /// map.
    private static let greatestDetour = 4.0
    private static let detourAllowance = 1_500.0
    /// Avoiding stairs can really take this many more metres.
    private static let stepFreeAllowance = 3_000.0
    /// In metres. The length of a longer way would not fit in the weights of `WalkSearch`.
    private static let longestSearch = 100_000.0
    /// In metres. It is normal for the gaps between two doors and their streets to add up to this much.
    private static let usualGaps = 80.0
    /// A door is clearly on one side of the way when its distance from the way, in metres, is in this range.
    private static let plainGaps = 3.0...40.0
    private static let shortestApproach = 8.0

    private var graph: WalkGraph
    private var doorsteps: [Door: Doorstep?] = [:]
    let mobility: Mobility
    private var shutParks = GatedPark.shut(atNight: false)

    init(graph: WalkGraph, mobility: Mobility) {
        self.graph = graph
        self.mobility = mobility
    }

    /// The same walker, once the parks have shut.
    var atNight: Walker {
        var walker = self
        walker.shutParks = GatedPark.shut(atNight: true)
        return walker
    }

    /// Returns the length of the walk to each door. The lengths are the same as `walk` gives, for much less work.
    mutating func metres(from start: Door, to ends: [Door]) throws -> [Int] {
        let arrivals = try ends.map { try doorstep(of: $0, comingFrom: start) }
        var search = try doorstep(of: start).map { self.search(from: $0, towards: arrivals.compactMap(\.self)) }
        return try zip(ends, arrivals).map { end, arrival in
            let found = try arrival.flatMap { try search?.centimetres(to: $0, in: &graph) }
            return believable(found, from: start, to: end)
                ?? Walk.estimatedMetres(from: start.coordinate, to: end.coordinate)
        }
    }

    /// Returns the length of the walk between every pair of doors. Each pair is searched in one direction only.
    mutating func metres(among doors: [Door]) throws -> [[Int]] {
        let points = doors.map { MapPoint($0.coordinate) }
        guard let middle = MapRect(around: points)?.center else { return [] }
        // Starting with the outermost doors leaves each later search less ground to cover.
        let order = doors.indices.sorted { points[$0].distance(to: middle) > points[$1].distance(to: middle) }
        var table = [[Int]](repeating: Array(repeating: 0, count: doors.count), count: doors.count)
        for (place, from) in order.enumerated().dropLast() {
            let rest = order[(place + 1)...]
            for (to, length) in zip(rest, try metres(from: doors[from], to: rest.map { doors[$0] })) {
                table[from][to] = length
                table[to][from] = length
            }
        }
        return table
    }

    mutating func walk(from start: Door, to end: Door) throws -> Walk {
        let estimate = Walk(straightFrom: start.coordinate, to: end.coordinate, pace: mobility.pace)
        guard let arrival = try doorstep(of: end, comingFrom: start), let departure = try doorstep(of: start) else {
            return estimate
        }
        var search = search(from: departure, towards: [arrival])
        guard let path = try search.path(to: arrival, in: &graph),
            let metres = believable(path.centimetres, from: start, to: end)
        else { return estimate }

        let first = path.first
        let last = path.last
        var streets = [first.point]
        var edges: [StreetStretch] = []
        for (edge, point) in path.edges {
            let segment = Segment(start: streets[streets.count - 1], end: point)
            edges.append(StreetStretch(segment, street: try graph.name(of: edge), traits: edge.traits))
            streets.append(point)
        }
        let reaches = StepFinder.reaches(of: edges, to: end)
        let steps = Self.steps(StepFinder.steps(along: reaches), from: first, to: last, metres: metres)
        let side = steps.last?.way == .street ? reaches.last.flatMap { Self.side(of: end, at: last, after: $0) } : nil
        return Walk(
            metres: metres, minutes: mobility.pace.minutes(metres: metres), line: [first.door] + streets + [last.door],
            streets: streets, steps: steps, doorSide: side, stairs: Self.flights(among: edges))
    }

    private func search(from start: Doorstep, towards ends: [Doorstep]) -> WalkSearch {
        WalkSearch(from: start, towards: ends, avoidsStairs: mobility.isStepFree, shutParks: shutParks, in: graph)
    }

    private mutating func doorstep(of door: Door) throws -> Doorstep? {
        if let known = doorsteps[door] { return known }
        let found = try Doorstep.find(for: door, avoidsStairs: mobility.isStepFree, in: &graph)
        doorsteps[door] = .some(found)
        return found
    }

    /// Also returns nil when a search is pointless: the doors are too far apart, or nearer each other than the streets.
    private mutating func doorstep(of door: Door, comingFrom start: Door) throws -> Doorstep? {
        let straight = start.coordinate.distance(to: door.coordinate)
        guard straight > 0, straight < Self.longestSearch, let arrival = try doorstep(of: door) else { return nil }
        let toStreets = try arrival.approaches[0].metres + (doorstep(of: start)?.approaches[0].metres ?? 0)
        return toStreets > max(straight, Self.usualGaps) ? nil : arrival
    }

    /// Converts a length that was found to metres. Returns nil when the detour is too great to believe.
    private func believable(_ centimetres: Int?, from start: Door, to end: Door) -> Int? {
        guard let centimetres else { return nil }
        let metres = (Double(centimetres) / 100).rounded(.up)
        let straight = start.coordinate.distance(to: end.coordinate)
        let allowance = Self.detourAllowance + (mobility.isStepFree ? Self.stepFreeAllowance : 0)
        return metres <= straight * Self.greatestDetour + allowance ? Int(metres) : nil
    }

    /// A flight is a run of stairs with no level ground in it.
    private static func flights(among edges: [StreetStretch]) -> Int {
        edges.filter { $0.metres > 0 }.split { $0.metresOfStairs == 0 }.count
    }

    /// Adds the way between each door and its street to the steps, and makes their lengths add up to `metres`.
    private static func steps(
        _ alongStreets: [Step], from first: Doorstep.Approach, to last: Doorstep.Approach, metres: Int
    ) -> [Step] {
        var steps = alongStreets
        if first.isUnmapped { steps.insert(Step(unmappedFrom: first.door, to: first.point), at: 0) }
        if last.isUnmapped { steps.append(Step(unmappedFrom: last.point, to: last.door)) }
        steps[0].metres += first.centimetres / 100
        steps[steps.count - 1].metres += last.centimetres / 100
        let longest = steps.indices.max { steps[$0].metres < steps[$1].metres } ?? 0
        steps[longest].metres += metres - steps.reduce(0) { $0 + $1.metres }
        return steps
    }

    private static func side(of door: Door, at doorstep: Doorstep.Approach, after reach: StreetStretch) -> Walk.Side? {
        let isOwnStreet = door.street == nil || door.opens(on: reach.street)
        let offset = reach.lastDirection.cross(doorstep.door - doorstep.point) * doorstep.point.metresPerUnit
        guard isOwnStreet, reach.metres >= shortestApproach, plainGaps.contains(abs(offset)) else { return nil }
        return offset > 0 ? .right : .left
    }
}
