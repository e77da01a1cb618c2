import StreetMap

/// The part of a stored walking graph that has been read so far. It reads a cell when something first needs it.
///
/// Nodes and edges are known by their positions in its arrays, which never change.
package struct WalkGraph {
    struct Node {
        let point: MapPoint
        let piece: Int32
        let edges: Range<Int>
        fileprivate let cell: CellID
    }

    private static let unresolved: Int32 = -1

    private let readCell: (CellID) throws -> GraphCell?
    private let readName: (Int) throws -> String?
    private var nodesOfCell: [CellID: Range<Int>] = [:]
    private var names: [Int32: String?] = [0: nil]
    /// The node that each edge leads to, once that is known.
    private var targets: [Int32] = []

    private(set) var nodes: [Node] = []
    private(set) var edges: [GraphCell.Edge] = []

    package init(cell: @escaping (CellID) throws -> GraphCell?, name: @escaping (Int) throws -> String?) {
        readCell = cell
        readName = name
    }

    mutating func nodes(in id: CellID) throws -> Range<Int> {
        if let known = nodesOfCell[id] { return known }
        let added = append(try readCell(id) ?? GraphCell(), as: id)
        nodesOfCell[id] = added
        return added
    }

    /// Where one of a node's edges leads. Nil only in a damaged graph.
    mutating func target(of edge: Int, from node: Int) throws -> Int? {
        guard targets[edge] == Self.unresolved else { return Int(targets[edge]) }
        let there = try nodes(in: nodes[node].cell.neighbour(edges[edge].direction))
        let target = there.lowerBound + edges[edge].node
        guard there.contains(target) else { return nil }
        targets[edge] = Int32(target)
        return target
    }

    mutating func name(of edge: Int) throws -> String? {
        let number = edges[edge].name
        if let known = names[number] { return known }
        let name = try readName(Int(number))
        names[number] = name
        return name
    }

    private mutating func append(_ cell: GraphCell, as id: CellID) -> Range<Int> {
        let firstNode = nodes.count
        let firstEdge = edges.count
        var start = firstEdge
        for index in 0..<cell.nodeCount {
            let node = cell.node(index)
            let end = max(start, firstEdge + min(cell.edgeCount, Int(node.edgesEnd)))
            nodes.append(Node(point: node.point, piece: node.piece, edges: start..<end, cell: id))
            start = end
        }
        let here = id.direction(of: id)
        for index in 0..<cell.edgeCount {
            let edge = cell.edge(index)
            let isInside = edge.direction == here && (0..<cell.nodeCount).contains(edge.node)
            edges.append(edge)
            targets.append(isInside ? Int32(firstNode + edge.node) : Self.unresolved)
        }
        return firstNode..<nodes.count
    }
}
