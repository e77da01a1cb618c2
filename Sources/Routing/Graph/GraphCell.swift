import StreetMap

/// The junctions of one cell and the edges that leave them, as they are stored.
package struct GraphCell: Equatable, Sendable {
    struct Node {
        static let width: Int = 4

        let x: Int32
        let y: Int32
        /// Two nodes are joined by some way when they have the same.
        let piece: Int32
        /// Where its edges end among the cell's. They start where those of the node before it end.
        var edgesEnd: Int32

        var point: MapPoint { MapPoint(x: Double(x), y: Double(y)) }
    }

    /// One direction of a straight stretch of way.
    struct Edge {
        static let width: Int = 3
        private static let directionBits: Int32 = 4
        private static let traitBits: Int32 = 8

        fileprivate let target: Int32
        fileprivate let measure: Int32
        /// The number of its street's name, from 1. Zero for none.
        let name: Int32

        /// The cell that it leads to, as `CellID.direction` counts them, and the node there.
        var direction: Int { Int(target & ((1 << Self.directionBits) - 1)) }
        var node: Int { Int(target >> Self.directionBits) }
        var centimetres: Int { Int(UInt16(truncatingIfNeeded: measure >> Self.traitBits)) }
        var traits: WayTraits { WayTraits(rawValue: UInt8(truncatingIfNeeded: measure)) }
    }

    /// Each node's numbers in turn, and each edge's.
    package private(set) var nodeCode: [Int32]
    package private(set) var edgeCode: [Int32]

    package init(nodeCode: [Int32] = [], edgeCode: [Int32] = []) {
        self.nodeCode = nodeCode
        self.edgeCode = edgeCode
    }

    var nodeCount: Int { nodeCode.count / Node.width }
    var edgeCount: Int { edgeCode.count / Edge.width }

    func node(_ index: Int) -> Node {
        let start = index * Node.width
        return Node(
            x: nodeCode[start], y: nodeCode[start + 1], piece: nodeCode[start + 2], edgesEnd: nodeCode[start + 3])
    }

    mutating func addNode(at point: MapPoint, piece: Int, edges: [Edge]) {
        for edge in edges { edgeCode += [edge.target, edge.measure, edge.name] }
        nodeCode += [Int(point.x), Int(point.y), piece, edgeCount].map(Int32.init(clamping:))
    }
}

extension GraphCell.Edge {
    init(_ index: Int, in code: [Int32]) {
        let start = index * Self.width
        self.init(target: code[start], measure: code[start + 1], name: code[start + 2])
    }

    init(direction: Int, node: Int, centimetres: Int, traits: WayTraits, name: Int) {
        target = Int32(clamping: node) << Self.directionBits | Int32(clamping: direction)
        measure = Int32(clamping: centimetres) << Self.traitBits | Int32(traits.rawValue)
        self.name = Int32(clamping: name)
    }
}
