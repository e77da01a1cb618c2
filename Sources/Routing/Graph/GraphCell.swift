import StreetMap

/// The junctions of one cell and the edges that leave them, as they are stored.
package struct GraphCell: Equatable, Sendable {
    struct Node {
        static let width: Int = 4

        let x: Int32
        let y: Int32
        /// The connected part of the graph that holds this node. A walk joins two nodes only if they are in one piece.
        let piece: Int32
        /// The index just past this node's last edge in the cell. Its edges start where the previous node's end.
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
        /// The number of the street's name, counted from 1. It is 0 when the street has no name.
        let name: Int32

        /// The edge leads to the cell in `direction` (see `CellID.direction(of:)`), and to the `node` of that cell.
        var direction: Int { Int(target & ((1 << Self.directionBits) - 1)) }
        var node: Int { Int(target >> Self.directionBits) }
        var centimetres: Int { Int(UInt16(truncatingIfNeeded: measure >> Self.traitBits)) }
        var traits: WayTraits { WayTraits(rawValue: UInt8(truncatingIfNeeded: measure)) }
    }

    /// The nodes and the edges, packed as `Node.width` numbers for each node and `Edge.width` for each edge.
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

/// One square of the grid by which the walking graph is stored and read: about 470 m a side in Madrid.
package struct CellID: Hashable, Comparable, Sendable {
    /// In units of the world map. No edge is longer, so an edge ends in its own cell or in a neighbour.
    static let side: Double = 4_096
    private static let perRow = Int(MapPoint.worldSide / side)

    package let rawValue: Int

    init(containing point: MapPoint) {
        self.init(column: Self.index(point.x), row: Self.index(point.y))
    }

    private init(column: Int, row: Int) {
        rawValue = row * Self.perRow + column
    }

    private var column: Int { rawValue % Self.perRow }
    private var row: Int { rawValue / Self.perRow }

    static func covering(_ rect: MapRect) -> [CellID] {
        (index(rect.minY)...index(rect.maxY)).flatMap { row in
            (index(rect.minX)...index(rect.maxX)).map { CellID(column: $0, row: row) }
        }
    }

    /// Returns the position of another cell in the 3 by 3 block round this one, numbered row by row from 0, so that
    /// this cell is 4. Returns nil for a cell outside the block.
    func direction(of other: CellID) -> Int? {
        let across = other.column - column
        let down = other.row - row
        return abs(across) <= 1 && abs(down) <= 1 ? 3 * (down + 1) + across + 1 : nil
    }

    func neighbour(_ direction: Int) -> CellID {
        CellID(column: column + direction % 3 - 1, row: row + direction / 3 - 1)
    }

    package static func < (left: CellID, right: CellID) -> Bool { left.rawValue < right.rawValue }

    private static func index(_ position: Double) -> Int {
        Int(max(0, min(Double(perRow - 1), position / side)))
    }
}

/// What sets a stretch of way apart from a plain street. The raw values are stored.
struct WayTraits: OptionSet, Hashable {
    static let stairs = WayTraits(rawValue: 1)
    /// The stretch runs across an open area, or round its edge.
    static let square = WayTraits(rawValue: 2)
    /// The stretch is on a bridge, in a tunnel or indoors, so no door opens on it.
    static let offStreet = WayTraits(rawValue: 4)
    static let underpass = WayTraits(rawValue: 8)
    static let buried = WayTraits(rawValue: 16)
    /// The stretch is named after a square, such as `Plaza Mayor`.
    static let plaza = WayTraits(rawValue: 32)

    let rawValue: UInt8

    /// Returns the length that a search charges for this way. Covered ways count as longer, so walks prefer open air.
    func cost(of length: Int) -> Int {
        if contains(.buried) { return length * 10 }
        return contains(.underpass) ? length + length / 4 : length
    }
}

extension WayTraits {
    init(_ surface: Walkways.Surface) {
        self = []
        if surface.isStairs { insert(.stairs) }
        if surface.level != 0 || surface.cover != .open { insert(.offStreet) }
        if surface.cover == .underpass { insert(.underpass) }
        if surface.cover == .buried { insert(.buried) }
    }
}
