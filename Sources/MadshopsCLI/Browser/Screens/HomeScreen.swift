import ShopsCore
import StreetMap
import TerminalKit

/// The first screen: the logo, which is row 0, a menu of the lists, the plans and the settings, and today.
struct HomeScreen: BrowserScreen {
    private enum Destination {
        case list(PlaceQuery.Scope)
        case plan(Notebook.SavedPlan)
        case settings
    }

    private typealias Button = (destination: Destination, label: String, value: String)

    private static let mostPlans = 5
    private static let sayings = [
        (
            "De Madrid al cielo, y un agujerito para verlo.",
            "From Madrid to heaven, with a little hole to look back at it."
        ),
        ("Nueve meses de invierno y tres de infierno.", "Nine months of winter and three of hell."),
        (
            "El aire de Madrid es tan sutil que mata a un hombre y no apaga un candil.",
            "Madrid's air is so fine that it can kill a man and not put out a lamp."
        ),
        ("Fui sobre agua edificada, mis muros de fuego son.", "I was built upon water, and my walls are of fire."),
        ("Hasta el cuarenta de mayo no te quites el sayo.", "Keep your coat on until the fortieth of May."),
    ]

    private(set) var cursor = Cursor(index: 1)
    /// The chosen line of today's pane, while that pane has the keys.
    private var link: Int?
    private var saying: Int?

    func controls(in scene: Scene) throws -> [Control] {
        let focusing: [Control] = try links(in: scene).isEmpty ? [] : [link == nil ? .focusToday : .focusMenu]
        return [.choose, .open, .search] + focusing + [.showPlan, .quit, .locate, .pages]
    }

    mutating func perform(_ action: Action, in scene: inout Scene) throws {
        switch action {
        case .focusToday: link = link == nil ? 0 : nil
        case .search: scene.open(ListScreen(.everything, isTyping: true))
        case .showPlan: open(.plan(try scene.data.today(in: scene).next?.plan ?? scene.dayPlan), in: &scene)
        case .locate: scene.open(PickerScreen(.location))
        default:
            let links = try links(in: scene)
            guard let chosen = chosenLink(among: links) else { return try performOnMenu(action, in: &scene) }
            perform(action, on: links, at: chosen, in: &scene)
        }
    }

    mutating func point(_ mouse: Mouse, at target: Target?, in scene: inout Scene) throws {
        if let step = mouse.wheelStep { try perform(.move(step), in: &scene) }
        switch (mouse.action, target) {
        case (.press, .row(let index)): (cursor.index, link) = (index, nil)
        case (.press, .place(let index)): link = index
        default: return
        }
        try perform(.accept, in: &scene)
    }

    func hear(_ event: ScreenEvent, in scene: inout Scene) {
        if case .chose(.location(let spot)) = event { scene.setLocation(spot) }
    }

    func draw(in frame: inout Frame, scene: Scene) throws {
        let layout = layout(in: scene)
        let today = try TodayPane(in: layout.today, scene: scene)
        let chosen = chosenLink(among: today.links)
        frame.centered(layout.logo, in: layout.banner)
        let logoWidth = (layout.logo.map(\.width).max() ?? 0) + 6
        let logo = layout.banner.centered(width: logoWidth, height: layout.banner.height)
        frame.add(.row(0), in: logo)
        if cursor.index == 0, chosen == nil {
            frame.canvas.put("▸", Theme.command, column: logo.column, row: logo.row + logo.height / 2)
        }
        frame.centered(caption(hasToday: !layout.today.isEmpty, scene: scene), in: layout.caption)
        try drawMenu(in: layout.menu, isFocused: chosen == nil, of: &frame, scene: scene)
        today.draw(chosen: chosen, of: &frame)
        try drawMap(in: layout.map, chosen: chosen.map { today.links[$0] }, of: &frame, scene: scene)
    }

    private func layout(in scene: Scene) -> HomeLayout {
        HomeLayout(Area(width: scene.columns, height: scene.rows - 1))
    }

    private func links(in scene: Scene) throws -> [TodayPane.Link] {
        try TodayPane(in: layout(in: scene).today, scene: scene).links
    }

    /// Today's lines come and go with the clock and the window's size, so the chosen one may no longer be there.
    private func chosenLink(among links: [TodayPane.Link]) -> Int? {
        guard let link, !links.isEmpty else { return nil }
        return min(link, links.count - 1)
    }

    private mutating func performOnMenu(_ action: Action, in scene: inout Scene) throws {
        let buttons = try buttons(in: scene)
        cursor.cycle(action, count: buttons.count + 1, visible: .max / 2)
        guard action == .accept else { return }
        if cursor.index == 0 {
            saying = saying.map { ($0 + 1) % Self.sayings.count } ?? 0
        } else {
            open(buttons[min(cursor.index, buttons.count) - 1].destination, in: &scene)
        }
    }

    private mutating func perform(_ action: Action, on links: [TodayPane.Link], at chosen: Int, in scene: inout Scene) {
        var cursor = Cursor(index: chosen)
        cursor.cycle(action, count: links.count, visible: links.count)
        link = cursor.index
        guard action == .accept else { return }
        switch links[cursor.index] {
        case .plan(let plan): open(.plan(plan), in: &scene)
        case .place(let place): scene.open(DetailScreen(place, from: scene.words(en: "Today", es: "Hoy")))
        }
    }

    private func drawMenu(in pane: Area, isFocused: Bool, of frame: inout Frame, scene: Scene) throws {
        let buttons = try buttons(in: scene)
        let text = frame.pane(pane, title: Line(scene.words(en: "Menu", es: "Menú"), Theme.title), isFocused: isFocused)
        let area = pane.insideBorder
        // In a short window, the buttons scroll to keep the chosen one in view.
        let hidden = max(0, cursor.index - area.height)
        for (index, button) in buttons.enumerated().dropFirst(hidden).prefix(area.height) {
            frame.button(
                button.label, value: button.value, index: index + 1, isChosen: isFocused && cursor.index == index + 1,
                in: area.rows(from: index - hidden))
        }
        frame.scrollBar(beside: text, top: hidden, visible: area.height, total: buttons.count)
    }

    /// Draws the streets around the user, with the places that are open.
    private func drawMap(in area: Area, chosen: TodayPane.Link?, of frame: inout Frame, scene: Scene) throws {
        guard !area.isEmpty else { return }
        let today = try scene.data.today(in: scene)
        var map = MapPane()
        map.center = MapPoint(today.nearbyQuery.origin ?? Madrid.center)
        var pin: Int?
        if case .place(let place) = chosen {
            pin = today.nearby.pins.firstIndex { $0.key == place.key }
        }
        let painter = try PinLayer(today.nearby, in: map.viewport(in: area)).painter(chosen: pin, scene: scene)
        try map.draw(painter, in: area, of: &frame, scene: scene)
    }

    private func open(_ destination: Destination, in scene: inout Scene) {
        switch destination {
        case .list(let scope):
            scene.open(ListScreen(scope))
        case .plan(let plan):
            scene.shared.plan = plan
            scene.open(PlanScreen())
        case .settings:
            scene.open(SettingsScreen())
        }
    }

    private func buttons(in scene: Scene) throws -> [Button] {
        let words = scene.words
        let notebook = scene.data.notebook
        let lists = try PlaceList.allCases.map {
            (scope: PlaceQuery.Scope.list($0), count: try scene.data.guide.count(of: $0))
        }
        let scopes = lists.filter { $0.count > 0 } + [(.favorites, notebook.favorites.count)]
        let others = try scene.data.plans().filter { $0.name != scene.dayPlan.name }.suffix(Self.mostPlans)
        let plans = ([scene.dayPlan] + others).alphabetical(by: \.name).map { plan -> Button in
            (.plan(plan), "Plan: \(plan.name)", words.number(plan.request.remaining.goalCount))
        }
        // The list of events leaves out those that are over.
        let coming = try scene.data.today(in: scene).events.count
        let listButtons: [Button] = scopes.map {
            (.list($0.scope), words.title(of: $0.scope), words.number($0.scope.isDated ? coming : $0.count))
        }
        return listButtons + plans + [(.settings, words(en: "Settings", es: "Ajustes"), "")]
    }

    private func caption(hasToday: Bool, scene: Scene) -> [Line] {
        guard let (spanish, english) = saying.map({ Self.sayings[$0] }) else {
            if !hasToday {
                let notice = scene.words.holidayNotice(today: scene.now.day).map { Line($0, Theme.warning) }
                return (notice ?? Line(scene.words.fullDate(scene.now.day))).wrapped(to: scene.columns - 2)
            }
            return [
                Line(
                    scene.words(en: "Press / and say what you want to buy", es: "Pulsa / y escribe lo que buscas"),
                    Theme.muted)
            ]
        }
        let lines =
            [Line("«\(spanish)»", Theme.title)] + (scene.language == .english ? [Line(english, Theme.muted)] : [])
        return lines.flatMap { $0.wrapped(to: scene.columns - 2) }
    }
}
