import OpeningHours
import Routing
import ShopsCore
import StreetMap
import TerminalKit

/// What all the screens share.
struct SharedState {
    static let smallest = (columns: 40, rows: 14)

    var columns: Int
    var rows: Int
    var language: Language
    var now: Moment
    /// Whether `--at` has set the time, so that `now` is not the real one.
    var isClockStopped = false
    var savedLocation: SavedLocation?
    var mapStyle = MapStyle.braille
    var listStyle = Settings.ListStyle.rows
    var pictures = Settings.Pictures.auto
    /// The user's usual pace, and whether they always avoid stairs.
    var mobility = Mobility()
    /// Nil until the terminal has said that it shows sharp pictures.
    var graphics: Graphics?
    /// The plan that places are added to. It is nil while there is no saved plan in use; see `reloadPlan`.
    var plan: Notebook.SavedPlan?

    var location: Coordinate? { savedLocation?.coordinate }
    var isTooSmall: Bool { columns < Self.smallest.columns || rows < Self.smallest.rows }

    /// Whether the two states agree on all that a query or a plan depends on.
    func givesSameAnswers(as other: SharedState) -> Bool {
        (now, language, location, mobility) == (other.now, other.language, other.location, other.mobility)
            && plan?.request == other.plan?.request
    }
}

/// What a screen works with: the shared state, the data to read, and the effects and moves that it asks for.
@dynamicMemberLookup
struct Scene {
    enum Move {
        case open(any BrowserScreen)
        case close(Choice?)
    }

    var shared: SharedState
    let data: BrowserData
    /// Shown in the footer until the next key.
    var message: String?
    var effects: [BrowserEffect] = []
    var moves: [Move] = []
    /// Whether every screen must be told that something has changed.
    var hasChanged = false

    subscript<Value>(dynamicMember path: KeyPath<SharedState, Value>) -> Value {
        shared[keyPath: path]
    }

    var words: Words { Words(language: shared.language) }
    /// The area between the header and the footer.
    var body: Area { Area(row: 1, width: shared.columns, height: shared.rows - 2) }
    /// Where a route or plan sets off from, unless the user names a start.
    var start: PlanRequest.End? { words.start(at: shared.savedLocation) }
    var matches: MatchView { MatchView(words: words, guide: data.guide, notebook: data.notebook) }

    mutating func open(_ screen: any BrowserScreen) {
        moves.append(.open(screen))
    }

    mutating func close(with choice: Choice? = nil) {
        moves.append(.close(choice))
    }

    mutating func toggleMapStyle() {
        shared.mapStyle = shared.mapStyle == .ascii ? .braille : .ascii
    }

    mutating func toggleListStyle() {
        shared.listStyle = shared.listStyle == .rows ? .cards : .rows
        effects.append(.setting(.listStyle, shared.listStyle.rawValue))
    }

    mutating func toggleFavorite(_ place: Place) {
        effects.append(.favorite(place, !data.notebook.isFavorite(place)))
    }

    mutating func setLocation(_ spot: Spot?) {
        shared.savedLocation = spot.map(words.location)
        effects.append(.setting(.location, shared.savedLocation?.stored))
        hasChanged = true
        message =
            spot.map(words.title).map { words(en: "Your location is now \($0).", es: "Ahora tu ubicación es \($0).") }
            ?? words(en: "Your location is no longer set.", es: "Ya no tienes una ubicación guardada.")
    }
}

extension Scene {
    /// Performs an action that any screen can apply to a place. Returns false for any other action.
    mutating func perform(_ action: Action, on place: Place, origin: Spot?) -> Bool {
        switch action {
        case .favorite: toggleFavorite(place)
        case .togglePlanned: togglePlanned(place)
        case .route where place.coordinate == nil, .code where place.coordinate == nil:
            message = words.lacks(.map, place)
        case .code where place.reveals(shared.location):
            message = words(
                en: "There is no code, since it would hold your saved location.",
                es: "No hay código QR, porque llevaría tu ubicación guardada.")
        case .route: open(RouteScreen(to: place, from: origin.map(words.end) ?? start, mobility: shared.mobility))
        case .code:
            open(
                CodeScreen(
                    title: place.name(in: words.language), pins: [place.pin(in: words.language)].compactMap(\.self)))
        default: return false
        }
        return true
    }
}
