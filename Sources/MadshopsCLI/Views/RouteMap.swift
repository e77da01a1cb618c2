import Routing
import ShopsCore
import StreetMap
import TerminalKit

/// A street map that fits some walks, with the way drawn over it.
struct RouteMap {
    struct Sign {
        let text: String
        let coordinate: Coordinate
        var ink: MapPicture.Ink = .user
        /// The sign's entry in the map's key. It is nil when the text above the map explains the sign.
        var meaning: String?
    }

    private static let closestZoom = 18.0
    private static let fewestRows = 11
    private static let fewestLabelledColumns = 6.0

    let words: Words
    let style: MapStyle
    let walks: [Walk]
    let signs: [Sign]
    var rides: [Ride] = []
    /// The number of the first step, for marking where each step starts. When it is nil, no steps are marked.
    var firstStep: Int?

    var points: [MapPoint] { walks.flatMap(\.line) + rides.flatMap(\.path) + signs.map { MapPoint($0.coordinate) } }

    /// Returns the closest view that holds the walks and signs, and is no taller than they need.
    func fittingViewport(size: (columns: Int, rows: Int)) -> Viewport {
        let box = MapRect(around: points) ?? MapRect(around: Madrid.center, metres: 0)
        let tall = Viewport(fitting: box, closest: Self.closestZoom, columns: size.columns - 2, rows: size.rows - 2)
        let spareRows = 6
        let needed = Int(Double(tall.rows) * box.height / tall.bounds.height) + spareRows
        let rows = min(tall.rows, max(Self.fewestRows, needed))
        return Viewport(center: tall.center, zoom: tall.zoom, columns: tall.columns, rows: rows)
    }

    func lines(in viewport: Viewport, guide: Guide) throws -> [Line] {
        let sample = Line(style == .ascii ? "###" : "⠶⠶⠶", Theme.style(of: .route))
        let key = sample + Line(words(en: " your way", es: " tu ruta"), Theme.muted)
        let isDrawn = walks.contains { !$0.streets.isEmpty }
        let meanings = signs.compactMap { sign in sign.meaning.map { Line("\(sign.text) \($0)", Theme.muted) } }
        let train =
            Line(String(repeating: String(style.rideMark), count: 3), Theme.style(of: .ride))
            + Line(" metro", Theme.muted)
        let sheet = MapSheet(words: words, key: (isDrawn ? [key] : []) + (rides.isEmpty ? [] : [train]) + meanings)
        return try sheet.lines(of: painter(in: viewport), guide: guide)
    }

    func painter(in viewport: Viewport) -> MapPainter {
        var painter = MapPainter(viewport: viewport, style: style)
        // When the steps are not numbered, only the longer streets are worth the room for a label.
        let least = firstStep == nil ? Self.fewestLabelledColumns * viewport.metresPerColumn : 0
        let streets = walks.flatMap(\.steps).filter { Double($0.metres) >= least }.compactMap { step in
            step.street.map { Walkways.NamedLine($0, along: step.line) }
        }
        painter.route = RouteOverlay(lines: walks.map(\.streets), streets: streets)
        painter.route?.rides = rides.map(\.path)
        for sign in signs {
            guard let cell = viewport.cell(of: MapPoint(sign.coordinate)) else { continue }
            painter.addMarker(near: MapMarker(sign.text, at: cell, ink: sign.ink))
        }
        for marker in stepMarkers(in: viewport) where painter.hasRoom(for: marker) {
            painter.markers.append(marker)
        }
        return painter
    }

    private func stepMarkers(in viewport: Viewport) -> [MapMarker] {
        guard let firstStep else { return [] }
        return walks.flatMap(\.steps).enumerated().dropFirst().compactMap { index, step in
            viewport.cell(of: step.line[0]).map { MapMarker(String(firstStep + index), at: $0, ink: .routeStep) }
        }
    }
}

extension RouteMap {
    /// In metres: a shorter walk to or from a station needs no map.
    private static let shortestMappedWalk = 80

    /// Returns a map of the whole route and, if it uses the metro, a closer map of the walk at each end.
    static func all(
        of route: Route, from: Coordinate, to: Coordinate, style: MapStyle, words: Words
    ) -> [RouteMap] {
        func map(_ walk: Walk, signs: [Sign], firstStep: Int) -> RouteMap {
            RouteMap(words: words, style: style, walks: [walk], signs: signs, firstStep: firstStep)
        }
        func sign(_ station: MetroNetwork.Station) -> Sign {
            Sign(text: "(M)", coordinate: station.coordinate, meaning: station.name)
        }
        let start = Sign(text: "(A)", coordinate: from)
        let end = Sign(text: "(B)", coordinate: to)
        guard let first = route.rides.first, let last = route.rides.last else {
            return route.walks.map { map($0, signs: [start, end], firstStep: 1) }
        }
        let stepsBefore = (route.firstWalk?.steps.count ?? 0) + route.rides.count
        let both = [
            route.firstWalk.map { map($0, signs: [start, sign(first.from)], firstStep: 1) },
            route.lastWalk.map { map($0, signs: [end, sign(last.to)], firstStep: stepsBefore + 1) },
        ]
        let changes = route.stations.map { Sign(text: "(M)", coordinate: $0.coordinate, ink: .metro) }
        let apart = changes.filter { station in
            [from, to].allSatisfy { $0.distance(to: station.coordinate) > MetroNetwork.stationSpan }
        }
        let whole = RouteMap(
            words: words, style: style, walks: route.walks, signs: [start, end] + apart, rides: route.rides)
        return [whole]
            + both.compactMap(\.self).filter {
                $0.walks[0].metres >= shortestMappedWalk && !$0.walks[0].streets.isEmpty
            }
    }
}
