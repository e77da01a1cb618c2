import ShopsCore
import StreetMap
import TerminalKit

/// Reads the options that say how a map is drawn.
final class MapArguments {
    private static let columns = 40...300
    private static let rows = 12...100
    /// From this zoom, a map has the stations and enough streets to find the way by.
    private static let readableZoom = 15.5
    private static let neighbourhoodZoom = 16.0
    private static let streetZoom = 17.0
    private static let rowsForRoute = 33

    private let invocation: Invocation
    private let places: PlaceArguments
    private var isMapDrawn = false

    init(invocation: Invocation, places: PlaceArguments) {
        self.invocation = invocation
        self.places = places
    }

    /// Returns the errors in the map options when no map was drawn, since only drawing a map checks them.
    func unnoticedMistakes() -> [any Error] {
        guard !isMapDrawn, !invocation.has(.help) else { return [] }
        let readings: [(Option, () throws -> Void)] = [
            (.style, { _ = try self.style() }), (.size, { _ = try self.size() }), (.zoom, { _ = try self.zoom() }),
            (.center, { _ = try self.center() }),
        ]
        var mistakes: [any Error] = []
        for (option, read) in readings where invocation.has(option) {
            do { try read() } catch { mistakes.append(error) }
        }
        return mistakes
    }

    func style() throws -> MapStyle {
        let saved = places.savedData.userFile.settings.mapStyle
        return try invocation.value(of: .style, MapStyle.init(rawValue:)) ?? saved ?? .ascii
    }

    /// Returns the view that `--center`, `--zoom` and `--size` ask for. By default, it fits the pins and the `room`.
    func viewport(for view: MapView, size room: (columns: Int, rows: Int)) throws -> Viewport {
        isMapDrawn = true
        let fallback = (
            columns: max(20, min(Self.columns.upperBound, room.columns)),
            rows: max(8, min(Self.rows.upperBound, room.rows))
        )
        let size = try size() ?? fallback
        let zoom = try zoom()
        if let center = try center() ?? view.subject?.coordinate {
            let usualZoom = view.subject == nil ? Self.neighbourhoodZoom : Self.streetZoom
            return MapView.viewport(center: MapPoint(center), zoom: zoom ?? usualZoom, size: size)
        }
        // With `--near`, a long list still has the far places, but the user wants to see the neighbourhood.
        if invocation.has(.near), let origin = view.user, zoom != nil || view.pins.count > MapView.fewPins {
            let fitted = max(Self.neighbourhoodZoom, view.fittingViewport(center: origin, size: size).zoom)
            return MapView.viewport(center: MapPoint(origin), zoom: zoom ?? fitted, size: size)
        }
        let fitted = view.fittingViewport(size: size)
        let isTooFar = !view.isLettered && zoom == nil && fitted.zoom < Self.readableZoom
        if isTooFar, let close = view.closeViewport(zoom: Self.readableZoom, size: size) { return close }
        return MapView.viewport(center: fitted.center, zoom: zoom ?? fitted.zoom, size: size)
    }

    /// Draws a route's map, fitted to the route unless `--zoom` or `--size` says otherwise.
    func lines(of map: RouteMap, width: Int) throws -> [Line] {
        isMapDrawn = true
        let size = try size()
        let fitted = map.fittingViewport(size: size ?? (max(20, width), Self.rowsForRoute))
        let rows = size?.rows ?? fitted.rows + 2
        let viewport = try MapView.viewport(
            center: fitted.center, zoom: zoom() ?? fitted.zoom, size: (fitted.columns + 2, rows))
        return try map.lines(in: viewport, guide: places.savedData.guide())
    }

    private func center() throws -> Coordinate? {
        try invocation[.center].map(places.position)
    }

    private func size() throws -> (columns: Int, rows: Int)? {
        try invocation.value(of: .size, Self.size)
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
