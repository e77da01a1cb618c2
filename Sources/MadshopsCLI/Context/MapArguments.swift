import ShopsCore
import StreetMap
import TerminalKit

/// Reads the options that say how a map is drawn.
struct MapArguments {
    private static let columns = 40...300
    private static let rows = 12...100
    private static let neighbourhoodZoom = 16.0
    private static let streetZoom = 17.0
    private static let rowsForRoute = 33

    let invocation: Invocation
    let places: PlaceArguments

    func style() throws -> MapStyle {
        let saved = places.library.userFile.settings.mapStyle
        return try invocation.value(of: .style, MapStyle.init(rawValue:)) ?? saved ?? .ascii
    }

    /// The view that `--center`, `--zoom` and `--size` ask for, fitted to the pins where they are silent.
    func viewport(for view: MapView, size room: (columns: Int, rows: Int)) throws -> Viewport {
        let fallback = (
            columns: max(20, min(Self.columns.upperBound, room.columns)),
            rows: max(8, min(Self.rows.upperBound, room.rows))
        )
        let size = try invocation.value(of: .size, Self.size) ?? fallback
        let zoom = try zoom()
        if let center = try invocation[.center].map(places.position) ?? view.subject?.coordinate {
            let usualZoom = view.subject == nil ? Self.neighbourhoodZoom : Self.streetZoom
            return MapView.viewport(center: MapPoint(center), zoom: zoom ?? usualZoom, size: size)
        }
        // With everything sorted by distance and nothing cut off, the neighbourhood is what was asked about.
        if invocation.has(.near), let origin = view.user, zoom != nil || view.pins.count > MapView.fewPins {
            let fitted = max(Self.neighbourhoodZoom, view.fittingViewport(center: origin, size: size).zoom)
            return MapView.viewport(center: MapPoint(origin), zoom: zoom ?? fitted, size: size)
        }
        let fitted = view.fittingViewport(size: size)
        return MapView.viewport(center: fitted.center, zoom: zoom ?? fitted.zoom, size: size)
    }

    /// A route's map, fitted to it unless `--zoom` or `--size` say otherwise.
    func lines(of map: RouteMap, width: Int) throws -> [Line] {
        let size = try invocation.value(of: .size, Self.size)
        let fitted = map.fittingViewport(size: size ?? (max(20, width), Self.rowsForRoute))
        let rows = size?.rows ?? fitted.rows + 2
        let viewport = try MapView.viewport(
            center: fitted.center, zoom: zoom() ?? fitted.zoom, size: (fitted.columns + 2, rows))
        return try map.lines(in: viewport, guide: places.library.guide())
    }

    private func zoom() throws -> Double? {
        try invocation.value(of: .zoom) { Double($0).flatMap { Viewport.zooms.contains($0) ? $0 : nil } }
    }

    private static func size(_ text: String) -> (columns: Int, rows: Int)? {
        let numbers = text.split(omittingEmptySubsequences: false) { "xX×".contains($0) }.map { Int($0) ?? 0 }
        guard numbers.count == 2, columns.contains(numbers[0]), rows.contains(numbers[1]) else { return nil }
        return (numbers[0], numbers[1])
    }
}
