import StreetMap

/// The whole walking graph of a map, ready to be stored.
package struct BuiltGraph {
    /// In centimetres. A shorter piece that joins nothing else is a courtyard or a platform, so it is dropped.
    private static let shortestPiece = 300_000
    /// On a small map, a short piece is kept if the largest piece is at most this many times as long.
    private static let leastShareOfLargest = 20
    /// How far a pavement may be from the middle of its street, in metres.
    private static let farthestPavement = 25.0

    package private(set) var cells: [CellID: GraphCell] = [:]
    /// The street names. Edges number them from 1, so name 1 is `names[0]`.
    package private(set) var names: [String] = []

    private var nameNumbers: [String: Int] = [:]
    private var squareNumbers: Set<Int> = []

    package init(_ walkways: Walkways) {
        self.init(walkways, checkpoint: {})
    }

    /// Calls `checkpoint` between the stages of the work, so that the caller can stop it by throwing.
    package init(_ walkways: Walkways, checkpoint: () throws -> Void) rethrows {
        var network = JunctionFinder.network(of: walkways)
        try checkpoint()
        SquareCrosser.addCrossings(of: walkways, to: &network)
        try checkpoint()
        let pieces = Self.dropSmallPieces(of: &network)
        store(network, pieces: pieces, walkways: walkways)
    }

    /// A graph that reads these cells straight from memory, with no database.
    package var graph: WalkGraph {
        WalkGraph(cell: { cells[$0] }, name: { names.indices.contains($0 - 1) ? names[$0 - 1] : nil })
    }

    /// Returns, for each point, the number of the connected piece that it belongs to.
    private static func dropSmallPieces(of network: inout Network) -> [Int] {
        var sets = DisjointSets(count: network.points.count)
        for link in network.links { sets.merge(link.from, link.to) }
        let pieces = network.points.indices.map { sets.root(of: $0) }

        var lengths = [Int](repeating: 0, count: pieces.count)
        for link in network.links where link.area == nil && !link.traits.contains(.buried) {
            lengths[pieces[link.from]] += network.segment(of: link).centimetres
        }
        let least = min(shortestPiece, (lengths.max() ?? 0) / leastShareOfLargest)
        network.links.removeAll { lengths[pieces[$0.from]] < least }
        return pieces
    }

    private mutating func store(_ network: Network, pieces: [Int], walkways: Walkways) {
        let streets = walkways.namesAboveGround
        let homes = network.points.map(CellID.init(containing:))
        var members: [CellID: [Int]] = [:]
        var places = [Int?](repeating: nil, count: homes.count)
        func place(of node: Int) -> Int {
            if let known = places[node] { return known }
            let place = members[homes[node]]?.count ?? 0
            members[homes[node], default: []].append(node)
            places[node] = place
            return place
        }

        var leaving = [[GraphCell.Edge]](repeating: [], count: homes.count)
        for link in network.links {
            let line = network.segment(of: link)
            // A pavement has no name, so it takes the name of the street that it runs along.
            let reach = Self.farthestPavement / line.start.metresPerUnit
            let square = link.area.flatMap { walkways.areas[$0].name }
            let name = number(of: square ?? streets.name(along: line, reach: reach, leastCosine: 0.85))
            let traits = link.traits.union(squareNumbers.contains(name) ? .plaza : [])
            for (from, to) in [(link.from, link.to), (link.to, link.from)] {
                guard let direction = homes[from].direction(of: homes[to]) else { continue }
                let edge = GraphCell.Edge(
                    direction: direction, node: place(of: to), centimetres: line.centimetres, traits: traits,
                    name: name)
                leaving[from].append(edge)
            }
        }
        cells = members.mapValues { nodes in
            var cell = GraphCell()
            for node in nodes { cell.addNode(at: network.points[node], piece: pieces[node], edges: leaving[node]) }
            return cell
        }
    }

    private mutating func number(of name: String?) -> Int {
        guard let name else { return 0 }
        if let known = nameNumbers[name] { return known }
        names.append(name)
        nameNumbers[name] = names.count
        if StreetName(name).isSquare { squareNumbers.insert(names.count) }
        return names.count
    }
}
