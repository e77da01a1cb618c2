import OpeningHours
import ShopsCore
import StreetMap
import TerminalKit

/// What all the screens share.
struct Surroundings {
    static let smallest = (columns: 40, rows: 14)

    var columns: Int
    var rows: Int
    var language: Language
    var now: Moment
    var location: Coordinate?
    var mapStyle = MapStyle.braille
    var listStyle = Settings.ListStyle.rows
    var pictures = Settings.Pictures.auto
    /// Nil until the terminal has said that it shows sharp pictures.
    var graphics: Graphics?
    /// The plan that places are added to. Nil until there is anything in the usual one.
    var plan: Notebook.SavedPlan?

    var isTooSmall: Bool { columns < Self.smallest.columns || rows < Self.smallest.rows }
}

/// What a screen acts on: its surroundings, what it may read, and what it wants done.
@dynamicMemberLookup
struct Scene {
    enum Move {
        case open(any BrowserScreen)
        case close(Choice?)
    }

    var surroundings: Surroundings
    let shelf: Shelf
    /// Shown in the footer until the next key.
    var message: String?
    var effects: [BrowserEffect] = []
    var moves: [Move] = []
    /// Whether every screen must be told that something has changed.
    var hasChanged = false

    subscript<Value>(dynamicMember path: KeyPath<Surroundings, Value>) -> Value {
        surroundings[keyPath: path]
    }

    var words: Words { Words(language: surroundings.language) }
    /// Between the header and the footer.
    var body: Area { Area(row: 1, width: surroundings.columns, height: surroundings.rows - 2) }
    /// Where a route or plan sets off from, unless the user names a start.
    var start: PlanRequest.End? { words.start(at: surroundings.location) }
    var matches: MatchView { MatchView(words: words, guide: shelf.guide, notebook: shelf.notebook) }

    mutating func open(_ screen: any BrowserScreen) {
        moves.append(.open(screen))
    }

    mutating func close(with choice: Choice? = nil) {
        moves.append(.close(choice))
    }

    mutating func toggleMapStyle() {
        surroundings.mapStyle = surroundings.mapStyle == .ascii ? .braille : .ascii
    }

    mutating func toggleListStyle() {
        surroundings.listStyle = surroundings.listStyle == .rows ? .cards : .rows
        effects.append(.setting(.listStyle, surroundings.listStyle.rawValue))
    }

    mutating func toggleFavorite(_ place: Place) {
        effects.append(.favorite(place, !shelf.notebook.isFavorite(place)))
    }

    mutating func setLocation(_ spot: Lookup.Spot?) {
        surroundings.location = spot?.coordinate
        effects.append(.setting(.location, spot?.coordinate.text))
        hasChanged = true
        message =
            spot.map(words.title).map { words(en: "Your location is now \($0).", es: "Ahora tu ubicación es \($0).") }
            ?? words(en: "Your location is no longer set.", es: "Ya no tienes una ubicación guardada.")
    }
}
