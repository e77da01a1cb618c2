import ShopsCore
import TerminalKit

/// The first screen: the logo, which is row 0, and a button for each list, for the plans and for the settings.
struct HomeScreen: MenuScreen {
    private enum Destination {
        case list(PlaceQuery.Scope)
        case plan(Notebook.SavedPlan)
        case settings
    }

    private typealias Button = (destination: Destination, label: String, value: String)

    private static let buttonWidth = 32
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

    var cursor = Cursor(index: 1)
    private var saying: Int?

    func controls(in scene: Scene) -> [Control] {
        [.menu, .open, .search, .showPlan, .quit, .locate, .pages]
    }

    mutating func perform(_ action: Action, in scene: inout Scene) throws {
        let buttons = try buttons(in: scene)
        cursor.cycle(action, count: buttons.count + 1, visible: .max / 2)
        switch action {
        case .accept where cursor.index == 0: saying = saying.map { ($0 + 1) % Self.sayings.count } ?? 0
        case .accept: open(buttons[min(cursor.index, buttons.count) - 1].destination, in: &scene)
        case .search: scene.open(ListScreen(.everything, isTyping: true))
        case .showPlan: scene.open(PlanScreen())
        case .locate: scene.open(PickerScreen(.location))
        default: break
        }
    }

    func hear(_ event: ScreenEvent, in scene: inout Scene) {
        if case .chose(.location(let spot)) = event { scene.setLocation(spot) }
    }

    func draw(in frame: inout Frame, scene: Scene) throws {
        let buttons = try buttons(in: scene)
        let screen = Area(width: scene.columns, height: scene.rows - 1)
        let caption = caption(in: scene)
        let large = Wordmark.lines(fitting: scene.columns)
        let logo = screen.height >= large.count + buttons.count + 2 ? large : Wordmark.lines(fitting: 0)
        let height = logo.count + 4 + buttons.count
        let (top, rest) = screen.centered(width: screen.width, height: height).split(top: logo.count)
        frame.centered(logo, in: top)
        let logoArea = top.centered(width: (logo.map(\.width).max() ?? 0) + 6, height: top.height)
        frame.add(.row(0), in: logoArea)
        if cursor.index == 0 {
            frame.canvas.put("▸", Theme.error, column: logoArea.column, row: top.row + top.height / 2)
        }

        let (captionArea, menu) = rest.split(top: min(4, max(2, rest.height - buttons.count)))
        frame.centered(
            caption, in: captionArea.height > caption.count + 1 ? captionArea.split(top: 1).bottom : captionArea)
        // In a short window, the buttons scroll to keep the chosen one in view.
        let hidden = max(0, cursor.index - menu.height)
        for (index, button) in buttons.enumerated().dropFirst(hidden).prefix(menu.height) {
            let area = menu.rows(from: index - hidden).centered(width: Self.buttonWidth, height: 1)
            frame.button(
                button.label, value: button.value, index: index + 1, isChosen: cursor.index == index + 1, in: area)
        }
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
        let listButtons: [Button] = scopes.map { (.list($0.scope), words.title(of: $0.scope), words.number($0.count)) }
        return listButtons + plans + [(.settings, words(en: "Settings", es: "Ajustes"), "")]
    }

    private func caption(in scene: Scene) -> [Line] {
        guard let (spanish, english) = saying.map({ Self.sayings[$0] }) else {
            if let warning = scene.words.warning(ofFeastOn: scene.now.day) {
                return Line(warning, Theme.warning).wrapped(to: scene.columns - 4)
            }
            return [
                Line(
                    scene.words(en: "Press / and say what you want to buy", es: "Pulsa / y escribe lo que buscas"),
                    Theme.muted)
            ]
        }
        let lines =
            [Line("«\(spanish)»", Theme.highlight)] + (scene.language == .english ? [Line(english, Theme.muted)] : [])
        return lines.flatMap { $0.wrapped(to: scene.columns - 4) }
    }
}
