/// One pin, or several that are too close on screen to draw apart.
package struct PinCluster: Equatable, Sendable {
    package var cell: CellPosition
    /// Indices into the points that were gathered, in order.
    package var members: [Int]

    /// Gathers the points in view into clusters, far enough apart to leave the streets visible between their markers.
    package static func spread(_ points: [MapPoint], in viewport: Viewport, width: (Int) -> Int) -> [PinCluster] {
        var clusters: [PinCluster] = []
        for gap in 0...3 {
            clusters = gather(points, in: viewport, rowGap: min(1, gap)) { width($0) + 2 * gap }
            let covered = clusters.reduce(0) { $0 + width($1.members.count) }
            if covered * 14 <= viewport.columns * viewport.rows || clusters.count <= 12 { break }
        }
        return clusters
    }

    /// Gathers the points in view so that no two markers touch. Returns the clusters in reading order.
    ///
    /// - Parameters:
    ///   - rowGap: The empty rows to keep between markers.
    ///   - width: Returns how many columns the marker for a given number of points takes.
    static func gather(
        _ points: [MapPoint], in viewport: Viewport, rowGap: Int = 0, width: (Int) -> Int
    ) -> [PinCluster] {
        var indices = [Int](repeating: -1, count: viewport.columns * viewport.rows)
        var clusters: [PinCluster] = []
        for (member, point) in points.enumerated() {
            guard let cell = viewport.cell(of: point) else { continue }
            let slot = cell.row * viewport.columns + cell.column
            if indices[slot] < 0 {
                indices[slot] = clusters.count
                clusters.append(PinCluster(cell: cell, members: []))
            }
            clusters[indices[slot]].members.append(member)
        }
        // A marker widens as it takes in others, and may then touch more.
        while case let merged = merge(clusters, in: viewport, rowGap: rowGap, width: width),
            merged.count < clusters.count
        {
            clusters = merged
        }
        for index in clusters.indices { clusters[index].members.sort() }
        return clusters.sorted { ($0.cell.row, $0.cell.column) < ($1.cell.row, $1.cell.column) }
    }

    private static func merge(
        _ clusters: [PinCluster], in viewport: Viewport, rowGap: Int, width: (Int) -> Int
    ) -> [PinCluster] {
        var owners = [Int](repeating: -1, count: viewport.columns * viewport.rows)
        var merged: [PinCluster] = []
        for cluster in clusters.sorted(by: { $0.members.count > $1.members.count }) {
            let span = MapMarker.columns(width: width(cluster.members.count), at: cluster.cell, of: viewport.columns)
            let first = cluster.cell.row * viewport.columns
            let own = owners[first + cluster.cell.column]
            if let owner = own >= 0 ? own : span.lazy.map({ owners[first + $0] }).first(where: { $0 >= 0 }) {
                merged[owner].members += cluster.members
                continue
            }
            for row in max(0, cluster.cell.row - rowGap)...min(viewport.rows - 1, cluster.cell.row + rowGap) {
                for column in max(0, span.lowerBound - 1)..<min(viewport.columns, span.upperBound + 1)
                where owners[row * viewport.columns + column] < 0 || row == cluster.cell.row {
                    owners[row * viewport.columns + column] = merged.count
                }
            }
            merged.append(cluster)
        }
        return merged
    }
}
