import Imaging

/// Finds out from a terminal's replies whether it shows pictures.
package struct GraphicsInquiry: Sendable {
    /// Sends a test picture in kitty's protocol, then asks for the cell size, the number of sixel colours (xterm's
    /// XTSMGRAPHICS) and the device attributes, whose reply ends the inquiry. Finally it clears the line, in case the
    /// terminal printed what it did not understand.
    package static let question: [UInt8] = Array(
        "\u{1B}_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\u{1B}\\\u{1B}[16t\u{1B}[?1;1;0S\u{1B}[c\r\u{1B}[K".utf8)
    /// How long to wait for a reply.
    package static let patience: Duration = .seconds(1)
    private static let sixelAttribute = 4

    package private(set) var isAnswered: Bool = false
    private var hasKitty = false
    private var hasSixel = false
    /// A terminal that shows sixel and ignores the question is taken to have all the colours that we would use.
    private var sixelColors = Sixel.colors.upperBound
    private var cell: Graphics.CellSize?

    package init() {}

    /// Returns false under tmux and screen, which answer in place of the terminal and mistake the question for a window
    /// title, and on a console, which has no pictures.
    package static func isWorthMaking(in environment: [String: String]) -> Bool {
        let family = environment["TERM", default: "dumb"].prefix { $0 != "-" && $0 != "." }
        return environment["TMUX"] == nil && !["tmux", "screen", "linux", "dumb"].contains(family)
    }

    package mutating func take(_ reply: TerminalReply) {
        switch reply {
        case .kittyGraphics(let isSupported):
            hasKitty = isSupported
        case .cellSize(let width, let height):
            cell = Graphics.CellSize(width: width, height: height)
        case .sixelColors(let count):
            sixelColors = min(count, Sixel.colors.upperBound)
        case .attributes(let attributes):
            // The first number is the class of terminal, not a feature.
            hasSixel = attributes.dropFirst().contains(Self.sixelAttribute)
            isAnswered = true
        }
    }

    /// Returns how the terminal shows pictures, or nil if it cannot. `windowCell`, worked out from the window's size,
    /// is preferred to the reply because it stays right when the font changes. Sixel is placed in pixels, so it needs
    /// one of the two cell sizes.
    package func graphics(windowCell: Graphics.CellSize?) -> Graphics? {
        let cell = windowCell ?? cell
        if hasKitty { return Graphics(.kitty, cell: cell ?? .usual) }
        guard hasSixel, Sixel.colors.contains(sixelColors), let cell, Sixel.isAvailable else { return nil }
        return Graphics(.sixel(colors: sixelColors), cell: cell)
    }
}
