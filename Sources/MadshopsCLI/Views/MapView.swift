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

    /// With up to this many pins, a list gives each a letter, and the view is fitted to include the user.
    static let fewPins = 40
    /// How many labels exist with up to one, two and three letters.
    private static let labelCounts = [26, 702, 18_278]
    /// With more pins than this, the legend names only a few places of each crowd, so as not to bury the map.
    private static let mostListed = 400
    private static let listedOfCrowd = 3

    let words: Words
    var style: MapStyle
    var pins: [Pin] = []
    var user: Coordinate?
    /// Whether each marker has a letter for a legend to refer to. Otherwise it is a dot or a count.
    var isLettered = true
    /// The place that the map is about: ticks in the frame point at it, and its street comes first.
    var subject: Place?

    /// Returns the viewport inside a frame. `size` includes the frame's border.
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
            MapMarker(marker(index, count: cluster.members.count), at: cluster.cell, ink: ink(of: cluster))
        }
        let userCell = user.flatMap { viewport.cell(of: MapPoint($0)) }
        if let userCell { painter.addMarker(beside: MapMarker("@", at: userCell, ink: .user)) }
        let width = viewport.columns + 2
        let you = Line("@", Theme.style(of: .user)) + Line(words(en: " you", es: " tú"), Theme.muted)
        let sheet = MapSheet(
            words: words, target: subject == nil ? nil : viewport.centerCell, key: userCell == nil ? [] : [you])
        return Drawing(
            lines: try sheet.lines(of: painter, guide: guide) + remark(onPinsOutside: clusters, width: width),
            legend: isLettered && subject == nil ? legend(clusters, width: width) : [],
            letters: isLettered ? letters(of: clusters) : [:])
    }

    private func ink(of cluster: PinCluster) -> MapPicture.Ink {
        if cluster.members.allSatisfy({ pins[$0].isNote }) { return .note }
        return isLettered || cluster.members.count > 1 ? .pin : .dot
    }

    private func letters(of clusters: [PinCluster]) -> [Int: String] {
        var letters: [Int: String] = [:]
        for (index, cluster) in clusters.enumerated() {
            for member in cluster.members { letters[member] = Self.letter(index) }
        }
        return letters
    }

    private func remark(onPinsOutside clusters: [PinCluster], width: Int) -> [Line] {
        let outside = pins.count - clusters.reduce(0) { $0 + $1.members.count }
        guard outside > 0 else { return [] }
        let text = words.count(
            outside, en: ("place is outside this view.", "places are outside this view."),
            es: ("lugar queda fuera del mapa.", "lugares quedan fuera del mapa."))
        return Line(text, Theme.muted).wrapped(to: width)
    }

    /// Groups the pins, leaving room for one-letter labels. If those run out, groups them again for longer labels.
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
            for whole in entries(of: cluster) {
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

    private func entries(of cluster: PinCluster) -> [Line] {
        let members = cluster.members
        let isCut = pins.count > Self.mostListed && members.count > Self.listedOfCrowd + 1
        let entries = members.prefix(isCut ? Self.listedOfCrowd : members.count).map {
            Line(pins[$0].id, Theme.accent) + Line(" " + pins[$0].title)
        }
        guard isCut else { return entries }
        let rest = words.number(members.count - entries.count)
        return entries + [Line(words(en: "and \(rest) more", es: "y \(rest) más"), Theme.muted)]
    }
}

extension MapView.Pin {
    init?(_ place: Place, language: Language, isFavorite: Bool = false) {
        guard let coordinate = place.coordinate else { return nil }
        self.init(point: MapPoint(coordinate), id: place.id, title: place.name(in: language) + (isFavorite ? " ★" : ""))
    }
}
