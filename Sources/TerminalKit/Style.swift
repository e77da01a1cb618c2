/// How many colours a terminal shows.
package enum ColorDepth: Int, Comparable, Sendable {
    case none, basic, palette, full

    /// A `TERM` with one of these in it has true colour, though `COLORTERM` is lost on the way over ssh.
    private static let fullNames: Set<Substring> = [
        "direct", "kitty", "alacritty", "foot", "ghostty", "wezterm", "contour",
    ]

    /// Reads what the terminal can show from `TERM` and `COLORTERM`. The caller decides whether colour is wanted.
    package init(environment: [String: String]) {
        let terminal = environment["TERM"] ?? ""
        let parts = terminal.split(separator: "-")
        if ["truecolor", "24bit"].contains(environment["COLORTERM"]) || parts.contains(where: Self.fullNames.contains) {
            self = .full
        } else {
            self = parts.contains("256color") ? .palette : .basic
        }
    }

    package static func < (left: ColorDepth, right: ColorDepth) -> Bool { left.rawValue < right.rawValue }
}

package struct Color: Equatable, Sendable {
    /// One of the terminal theme's own sixteen colours.
    package enum Basic: UInt8, Sendable {
        case black, red, green, yellow, blue, magenta, cyan, white, grey
        case brightWhite = 15
    }

    package let red: UInt8
    package let green: UInt8
    package let blue: UInt8
    /// The colour to use on a terminal with sixteen colours, or nil for the terminal's default colour.
    private let basic: Basic?

    package init(_ hex: UInt32, basic: Basic?) {
        red = UInt8(truncatingIfNeeded: hex >> 16)
        green = UInt8(truncatingIfNeeded: hex >> 8)
        blue = UInt8(truncatingIfNeeded: hex)
        self.basic = basic
    }

    package init(red: UInt8, green: UInt8, blue: UInt8) {
        self.red = red
        self.green = green
        self.blue = blue
        basic = nil
    }

    /// The index of the nearest colour in xterm's colour cube and grey ramp.
    var paletteIndex: Int {
        func step(_ value: UInt8) -> Int { value < 48 ? 0 : value < 115 ? 1 : (Int(value) - 35) / 40 }
        func level(_ step: Int) -> Int { step == 0 ? 0 : 55 + 40 * step }
        func error(_ other: SIMD3<Int>) -> Int {
            let difference = SIMD3(Int(red), Int(green), Int(blue)) &- other
            return (difference &* difference).wrappedSum()
        }
        let cube = SIMD3(level(step(red)), level(step(green)), level(step(blue)))
        let grey = max(0, min(23, ((Int(red) + Int(green) + Int(blue)) / 3 - 3) / 10))
        if error(SIMD3(repeating: 8 + 10 * grey)) < error(cube) { return 232 + grey }
        return 16 + 36 * step(red) + 6 * step(green) + step(blue)
    }

    func appendCode(to bytes: inout [UInt8], isBackground: Bool, depth: ColorDepth) {
        let base = isBackground ? 40 : 30
        switch depth {
        case .none:
            break
        case .basic:
            guard let index = basic.map({ Int($0.rawValue) }) else { return }
            bytes.appendParameter(index < 8 ? base + index : base + 52 + index)
        case .palette:
            for number in [base + 8, 5, paletteIndex] { bytes.appendParameter(number) }
        case .full:
            for number in [base + 8, 2, Int(red), Int(green), Int(blue)] { bytes.appendParameter(number) }
        }
    }
}

package struct Style: Equatable, Sendable {
    package static let plain: Style = Style()
    package static let bold: Style = Style(isBold: true)

    package var foreground: Color?
    package var background: Color?
    package var isBold: Bool
    package var isInverse: Bool

    package init(_ foreground: Color? = nil, on background: Color? = nil, isBold: Bool = false, isInverse: Bool = false)
    {
        self.foreground = foreground
        self.background = background
        self.isBold = isBold
        self.isInverse = isInverse
    }

    /// Appends the escape sequence that selects this style, whatever came before.
    func appendCode(to bytes: inout [UInt8], depth: ColorDepth) {
        bytes += "\u{1B}[0".utf8
        if isBold { bytes.appendParameter(1) }
        if isInverse { bytes.appendParameter(7) }
        foreground?.appendCode(to: &bytes, isBackground: false, depth: depth)
        background?.appendCode(to: &bytes, isBackground: true, depth: depth)
        bytes.append(UInt8(ascii: "m"))
    }
}
