import StreetMap

/// Finds the best ways from one doorstep to some others (A*). Each request resumes the search where the last stopped.
struct WalkSearch {
    /// Packs a way's cost and its length into one number. Ties in cost go to the shorter way, so the best way has the
    /// same length however it is found.
    private enum Weight {
        static let unreached = Int.max / 2
        private static let lengthBits = 26

        static func of(centimetres: Int, on traits: WayTraits = []) -> Int {
            (traits.cost(of: centimetres) << lengthBits) + centimetres
        }

        /// A flight of stairs counts as 100 km, so a walk that avoids stairs takes the fewest that it can.
        static let flight = 10_000_000 << lengthBits

        /// A way in a shut park counts as ten times as long. A door inside one can still be reached, by the nearest gate.
        static func ofTrespassing(centimetres: Int) -> Int { (9 * centimetres) << lengthBits }

        static func centimetres(in weight: Int) -> Int { weight & ((1 << lengthBits) - 1) }
    }

    private struct Label {
        var weight = Weight.unreached
        var previous: Int32 = -1
        var edge: Int32 = -1
        var isSettled = false
    }

    /// The way between a door and one end of an edge that it approaches.
    private struct Access {
        let approach: Doorstep.Approach
        let weight: Int
    }

    /// The best way to a door. It has no `node` when both doors are on one edge.
    private struct Arrival {
        let weight: Int
        let approach: Doorstep.Approach
        var node: Int?
    }

    /// A way from door to door.
    struct Path {
        let first: Doorstep.Approach
        /// Each edge of the way, with the point at which the walker leaves it.
        let edges: [(edge: GraphCell.Edge, to: MapPoint)]
        let last: Doorstep.Approach
        let centimetres: Int
    }

    /// Shrinks the A* estimate, which must never be too great, because the map's scale changes with latitude.
    private static let caution = 0.99

    private let start: Doorstep
    private let exits: [Int: Access]
    /// The box round all the destinations. The search heads towards it.
    private let goal: MapRect
    private let centimetresPerUnit: Double
    private let avoidsStairs: Bool
    private let shutParks: [GatedPark]
    private var labels: [Label] = []
    private var frontier = MinHeap()

    init(
        from start: Doorstep, towards ends: [Doorstep], avoidsStairs: Bool, shutParks: [GatedPark], in graph: WalkGraph
    ) {
        self.avoidsStairs = avoidsStairs
        self.shutParks = shutParks
        let door = start.approaches[0].door
        self.start = start
        exits = Self.accesses(of: start, in: graph)
        goal = MapRect(around: ends.map { $0.approaches[0].door }) ?? MapRect(at: door)
        centimetresPerUnit = door.metresPerUnit * 100 * Self.caution
        labels.reserveCapacity(graph.nodes.capacity)
        labels += repeatElement(Label(), count: graph.nodes.count)
        for (node, exit) in exits.sorted(by: { $0.key < $1.key }) {
            labels[node].weight = exit.weight
            frontier.insert(node, key: exit.weight + estimate(from: graph.nodes[node].point))
        }
    }

    /// Returns nil when no way joins the two doorsteps.
    mutating func centimetres(to end: Doorstep, in graph: inout WalkGraph) throws -> Int? {
        try arrival(at: end, in: &graph).map { Weight.centimetres(in: $0.weight) }
    }

    mutating func path(to end: Doorstep, in graph: inout WalkGraph) throws -> Path? {
        guard let arrival = try arrival(at: end, in: &graph) else { return nil }
        let backwards = arrival.node.map { last in
            Array(sequence(first: last) { [labels] in labels[$0].previous < 0 ? nil : Int(labels[$0].previous) })
        }
        let nodes = Array((backwards ?? []).reversed())
        let onSameEdge = start.approaches.first { $0.ends == arrival.approach.ends }
        guard let first = nodes.isEmpty ? onSameEdge : exits[nodes[0]]?.approach else { return nil }
        let edges = nodes.enumerated().map { place, node in
            (edge: place == 0 ? first.edge : graph.edge(Int(labels[node].edge)), to: graph.nodes[node].point)
        }
        return Path(
            first: first, edges: edges + [(arrival.approach.edge, arrival.approach.point)], last: arrival.approach,
            centimetres: Weight.centimetres(in: arrival.weight))
    }

    private mutating func arrival(at end: Doorstep, in graph: inout WalkGraph) throws -> Arrival? {
        guard end.piece == start.piece else { return nil }
        let entrances = Self.accesses(of: end, in: graph)
        var best = alongOneEdge(to: end)
        func enter(from node: Int) {
            guard let entrance = entrances[node], labels[node].isSettled else { return }
            let weight = labels[node].weight + entrance.weight
            if weight < best?.weight ?? .max { best = Arrival(weight: weight, approach: entrance.approach, node: node) }
        }
        for node in entrances.keys.sorted() { enter(from: node) }
        while let next = frontier.least, next.key < best?.weight ?? .max {
            frontier.removeLeast()
            guard !labels[next.item].isSettled else { continue }
            try settle(next.item, in: &graph)
            enter(from: next.item)
        }
        return best
    }

    private func alongOneEdge(to end: Doorstep) -> Arrival? {
        let arrivals = end.approaches.compactMap { last in
            start.approaches.first { $0.ends == last.ends }.map { first in
                let between = Segment(start: first.point, end: last.point).centimetres
                return Arrival(
                    weight: Weight.of(centimetres: first.centimetres + between + last.centimetres), approach: last)
            }
        }
        return arrivals.min { $0.weight < $1.weight }
    }

    /// Returns the best way between the door and each end of the edges that it approaches, keyed by node.
    private static func accesses(of doorstep: Doorstep, in graph: WalkGraph) -> [Int: Access] {
        var accesses: [Int: Access] = [:]
        for approach in doorstep.approaches {
            for node in [approach.ends.0, approach.ends.1] {
                let alongEdge = Segment(start: approach.point, end: graph.nodes[node].point).centimetres
                let weight = Weight.of(centimetres: approach.centimetres + alongEdge)
                if weight < accesses[node]?.weight ?? .max {
                    accesses[node] = Access(approach: approach, weight: weight)
                }
            }
        }
        return accesses
    }

    private mutating func settle(_ node: Int, in graph: inout WalkGraph) throws {
        labels[node].isSettled = true
        let reached = labels[node].weight
        let here = graph.nodes[node]
        // A flight is charged where it leaves level ground, which gives a way the same weight in both directions.
        let chargesFlights = avoidsStairs && here.edges.contains { !graph.edge($0).traits.contains(.stairs) }
        let park = shutParks.first { $0.contains(here.point) }
        for index in here.edges {
            let edge = graph.edge(index)
            guard let next = try graph.target(of: edge, from: here) else { continue }
            if next >= labels.count { labels += repeatElement(Label(), count: graph.nodes.count - labels.count) }
            let flight = chargesFlights && edge.traits.contains(.stairs) ? Weight.flight : 0
            let isInPark = park?.contains(graph.nodes[next].point) == true
            let trespass = isInPark ? Weight.ofTrespassing(centimetres: edge.centimetres) : 0
            let weight = reached + flight + trespass + Weight.of(centimetres: edge.centimetres, on: edge.traits)
            guard weight < labels[next].weight, !labels[next].isSettled else { continue }
            labels[next] = Label(weight: weight, previous: Int32(node), edge: Int32(index))
            frontier.insert(next, key: weight + estimate(from: graph.nodes[next].point))
        }
    }

    private func estimate(from point: MapPoint) -> Int {
        let across = max(0, goal.minX - point.x, point.x - goal.maxX)
        let down = max(0, goal.minY - point.y, point.y - goal.maxY)
        return Weight.of(centimetres: Int((across * across + down * down).squareRoot() * centimetresPerUnit))
    }
}
