import OpeningHours
import ShopsCore
import TerminalKit

/// One place in the list: its logo, then its name and facts over its dimmed photo.
struct PlaceRowView {
    let state: BrowserState
    let row: PlaceRow
    let isSelected: Bool

    func draw(in area: Area, of frame: inout Frame, shelf: Shelf) throws {
        let logo = Area(column: 1, row: area.row, width: 2 * area.height, height: area.height)
        let body = Area(
            column: logo.column + logo.width, row: area.row, width: area.width - logo.column - logo.width,
            height: area.height)
        let photo = try shelf.showsColor ? shelf.gallery(of: row.place).photos.first : nil
        let backdrop = try photo.flatMap {
            try shelf.bitmap($0, width: body.width, height: 2 * body.height, isCropped: true)
        }
        if let backdrop {
            let brightness = isSelected ? 0.34 : 0.17
            for line in 0..<body.height {
                for x in 0..<body.width {
                    let style = Style(
                        backdrop.color(x: x, y: 2 * line, brightness: brightness),
                        on: backdrop.color(x: x, y: 2 * line + 1, brightness: brightness))
                    frame.canvas.put("▀", style, column: body.column + x, row: body.row + line)
                }
            }
        }
        try frame.logo(of: row.place, in: logo, shelf: shelf)
        for line in 0..<area.height where isSelected {
            frame.canvas.put("▌", Style(Theme.red), column: 0, row: area.row + line)
        }

        let top = body.row + (body.height - 2) / 2
        for (offset, (left, right)) in texts(isOverPhoto: backdrop != nil).enumerated() {
            frame.canvas.draw(
                left.truncated(to: body.width - right.width - 4), column: body.column + 1, row: top + offset,
                isTransparent: true)
            frame.canvas.draw(right, column: area.width - right.width - 1, row: top + offset, isTransparent: true)
        }
    }

    /// The left and right of each line. Over a photo they take light colours, whatever the terminal's theme.
    private func texts(isOverPhoto: Bool) -> [(Line, Line)] {
        let (words, place) = (state.words, row.place)
        let quiet = isOverPhoto ? Style(Color(0xC8_CCD2, basic: nil)) : Theme.muted
        let light: [Opening: Color] = [
            .open: Color(0x7B_E8A0, basic: nil), .closed: Color(0xFF_9C94, basic: nil),
            .usuallyOpen: Color(0xFF_D37A, basic: nil),
        ]
        let name =
            isSelected
            ? Line(
                " \(place.name(in: state.language)) ", Style(Theme.red, on: Theme.white, isBold: true, isInverse: true))
            : Line(place.name(in: state.language), Style(isOverPhoto ? Theme.white : nil, isBold: true))
        let next = row.nextDay.map {
            Line(words.shortDate($0, today: state.now.day), Style(quiet.foreground, isBold: true))
        }
        let status =
            next
            ?? Line(
                words.briefState(row.opening, change: row.nextChange, now: state.now),
                isOverPhoto ? Style(light[row.opening]) : Theme.style(of: row.opening))
        let facts = [
            place.isGone ? words.gone : place.categories.first?.name(in: state.language), place.venue ?? place.address,
        ]
        let way = state.location.flatMap { origin in
            place.coordinate.map { words.way(StraightWalk(from: origin, to: $0)) }
        }
        return [
            (row.isFavorite ? Theme.star + Line(" ") + name : name, status),
            (Line(facts.compactMap { $0 }.joined(separator: " · "), quiet), Line(way ?? "", quiet)),
        ]
    }
}
