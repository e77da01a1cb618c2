import ShopsCore
import TerminalKit

/// The few things that a row, a card and a callout say of a place.
struct PlaceLines {
    let row: PlaceRow
    let query: PlaceQuery
    let scene: Scene

    private var place: Place { row.place }

    /// With its marks, and what a search found in it.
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

    /// Why a search found it, unless its name shows that.
    func reason() throws -> Line? {
        guard row.match != nil, row.match != .name || row.isGuess else { return nil }
        return try scene.matches.reason(for: row)
    }
}
