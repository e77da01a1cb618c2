import Foundation
import StreetMap

/// A street map with pins and a route, as SVG for a page. `styles` defines the CSS classes that it uses.
package struct SVGMap {
    package struct Pin {
        let text: String
        let point: MapPoint
        /// Whether the pin marks only the start or the finish of the route, and not a stop.
        let isEnd: Bool

        package init(_ text: String, at coordinate: Coordinate, isEnd: Bool = false) {
            self.text = text
            self.isEnd = isEnd
            point = MapPoint(coordinate)
        }
    }

    package static let styles: Markup = """
        svg{display:block;width:100%;height:auto;background:#f1ece2;border-radius:12px;overflow:hidden}
        svg path{fill:none;stroke-linecap:round;stroke-linejoin:round;fill-rule:evenodd}
        svg .park{fill:#cfe3bd}svg .water{fill:#b5d5ea}svg .square{fill:#fbf9f4}svg .river{stroke:#b5d5ea}
        svg .kerb{stroke:#dcd4c4}svg .street{stroke:#fff}svg .main{stroke:#fbe6b0}
        svg .trail{stroke:#fbf9f4;stroke-width:1}
        svg .halo{stroke:#fff;stroke-width:7}svg .way{stroke:#c8322f;stroke-width:3.5}
        svg .ride{stroke:#1f62b3;stroke-width:2.5;stroke-dasharray:1 6}
        svg text{font-size:9px;text-anchor:middle;fill:#5c564b;stroke:#fbf9f4;stroke-width:2.5;paint-order:stroke}
        svg .metro{fill:#1f62b3;font-weight:600}svg .green{fill:#48743a;font-style:italic}
        svg circle{fill:#c8322f;stroke:#fff;stroke-width:2}svg circle.end{fill:#26221c}
        svg .pin{font-size:11px;font-weight:700;fill:#fff;stroke:none}svg .scale{stroke:#5c564b}
        """

    /// These sizes are in the picture's own units, each about a pixel on a phone.
    static let width: Double = 400
    static let pinRadius: Double = 10
    private static let margin = 30.0
    private static let closestZoom = 17.0

    private let pins: [Pin]
    private let lines: [Polyline]
    /// A line through the stations of each ride on the metro.
    package var rides: [Polyline] = []
    /// The streets to name first.
    package var ownStreets: [String] = []

    let height: Double
    private let center: MapPoint
    private let zoom: Double
    private let scale: Double

    /// Makes the map as tall as the pins and lines need, within `heights`.
    package init(pins: [Pin], lines: [Polyline] = [], heights: ClosedRange<Double>) {
        self.pins = pins
        self.lines = lines
        let box = MapRect(around: pins.map(\.point) + lines.joined()) ?? MapRect(around: Madrid.center, metres: 500)
        let across = (Self.width - 2 * Self.margin) / max(1, box.width)
        let down = (heights.upperBound - 2 * Self.margin) / max(1, box.height)
        scale = min(across, down, exp2(Self.closestZoom - 20))
        zoom = 20 + log2(scale)
        center = box.center
        height = max(heights.lowerBound, box.height * scale + 2 * Self.margin).rounded()
    }

    /// `title` describes the map to a screen reader.
    package func markup(title: String, guide: Guide) throws -> Markup {
        // Lines are far finer here than in a terminal, so there is room for more detail.
        let features = try MapDAO(database: guide.database).features(in: bounds, detail: zoom + 2)
        let way = path(lines)
        let spread = spreadPins()
        var labels = SVGLabels(map: self, avoiding: spread)
        labels.add(features, first: ownStreets, zoom: zoom)
        let marks = zip(pins, spread).reversed().map { pin, point in Self.mark(pin, at: point) }
        return """
            <svg viewBox="0 0 \(Int(Self.width)) \(Int(height))" role="img" aria-label="\(title)">\(ground(features))\
            <path class="ride" d="\(path(rides))"/><path class="halo" d="\(way)"/><path class="way" d="\(way)"/>\
            \(labels.texts)\(marks)\(scaleBar)</svg>
            """
    }

    func project(_ point: MapPoint) -> MapPoint {
        (point - center) * scale + MapPoint(x: Self.width / 2, y: height / 2)
    }

    var frame: MapRect { MapRect(minX: 0, minY: 0, maxX: Self.width, maxY: height) }

    private var bounds: MapRect {
        let half = MapPoint(x: Self.width, y: height) * (0.5 / scale)
        return MapRect(
            minX: center.x - half.x, minY: center.y - half.y, maxX: center.x + half.x, maxY: center.y + half.y)
    }

    private func ground(_ features: [MapFeature]) -> [Markup] {
        let areas = [(MapFeature.Kind.park, "park"), (.water, "water"), (.square, "square")].flatMap { kind, name in
            features.filter { $0.kind == kind }.map {
                "<path class=\"\(name)\" d=\"\(path($0.parts, isArea: true))\"/>" as Markup
            }
        }
        func outline(where isDue: (MapFeature) -> Bool) -> String { path(features.filter(isDue).flatMap(\.parts)) }
        func isMain(_ feature: MapFeature) -> Bool { feature.kind.isStreet && feature.minZoom <= 12.5 }
        let streets = outline { $0.kind.isStreet && $0.kind != .path && !isMain($0) }
        let main = outline(where: isMain)
        let width = max(1, Int(zoom - 12.5))
        let strokes = [
            ("river", outline { $0.kind == .river }, width + 3), ("trail", outline { $0.kind == .path }, 1),
            ("kerb", streets, width + 1), ("kerb", main, width + 3), ("street", streets, width),
            ("main", main, width + 2),
        ]
        return areas + strokes.map { "<path class=\"\($0)\" stroke-width=\"\($2)\" d=\"\($1)\"/>" }
    }

    private func path(_ lines: [Polyline], isArea: Bool = false) -> String {
        let projected = lines.map { $0.map(project).simplified(tolerance: 0.4) }
        let pieces = isArea ? projected : projected.flatMap { $0.clipped(to: frame.expanded(by: Self.margin)) }
        func number(_ value: Double) -> String { ((value * 10).rounded() / 10).decimal }
        return pieces.map { "M" + $0.map { "\(number($0.x)) \(number($0.y))" }.joined(separator: " ") }.joined()
    }

    private static func mark(_ pin: Pin, at point: MapPoint) -> Markup {
        let x = Int(point.x)
        let y = Int(point.y)
        let style = pin.isEnd ? "end" : "stop"
        return """
            <circle cx="\(x)" cy="\(y)" r="\(Int(pinRadius))" class="\(style)"/>\
            <text class="pin" x="\(x)" y="\(y + 4)">\(pin.text)</text>
            """
    }

    /// Returns where to draw each pin. A pin is moved just clear of the earlier pins, unless they leave it no room.
    private func spreadPins() -> [MapPoint] {
        let offsets = [(0.0, 0.0), (1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, -1)].map {
            MapPoint(x: $0.0, y: $0.1)
        }
        let clearance = 1.6 * Self.pinRadius
        var placed: [MapPoint] = []
        for pin in pins {
            let spots = offsets.map { project(pin.point) + $0 * clearance }
            let clear = spots.first { spot in placed.allSatisfy { $0.distance(to: spot) >= clearance - 1 } }
            placed.append(clear ?? spots[0])
        }
        return placed
    }

    private var scaleBar: Markup {
        let unitsPerMetre = scale / center.metresPerUnit
        let metres =
            [20, 50, 100, 200, 500, 1_000, 2_000, 5_000].last { Double($0) * unitsPerMetre < Self.width / 5 } ?? 20
        let length = Int(Double(metres) * unitsPerMetre)
        let text = metres < 1_000 ? "\(metres) m" : "\(metres / 1_000) km"
        return """
            <path class="scale" d="M12 \(Int(height) - 14)v4h\(length)v-4"/>\
            <text x="\(12 + length / 2)" y="\(Int(height) - 15)">\(text)</text>
            """
    }
}
