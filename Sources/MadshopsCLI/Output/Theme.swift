import OpeningHours
import ShopsCore
import StreetMap
import TerminalKit

/// The program's colours. All are middle tones, which read on a dark background and on a light one.
enum Theme {
    static let red = Color(0xE0_3C41, basic: .red)
    static let rose = Color(0xC0_6C70, basic: .red)
    static let green = Color(0x2E_9A58, basic: .green)
    static let amber = Color(0xC2_7C0E, basic: .yellow)
    static let blue = Color(0x3B_82D9, basic: .blue)
    static let purple = Color(0xA2_62CF, basic: .magenta)
    static let grey = Color(0x80_858C, basic: .grey)
    static let white = Color(0xFF_FFFF, basic: .brightWhite)

    static let title = Style.bold
    static let muted = Style(grey)
    static let accent = Style(blue)
    static let command = Style(blue, isBold: true)
    static let highlight = Style(amber, isBold: true)
    static let warning = Style(amber)
    static let error = Style(red, isBold: true)
    /// White on red. The style is inverse, so that it still stands out when colour is off.
    static let chosen = Style(red, on: white, isBold: true, isInverse: true)
    static let star = Line("★", Style(amber))

    static func style(of opening: Opening) -> Style {
        switch opening {
        case .open: Style(green)
        case .closed: Style(red)
        case .usuallyOpen, .usuallyClosed: Style(amber)
        case .unknown: muted
        }
    }

    static func style(of ink: MapPicture.Ink) -> Style {
        switch ink {
        case .blank, .streetLabel: .plain
        case .park, .path: Style(green)
        case .parkLabel: Style(green, isBold: true)
        case .water: Style(blue)
        case .waterLabel, .metro, .ride: Style(blue, isBold: true)
        case .metroLabel: Style(blue)
        case .square, .street: muted
        case .mainStreet: Style(amber)
        case .ownStreet: Style(red)
        case .ownLabel: Style(red, isBold: true)
        case .route: Style(red, isBold: true)
        case .routeLabel: .bold
        case .routeStep: Style(isBold: true, isInverse: true)
        case .areaLabel: Style(purple)
        case .dot: Style(red, isBold: true)
        case .pin: Style(white, on: red, isBold: true)
        case .selectedPin: chosen
        case .crowd, .pinLabel: Style(rose)
        case .routeFocus: Style(blue, isBold: true)
        case .note: Style(white, on: purple, isBold: true)
        case .user: Style(white, on: blue, isBold: true)
        }
    }
}
