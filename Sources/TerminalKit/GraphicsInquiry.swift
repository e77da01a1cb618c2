import Imaging

/// Finds out from a terminal's replies whether it shows pictures.
package struct GraphicsInquiry: Sendable {
    /// A test picture for kitty's protocol, the size of a cell, and last the attributes, whose reply ends it. A
    /// terminal that prints what it does not understand then has that line cleared.
    package static let question: [UInt8] = Array(
        "\u{1B}_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\u{1B}\\\u{1B}[16t\u{1B}[c\r\u{1B}[K".utf8)
    /// How long a reply is waited for.
    package static let patience: Duration = .seconds(1)
    private static let sixelAttribute = 4

    package private(set) var isAnswered: Bool = false
    private var hasKitty = false
    private var hasSixel = false
    private var cell: Graphics.CellSize?

    package init() {}

    /// tmux and screen answer for themselves and take the question for a title, and a console has no pictures.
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
        case .attributes(let attributes):
            // The first is the class of terminal.
            hasSixel = attributes.dropFirst().contains(Self.sixelAttribute)
            isAnswered = true
        }
    }

    /// `windowCell` is what the window's size says, which stays true when the font changes. Sixel is placed in pixels,
    /// so it cannot do without one or the other.
    package func graphics(windowCell: Graphics.CellSize?) -> Graphics? {
        let cell = windowCell ?? cell
        if hasKitty { return Graphics(.kitty, cell: cell ?? .usual) }
        guard hasSixel, let cell, Sixel.isAvailable else { return nil }
        return Graphics(.sixel, cell: cell)
    }
}
