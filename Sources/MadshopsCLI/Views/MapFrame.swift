import ShopsCore
import StreetMap
import TerminalKit

/// The border of a printed map, with its north arrow and the ticks that point at a place.
struct MapFrame {
    private struct Glyphs {
        let top: (left: String, right: String)
        let bottom: (left: String, right: String)
        let horizontal: String
        let vertical: String
        let ticks: (top: String, bottom: String, left: String, right: String)
        let north: String

        static let ascii = Glyphs(
            top: ("+", "+"), bottom: ("+", "+"), horizontal: "-", vertical: "|", ticks: ("v", "^", ">", "<"),
            north: " N^ ")
        static let drawn = Glyphs(
            top: ("╭", "╮"), bottom: ("╰", "╯"), horizontal: "─", vertical: "│", ticks: ("▼", "▲", "▶", "◀"),
            north: " N↑ ")
    }

    let style: MapStyle
    let columns: Int
    /// The cell that the ticks point at.
    let target: CellPosition?

    private var glyphs: Glyphs { style == .ascii ? .ascii : .drawn }

    func around(_ rows: [Line]) -> [Line] {
        let top = rule(tick: glyphs.ticks.top, ending: edge(glyphs.north + glyphs.horizontal))
        let bottom = rule(tick: glyphs.ticks.bottom, ending: Line())
        var lines = [edge(glyphs.top.left) + top + edge(glyphs.top.right)]
        for (row, line) in rows.enumerated() {
            if row == target?.row {
                lines.append(tick(glyphs.ticks.left) + line + tick(glyphs.ticks.right))
            } else {
                lines.append(edge(glyphs.vertical) + line + edge(glyphs.vertical))
            }
        }
        lines.append(edge(glyphs.bottom.left) + bottom + edge(glyphs.bottom.right))
        return lines
    }

    private func rule(tick glyph: String, ending: Line) -> Line {
        let start = target.map { dashes($0.column) + tick(glyph) } ?? Line()
        return start + dashes(columns - start.width - ending.width) + ending
    }

    private func dashes(_ count: Int) -> Line {
        edge(String(repeating: glyphs.horizontal, count: max(0, count)))
    }

    private func edge(_ glyph: String) -> Line { Line(glyph, Theme.muted) }
    private func tick(_ glyph: String) -> Line { Line(glyph, Theme.command) }
}

extension Viewport {
    /// Below this zoom, more than `crowdSize` places blur into a smudge.
    private static let widestCrowdZoom = 13.4
    private static let crowdSize = 40

    /// Makes a view of some places. With many places, outliers are left outside, so that they do not squeeze the centre
    /// into a dot. If the view would still be a smudge, as in a short window, it zooms in on their median.
    init(showing points: [MapPoint], center: Coordinate? = nil, columns: Int, rows: Int) {
        guard let core = MapRect(aroundMostOf: points) else {
            self.init(
                center: MapPoint(center ?? Madrid.center), zoom: center == nil ? 14 : 16, columns: columns, rows: rows)
            return
        }
        self.init(fitting: core, center: center.map(MapPoint.init), closest: 17, columns: columns, rows: rows)
        guard points.count > Self.crowdSize, center == nil, zoom < Self.widestCrowdZoom,
            Madrid.isNear(core.center.coordinate), let median = points.median
        else { return }
        self.init(center: median, zoom: Self.widestCrowdZoom, columns: columns, rows: rows)
    }
}
