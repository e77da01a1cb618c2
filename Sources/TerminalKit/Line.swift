import Platform

/// One line of styled text. It is kept as one string, since most lines are cells of a table and have one style.
package struct Line: Equatable, Sendable {
    package struct Span: Equatable, Sendable {
        package var text: String
        package var style: Style
        /// The address that a click on the span opens.
        package var link: String?
    }

    /// A change of style or link, which holds from a byte offset in the text until the next change.
    private struct Turn: Equatable, Sendable {
        let offset: Int
        let style: Style
        let link: String?
    }

    package private(set) var text: String = ""
    /// The width in terminal cells.
    package private(set) var width: Int = 0
    /// The style of the text before the first of `turns`.
    private var firstStyle = Style.plain
    private var turns: [Turn] = []

    package init(_ text: String = "", _ style: Style = .plain, link: String? = nil) {
        guard !text.isEmpty else { return }
        turn(to: style, link: link, at: 0)
        self.text = text
        width = text.cellWidth
    }

    package static func spaces(_ count: Int) -> Line {
        let text = String(unsafeUninitializedCapacity: max(0, count)) { buffer in
            buffer.initialize(repeating: 0x20)
            return max(0, count)
        }
        return Line(text)
    }

    package var isEmpty: Bool { text.isEmpty }

    /// The line split into stretches that each have one style and link, in order.
    package var spans: [Span] {
        guard !turns.isEmpty else { return isEmpty ? [] : [Span(text: text, style: firstStyle)] }
        var spans: [Span] = []
        var current = Turn(offset: 0, style: firstStyle, link: nil)
        for next in turns + [Turn(offset: text.utf8.count, style: .plain, link: nil)] {
            if next.offset > current.offset {
                spans.append(
                    Span(text: text.slice(current.offset..<next.offset), style: current.style, link: current.link))
            }
            current = next
        }
        return spans
    }

    package static func + (left: Line, right: Line) -> Line {
        var line = left
        line += right
        return line
    }

    package static func += (left: inout Line, right: Line) {
        guard !right.isEmpty else { return }
        let start = left.text.utf8.count
        if right.turns.first?.offset != 0 { left.turn(to: right.firstStyle, link: nil, at: start) }
        for turn in right.turns {
            left.turn(to: turn.style, link: turn.link, at: start + turn.offset)
        }
        left.text += right.text
        left.width += right.width
    }

    package mutating func append(_ scalar: Unicode.Scalar, _ style: Style, link: String? = nil) {
        turn(to: style, link: link, at: text.utf8.count)
        text.unicodeScalars.append(scalar)
        width += scalar.cellWidth
    }

    mutating func reserve(bytes: Int) {
        text.reserveCapacity(bytes)
    }

    private mutating func turn(to style: Style, link: String?, at offset: Int) {
        if offset == 0, link == nil {
            firstStyle = style
        } else if style != turns.last?.style ?? firstStyle || link != turns.last?.link {
            turns.append(Turn(offset: offset, style: style, link: link))
        }
    }

    package func padded(to width: Int) -> Line {
        self + .spaces(width - self.width)
    }

    /// Returns the line cut or padded to exactly this width.
    package func fitted(to width: Int) -> Line {
        truncated(to: width).padded(to: width)
    }

    /// Returns the line cut to a width, with an ellipsis where it was cut.
    package func truncated(to width: Int) -> Line {
        guard self.width > width else { return self }
        var line = Line()
        var room = width - 1
        for span in spans where width > 0 {
            for scalar in span.text.unicodeScalars {
                room -= scalar.cellWidth
                line.append(room < 0 ? "…" : scalar, span.style, link: span.link)
                if room < 0 { return line }
            }
        }
        return line
    }

    /// Breaks the line at spaces and line feeds to fit a width. A word wider than that is broken where it must be.
    package func wrapped(to width: Int) -> [Line] {
        let spans = spans
        var glyphs: [(scalar: Unicode.Scalar, span: Int)] = []
        for (index, span) in spans.enumerated() {
            for scalar in span.text.unicodeScalars { glyphs.append((scalar, index)) }
        }
        var lines: [Line] = []
        var start = 0
        repeat {
            var end = start
            var used = 0
            var lastSpace: Int?
            while end < glyphs.count, glyphs[end].scalar != "\n" {
                if glyphs[end].scalar == " ", end > start { lastSpace = end }
                used += glyphs[end].scalar.cellWidth
                if used > width, end > start {
                    end = lastSpace ?? end
                    break
                }
                end += 1
            }
            var line = Line()
            for glyph in glyphs[start..<end] {
                line.append(glyph.scalar, spans[glyph.span].style, link: spans[glyph.span].link)
            }
            lines.append(line)
            start = end < glyphs.count && [" ", "\n"].contains(glyphs[end].scalar) ? end + 1 : end
        } while start < glyphs.count
        return lines
    }

    /// Wraps the line after a prefix, and indents the later lines by the prefix's width.
    package func hanging(from prefix: Line, width: Int) -> [Line] {
        wrapped(to: width - prefix.width).enumerated().map { index, line in
            index == 0 ? prefix + line : line.isEmpty ? line : .spaces(prefix.width) + line
        }
    }
}

extension [Line] {
    package func joined(separator: Line) -> Line {
        enumerated().reduce(Line()) { $1.offset == 0 ? $1.element : $0 + separator + $1.element }
    }
}
