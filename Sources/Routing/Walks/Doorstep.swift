import StreetMap

/// The point of the street from which a door is reached.
struct Doorstep {
    /// In metres. A door farther than this from any way has no known street.
    static let usualGap: Double = 100
    private static let widestGap = 500.0
    /// How much farther than the nearest way a door's own street may be.
    private static let detourToOwnStreet = 30.0
    private static let firstReach = 40.0

    let door: MapPoint
    let point: MapPoint
    let edge: Int
    /// The nodes at the two ends of that edge.
    let ends: [Int]
    let piece: Int32

    var gapInCentimetres: Int { Segment(start: door, end: point).centimetres }
    var isFarFromDoor: Bool { Double(gapInCentimetres) > Self.usualGap * 100 }

    /// Nil when no street is anywhere near.
    static func find(for door: Door, in graph: inout WalkGraph) throws -> Doorstep? {
        let point = MapPoint(door.coordinate)
        let detour = door.street == nil ? 0 : detourToOwnStreet
        for reach in [firstReach, widestGap] {
            let found = try all(within: reach + detour, of: point, in: &graph)
            guard let nearest = found.first, nearest.metres <= reach else { continue }
            for candidate in found.prefix(while: { $0.metres <= nearest.metres + detour }) {
                guard let street = door.street, let name = try graph.name(of: candidate.step.edge) else { continue }
                if street.couldMean(StreetName(name)) { return candidate.step }
            }
            return nearest.step
        }
        return nil
    }

    /// The nearest point of each street, the nearest first.
    private static func all(within metres: Double, of door: MapPoint, in graph: inout WalkGraph) throws -> [(
        step: Doorstep, metres: Double
    )] {
        let scale = door.metresPerUnit
        // Every edge is stored with both of its ends, and one of them is within half its length.
        let reach = min(metres / scale, 2 * CellID.side) + Segment.longestPart / 2
        let box = Segment(start: door, end: door).box.expanded(by: reach)
        var nearest: [Int32: (step: Doorstep, metres: Double)] = [:]
        for cell in CellID.covering(box) {
            for from in try graph.nodes(in: cell) where box.contains(graph.nodes[from].point) {
                let node = graph.nodes[from]
                for edge in node.edges where !graph.edges[edge].traits.contains(.offStreet) {
                    guard let to = try graph.target(of: edge, from: from) else { continue }
                    let point = door.nearest(from: node.point, to: graph.nodes[to].point)
                    let gap = door.distance(to: point) * scale
                    let name = graph.edges[edge].name
                    guard gap < nearest[name]?.metres ?? metres else { continue }
                    let step = Doorstep(door: door, point: point, edge: edge, ends: [from, to], piece: node.piece)
                    nearest[name] = (step, gap)
                }
            }
        }
        return nearest.sorted { ($0.value.metres, $0.key) < ($1.value.metres, $1.key) }.map(\.value)
    }
}
