import StreetMap

/// Where a door meets the streets. That is usually one point, but on a square it may be any of several nearby points.
struct Doorstep {
    /// The straight line from the door to the nearest point of one edge.
    struct Approach {
        let door: MapPoint
        let point: MapPoint
        let edge: GraphCell.Edge
        /// The nodes at the two ends of the edge, with the lower number first.
        let ends: (Int, Int)
        let metres: Double

        var centimetres: Int { Segment(start: door, end: point).centimetres }
        /// Whether the map has no street for the door to open on.
        var isUnmapped: Bool { metres > Doorstep.usualGap }
    }

    /// These distances are all in metres.
    private static let firstReach = 40.0
    private static let usualGap = 100.0
    private static let widestGap = 500.0
    /// How much farther than the nearest way a door's own street may be.
    private static let detourToOwnStreet = 30.0
    /// The ways across a square cross without joining, so a walk may use any that is this near the chosen one.
    private static let slackOnSquare = 8.0

    let approaches: [Approach]
    let piece: Int32

    /// Returns nil when no street is within `widestGap` of the door.
    static func find(for door: Door, avoidsStairs: Bool, in graph: inout WalkGraph) throws -> Doorstep? {
        let point = MapPoint(door.coordinate)
        for reach in [firstReach, widestGap] {
            let margin = slackOnSquare + (door.street == nil ? 0 : detourToOwnStreet)
            let near = try approaches(within: reach + margin, of: point, in: &graph).filter {
                !avoidsStairs || !$0.edge.traits.contains(.stairs)
            }
            guard let nearest = near.first, nearest.metres <= reach else { continue }
            let close = near.prefix { $0.metres <= nearest.metres + detourToOwnStreet }
            let own = try door.street == nil ? nil : first(of: close, onStreetOf: door, in: &graph)
            return Doorstep(around: own ?? nearest, among: near, in: graph)
        }
        return nil
    }

    private init(around chosen: Approach, among near: [Approach], in graph: WalkGraph) {
        func isOnSquare(_ approach: Approach) -> Bool { approach.edge.traits.contains(.square) }
        let piece = graph.nodes[chosen.ends.0].piece
        let slack = Self.slackOnSquare / chosen.point.metresPerUnit
        let others = near.filter { other in
            let isClose = other.point.distance(to: chosen.point) <= slack
            let isOpenGround = isOnSquare(chosen) || isOnSquare(other)
            return isClose && isOpenGround && graph.nodes[other.ends.0].piece == piece
        }
        approaches = [chosen] + others
        self.piece = piece
    }

    private static func first(of approaches: ArraySlice<Approach>, onStreetOf door: Door, in graph: inout WalkGraph)
        throws -> Approach?
    {
        var tried: Set<Int32> = []
        for approach in approaches where tried.insert(approach.edge.name).inserted {
            if try door.opens(on: graph.name(of: approach.edge)) { return approach }
        }
        return nil
    }

    /// Returns the approaches to the edges near a door, with the nearest first.
    private static func approaches(within metres: Double, of door: MapPoint, in graph: inout WalkGraph) throws
        -> [Approach]
    {
        let scale = door.metresPerUnit
        // Every edge is stored at both of its ends, and any point of it is within half its length of one of them.
        let reach = min(metres / scale, 2 * CellID.side) + Segment.longestPart / 2
        let box = MapRect(at: door).expanded(by: reach)
        var found: [Approach] = []
        for cell in CellID.covering(box) {
            for from in try graph.nodes(in: cell) where box.contains(graph.nodes[from].point) {
                let node = graph.nodes[from]
                for number in node.edges {
                    let edge = graph.edge(number)
                    guard !edge.traits.contains(.offStreet), let to = try graph.target(of: edge, from: node) else {
                        continue
                    }
                    let point = door.nearest(from: node.point, to: graph.nodes[to].point)
                    let gap = door.distance(to: point) * scale
                    guard gap <= metres else { continue }
                    found.append(
                        Approach(
                            door: door, point: point, edge: edge, ends: (min(from, to), max(from, to)), metres: gap))
                }
            }
        }
        return found.sorted { $0.metres < $1.metres }
    }
}
