import Foundation
import StreetMap

/// Writes the names on an SVG map, clear of each other and of its pins.
struct SVGLabels {
    private static let letterWidth = 4.7
    private static let clearance = 11.0
    /// How far a street may bend under a straight name.
    private static let straightness = 3.0
    private static let mostLabels = 60

    private let map: SVGMap
    private var taken: [MapPoint]
    private var written: Set<String> = []
    private(set) var texts: [Markup] = []

    init(map: SVGMap, avoiding pins: [MapPoint]) {
        self.map = map
        let reach = SVGMap.pinRadius / 2
        taken = pins.flatMap { pin in
            [(1.0, 1.0), (1, -1), (-1, 1), (-1, -1)].map { pin + MapPoint(x: $0.0, y: $0.1) * reach }
        }
    }

    /// Labels the streets named in `first`, then stations, parks and squares, then the other streets by importance.
    mutating func add(_ features: [MapFeature], first: [String], zoom: Double) {
        let streets = features.filter { $0.kind.isStreet && $0.name != nil }.sorted { $0.minZoom < $1.minZoom }
        for street in streets where first.contains(street.name ?? "") { add(street: street) }
        for feature in features where feature.minZoom <= zoom + 1 {
            guard let name = feature.name, let middle = feature.bounds.map({ map.project($0.center) }) else { continue }
            if feature.kind == .metro { write("◆ \(name)", at: middle, style: "metro") }
            if feature.kind == .parkName { write(StreetName.label(for: name), at: middle, style: "green") }
            if feature.kind == .square, feature.minZoom <= zoom { write(StreetName.label(for: name), at: middle) }
        }
        for street in streets where street.minZoom <= zoom + 0.5 { add(street: street) }
    }

    private mutating func add(street: MapFeature) {
        let text = StreetName.label(for: street.name ?? "")
        let pieces = street.parts[0].map(map.project).clipped(to: map.frame).map {
            $0.simplified(tolerance: Self.straightness)
        }
        for (start, end) in pieces.flatMap({ zip($0, $0.dropFirst()) }) {
            guard start.distance(to: end) >= 0.8 * Double(text.count) * Self.letterWidth else { continue }
            let along = start.x <= end.x ? end - start : start - end
            for share in [0.5, 0.3, 0.7] { write(text, at: start + (end - start) * share, along: along.direction) }
        }
    }

    private mutating func write(
        _ text: String, at middle: MapPoint, along: MapPoint = MapPoint(x: 1, y: 0), style: String = "name"
    ) {
        guard texts.count < Self.mostLabels, !written.contains(text) else { return }
        let half = Double(text.count) * Self.letterWidth / 2
        let points = stride(from: -half, through: half + 2, by: Self.clearance / 2).map { middle + along * $0 }
        let inside = map.frame.expanded(by: -Self.clearance / 2)
        let isClear = points.allSatisfy { point in
            inside.contains(point) && taken.allSatisfy { $0.distance(to: point) >= Self.clearance }
        }
        guard isClear else { return }
        taken += points
        written.insert(text)
        let degrees = Int(atan2(along.y, along.x) * 180 / .pi)
        let place = "translate(\(Int(middle.x)) \(Int(middle.y)))rotate(\(degrees))"
        texts.append("<text class=\"\(style)\" y=\"3\" transform=\"\(place)\">\(text)</text>")
    }
}
