import StreetMap

/// Chooses the tiles that a guide needs, the most useful first.
enum TilePlan {
    /// Enough to walk from the nearest station.
    private static let surroundings = 600.0

    /// The zooms of a service or file that are any use; nil when there are none.
    static func zooms(_ lowest: Int?, _ highest: Int?) -> ClosedRange<Int>? {
        let low = lowest ?? 0
        let high = min(16, highest ?? 14)
        return 0 <= low && low <= high ? low...high : nil
    }

    /// Central Madrid and the surroundings of each place at the closest zoom, and two lower zooms for the overview.
    static func tiles(around positions: [Coordinate], zooms: ClosedRange<Int>) -> [TileID] {
        func clamped(_ zoom: Int) -> Int { max(zooms.lowerBound, min(zooms.upperBound, zoom)) }
        var tiles: [TileID] = []
        if positions.contains(where: Madrid.isNear), let central = MapRect(around: Madrid.central.map(MapPoint.init)) {
            tiles += TileID.covering(MapRect(around: Madrid.center, metres: 20_000), zoom: min(10, clamped(10)))
            tiles += TileID.covering(MapRect(around: Madrid.center, metres: 8_000), zoom: min(12, clamped(12)))
            tiles += TileID.covering(central, zoom: clamped(14))
        }
        let center = MapPoint(Madrid.center)
        let outlying = Set(
            positions.lazy.flatMap { TileID.covering(MapRect(around: $0, metres: surroundings), zoom: clamped(14)) })
        tiles += outlying.sorted().sorted {
            $0.bounds.center.distance(to: center) < $1.bounds.center.distance(to: center)
        }
        return tiles.uniqued().filter { zooms.contains($0.zoom) }
    }
}
