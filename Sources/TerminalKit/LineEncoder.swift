import Platform

/// Turns lines into bytes for a terminal or a pipe. Control characters in their text never get through.
package struct LineEncoder: Sendable {
    package var depth: ColorDepth
    /// Whether links become OSC 8 hyperlinks.
    package var writesLinks: Bool

    package init(depth: ColorDepth, writesLinks: Bool = false) {
        self.depth = depth
        self.writesLinks = writesLinks
    }

    package func encode(_ lines: [Line]) -> [UInt8] {
        var bytes: [UInt8] = []
        bytes.reserveCapacity(lines.reduce(0) { $0 + $1.text.utf8.count + 1 })
        for line in lines {
            if depth == .none, !writesLinks {
                bytes.appendPrintable(line.text)
            } else {
                appendStyled(line, to: &bytes)
            }
            bytes.append(UInt8(ascii: "\n"))
        }
        return bytes
    }

    private func appendStyled(_ line: Line, to bytes: inout [UInt8]) {
        var current = Style.plain
        for span in line.spans {
            if depth > .none, span.style != current {
                span.style.appendCode(to: &bytes, depth: depth)
                current = span.style
            }
            let link = writesLinks ? span.link : nil
            if let link { bytes.appendLink(link) }
            bytes.appendPrintable(span.text)
            if link != nil { bytes.appendLink("") }
        }
        if current != .plain { Style.plain.appendCode(to: &bytes, depth: depth) }
    }
}

extension [UInt8] {
    /// Appends text with a space for each tab or line feed, and U+FFFD for any other control character.
    package mutating func appendPrintable(_ text: String) {
        guard text.hasTerminalControl else { return append(contentsOf: text.utf8) }
        for scalar in text.unicodeScalars {
            self += (scalar == "\n" || scalar == "\t" ? " " : scalar.isTerminalControl ? "\u{FFFD}" : scalar).utf8
        }
    }

    fileprivate mutating func appendLink(_ target: String) {
        self += "\u{1B}]8;;".utf8
        appendPrintable(target)
        self += "\u{1B}\\".utf8
    }
}

/// The parts of escape sequences, written as bytes since a frame has thousands of them.
extension [UInt8] {
    /// Moves the cursor to a cell, counted from 0.
    mutating func appendMove(column: Int, row: Int) {
        append(0x1B)
        append(UInt8(ascii: "["))
        appendDigits(of: row + 1)
        appendParameter(column + 1)
        append(UInt8(ascii: "H"))
    }

    mutating func appendParameter(_ number: Int) {
        append(UInt8(ascii: ";"))
        appendDigits(of: number)
    }

    private mutating func appendDigits(of number: Int) {
        if number >= 10 { appendDigits(of: number / 10) }
        append(UInt8(ascii: "0") + UInt8(number % 10))
    }
}
