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
        /// Whether the place is open. It is nil for a note, and for the pin of `show --pin`.
        var state: PinState?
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
    private static let symbolWidth = 1
    private static let fewestDots = 5

    let words: Words
    var style: MapStyle
    var pins: [Pin] = []
    var user: Coordinate?
    /// Whether each marker has a letter for a legend to refer to. Otherwise each pin is a dot between the streets.
    var isLettered = true
    /// The place that the map is about: its name and the frame's ticks point at it, and its street comes first.
    var subject: Place?

    /// Returns the viewport inside a frame. `size` includes the frame's border.
    static func viewport(center: MapPoint, zoom: Double, size: (columns: Int, rows: Int)) -> Viewport {
        Viewport(center: center, zoom: zoom, columns: size.columns - 2, rows: size.rows - 2)
    }

    /// Returns a close view for a long list: around the user, else around Sol, which everyone can find, else among the
    /// list's places. Returns nil when none of those shows enough of them.
    func closeViewport(zoom: Double, size: (columns: Int, rows: Int)) -> Viewport? {
        let points = pins.map(\.point)
        let centers = [user.map(MapPoint.init), MapPoint(Madrid.center), points.median].compactMap(\.self)
        return centers.map { Self.viewport(center: $0, zoom: zoom, size: size) }.first { viewport in
            points.count(where: viewport.bounds.contains) >= Self.fewestDots
        }
    }

    /// A view of the pins and, when they are few, of the user too.
    func fittingViewport(center: Coordinate? = nil, size: (columns: Int, rows: Int)) -> Viewport {
        var points = pins.map(\.point)
        if let user, Madrid.isNear(user), pins.count <= Self.fewPins { points.append(MapPoint(user)) }
        return Viewport(showing: points, center: center, columns: size.columns - 2, rows: size.rows - 2)
    }

    func draw(_ viewport: Viewport, guide: Guide) throws -> Drawing {
        let inView = pins.filter { viewport.cell(of: $0.point) != nil }
        let clusters = isLettered ? clusters(in: viewport) : []
        var painter = MapPainter(viewport: viewport, style: style)
        painter.ownStreet = subject?.address.map(StreetName.init(address:))
        painter.markers = pointer(in: viewport) + clusters.enumerated().map(marker)
        painter.dots = isLettered ? [] : dots(inView, in: viewport)
        let userCell = user.flatMap { viewport.cell(of: MapPoint($0)) }
        if let userCell { painter.addMarker(beside: MapMarker("@", at: userCell, ink: .user)) }
        let width = viewport.columns + 2
        let you = Line("@", Theme.style(of: .user)) + Line(words(en: " you", es: " tú"), Theme.muted)
        let arrows = Line(words(en: "The arrows point at the place", es: "Las flechas señalan el lugar"), Theme.muted)
        let states = isLettered ? clusters.compactMap(state).filter { $0 != .neutral } : inView.compactMap(\.state)
        let sheet = MapSheet(
            words: words, target: subject == nil ? nil : viewport.centerCell,
            key: (subject == nil ? words.key(to: states, in: style) : [arrows]) + (userCell == nil ? [] : [you]),
            remark: remark(onPinsOutside: pins.count - inView.count))
        return Drawing(
            lines: try sheet.lines(of: painter, guide: guide),
            legend: subject == nil ? legend(clusters, width: width) : [], letters: letters(of: clusters))
    }

    /// Returns the subject's name with an arrow down to the centre, which stays clear so that the street shows.
    private func pointer(in viewport: Viewport) -> [MapMarker] {
        guard let subject else { return [] }
        let center = viewport.centerCell
        let name = Line(subject.name(in: words.language)).truncated(to: viewport.columns / 2).text
        return [
            MapMarker("[\(name)]", at: CellPosition(column: center.column, row: center.row - 2), ink: .selectedPin),
            MapMarker(
                style == .ascii ? " V " : " ▼ ", at: CellPosition(column: center.column, row: center.row - 1),
                ink: .ownLabel),
        ]
    }

    /// The open places come first, since a dot that finds no room is left out.
    private func dots(_ pins: [Pin], in viewport: Viewport) -> [MapMarker] {
        PinState.allCases.flatMap { state in
            pins.filter { $0.state == state }.compactMap { viewport.cell(of: $0.point) }.map {
                MapMarker(state.symbol(in: style), at: $0, ink: .pin(state))
            }
        }
    }

    private func marker(_ index: Int, for cluster: PinCluster) -> MapMarker {
        guard subject == nil else { return MapMarker("(*)", at: cluster.cell, ink: .selectedPin) }
        let label = Self.label(index, count: cluster.members.count)
        guard let state = state(of: cluster) else { return MapMarker(label, at: cluster.cell, ink: .user) }
        // Many filled markers would hide the streets.
        let ink: MapPicture.Ink = pins.count > Self.fewPins ? .pin(state) : .letter(state)
        return MapMarker(label + (state == .neutral ? "" : state.symbol(in: style)), at: cluster.cell, ink: ink)
    }

    /// Returns the state that all of a cluster's places share, or nil when it has only notes.
    private func state(of cluster: PinCluster) -> PinState? {
        let states = Set(cluster.members.compactMap { pins[$0].state })
        return states.count > 1 ? .neutral : states.first
    }

    private func letters(of clusters: [PinCluster]) -> [Int: String] {
        var letters: [Int: String] = [:]
        for (index, cluster) in clusters.enumerated() {
            for member in cluster.members { letters[member] = Self.letter(index) }
        }
        return letters
    }

    private func remark(onPinsOutside outside: Int) -> String? {
        guard outside > 0 else { return nil }
        let count = words.count(
            outside, en: ("place is outside this view", "places are outside this view"),
            es: ("lugar queda fuera del mapa", "lugares quedan fuera del mapa"))
        return count
            + (isLettered ? "." : words(en: "; close ones share a mark.", es: "; los muy juntos comparten marca."))
    }

    /// Groups the pins, leaving room for one-letter labels. If those run out, groups them again for longer labels.
    /// The clusters come in the order of their first pins, so that the letters run down the rows beneath the map.
    private func clusters(in viewport: Viewport) -> [PinCluster] {
        var clusters: [PinCluster] = []
        for available in Self.labelCounts {
            clusters = PinCluster.spread(pins.map(\.point), in: viewport) {
                Self.label(available - 1, count: $0).count + Self.symbolWidth
            }
            if clusters.count <= available { break }
        }
        return clusters.sorted { $0.members.lexicographicallyPrecedes($1.members) }
    }

    private static func label(_ index: Int, count: Int) -> String {
        count == 1 ? "(\(letter(index)))" : "(\(letter(index)):\(count))"
    }

    /// A to Z, then AA, AB and so on.
    private static func letter(_ index: Int) -> String {
        (index >= 26 ? letter(index / 26 - 1) : "") + String(Unicode.Scalar(UInt8(65 + index % 26)))
    }

    private func legend(_ clusters: [PinCluster], width: Int) -> [Line] {
        let markers = clusters.enumerated().map { Self.label($0, count: $1.members.count) }
        let indent = (markers.map(\.count).max() ?? 0) + 1
        return zip(markers, clusters).flatMap { marker, cluster in
            var lines = [Line(marker, Theme.title).padded(to: indent)]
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
    init?(_ row: PlaceRow, for query: PlaceQuery) {
        guard let coordinate = row.place.coordinate else { return nil }
        self.init(
            point: MapPoint(coordinate), id: row.place.id,
            title: row.place.name(in: query.language) + (row.isFavorite ? " ★" : ""),
            state: PinState(row, during: query.days))
    }
}
