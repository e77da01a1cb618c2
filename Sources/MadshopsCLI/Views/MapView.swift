import Platform
import ShopsCore
import StreetMap
import TerminalKit

/// A framed street map with pins, its scale and credit, and a legend.
struct MapView {
    struct Pin {
        let point: MapPoint
        let id: String
        let title: String
        var isNote = false
    }

    struct Drawing {
        /// The frame and what goes under it, apart from the legend.
        var lines: [Line]
        var legend: [Line]
        /// The letter of each pin in view, by index, when pins are lettered.
        var letters: [Int: String]
    }

    /// Up to this many pins each get a letter, and share the view with the user.
    static let fewPins = 40
    /// How many labels there are of up to one letter, two and three.
    private static let labelCounts = [26, 702, 18_278]

    let words: Words
    var style: MapStyle
    var pins: [Pin] = []
    var user: Coordinate?
    /// Whether each marker has a letter for a legend to refer to. Otherwise it is a dot or a count.
    var isLettered = true
    /// The place that the map is about: ticks in the frame point at it, and its street comes first.
    var subject: Place?

    /// The view that a frame of this size holds.
    static func viewport(center: MapPoint, zoom: Double, size: (columns: Int, rows: Int)) -> Viewport {
        Viewport(center: center, zoom: zoom, columns: size.columns - 2, rows: size.rows - 2)
    }

    /// A view of the pins and, when they are few, of the user too.
    func fittingViewport(center: Coordinate? = nil, size: (columns: Int, rows: Int)) -> Viewport {
        var points = pins.map(\.point)
        if let user, Madrid.isNear(user), pins.count <= Self.fewPins { points.append(MapPoint(user)) }
        return Viewport(showing: points, center: center, columns: size.columns - 2, rows: size.rows - 2)
    }

    func draw(_ viewport: Viewport, guide: Guide) throws -> Drawing {
        let clusters = clusters(in: viewport)
        var painter = MapPainter(viewport: viewport, style: style)
        painter.ownStreet = subject?.address.map(StreetName.init(address:))
        painter.markers = clusters.enumerated().map { index, cluster in
            MapMarker(
                marker(index, count: cluster.members.count), at: cluster.cell,
                ink: cluster.members.allSatisfy { pins[$0].isNote }
                    ? .note : isLettered || cluster.members.count > 1 ? .pin : .dot)
        }
        let userCell = user.flatMap { viewport.cell(of: MapPoint($0)) }
        if let userCell { painter.addMarker(beside: MapMarker("@", at: userCell, ink: .user)) }
        let width = viewport.columns + 2
        let you = Line("@", Theme.style(of: .user)) + Line(words(en: " you", es: " tú"), Theme.muted)
        let sheet = MapSheet(
            words: words, target: subject == nil ? nil : viewport.centerCell, key: userCell == nil ? [] : [you])
        var lines = try sheet.lines(of: painter, guide: guide)

        var remarks: [String] = []
        let outside = pins.count - clusters.reduce(0) { $0 + $1.members.count }
        if outside > 0 {
            remarks.append(
                words.count(
                    outside, en: ("place is outside this view.", "places are outside this view."),
                    es: ("lugar queda fuera del mapa.", "lugares quedan fuera del mapa.")))
        }
        lines += remarks.flatMap { Line($0, Theme.muted).wrapped(to: width) }
        let letters = clusters.enumerated().flatMap { index, cluster in cluster.members.map { ($0, Self.letter(index)) }
        }
        return Drawing(
            lines: lines, legend: isLettered && subject == nil ? legend(clusters, width: width) : [],
            letters: isLettered ? Dictionary(uniqueKeysWithValues: letters) : [:])
    }

    /// Markers are spread as if each had one letter, and again with more room whenever that makes too many for it.
    private func clusters(in viewport: Viewport) -> [PinCluster] {
        var clusters: [PinCluster] = []
        for available in Self.labelCounts {
            clusters = PinCluster.spread(pins.map(\.point), in: viewport) { marker(available - 1, count: $0).count }
            if clusters.count <= available { break }
        }
        return clusters
    }

    private func marker(_ index: Int, count: Int) -> String {
        if subject != nil { return "(*)" }
        guard isLettered else { return count == 1 ? "*" : "(\(count))" }
        return count == 1 ? "(\(Self.letter(index)))" : "(\(Self.letter(index)):\(count))"
    }

    /// A to Z, then AA, AB and so on.
    private static func letter(_ index: Int) -> String {
        (index >= 26 ? letter(index / 26 - 1) : "") + String(Unicode.Scalar(UInt8(65 + index % 26)))
    }

    private func legend(_ clusters: [PinCluster], width: Int) -> [Line] {
        let markers = clusters.enumerated().map { marker($0, count: $1.members.count) }
        let indent = (markers.map(\.count).max() ?? 0) + 1
        return zip(markers, clusters).flatMap { marker, cluster in
            var lines = [Line(marker, Style(Theme.red, isBold: true)).padded(to: indent)]
            var used = indent
            // A legend of a whole city would bury the map.
            let shown = cluster.members.prefix(pins.count > 400 && cluster.members.count > 4 ? 3 : .max)
            let rest = words.number(cluster.members.count - shown.count)
            let more =
                shown.count < cluster.members.count
                ? [Line(words(en: "and \(rest) more", es: "y \(rest) más"), Theme.muted)] : []
            for whole in shown.map({ Line(pins[$0].id, Theme.accent) + Line(" " + pins[$0].title) }) + more {
                let entry = whole.truncated(to: width - indent - 1)
                if used > indent {
                    let fits = used + 2 + entry.width < width
                    lines[lines.count - 1] += Line(fits ? "; " : ";", Theme.muted)
                    if !fits { lines.append(.spaces(indent)) }
                    used = fits ? used + 2 : indent
                }
                lines[lines.count - 1] += entry
                used += entry.width
            }
            return lines
        }
    }

}

extension MapView.Pin {
    init?(_ place: Place, language: Language, isFavorite: Bool = false) {
        guard let coordinate = place.coordinate else { return nil }
        self.init(point: MapPoint(coordinate), id: place.id, title: place.name(in: language) + (isFavorite ? " ★" : ""))
    }
}
