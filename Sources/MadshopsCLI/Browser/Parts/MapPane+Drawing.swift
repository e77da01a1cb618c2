import ShopsCore
import StreetMap
import TerminalKit

extension MapPane {
    /// Draws the map. `painter` holds this pane's viewport and the screen's markers; the user's `@` is added here.
    func draw(_ painter: MapPainter, in area: Area, isFocused: Bool = false, of frame: inout Frame, scene: Scene) throws
    {
        guard area.height > 1, area.width > 0 else { return }
        var painter = painter
        let viewport = painter.viewport
        if painter.route == nil, let cell = scene.location.flatMap({ viewport.cell(of: MapPoint($0)) }) {
            painter.addMarker(beside: MapMarker("@", at: cell, ink: .user))
        }
        let features = try scene.data.features(for: painter)
        put(painter.paint(features), in: area, on: &frame.canvas)
        if isFocused, !isOnUser {
            let cross = Style(Theme.blue, isBold: true, isInverse: true)
            frame.canvas.put(
                "+", cross, column: area.column + viewport.centerCell.column, row: area.row + viewport.centerCell.row)
        }
        let credit = try scene.data.guide.mapCredit()
        let hasStreets = features.contains(where: \.kind.isStreet)
        let remark = hasStreets ? scene.words.credit(for: credit) : scene.words.noStreets(credit: credit, zoom: zoom)
        let rule = rule(of: viewport, remark: remark, style: isFocused ? Theme.accent : Theme.muted, words: scene.words)
        frame.canvas.draw([rule], in: area.rows(from: area.height - 1))
    }

    private func put(_ picture: MapPicture, in area: Area, on canvas: inout Canvas) {
        var style = (ink: MapPicture.Ink.blank, value: Style.plain)
        for row in 0..<picture.rows {
            for column in 0..<picture.columns {
                let cell = picture[column, row]
                guard cell.ink != .blank, let scalar = cell.scalar else { continue }
                if cell.ink != style.ink { style = (cell.ink, Theme.style(of: cell.ink)) }
                // A blank looks the same in any colour, and need not be sent again.
                guard scalar != " " || style.value.background != nil || style.value.isInverse else { continue }
                if picture[column + 1, row].scalar == nil {
                    canvas.draw(Line(String(scalar), style.value), column: area.column + column, row: area.row + row)
                } else {
                    canvas.put(scalar, style.value, column: area.column + column, row: area.row + row)
                }
            }
        }
    }

    private func rule(of viewport: Viewport, remark: String?, style: Style, words: Words) -> Line {
        let state = isOnUser ? words(en: "  following @", es: "  siguiendo a @") : ""
        let bar = Line("─ ", style) + MapSheet.scale(of: viewport, words: words) + Line("  N↑\(state) ", Theme.muted)
        let whole = Line(remark.map { " \($0) " } ?? "", Theme.muted)
        // The map's owners must be credited, so the scale is dropped when both do not fit.
        let scale = bar.width + whole.width + 2 <= viewport.columns ? bar : Line()
        let trailing = whole.truncated(to: viewport.columns - 1)
        let gap = max(0, viewport.columns - scale.width - trailing.width - 1)
        return scale + Line(String(repeating: "─", count: gap), style) + trailing + Line("─", style)
    }
}
