import OpeningHours
import StreetMap
import TerminalKit

/// The program's colours, each with one role. All are middle tones, which read on a dark background and a light one.
enum Theme {
    /// The program's own name: its logo, its badge, and the `madshops:` before an error.
    private static let red = Color(0xE0_3C41, basic: .red)
    /// What the user has chosen, such as a row, a filter or a place and its street, and what they can type or press.
    private static let blue = Color(0x3B_82D9, basic: .blue)
    /// What is the user's own: their position, way, stops, favourites and notes.
    private static let purple = Color(0xA2_62CF, basic: .magenta)
    /// Open.
    private static let green = Color(0x2E_9A58, basic: .green)
    /// Not sure: a guess, unknown hours or a warning.
    private static let amber = Color(0xC2_7C0E, basic: .yellow)
    /// What can be passed over: a label, a border or a closed door.
    private static let grey = Color(0x80_858C, basic: .grey)
    static let white = Color(0xFF_FFFF, basic: .brightWhite)

    /// The map's ground has dull tints, so that it stays behind the colours above.
    private static let grass = Color(0x7A_8A5A, basic: .grey)
    private static let water = Color(0x5C_8F9C, basic: .cyan)
    private static let avenue = Color(0xA3_9480, basic: nil)

    static let title = Style.bold
    static let muted = Style(grey)
    static let brand = Style(red, isBold: true)
    static let badge = Style(white, on: red, isBold: true)
    static let accent = Style(blue)
    static let command = Style(blue, isBold: true)
    /// White on blue. The style is inverse, so that it still stands out when colour is off.
    static let chosen = Style(blue, on: white, isBold: true, isInverse: true)
    static let own = Style(purple, isBold: true)
    static let open = Style(green)
    static let warning = Style(amber)
    /// The words that a search found.
    static let match = Style.bold
    static let star = Line("★", own)

    static func style(of opening: Opening) -> Style {
        style(of: PinState(opening))
    }

    static func style(of state: PinState) -> Style {
        Style(color(of: state))
    }

    static func style(of ink: MapPicture.Ink) -> Style {
        switch ink {
        case .blank, .streetLabel: .plain
        case .park, .path: Style(grass)
        case .parkLabel: Style(grass, isBold: true)
        case .water: Style(water)
        case .waterLabel: Style(water, isBold: true)
        case .square, .street: muted
        case .mainStreet: Style(avenue)
        case .areaLabel: Style(grey, isBold: true)
        case .metro, .metroLabel, .routeLabel: .bold
        case .ownStreet, .ownLabel, .routeFocus: command
        case .route, .ride: own
        case .routeStep: Style(isBold: true, isInverse: true)
        case .pin(let state): Style(color(of: state), isBold: true)
        case .pinLabel(let state): style(of: state)
        case .letter(let state): Style(color(of: state), isBold: true, isInverse: true)
        case .selectedPin: chosen
        case .user: Style(white, on: purple, isBold: true)
        }
    }

    private static func color(of state: PinState) -> Color? {
        switch state {
        case .open: green
        case .closed: grey
        case .unsure: amber
        case .neutral: nil
        }
    }
}
