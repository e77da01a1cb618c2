import ShopsCore
import StreetMap
import TerminalKit

extension MapPane {
    /// Draws the pane. `painter` holds this pane's viewport and the screen's markers; the user's `@` is added here.
    func draw(_ painter: MapPainter, in area: Area, isFocused: Bool = false, of frame: inout Frame, scene: Scene) throws
    {
        let inside = area.insideBorder
        guard !inside.isEmpty else { return }
        var painter = painter
        let viewport = painter.viewport
        if painter.route == nil, let cell = scene.location.flatMap({ viewport.cell(of: MapPoint($0)) }) {
            painter.addMarker(beside: MapMarker("@", at: cell, ink: .user))
        }
        let words = scene.words
        let features = try scene.data.features(for: painter)
        let credit = try scene.data.guide.mapCredit()
        let hasStreets = features.contains(where: \.kind.isStreet)
        let remark = hasStreets ? words.credit(for: credit) : words.noStreets(credit: credit, zoom: zoom)
        let state = isOnUser ? words(en: " · following @", es: " · centrado en @") : ""
        frame.pane(
            area, title: Line(words(en: "Map", es: "Mapa"), Theme.title) + Line(state, Theme.muted),
            corner: MapSheet.scale(of: viewport, words: words) + Line("  N↑", Theme.muted),
            foot: Line(remark ?? "", Theme.muted), isFocused: isFocused)
        put(painter.paint(features), in: inside, on: &frame.canvas)
        if isFocused, !isOnUser {
            let center = viewport.centerCell
            frame.canvas.put("+", Theme.chosen, column: inside.column + center.column, row: inside.row + center.row)
        }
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
}
