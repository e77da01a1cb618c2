import StreetMap

/// Adds the straight ways across squares, between the points where other ways reach them and round their corners.
struct SquareCrosser {
    /// A gate is a point of the outline where a crossing may start. The work grows with the square of their number.
    private static let mostGates = 40
    /// In units of the world map: about 5 m. Gates closer than this count as one.
    private static let closestGates = 44.0
    /// An area with more corners than this gets no crossings, so walks go round its edge.
    private static let mostCorners = 2_000
    private static let mostLinks = 4_000_000
    /// A circle has a roundness of 1. Real squares have over 0.4, and pedestrian streets under 0.2.
    private static let leastRoundness = 0.2

    private let area: Walkways.Area
    private let sides: [Segment]
    private let margin: Double

    static func addCrossings(of walkways: Walkways, to network: inout Network) {
        var degrees = [Int](repeating: 0, count: network.points.count)
        var outlines = [[Int]](repeating: [], count: walkways.areas.count)
        for link in network.links {
            degrees[link.from] += 1
            degrees[link.to] += 1
            if let area = link.area { outlines[area].append(link.from) }
        }
        for (index, area) in walkways.areas.enumerated() where network.links.count < mostLinks {
            let crosser = SquareCrosser(area, margin: 3 * walkways.grain)
            guard crosser.isSquare, crosser.sides.count <= mostCorners else { continue }
            let entrances = outlines[index].filter { degrees[$0] > 2 }
            let corners = outlines[index].filter { degrees[$0] <= 2 }
            let gates = gates(among: entrances + corners, at: network.points)
            for (place, from) in gates.enumerated() {
                for to in gates[(place + 1)...] {
                    let link = Network.Link(
                        from: from, to: to, traits: WayTraits(area.surface).union(.square), area: index)
                    if crosser.allows(network.segment(of: link)) { network.links.append(link) }
                }
            }
        }
    }

    private init(_ area: Walkways.Area, margin: Double) {
        self.area = area
        self.margin = margin
        sides = area.rings.flatMap(\.segments)
    }

    /// False for a long strip, which needs no crossings: the map already has ways along its edges or its middle.
    private var isSquare: Bool {
        let outline = area.rings[0]
        return 4 * .pi * outline.area >= Self.leastRoundness * outline.length * outline.length
    }

    /// Picks up to `mostGates` of the nodes, evenly spread. Nodes that come earlier in the list are preferred.
    private static func gates(among nodes: [Int], at points: [MapPoint]) -> [Int] {
        var spacing = closestGates
        while true {
            var gates: [Int] = []
            for node in nodes where gates.count <= mostGates {
                if gates.allSatisfy({ points[$0].distance(to: points[node]) >= spacing }) { gates.append(node) }
            }
            if gates.count <= mostGates { return gates }
            spacing *= 1.3
        }
    }

    /// Whether a line stays inside the area. Its very ends do not count, since a gate may lie just outside the outline.
    private func allows(_ line: Segment) -> Bool {
        let length = line.along.length
        guard length > 2 * margin, length < CellID.side else { return false }
        let inset = line.along * (margin / length)
        let inner = Segment(start: line.start + inset, end: line.end - inset)
        return area.rings.enclose(line.middle) && sides.allSatisfy { inner.crossing($0) == nil }
    }
}
