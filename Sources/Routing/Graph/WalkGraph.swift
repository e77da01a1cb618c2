import StreetMap

/// The part of a stored walking graph that has been read so far. It reads a cell when something first needs it.
///
/// Nodes and edges are numbered as they are read, and their numbers never change.
package struct WalkGraph {
    struct Node {
        fileprivate let stored: GraphCell.Node
        fileprivate let firstEdge: Int32
        /// The index of the node's cell in `cells`.
        fileprivate let cell: Int32

        var point: MapPoint { stored.point }
        var piece: Int32 { stored.piece }
        var edges: Range<Int> { Int(firstEdge)..<Int(stored.edgesEnd) }
    }

    private static let neighboursPerCell = 9
    /// Room is reserved for a city centre. Untouched memory costs nothing, while growing an array would copy it all.
    private static let usualNodes = 1 << 16
    private static let usualEdges = 1 << 18

    private let readCell: (CellID) throws -> GraphCell?
    private let readName: (Int) throws -> String?
    private var cells: [CellID] = []
    /// The numbers of the nodes of each cell that has been read, keyed by `CellID.rawValue`.
    private var nodesOfCell: [Int: Range<Int>] = [:]
    /// The nodes of each cell's neighbours, in nine slots a cell. A slot is nil until an edge has led there.
    private var nodesOfNeighbour: [Range<Int>?] = []
    private var edgeCode: [Int32] = []
    private var names: [Int: String] = [:]

    private(set) var nodes: [Node] = []

    package init(cell: @escaping (CellID) throws -> GraphCell?, name: @escaping (Int) throws -> String?) {
        readCell = cell
        readName = name
        nodes.reserveCapacity(Self.usualNodes)
        edgeCode.reserveCapacity(Self.usualEdges * GraphCell.Edge.width)
    }

    func edge(_ number: Int) -> GraphCell.Edge {
        GraphCell.Edge(number, in: edgeCode)
    }

    mutating func nodes(in id: CellID) throws -> Range<Int> {
        if let known = nodesOfCell[id.rawValue] { return known }
        let added = append(try readCell(id) ?? GraphCell(), as: id)
        nodesOfCell[id.rawValue] = added
        return added
    }

    /// Returns the node that an edge leads to. The result is nil only in a damaged graph.
    mutating func target(of edge: GraphCell.Edge, from node: Node) throws -> Int? {
        guard edge.direction < Self.neighboursPerCell else { return nil }
        let slot = Int(node.cell) * Self.neighboursPerCell + edge.direction
        let there = try nodesOfNeighbour[slot] ?? readNeighbour(slot)
        let target = there.lowerBound + edge.node
        return there.contains(target) ? target : nil
    }

    mutating func name(of edge: GraphCell.Edge) throws -> String? {
        let number = Int(edge.name)
        let name = try names[number] ?? (number == 0 ? nil : readName(number))
        names[number] = name
        return name
    }

    private mutating func readNeighbour(_ slot: Int) throws -> Range<Int> {
        let (cell, direction) = slot.quotientAndRemainder(dividingBy: Self.neighboursPerCell)
        let there = try nodes(in: cells[cell].neighbour(direction))
        nodesOfNeighbour[slot] = there
        return there
    }

    private mutating func append(_ cell: GraphCell, as id: CellID) -> Range<Int> {
        let firstNode = nodes.count
        let firstEdge = edgeCode.count / GraphCell.Edge.width
        var start = Int32(firstEdge)
        for index in 0..<cell.nodeCount {
            var node = cell.node(index)
            node.edgesEnd = max(start, Int32(clamping: firstEdge + min(cell.edgeCount, Int(node.edgesEnd))))
            nodes.append(Node(stored: node, firstEdge: start, cell: Int32(cells.count)))
            start = node.edgesEnd
        }
        edgeCode += cell.edgeCode.prefix(cell.edgeCount * GraphCell.Edge.width)
        cells.append(id)
        nodesOfNeighbour += repeatElement(nil, count: Self.neighboursPerCell)
        return firstNode..<nodes.count
    }
}
