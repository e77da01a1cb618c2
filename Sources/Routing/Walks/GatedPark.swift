import Platform
import StreetMap

/// A park whose gates may be shut. The map has its paths, but neither its gates nor its hours.
package struct GatedPark: Sendable {
    private static let all = Resource.table("gated-parks").compactMap(GatedPark.init)
    private static let minutesInDay = 24 * 60
    /// The Retiro opens at 06:00, and in winter shuts at 22:00.
    private static let day = 6 * 60...22 * 60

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

    /// Whether the parks are shut during any part of a journey. `minute` may run on into the next day.
    package static func mayBeShut(leaving minute: Int, taking minutes: Int) -> Bool {
        let start = minute % minutesInDay
        return !day.contains(start) || !day.contains(start + minutes)
    }

    static func shut(atNight isNight: Bool) -> [GatedPark] {
        all.filter { isNight || !$0.isOpenByDay }
    }

    func contains(_ point: MapPoint) -> Bool {
        bounds.contains(point) && fence.encloses(point)
    }
}
