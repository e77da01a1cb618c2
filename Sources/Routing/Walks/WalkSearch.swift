import StreetMap

/// The best ways from one doorstep to some others (A*). It goes on from where it stopped for each one that is asked.
struct WalkSearch {
    /// A way's cost and then its length, in one number, so that the best way has one length however it is found.
    private enum Weight {
        static let unreached = Int.max / 2
        private static let lengthBits = 26
        private static let costOfBuried = 10

        static func of(centimetres: Int, isBuried: Bool = false) -> Int {
            (isBuried ? centimetres * costOfBuried : centimetres) << lengthBits + centimetres
        }

        static func centimetres(in weight: Int) -> Int { weight & (1 << lengthBits - 1) }
    }

    private struct Label {
        var weight = Weight.unreached
        var previous: Int32 = -1
        var edge: Int32 = -1
        var isSettled = false
    }

    /// The map's scale changes with latitude, and an estimate must never be too great.
    private static let caution = 0.99

    private let start: Doorstep
    /// The box round all that will be asked for, which the search leans towards.
    private let goal: MapRect
    private let centimetresPerUnit: Double
    private var labels: [Label]
    private var frontier = MinHeap()

    init(from start: Doorstep, towards ends: [Doorstep], in graph: WalkGraph) {
        self.start = start
        goal = MapRect(around: ends.map(\.point)) ?? Segment(start: start.point, end: start.point).box
        centimetresPerUnit = start.point.metresPerUnit * 100 * Self.caution
        labels = Array(repeating: Label(), count: graph.nodes.count)
        for node in start.ends {
            let point = graph.nodes[node].point
            labels[node].weight = Self.weight(from: start.point, to: point)
            frontier.insert(node, key: labels[node].weight + estimate(from: point))
        }
    }

    /// From door to door. Nil when the two are not joined.
    mutating func centimetres(to end: Doorstep, in graph: inout WalkGraph) throws -> Int? {
        try arrival(at: end, in: &graph).map {
            start.gapInCentimetres + Weight.centimetres(in: $0.weight) + end.gapInCentimetres
        }
    }

    /// From doorstep to doorstep: each edge, and the point at which it is left.
    mutating func path(to end: Doorstep, in graph: inout WalkGraph) throws -> [(edge: Int, to: MapPoint)] {
        var path = [(edge: end.edge, to: end.point)]
        var node = try arrival(at: end, in: &graph)?.node
        while let current = node {
            let label = labels[current]
            node = label.previous < 0 ? nil : Int(label.previous)
            path.append((node == nil ? start.edge : Int(label.edge), graph.nodes[current].point))
        }
        return path.reversed()
    }

    /// The last node on the way, which is nil when both doors are on one edge.
    private mutating func arrival(at end: Doorstep, in graph: inout WalkGraph) throws -> (weight: Int, node: Int?)? {
        guard end.piece == start.piece else { return nil }
        if Set(end.ends) == Set(start.ends) { return (Self.weight(from: start.point, to: end.point), nil) }
        let one = end.ends[0]
        let other = end.ends[1]
        let fromOne = Self.weight(from: graph.nodes[one].point, to: end.point)
        let fromOther = Self.weight(from: graph.nodes[other].point, to: end.point)
        while true {
            let byOne = labels[one].weight + fromOne
            let byOther = labels[other].weight + fromOther
            let best = min(byOne, byOther)
            guard let next = frontier.least, next.key < best else {
                return best < Weight.unreached ? (best, byOne <= byOther ? one : other) : nil
            }
            frontier.removeLeast()
            if !labels[next.item].isSettled { try settle(next.item, in: &graph) }
        }
    }

    private mutating func settle(_ node: Int, in graph: inout WalkGraph) throws {
        labels[node].isSettled = true
        let reached = labels[node].weight
        for index in graph.nodes[node].edges {
            guard let next = try graph.target(of: index, from: node) else { continue }
            if next >= labels.count { labels += repeatElement(Label(), count: graph.nodes.count - labels.count) }
            let edge = graph.edges[index]
            let weight = reached + Weight.of(centimetres: edge.centimetres, isBuried: edge.traits.contains(.buried))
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

    private static func weight(from start: MapPoint, to end: MapPoint) -> Int {
        Weight.of(centimetres: Segment(start: start, end: end).centimetres)
    }
}
