import ShopsCore
import TerminalKit

/// The rows of a list that are in view, a line or a card each.
struct PlaceRows {
    private static let stateWidths = 12...17
    private static let distanceWidth = 7
    private static let fewestNameColumns = 22
    private static let fewestMiddleColumns = 12

    let listing: PagedResults
    let query: PlaceQuery
    let cursor: Cursor
    let scene: Scene

    /// Returns how many rows or cards fit in an area. The last card needs no gap under it.
    static func capacity(of area: Area, scene: Scene) -> Int {
        max(1, scene.listStyle == .rows ? area.height : (area.height + 1) / (cardHeight(scene) + 1))
    }

    private static func cardHeight(_ scene: Scene) -> Int {
        scene.rows >= 36 ? 4 : 3
    }

    func draw(in area: Area, of frame: inout Frame) throws {
        let capacity = Self.capacity(of: area, scene: scene)
        let indices = cursor.shown(count: listing.count, visible: capacity)
        let rows = try indices.compactMap { index in
            try listing.row(at: index).map { (index: index, lines: PlaceLines(row: $0, query: query, scene: scene)) }
        }
        let room = area.split(left: area.width - 1).left
        let states = rows.map(\.lines.state)
        let widest = states.map(\.width).max() ?? 0
        let stateWidth = widest == 0 ? 0 : (widest + 1).clamped(to: Self.stateWidths)
        for (offset, (index, lines)) in rows.enumerated() {
            let isCard = scene.listStyle == .cards
            let height = isCard ? Self.cardHeight(scene) : 1
            let own = room.rows(from: offset * (isCard ? height + 1 : 1), count: height)
            if isCard {
                try drawCard(lines, isChosen: index == cursor.index, in: own, of: &frame)
            } else {
                let state = stateWidth == 0 ? Line() : Line(" ") + states[offset].fitted(to: stateWidth)
                let line = try line(of: lines, state: state, width: own.width)
                frame.canvas.draw([index == cursor.index ? Line(line.text, Theme.chosen) : line], in: own)
            }
            frame.add(.row(index), in: own)
        }
        frame.scrollBar(in: area, top: cursor.top, visible: capacity, total: listing.count)
    }

    /// Returns a row: name, kind or reason for the match, distance and state. A narrow row drops the kind or reason.
    private func line(of lines: PlaceLines, state: Line, width: Int) throws -> Line {
        let isSearch = query.words != nil
        var tail = Line()
        if query.origin != nil, !isSearch || width > 70 || query.order == .distance {
            tail +=
                Line.spaces(Self.distanceWidth - lines.distance.count) + Line(lines.distance, Theme.muted) + Line(" ")
        }
        tail += state
        let room = width - tail.width - 1
        let nameWidth = max(Self.fewestNameColumns, room * (isSearch ? 9 : 12) / 20)
        guard room - nameWidth >= Self.fewestMiddleColumns else {
            return Line(" ") + lines.name.fitted(to: room) + tail
        }
        let middle = try lines.reason() ?? Line(lines.kind, Theme.muted)
        return Line(" ") + lines.name.fitted(to: nameWidth - 1) + Line(" ") + middle.fitted(to: room - nameWidth) + tail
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
        if isChosen { frame.canvas.draw(Array(repeating: Line("▌", Style(Theme.red)), count: area.height), in: mark) }

        let title = isChosen ? Line(" \(lines.name.text) ", Theme.chosen) : Line(lines.name.text, Theme.title)
        let separator = Line(" · ", Theme.muted)
        let facts = [lines.state, Line(lines.distance, Theme.muted)].filter { !$0.isEmpty }.joined(separator: separator)
        let kind = try lines.reason() ?? Line(lines.kind, Theme.muted)
        let address = Line(place.address == lines.kind ? "" : place.address ?? "")
        let middle =
            area.height > 3 ? [kind, address] : [[kind, address].filter { !$0.isEmpty }.joined(separator: separator)]
        frame.canvas.draw(([title] + middle + [facts]).filter { !$0.isEmpty }, in: text)
    }
}

/// The few things that a row, a card and a callout say of a place.
struct PlaceLines {
    let row: PlaceRow
    let query: PlaceQuery
    let scene: Scene

    private var place: Place { row.place }

    /// The place's name, with the search's matches highlighted, after a star if a favourite and a tick if planned.
    var name: Line {
        let isEnglish = scene.language == .english && place.englishName != nil
        var line = MatchView.highlighted(
            place.name(in: scene.language), at: row.ranges(in: isEnglish ? .englishName : .name))
        if scene.isPlanned(place) { line = Line("✓ ", Style(Theme.green, isBold: true)) + line }
        return row.isFavorite ? Theme.star + Line(" ") + line : line
    }

    var kind: String {
        if place.isGone { return scene.words.gone }
        return place.venue ?? place.categories.first?.name(in: scene.language) ?? place.address ?? ""
    }

    /// An event's next day, or when a place next closes or opens.
    var state: Line {
        if let day = row.nextDay { return Line(scene.words.shortDate(day, today: scene.now.day), Theme.accent) }
        var hours = HoursColumn(words: scene.words, query: query)
        return hours.cell(for: row)
    }

    var distance: String { row.metres.map(scene.words.distance) ?? "" }

    /// Returns why a search found the place, or nil when its name makes that plain.
    func reason() throws -> Line? {
        guard row.match != nil, row.match != .name || row.isGuess else { return nil }
        return try scene.matches.reason(for: row)
    }
}
