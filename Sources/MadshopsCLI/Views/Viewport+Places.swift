import ShopsCore
import StreetMap

extension Viewport {
    /// From farther out than this, more than so many places are a smudge.
    private static let widestCrowdZoom = 13.4
    private static let crowdSize = 40

    /// A view of some places. With many, those far from the rest are left outside, so that they do not squeeze the
    /// centre into a dot; and a low window shows the thick of them, where it would otherwise show a smudge.
    init(showing points: [MapPoint], center: Coordinate? = nil, columns: Int, rows: Int) {
        guard let core = MapRect(aroundMostOf: points) else {
            self.init(
                center: MapPoint(center ?? Madrid.center), zoom: center == nil ? 14 : 16, columns: columns, rows: rows)
            return
        }
        self.init(fitting: core, center: center.map(MapPoint.init), closest: 17, columns: columns, rows: rows)
        guard points.count > Self.crowdSize, center == nil, zoom < Self.widestCrowdZoom,
            Madrid.isNear(core.center.coordinate), let median = points.median
        else { return }
        self.init(center: median, zoom: Self.widestCrowdZoom, columns: columns, rows: rows)
    }
}
