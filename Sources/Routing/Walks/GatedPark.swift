import Platform
import StreetMap

/// A park whose gates may be shut. The map has its paths, but neither its gates nor its hours.
package struct GatedPark: Sendable {
    private static let all = Resource.table("gated-parks").compactMap(GatedPark.init)
    private static let minutesInDay = 24 * 60
    /// The Retiro opens at 06:00, and in winter shuts at 22:00. It takes up to half an hour to reach and cross it.
    private static let safeToSetOff = 6 * 60..<21 * 60 + 30

    private let isOpenByDay: Bool
    private let fence: Polyline
    private let bounds: MapRect

    private init?(_ row: TableRow) {
        isOpenByDay = row.section == "night"
        fence = row.items(1).compactMap { corner in
            let degrees = corner.split(separator: " ").compactMap { Double($0) }
            return degrees.count == 2 ? Coordinate(latitude: degrees[0], longitude: degrees[1]).map(MapPoint.init) : nil
        }
        guard let bounds = MapRect(around: fence) else { return nil }
        self.bounds = bounds
    }

    /// Whether someone who sets off at this minute may find the parks shut. The minute may run on into the next day.
    package static func isNight(at minute: Int) -> Bool {
        !safeToSetOff.contains(minute % minutesInDay)
    }

    static func shut(atNight isNight: Bool) -> [GatedPark] {
        all.filter { isNight || !$0.isOpenByDay }
    }

    func contains(_ point: MapPoint) -> Bool {
        bounds.contains(point) && fence.encloses(point)
    }
}
