/// Joins the pieces that tiles and junctions cut a street into, going as straight on as it can.
struct LineJoiner {
    /// Ends this close are joined: about two metres. Neighbouring tiles round the point where a street crosses their
    /// edge differently.
    private static let reach = 16.0

    private var pieces: [Polyline]
    /// The pieces that have an end in each square of the plane.
    private var ends: [SIMD2<Int>: [Int]] = [:]

    static func join(_ pieces: [Polyline]) -> [Polyline] {
        guard pieces.count > 1 else { return pieces }
        var joiner = LineJoiner(pieces: pieces)
        for (index, piece) in pieces.enumerated() {
            for end in [piece[0], piece[piece.count - 1]] {
                joiner.ends[square(of: end), default: []].append(index)
            }
        }
        return pieces.indices.compactMap { joiner.line(through: $0) }
    }

    private static func square(of point: MapPoint) -> SIMD2<Int> {
        SIMD2(Int(point.x / (16 * reach)), Int(point.y / (16 * reach)))
    }

    private mutating func line(through index: Int) -> Polyline? {
        var line = pieces[index]
        guard !line.isEmpty else { return nil }
        pieces[index] = []
        for _ in 0..<2 {
            while let next = takeContinuation(of: line) {
                line += next.dropFirst()
            }
            line.reverse()
        }
        return line
    }

    private mutating func takeContinuation(of line: Polyline) -> Polyline? {
        let tip = line[line.count - 1]
        let heading = (tip - line[line.count - 2]).direction
        let corner = MapPoint(x: Self.reach, y: Self.reach)
        let low = Self.square(of: tip - corner)
        let high = Self.square(of: tip + corner)
        var best: (index: Int, isReversed: Bool)?
        var straightest = 0.3
        for x in low.x...high.x {
            for y in low.y...high.y {
                for index in ends[SIMD2(x, y)]?.prefix(32) ?? [] where !pieces[index].isEmpty {
                    let piece = pieces[index]
                    let isReversed = piece[piece.count - 1].distance(to: tip) < piece[0].distance(to: tip)
                    let (near, next) = isReversed ? (piece.count - 1, piece.count - 2) : (0, 1)
                    let straightness = heading.dot((piece[next] - piece[near]).direction)
                    guard piece[near].distance(to: tip) <= Self.reach, straightness > straightest else { continue }
                    best = (index, isReversed)
                    straightest = straightness
                }
            }
        }
        guard let best else { return nil }
        defer { pieces[best.index] = [] }
        return best.isReversed ? pieces[best.index].reversed() : pieces[best.index]
    }
}
