import ShopsCore
import TerminalKit

/// The rows of a list that are in view, a line or a card each.
struct PlaceRows {
    private typealias Entry = (index: Int, place: PlaceLines)

    let listing: PagedResults
    let query: PlaceQuery
    let cursor: Cursor
    let scene: Scene

    /// Returns how many rows or cards fit in an area. Rows have a heading, and the last card needs no gap under it.
    static func capacity(of area: Area, scene: Scene) -> Int {
        max(1, scene.listStyle == .rows ? area.height - 1 : (area.height + 1) / (cardHeight(scene) + 1))
    }

    private static func cardHeight(_ scene: Scene) -> Int {
        scene.rows >= 36 ? 4 : 3
    }

    func draw(in area: Area, of frame: inout Frame) throws {
        let capacity = Self.capacity(of: area, scene: scene)
        let indices = cursor.shown(count: listing.count, visible: capacity)
        let places = try indices.compactMap(listing.row).map { PlaceLines(row: $0, query: query, scene: scene) }
        let shown: [Entry] = Array(zip(indices, places))
        switch scene.listStyle {
        case .rows: try drawRows(shown, in: area, of: &frame)
        case .cards: try drawCards(shown, in: area, of: &frame)
        }
        frame.scrollBar(beside: area, top: cursor.top, visible: capacity, total: listing.count)
    }

    private func drawRows(_ shown: [Entry], in area: Area, of frame: inout Frame) throws {
        guard !shown.isEmpty else { return }
        let columns = PlaceColumns(for: shown.map(\.place), width: area.width)
        frame.canvas.draw([columns.heading(for: query, words: scene.words)], in: area)
        for (offset, (index, place)) in shown.enumerated() {
            let own = area.rows(from: offset + 1)
            try frame.row(columns.line(of: place), isChosen: index == cursor.index, in: own)
            frame.add(.row(index), in: own)
        }
    }

    private func drawCards(_ shown: [Entry], in area: Area, of frame: inout Frame) throws {
        let height = Self.cardHeight(scene)
        for (offset, (index, place)) in shown.enumerated() {
            let own = area.rows(from: offset * (height + 1), count: height)
            try drawCard(place, isChosen: index == cursor.index, in: own, of: &frame)
            frame.add(.row(index), in: own)
        }
    }

    /// Draws a card, with its text on the terminal's own background, between the photo and the logo.
    private func drawCard(_ lines: PlaceLines, isChosen: Bool, in area: Area, of frame: inout Frame) throws {
        let place = lines.row.place
        let gallery = try scene.pictures == .hidden ? BrowserData.Gallery() : scene.data.gallery(of: place)
        let (mark, card) = area.split(left: 1, gap: 1)
        let (photo, rest) = card.split(left: scene.pictures == .hidden ? 0 : 3 * area.height, gap: 1)
        let (text, logo) = rest.split(left: rest.width - (gallery.logo == nil ? 0 : 2 * area.height + 1), gap: 1)
        if let source = gallery.photos.first { try frame.picture(source, in: photo, isCropped: true, scene: scene) }
        if let source = gallery.logo { try frame.picture(source, in: logo, scene: scene) }
        if isChosen { frame.canvas.draw(Array(repeating: Line("▌", Theme.accent), count: area.height), in: mark) }

        let title = isChosen ? Line(" \(lines.name.text) ", Theme.chosen) : Line(lines.name.text, Theme.title)
        let separator = Line(" · ", Theme.muted)
        let state = lines.state
        let facts = [state.isEmpty ? Line() : lines.symbol + Line(" ") + state, Line(lines.distance, Theme.muted)]
            .filter { !$0.isEmpty }.joined(separator: separator)
        let kind = try lines.reason() ?? Line(lines.kind, Theme.muted)
        let address = Line(place.address ?? "")
        let middle =
            area.height > 3 ? [kind, address] : [[kind, address].filter { !$0.isEmpty }.joined(separator: separator)]
        frame.canvas.draw(([title] + middle + [facts]).filter { !$0.isEmpty }, in: text)
    }
}
