import ShopsCore
import StreetMap
import TerminalKit

/// The few things that a row, a card and a callout say of a place.
struct PlaceLines {
    let row: PlaceRow
    let query: PlaceQuery
    let scene: Scene

    private var place: Place { row.place }

    /// The same symbol as the place's pin, so that the list explains the map.
    var symbol: Line {
        let state = PinState(row, during: query.days)
        return Line(state.symbol(in: scene.mapStyle), Theme.style(of: state))
    }

    /// The place's name, with the search's matches highlighted, after a star if a favourite and a tick if planned.
    var name: Line {
        var line = MatchView.name(of: row, in: scene.language)
        if scene.isPlanned(place) { line = Line("✓ ", Theme.own) + line }
        return row.isFavorite ? Theme.star + Line(" ") + line : line
    }

    var kind: String {
        if place.isGone { return scene.words.gone }
        return place.venue ?? (row.matchedCategory ?? place.categories.first)?.name(in: scene.language) ?? ""
    }

    /// An event's next day, or when a place next closes or opens.
    var state: Line {
        if let day = row.nextDay { return Line(scene.words.shortDate(day, today: scene.now.day)) }
        var hours = HoursColumn(words: scene.words, query: query)
        return hours.cell(for: row)
    }

    var distance: String { row.metres.map(scene.words.distance) ?? "" }

    /// Returns why a search found the place, or nil when that would tell the reader nothing.
    func reason() throws -> Line? {
        try scene.matches.reason(for: row, kind: kind)
    }
}
