import ShopsCore
import StreetMap
import TerminalKit

/// A list of places, with a map that follows the chosen place and, where there is room, a preview of that place.
struct ListScreen: BrowserScreen {
    var filters: ListFilters
    var isTyping: Bool
    var cursor = Cursor()
    var map = MapPane()
    var isMapFocused = false
    var callout: Callout?

    private(set) var listing = PagedResults()
    /// The query behind `listing`, including any filters that the search's words gave.
    private(set) var query = PlaceQuery(scope: .everything, language: .english)
    /// A line above the rows that says how the search was understood, or what it left out.
    private(set) var notice: String?
    /// Whether to show a map. It is false when no place in the list has a position.
    private(set) var hasMap = true

    /// Whether the field still holds the previous search. Typing a letter replaces that text; other keys edit it.
    private var hasOldSearch = false

    init(_ scope: PlaceQuery.Scope, isTyping: Bool = false) {
        filters = ListFilters(home: scope)
        self.isTyping = isTyping
    }

    var chosenPin: PagedResults.Pin? { listing.pins[safe: cursor.index] }

    /// Whether Esc clears the search, rather than closing the screen. A search of the whole guide has no list to go
    /// back to, so there Esc only clears while the user is typing.
    var canClear: Bool {
        filters.home == .everything ? isTyping && filters.words != nil : isTyping || !filters.search.text.isEmpty
    }

    func chosenPlace() throws -> Place? {
        try listing.row(at: cursor.index)?.place
    }

    mutating func perform(_ action: Action, in scene: inout Scene) throws {
        if try performOnMap(action, in: &scene) || performOnPlace(action, in: &scene) { return }
        switch action {
        case .move, .page, .edge:
            callout = nil
            cursor.perform(action, count: listing.count, visible: capacity(in: scene))
            try readMoreIfAtEnd(in: scene)
            follow(in: scene)
        case .accept:
            isTyping = false
        case .back:
            try goBack(in: &scene)
        case .leave:
            scene.close()
        case .search:
            isTyping = true
            hasOldSearch = true
            isMapFocused = false
            callout = nil
        case .widen:
            filters.isWide.toggle()
            try ask(in: scene)
        case .sort:
            if !filters.sortNext(in: scene) { scene.message = scene.words.noLocation }
            try ask(in: scene)
        case .openNow:
            filters.isOpenOnly.toggle()
            try ask(in: scene)
        case .switchView:
            scene.toggleListStyle()
            select(cursor.index, in: scene)
        default:
            if let next = try screen(openedBy: action, in: scene) { scene.open(next) }
        }
    }

    mutating func type(_ typing: Typing, in scene: inout Scene) throws -> Bool {
        if case .key(.backspace) = typing, filters.search.text.isEmpty {
            try goBack(in: &scene)
            return true
        }
        let before = filters.search.text
        if hasOldSearch, typing.startsWord { filters.search = TextField() }
        hasOldSearch = false
        guard filters.search.take(typing) else { return false }
        if filters.search.text != before { try ask(in: scene) }
        return true
    }

    mutating func hear(_ event: ScreenEvent, in scene: inout Scene) throws {
        switch event {
        case .opened:
            try ask(in: scene)
            hasMap = listing.count == 0 || listing.pins.contains { $0.point != nil }
        case .resized:
            callout = nil
            select(cursor.index, in: scene)
        // Reloading closes a callout, and only the user's own actions should do that.
        case .ticked where callout == nil:
            try keepUpWithClock(in: &scene)
        case .changed:
            try reload(in: scene)
            map.keepUp(with: scene.location)
        case .chose(let choice):
            try take(choice, in: &scene)
        default:
            break
        }
    }

    mutating func select(_ index: Int, in scene: Scene) {
        cursor.select(index, count: listing.count, visible: capacity(in: scene))
        follow(in: scene)
    }

    private func screen(openedBy action: Action, in scene: Scene) throws -> (any BrowserScreen)? {
        switch action {
        case .category: return try PickerScreen(.categories(of: filters, in: scene))
        case .day: return PickerScreen(.days(forPlan: false))
        case .near: return PickerScreen(.origin)
        case .locate: return PickerScreen(.location)
        case .showPlan: return PlanScreen()
        case .gallery:
            return try GalleryScreen(listing, title: title(in: scene), chosen: cursor.index, origin: filters.origin)
        default: return nil
        }
    }

    private mutating func performOnPlace(_ action: Action, in scene: inout Scene) throws -> Bool {
        guard !isTyping, let place = try chosenPlace() else { return false }
        if action == .favorite { callout = nil }
        guard action != .accept else {
            scene.open(DetailScreen(place, from: try title(in: scene), origin: filters.origin))
            return true
        }
        return scene.perform(action, on: place, origin: filters.origin)
    }

    private mutating func take(_ choice: Choice, in scene: inout Scene) throws {
        switch choice {
        case .place(let key):
            return select(listing.pins.firstIndex { $0.key == key } ?? cursor.index, in: scene)
        case .location(let spot):
            scene.setLocation(spot)
            filters.origin = nil
            if spot == nil, filters.order == .distance { filters.order = nil }
        case .origin(let spot):
            filters.origin = spot
            filters.order = nil
        case .category(let category): filters.category = category
        case .days(let days): filters.days = days
        default: return
        }
        try ask(in: scene)
    }

    /// Clears the search if there is one to clear, and otherwise closes the list.
    private mutating func goBack(in scene: inout Scene) throws {
        guard canClear else { return scene.close() }
        isTyping = filters.home == .everything
        filters.search = TextField()
        filters.isWide = false
        try reload(in: scene)
        follow(in: scene)
    }

    /// Runs the query again, and moves the cursor to the top.
    private mutating func ask(in scene: Scene) throws {
        filters.mostMatches = ListFilters.firstMatches
        try load(in: scene)
        cursor = Cursor()
        follow(in: scene)
    }

    /// Runs the query again, and keeps the same place chosen if it is still there.
    private mutating func reload(in scene: Scene) throws {
        let key = chosenPin?.key
        try load(in: scene)
        let index = listing.pins.firstIndex { $0.key == key } ?? cursor.index
        cursor.select(index, count: listing.count, visible: capacity(in: scene))
        if chosenPin?.key != key { follow(in: scene) }
    }

    /// Reloads the list. If the chosen place has closed and left it, says so, since the next key would act on another.
    private mutating func keepUpWithClock(in scene: inout Scene) throws {
        let chosen = try chosenPlace()
        try reload(in: scene)
        guard query.isOpenOnly, let chosen, chosen.key != chosenPin?.key else { return }
        let name = chosen.name(in: scene.language)
        scene.message = scene.words(en: "\(name) has closed.", es: "\(name) ya ha cerrado.")
    }

    private mutating func readMoreIfAtEnd(in scene: Scene) throws {
        guard listing.results.hasMore, cursor.top + capacity(in: scene) >= listing.count else { return }
        filters.mostMatches *= 4
        try reload(in: scene)
    }

    private mutating func load(in scene: Scene) throws {
        let data = scene.data
        let understood = try filters.understood(in: scene)
        query = understood.query
        listing =
            try filters.isWaiting ? PagedResults() : PagedResults(query, guide: data.guide, notebook: data.notebook)
        let notices = scene.words.notices(for: listing.results, filters: understood.filters, in: query)
        notice =
            notices.last ?? scene.words.feastWarnings(for: query).first ?? scene.words.unknownHours(in: listing.results)
        callout = nil
    }

    private mutating func follow(in scene: Scene) {
        guard callout == nil, let point = chosenPin?.point else { return }
        map.reveal(point, in: layout(in: scene).map)
    }

    private func capacity(in scene: Scene) -> Int {
        PlaceRows.capacity(of: listAreas(in: scene).rows, scene: scene)
    }
}
