import Platform
import ShopsCore
import StreetMap
import TerminalKit

/// A box beside a marker: one place's facts, or the names of several.
struct Callout {
    /// A click on a marker with more places than this zooms in, instead of listing them.
    static let longest = 5

    /// The marker's places, as indices into the list's `PagedResults`.
    let members: [Int]
    let cell: CellPosition

    func member(after index: Int, step: Int) -> Int {
        members[((members.firstIndex(of: index) ?? 0) + step + members.count) % members.count]
    }

    func draw(
        _ listing: PagedResults, query: PlaceQuery, chosen: Int, in map: Area, of frame: inout Frame, scene: Scene
    )
        throws
    {
        let visible = max(1, min(Self.longest, map.height - 3))
        let position = members.firstIndex(of: chosen) ?? 0
        let shown = members.dropFirst(max(0, position - visible + 1)).prefix(visible)
        let places = try shown.compactMap(listing.row).map { PlaceLines(row: $0, query: query, scene: scene) }
        guard let first = places.first else { return }
        let names = zip(shown, places).map { $0 == chosen ? Line($1.name.text, Theme.chosen) : $1.name }
        let facts = [Line(first.name.text, Theme.title), Line(first.kind, Theme.muted), first.state]
        let lines = members.count > 1 ? names : facts.filter { !$0.isEmpty }

        let width = min(map.width / 2 - 4, (lines.map(\.width).max() ?? 0) + 4)
        let height = lines.count + 2
        let column = cell.column < map.width / 2 ? cell.column + 3 : cell.column - 2 - width
        let row = max(0, min(map.height - 1 - height, cell.row - height / 2))
        let area = Area(column: map.column + column, row: map.row + row, width: width, height: height)
        let title = members.count > 1 ? Line("\(position + 1)/\(members.count)", Theme.muted) : Line()
        let inside = frame.canvas.box(area, title: title, Theme.accent)
        frame.canvas.draw(lines, in: inside)
        frame.add(.place(chosen), in: area)
        for (offset, member) in shown.enumerated() where members.count > 1 {
            frame.add(.place(member), in: inside.rows(from: offset))
        }
    }
}
